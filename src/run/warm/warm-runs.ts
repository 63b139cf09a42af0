import { createHash } from "node:crypto";
import type { Limits, Run, RunOptions } from "../program.js";
import type { SpareRuns } from "./host.js";

export type RunFunction = (input: string, options?: RunOptions) => Promise<Run>;

/** On a larger input the start is a small part of the run. */
const MOST_CHARACTERS = 32 * 1024;
/** A warm run is given up after this long, plus a few starts for a host that is new. */
const MOST_SECONDS = 0.4;
const MOST_STARTS = 3;
/** Then this many runs are fresh, and twice as many each time: a slow program gains nothing. */
const FIRST_PAUSE = 4;
/** The 1st, 4th, 16th… warm run is repeated in a fresh process, whatever its result. */
const AUDIT_FACTOR = 4;
/** Fewer inputs are not worth a request to another host. */
const SMALLEST_BATCH = 8;
/** A program that is too slow for all of a host's spare runs may still get this share. */
const SHARES_OF_SPARE_RUNS = [1, 1 / 8];

/** Chooses between a host and a fresh process for each run, and holds the one to the other. */
export class WarmRuns {
  /** False for good once a warm and a fresh run of one input have differed. */
  isTrusted = true;
  readonly #digests = new Map<string, string>();
  readonly #confirmedCrashes = new Set<string>();
  /** The results of the last batch that nobody has asked for yet. */
  #ahead = new Map<string, Run>();
  /** The processor time of all warm runs, and how many they were. */
  readonly #cost = { seconds: 0, runs: 0 };
  /** The quickest fresh run, which tells what a start costs. */
  #quickest: Run | undefined;
  #pause = 0;
  #pauses = 0;
  #warmRuns = 0;
  #nextAudit = 1;

  constructor(
    private readonly runFresh: RunFunction,
    private readonly runHosted: RunFunction,
    private readonly limits: Limits,
  ) {}

  async run(input: string, options: RunOptions = {}): Promise<Run> {
    const key = JSON.stringify([input.slice(0, MOST_CHARACTERS + 1), options.args]);
    const seconds = this.#warmSeconds(input, options);
    let wasGivenUp = false;
    if (seconds > 0) {
      const warm = this.#ahead.get(input) ?? (await this.runHosted(input, { ...options, seconds }));
      this.#ahead.delete(input);
      this.#cost.seconds += warm.seconds;
      this.#cost.runs++;
      wasGivenUp = !endedByItself(warm);
      if (!wasGivenUp) {
        this.#digests.set(key, digestOf(warm));
        if (this.isTrusted && !this.#needsConfirming(warm)) return this.#withStart(warm);
      }
    }

    const run = await this.runFresh(input, options);
    if (this.#digests.has(key) && this.#digests.get(key) !== digestOf(run)) this.isTrusted = false;
    if (endedByItself(run) && run.seconds < (this.#quickest?.seconds ?? Infinity)) {
      this.#quickest = run;
    }
    this.#pause = wasGivenUp ? FIRST_PAUSE << this.#pauses++ : this.#pause - 1;
    return run;
  }

  /** `runBatch` may give the runs of only the first few inputs. The rest are run when asked for. */
  async runAhead(
    inputs: readonly string[],
    jobs: number,
    runBatch: (inputs: readonly string[]) => Promise<Run[]>,
  ): Promise<void> {
    const suited = inputs.filter(
      (input) => this.#warmSeconds(input, {}) > 0 && !input.includes("\0"),
    );
    if (suited.length < 2) return;
    const ahead = new Map<string, Run>();
    const size = Math.max(SMALLEST_BATCH, Math.ceil(suited.length / jobs));
    const batches = Array.from({ length: Math.ceil(suited.length / size) }, (_, at) =>
      suited.slice(at * size, (at + 1) * size),
    );
    await Promise.all(
      batches.map(async (batch) => {
        for (const [at, run] of (await runBatch(batch)).entries()) ahead.set(batch[at], run);
      }),
    );
    this.#ahead = ahead;
  }

  /** It moves in large steps, so that a little noise in the times changes no report. */
  spareRuns({ runs, millisecondsEach }: SpareRuns): number {
    if (!this.isTrusted || this.#cost.runs === 0) return 0;
    const milliseconds = (1000 * this.#cost.seconds) / this.#cost.runs;
    const share = SHARES_OF_SPARE_RUNS.find((one) => one * milliseconds <= millisecondsEach);
    return Math.floor(runs * (share ?? 0));
  }

  get #mostSeconds(): number {
    return MOST_SECONDS + MOST_STARTS * (this.#quickest?.seconds ?? 0);
  }

  /** The time that a warm run may take; none if this run must be fresh. */
  #warmSeconds(input: string, { fresh, measureMemory, seconds, args }: RunOptions): number {
    if (fresh || measureMemory || !this.isTrusted || !this.#quickest || this.#pause > 0) return 0;
    if (input.length > MOST_CHARACTERS || args?.some((arg) => /[\r\n]/.test(arg))) return 0;
    // Well within the limit, so that whatever passes warm would have passed with a start added.
    const spare = (seconds ?? this.limits.seconds) - this.#quickest.seconds;
    return Math.min(this.#mostSeconds, spare / 2);
  }

  #needsConfirming({ crash }: Run): boolean {
    const isAudited = ++this.#warmRuns === this.#nextAudit;
    if (isAudited) this.#nextAudit *= AUDIT_FACTOR;
    const place = crash && `${crash.kind}:${crash.line}`;
    if (!place || this.#confirmedCrashes.has(place)) return isAudited;
    this.#confirmedCrashes.add(place);
    return true;
  }

  /** A warm run is not timed. It is told as the quickest start, so that no estimate is upset. */
  #withStart(warm: Run): Run {
    const { seconds, timedByClock } = this.#quickest!;
    return { ...warm, isWarm: true, warmSeconds: warm.seconds, seconds, timedByClock };
  }
}

function endedByItself({ ending }: Run): boolean {
  return ending === "finished" || ending === "crashed";
}

function digestOf({ ending, crash, stdout }: Run): string {
  return createHash("sha1").update(`${ending} ${crash?.kind} ${stdout}`).digest("base64");
}
