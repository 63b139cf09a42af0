import type { Pace } from "../../languages/editing.js";
import type { Runner } from "../../run/process/runner.js";
import type { DataFiles } from "../../run/process/workspace.js";
import type { Budget } from "./budget.js";
import type { BatchOutcome, BatchProgram, BatchRun } from "./copies.js";
import { millisecondsOf } from "./search/steps.js";

/** A process starts no run after this long. One that then outlasts its limit is stuck in a run. */
const SLICE_SECONDS = 2;
const LONGEST_RUN_SECONDS = 2;
const MOST_JOB_CHARACTERS = 4_000_000;
/** Far more than the answer to any small input. */
const MOST_OUTPUT_BYTES = 65_536;
const RESULTS_MEGABYTES = 100;
/** Fewer runs are not worth the start of another process. */
const FEWEST_RUNS_APART = 200;
const ENDINGS = ["finished", "out-of-steps", "out-of-time"] as const;
const DIED: BatchOutcome = { ending: "failed", stdout: "", counts: new Map() };

export interface BatchSettings {
  readonly probes: number;
  readonly files: DataFiles;
  readonly jobs: number;
  readonly pace: Pace;
  readonly budget: Budget;
}

/** Feeds runs to a driver, under the limits and the clean-up of any run. See `Editing.batch`. */
export class BatchProcess implements BatchProgram {
  constructor(
    private readonly runner: Runner,
    private readonly settings: BatchSettings,
  ) {}

  /** The charge depends on the runs alone, not on how many processes share them. */
  async run(runs: readonly BatchRun[], signal: AbortSignal): Promise<BatchOutcome[]> {
    if (runs.length === 0) return [];
    const { jobs, pace, budget } = this.settings;
    budget.spend(pace.millisecondsPerStart);
    const results = await Promise.allSettled(
      sharesOf(runs, jobs).map((share) => this.#runAll(share, signal)),
    );
    return results.flatMap((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
  }

  async #runAll(runs: readonly BatchRun[], signal: AbortSignal): Promise<BatchOutcome[]> {
    const outcomes: BatchOutcome[] = [];
    const isSkipped = (): boolean =>
      runs[outcomes.length]?.follows && outcomes.at(-1)?.ending !== "finished";
    while (outcomes.length < runs.length) {
      const { end, stdout } = await this.runner.run(this.#job(runs.slice(outcomes.length)), {
        signal,
        seconds: SLICE_SECONDS + LONGEST_RUN_SECONDS,
        outputMegabytes: RESULTS_MEGABYTES,
      });
      const lines = stdout.split("\n").slice(0, -1);
      for (const outcome of lines.map(outcomeOf)) {
        if (!isSkipped()) this.#charge(outcome);
        outcomes.push(outcome);
      }

      // The run under way has taken the process with it. A cut output does not tell which that was.
      const hasEndedWell = typeof end === "object" && "code" in end && end.code === 0;
      if ((!hasEndedWell && end !== "too-much-output") || lines.length === 0) {
        const { budget, pace } = this.settings;
        budget.spend(end === "timed-out" ? 1000 * LONGEST_RUN_SECONDS : pace.millisecondsPerStart);
        outcomes.push(DIED);
      }
      while (isSkipped()) outcomes.push(DIED);
    }
    return outcomes.slice(0, runs.length);
  }

  #charge(outcome: BatchOutcome): void {
    const { pace, budget } = this.settings;
    budget.spend(millisecondsOf(outcome, pace));
  }

  #job(runs: readonly BatchRun[]): string {
    const { probes, files } = this.settings;
    const names = [files.inputs, files.outputs].map((some) => some.join("\n"));
    let job = [SLICE_SECONDS, probes, MOST_OUTPUT_BYTES, ...names, ""].join("\0");
    for (const [at, { choice, steps, input, follows }] of runs.entries()) {
      job += [follows && at > 0 ? "=" : choice, steps, input, ""].join("\0");
      if (job.length > MOST_JOB_CHARACTERS) break;
    }
    return job;
  }
}

/** A run that follows another stays with it. */
function sharesOf(runs: readonly BatchRun[], jobs: number): BatchRun[][] {
  const count = Math.max(1, Math.min(jobs, Math.floor(runs.length / FEWEST_RUNS_APART)));
  const size = runs.length / count;
  const shares: BatchRun[][] = [[]];
  for (const run of runs) {
    if (!run.follows && shares.at(-1)!.length >= size) shares.push([]);
    shares.at(-1)!.push(run);
  }
  return shares;
}

function outcomeOf(line: string): BatchOutcome {
  const [counts, ending, hex = ""] = line.trimEnd().split("|");
  const output = Buffer.from(hex, "hex");
  const passed = [...counts.matchAll(/(\d+):(\d+)/g)];
  return {
    ending: ENDINGS.find((one) => one === ending) ?? "failed",
    stdout: output.length < MOST_OUTPUT_BYTES ? output.toString() : undefined,
    counts: new Map(passed.map(([, probe, count]) => [Number(probe), Number(count)])),
  };
}
