import pMap from "p-map";
import type { RunVerdict } from "./result.js";
import type { Program, Run, RunOptions, SanitizedRun } from "../run/program.js";
import type { Checkable } from "./checkable.js";
import { PLAIN, type AnswerReading } from "./output/reading.js";
import { clipped, ranAway } from "./runs.js";
import type { TestCase } from "./test-case.js";

export interface Trial<Input = unknown> {
  readonly testCase: TestCase<Input>;
  readonly run: Run;
  /** The right output, for a run that finished, where the problem knows it. */
  readonly expected?: string;
  /** Whether the judge refuses the output as it stands. */
  readonly isRejected?: boolean;
}

export interface HarnessOptions {
  /** How many runs may be under way at once. It changes nothing but the time taken. */
  readonly jobs: number;
  readonly signal?: AbortSignal;
  readonly onRun?: (runs: number) => void;
}

const VERDICTS = {
  crashed: "crashed",
  "timed-out": "too-slow",
  "too-much-memory": "too-much-memory",
  "too-much-output": "too-much-output",
} as const;

const MOST_RUNS = 600;
const LEASH = { seconds: 0.1, factor: 3 };
const EFFORT_OF_A_RUNAWAY = 25;
const RECORDS_PER_EFFORT = 1000;

/** Runs the program, has it judged, and remembers every trial, so that no input is paid for twice. */
export class Harness {
  /** Every start of the program. */
  runs = 0;
  /** Like `runs`, but large inputs and broken limits weigh more. Budgets use it, never the clock. */
  effort = 0;
  /** How the answer is taken from the program's output. */
  reading: AnswerReading = PLAIN;
  /** Whether the failure in hand lies beyond the judge's data, so that its like may be explored. */
  exploresBeyondJudge = false;
  /** The runs that no budget counts. */
  #released = 0;
  readonly #trials = new Map<string, Trial>();
  readonly #answers = new WeakMap<Trial, { reading: AnswerReading; answer: string }>();

  constructor(
    readonly problem: Checkable,
    readonly program: Program,
    private readonly options: HarnessOptions,
  ) {}

  get trials(): Trial[] {
    return [...this.#trials.values()];
  }

  /** The seconds that the program takes just to start. Infinity until a run has ended by itself. */
  get startSeconds(): number {
    const ended = this.trials.filter(({ run }) => run.ending !== "timed-out");
    return Math.min(...ended.map(({ run }) => run.seconds));
  }

  /** Whether every run pays for the start of a runtime, so that there should be fewer. */
  get runsAreCostly(): boolean {
    return this.program.startsSlowly && !this.program.runsWarm?.();
  }

  /** How many more runs fit in a check that a person will wait for. */
  get spareRuns(): number {
    return MOST_RUNS - (this.runs - this.#released);
  }

  /** A harness for another program, which knows no trial and reports no progress. */
  forProgram(program: Program): Harness {
    return new Harness(this.problem, program, { ...this.options, onRun: undefined });
  }

  hasTried({ text }: TestCase): boolean {
    return this.#trials.has(text);
  }

  mayExplore({ input }: TestCase): boolean {
    return this.exploresBeyondJudge || !this.problem.isBeyondJudge?.(input);
  }

  /** Tries those that the problem admits, of inputs that `check` has made itself. */
  async explore(batch: readonly TestCase[], how: RunOptions = this.leash()): Promise<Trial[]> {
    const isAdmitted = await this.#inParallel(
      batch,
      async (testCase) =>
        this.hasTried(testCase) ||
        (this.mayExplore(testCase) && ((await this.problem.admits?.(testCase)) ?? true)),
    );
    const admitted = batch.filter((_, at) => isAdmitted[at]);
    return this.tryAll(admitted, how);
  }

  /** The whole batch is run, and recorded in order, so that the number of jobs leaves no trace. */
  async tryAll(batch: readonly TestCase[], how: RunOptions = {}): Promise<Trial[]> {
    const fresh = new Map(batch.filter((one) => !this.hasTried(one)).map((one) => [one.text, one]));
    await this.#runAhead([...fresh.values()], how);
    const done = await this.#inParallel([...fresh.values()], (one) => this.#try(one, how));
    for (const trial of done) this.#trials.set(trial.testCase.text, trial);
    return batch.map(({ text }) => this.#trials.get(text)!);
  }

  /** Like `tryAll`, but it stops after the first that breaks a limit, since each of those is costly. */
  async tryUntilRunaway(batch: readonly TestCase[], how: RunOptions): Promise<Trial[]> {
    await this.#runAhead(batch, how);
    let isOver = false;
    const done = await this.#inParallel(batch, async (testCase) => {
      if (isOver) return undefined;
      const trial = this.#trials.get(testCase.text) ?? (await this.#try(testCase, how));
      isOver ||= ranAway(trial.run);
      return trial;
    });
    const started = done.filter((trial) => trial !== undefined);
    const trials = started.slice(0, started.findIndex(({ run }) => ranAway(run)) + 1 || undefined);
    for (const trial of trials) this.#trials.set(trial.testCase.text, trial);
    return trials;
  }

  /** Runs alone, and replaces what was known of this input. */
  async tryAgain(testCase: TestCase, how: RunOptions = {}): Promise<Trial> {
    const trial = await this.tryAside(testCase, how);
    this.#trials.set(testCase.text, trial);
    return trial;
  }

  /** Takes a trial out of the evidence, since it proves nothing. */
  forget({ testCase }: Trial): void {
    this.#trials.delete(testCase.text);
  }

  /** Forgets those that passed, and gives back what they took of the budgets for shrinking. */
  releasePasses(trials: readonly Trial[]): void {
    for (const trial of trials.filter((one) => this.verdictOf(one) === "passed")) {
      this.forget(trial);
      this.#released++;
      this.effort -= effortOf(trial.testCase, trial.run);
    }
  }

  /** A trial that does not count as evidence. */
  tryAside(testCase: TestCase, how: RunOptions = {}): Promise<Trial> {
    return this.#try(testCase, { ...how, fresh: true });
  }

  /** Every failure passes through here before it is reported. */
  async confirm(trial: Trial): Promise<Trial> {
    return trial.run.isWarm ? this.tryAgain(trial.testCase) : trial;
  }

  async #try(testCase: TestCase, how: RunOptions): Promise<Trial> {
    const run = await this.run(testCase, how);
    const expected = run.ending === "finished" ? await this.problem.expected(testCase) : undefined;
    const isRejected = run.ruling
      ? !run.ruling.isRight
      : expected !== undefined && !(await this.accepts(testCase, run.stdout, expected));
    if (isRejected && run.threadCrash) {
      const crashed: Run = { ...run, ending: "crashed", crash: run.threadCrash };
      return { testCase, run: clipped(crashed, undefined) };
    }
    return { testCase, run: clipped(run, expected), expected, isRejected };
  }

  /** A run that is not judged. */
  async run(testCase: TestCase, how: RunOptions = {}): Promise<Run> {
    this.#countRun();
    const { outputMegabytes } = this.problem;
    const { signal } = this.options;
    const run = await this.program.run(testCase.text, { outputMegabytes, ...how, signal });
    this.effort += effortOf(testCase, run);
    return run;
  }

  accepts(testCase: TestCase, stdout: string, expected: string): Promise<boolean> {
    return accepts(this.problem, testCase, stdout, expected);
  }

  prepareSanitizer(): void {
    this.program.prepareSanitizer?.(this.options.signal);
  }

  async sanitize({ text }: TestCase): Promise<SanitizedRun> {
    if (!this.program.sanitize) return {};
    this.#countRun();
    return this.program.sanitize(text, { signal: this.options.signal });
  }

  answerOf(trial: Trial): string {
    const { reading } = this;
    let known = this.#answers.get(trial);
    if (known?.reading !== reading) {
      known = { reading, answer: reading.read(trial.run.stdout, trial.expected ?? "") };
      this.#answers.set(trial, known);
    }
    return known.answer;
  }

  verdictOf(trial: Trial): RunVerdict {
    if (trial.run.ending !== "finished") return VERDICTS[trial.run.ending];
    const isLookedPast = this.reading !== PLAIN && this.answerOf(trial) === trial.expected;
    return trial.isRejected && !isLookedPast ? "wrong-answer" : "passed";
  }

  /** Whether only the leash stopped it, which a right answer may outrun. */
  wasCutShort({ run }: Trial): boolean {
    const isStopped = run.ending === "timed-out" && run.waitedSeconds === undefined;
    return isStopped && run.seconds < this.program.limits.seconds;
  }

  failsAlike(one: Trial, other: Trial): boolean {
    if (this.verdictOf(one) !== this.verdictOf(other)) return false;
    // An input that is not valid may crash a right line.
    const isElsewhere = this.isGuess(one.testCase) && one.run.crash?.line !== other.run.crash?.line;
    return one.run.crash?.kind === other.run.crash?.kind && !isElsewhere;
  }

  /** Whether the input is valid only by our guess. */
  isGuess({ input }: TestCase): boolean {
    return this.problem.isVouchedFor?.(input) === false;
  }

  /**
   * A short time limit for exploring, so that a hang met on the way costs little: a few times the
   * longest that the program has needed, on the inputs that count.
   */
  leash(counts: (testCase: TestCase) => boolean = () => true): RunOptions {
    const { seconds: limit } = this.program.limits;
    const ended = this.trials.filter(({ testCase, run }) => !ranAway(run) && counts(testCase));
    if (ended.length === 0) return { seconds: limit };
    const longest = Math.max(...ended.map(({ run }) => run.seconds));
    return { seconds: Math.min(limit, LEASH.seconds + LEASH.factor * longest) };
  }

  #inParallel<Result>(
    batch: readonly TestCase[],
    job: (testCase: TestCase) => Promise<Result>,
  ): Promise<Result[]> {
    return pMap(batch, job, { concurrency: this.options.jobs });
  }

  /** A program that takes batches runs them all now, and its runs then cost next to nothing. */
  async #runAhead(batch: readonly TestCase[], how: RunOptions): Promise<void> {
    if (how.fresh || how.measureMemory) return;
    const { jobs, signal } = this.options;
    const texts = batch.filter((one) => !this.hasTried(one)).map(({ text }) => text);
    await this.program.runAhead?.(texts, { jobs, signal });
  }

  #countRun(): void {
    this.options.signal?.throwIfAborted();
    this.runs++;
    this.options.onRun?.(this.runs);
  }
}

function effortOf(testCase: TestCase, run: Run): number {
  return ranAway(run) ? EFFORT_OF_A_RUNAWAY : 1 + testCase.size / RECORDS_PER_EFFORT;
}

/** Whether the problem's judge takes this output. */
export async function accepts(
  problem: Checkable,
  testCase: TestCase,
  stdout: string,
  expected: string,
): Promise<boolean> {
  if (problem.accepts) return problem.accepts(testCase, stdout, expected);
  return stdout === expected || PLAIN.read(stdout, expected) === PLAIN.read(expected, stdout);
}
