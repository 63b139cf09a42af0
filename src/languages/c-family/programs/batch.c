/* Runs thousands of edited copies of a program. `Editing.batch` describes what it reads and writes.
   It forks for each run, before any of the learner's globals is set up. Windows starts it anew.
   This is both C and C++, and avoids short names such as `read` and `time`, which a learner's
   globals take. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#endif

enum { JOB_DESCRIPTOR = 8, RESULTS_DESCRIPTOR = 9 };
enum { IN_CHILD = -1, FINISHED = 0, FAILED = 1, OUT_OF_STEPS = 97, OUT_OF_TIME = 98 };
enum { MOST_SWITCHES = 1 << 15, MOST_FILES = 8, LONGEST_RUN = 4096 };
/* Enough for an interactive program's side of a short dialogue. */
enum { MOST_UNFINISHED_BYTES = 2048 };
/* A loop in a macro or the library counts no steps, so a run also has a limit on processor time. */
enum { LEAST_MICROSECONDS = 100000, STEPS_PER_MICROSECOND = 50 };

/* The standard stream, and then the files that the program uses in its place. */
struct files {
  FILE *all[MOST_FILES];
  int count;
};

char gridtrace_on[MOST_SWITCHES];
static unsigned counts[MOST_SWITCHES];
static long steps_left;
static long probes;
static FILE *results;

/* In the process of one run. */

static void print_counts(void) {
  for (int probe = 0; probe < probes; probe++) {
    if (counts[probe] > 0) fprintf(results, "%d:%u ", probe, counts[probe]);
  }
  fflush(results);
}

static void end_run(int code) {
  print_counts();
  _exit(code);
}

static void end_as_failed(int signal_number) { end_run(FAILED); }

char gridtrace_step(unsigned probe) {
  counts[probe]++;
  if (--steps_left < 0) end_run(OUT_OF_STEPS);
  return 0;
}

/* Takes "steps probes switch switch ...". The process then goes on to be the learner's program. */
static void enter_run(char *run) {
  steps_left = strtol(run, &run, 10);
  probes = strtol(run, &run, 10);
  while (*run == ' ' && run[1]) gridtrace_on[strtol(run, &run, 10)] = 1;
  atexit(print_counts);
  signal(SIGSEGV, end_as_failed);
  signal(SIGFPE, end_as_failed);
  signal(SIGABRT, end_as_failed);
}

/* In the driver's process. `start_run` gives the exit code of the run, or IN_CHILD. */

#ifdef _WIN32
static int start_run(char *run) {
  SetErrorMode(SEM_NOGPFAULTERRORBOX);
  _putenv_s("GRIDTRACE_RUN", run);
  return (int)_spawnl(_P_WAIT, _pgmptr, "main", NULL) & 0x7fffffff;
}
#else
static void limit_time(long microseconds) {
  struct itimerval limit = {{0, 0}, {0, 0}};
  limit.it_value.tv_sec = microseconds / 1000000;
  limit.it_value.tv_usec = microseconds % 1000000;
  setitimer(ITIMER_PROF, &limit, NULL);
}

static int start_run(char *run) {
  pid_t child = fork();
  if (child == 0) {
    enter_run(run);
    limit_time(LEAST_MICROSECONDS + steps_left / STEPS_PER_MICROSECOND);
    return IN_CHILD;
  }
  int status;
  if (child < 0 || waitpid(child, &status, 0) < 0) return FAILED;
  if (WIFEXITED(status)) return WEXITSTATUS(status);
  return WTERMSIG(status) == SIGPROF ? OUT_OF_TIME : FAILED;
}
#endif

static double seconds_now(void) {
  struct timeval moment;
  gettimeofday(&moment, NULL);
  return moment.tv_sec + moment.tv_usec / 1e6;
}

/* Reads all of stdin, without the buffer that each run inherits. */
static char *read_job(char **end) {
  long size = lseek(STDIN_FILENO, 0, SEEK_END);
  char *text = (char *)calloc(size + 1, 1);
  lseek(STDIN_FILENO, 0, SEEK_SET);
  dup2(STDIN_FILENO, JOB_DESCRIPTOR);
  FILE *job = fdopen(JOB_DESCRIPTOR, "rb");
  *end = text + fread(text, 1, size, job);
  fclose(job);
  return text;
}

static char *next_field(char **rest) {
  char *text = *rest;
  *rest += strlen(text) + 1;
  return text;
}

static void add_file(struct files *files, const char *name) {
  FILE *file = files->count < MOST_FILES ? fopen(name, "w+b") : NULL;
  if (!file) return;
  setvbuf(file, NULL, _IONBF, 0);
  files->all[files->count++] = file;
}

static struct files open_files(int descriptor, const char *standard, char *names) {
  struct files files = {{NULL}, 0};
  add_file(&files, standard);
  dup2(fileno(files.all[0]), descriptor);
  for (char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) add_file(&files, name);
  return files;
}

static void refill(const struct files *files, const char *content) {
  for (int at = 0; at < files->count; at++) {
    FILE *file = files->all[at];
    ftruncate(fileno(file), 0);
    lseek(fileno(file), 0, SEEK_SET);
    fputs(content, file);
    lseek(fileno(file), 0, SEEK_SET);
  }
}

/* Prints the first of the outputs that is not empty. */
static void print_answer(const struct files *outputs, unsigned char *buffer, long most_bytes) {
  size_t length = 0;
  for (int at = 0; at < outputs->count && length == 0; at++) {
    clearerr(outputs->all[at]);
    lseek(fileno(outputs->all[at]), 0, SEEK_SET);
    length = fread(buffer, 1, most_bytes, outputs->all[at]);
  }
  for (size_t at = 0; at < length; at++) {
    fputc("0123456789abcdef"[buffer[at] / 16], results);
    fputc("0123456789abcdef"[buffer[at] % 16], results);
  }
}

static const char *ending_of(int code) {
  if (code == FINISHED) return "finished";
  if (code == OUT_OF_STEPS) return "out-of-steps";
  return code == OUT_OF_TIME ? "out-of-time" : "failed";
}

/* Returns only in the process of a run. */
static void serve(void) {
  char *end;
  char *rest = read_job(&end);
  double deadline = seconds_now() + atof(next_field(&rest));
  char *probe_count = next_field(&rest);
  long most_bytes = atol(next_field(&rest));
  struct files inputs = open_files(STDIN_FILENO, "gridtrace.in", next_field(&rest));
  struct files outputs = open_files(STDOUT_FILENO, "gridtrace.out", next_field(&rest));
  unsigned char *buffer = (unsigned char *)malloc(most_bytes);
  char *switches = NULL;
  int code = FINISHED;

  while (rest < end) {
    char *choice = next_field(&rest);
    char *steps = next_field(&rest);
    char *input = next_field(&rest);
    int is_new_choice = strcmp(choice, "=") != 0;
    if (is_new_choice) switches = choice;
    if (is_new_choice || code == FINISHED) {
      char run[LONGEST_RUN];
      snprintf(run, sizeof run, "%s %s %s", steps, probe_count, switches);
      refill(&inputs, input);
      refill(&outputs, "");
      code = start_run(run);
      if (code == IN_CHILD) return;
    } else {
      code = FAILED;
    }
    fprintf(results, "|%s|", ending_of(code));
    print_answer(&outputs, buffer, code == FINISHED ? most_bytes : MOST_UNFINISHED_BYTES);
    fputs("\n", results);
    fflush(results);
    if (seconds_now() > deadline) break;
  }
  _exit(0);
}

__attribute__((constructor(101))) static void before_the_program(void) {
  char *inherited_run = getenv("GRIDTRACE_RUN");
  if (!inherited_run) dup2(STDOUT_FILENO, RESULTS_DESCRIPTOR);
  results = fdopen(RESULTS_DESCRIPTOR, "wb");
  if (inherited_run) enter_run(inherited_run);
  else serve();
}
