import type { Phrase } from "../support/phrase.js";

/** The id of a language in the registry. */
export type LanguageId = string;

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** One start of a program. */
export interface Run {
  readonly ending: "finished" | "crashed" | "timed-out" | "too-much-memory" | "too-much-output";
  readonly stdout: string;
  /** All of standard output, where `stdout` is only the answer that was taken from it. */
  readonly printed?: string;
  readonly stderr: string;
  /** The processor time of the program and its children, to about 10 ms. A short run has 0. */
  readonly seconds: number;
  /** Processor time could not be measured: `seconds` and the limit went by the clock. */
  readonly timedByClock?: true;
  /** Only on a time-out for sleeping or waiting, not for computing: how long it had waited. */
  readonly waitedSeconds?: number;
  /** Peak memory, when it was asked for and this machine can measure it. */
  readonly megabytes?: number;
  /** It had no process of its own, so a failure is not believed until it is repeated. */
  readonly isWarm?: true;
  /** What a warm run really took. Its `seconds` are those of a fresh start. */
  readonly warmSeconds?: number;
  /** Present when the program ended by itself with a code other than 0. */
  readonly exitCode?: number;
  /** For an interactive problem, where `stdout` is the dialogue and no answer is expected. */
  readonly ruling?: InteractorRuling;
  /** What ended a crashed run, in words. */
  readonly crash?: Crash;
  /** What ended a thread of a run that finished. If the output is wrong, this is why. */
  readonly threadCrash?: Crash;
}

export interface InteractorRuling {
  /** True also where the interactor failed, since that is no fault of the program's. */
  readonly isRight: boolean;
  readonly reason: Phrase;
  readonly hasInteractorFailed?: true;
  /** The program's output was still in its buffer when it waited for a reply. */
  readonly isUnflushed?: true;
}

export interface Crash {
  /** Equal for crashes of one kind: a signal, an exception's class or an exit code. */
  readonly kind: string;
  readonly explanation: Phrase;
  /** The line of the learner's source, where it is known. */
  readonly line?: number;
  readonly isStackOverflow?: true;
}

/** A remark on a source, with the line that it is about. */
export type Note = Phrase & { readonly line?: number };

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Added to the program's command line. */
  readonly args?: readonly string[];
  readonly measureMemory?: boolean;
  /** Start a process of its own, even where a started one could be used again. */
  readonly fresh?: boolean;
  /** Stop the run after this much processor time, in place of the program's own limit. */
  readonly seconds?: number;
  /** Allow this much on stdout, in place of the usual few megabytes. */
  readonly outputMegabytes?: number;
}

export interface AheadOptions {
  /** How many batches may be under way at once. */
  readonly jobs: number;
  readonly signal?: AbortSignal;
}

/** A learner's program, built and ready. This is all that `check` knows about processes. */
export interface Program {
  readonly language?: LanguageId;
  /** The contest's limits with the language's allowance. They decide the verdict. */
  readonly limits: Limits;
  /** The judge's time limit, where it is tighter than `limits`: a slower run may fail there. */
  readonly judgeSeconds?: number;
  /** Whether a start is costly (a JVM, Node), so that the search should use fewer cases. */
  readonly startsSlowly: boolean;
  /** Whether it is machine code, whose speed is no excuse for a time-out. */
  readonly isNative?: boolean;
  /** Whether `--pypy` would run it faster. */
  readonly hasFasterRuntime?: boolean;
  /** Habits that work here but that the judge would reject. */
  readonly notes: readonly Note[];
  /** Safe to call concurrently. Rejects only when aborted or when the program cannot be started. */
  run(input: string, options?: RunOptions): Promise<Run>;
  /** Runs it once in a process of its own, which talks to a partner in place of reading an input. */
  converse?(partner: Partner, options?: RunOptions): Promise<Run>;
  /** For a source that only defines a function: the call that an input stands for. */
  callFor?(input: string): string;
  /** Whether small inputs run in a started runtime. It ends if that ever changes a result. */
  runsWarm?(): boolean;
  /** How many more small inputs a search can afford, judged by the warm runs so far. */
  spareRuns?(): number;
  /**
   * Runs these inputs in batches, so that the calls of `run` that follow are answered at once.
   * It changes no result. Each call drops the results of the last that were not asked for.
   */
  runAhead?(inputs: readonly string[], options: AheadOptions): Promise<void>;
  /** Starts the build that `sanitize` needs, in the background. */
  prepareSanitizer?(signal?: AbortSignal): void;
  /** Runs once under the sanitizers, in languages that have them. */
  sanitize?(input: string, options?: RunOptions): Promise<SanitizedRun>;
}

/** Both members are absent if the sanitizers could not be run. */
export interface SanitizedRun {
  /** What they caught. */
  readonly crash?: Crash;
  /** The output, if it finished. A variable that was never set has another value in this build. */
  readonly stdout?: string;
}

/** The other side of a dialogue with a program. */
export interface Partner {
  /** The program has started. */
  connect(line: Line): void;
  /** The program has printed this. */
  hear(bytes: Uint8Array): void;
  /** The program has closed its output, or has ended. */
  hearEnd?(): void;
}

/** The way to a running program's standard input. */
export interface Line {
  send(bytes: Uint8Array): void;
  close(): void;
  /** Whether it is waiting, and not computing. Undefined where that cannot be seen. */
  isAsleep(): Promise<boolean | undefined>;
}
