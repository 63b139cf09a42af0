import pMap from "p-map";
import type { Interaction } from "../checkable.js";
import type { Evidence } from "../evidence.js";
import type { Budget } from "./budget.js";
import type { BatchOutcome, BatchProgram, BatchRun } from "./copies.js";

/** Of a longer dialogue, the outcome stays unknown. */
const MOST_ROUNDS = 48;
/** A program that has run out of replies may spin, so it gets more steps only when no reply is missing. */
const STEPS = { first: 500, growth: 16 };
/** A program that is this many lines ahead of the replies has lost the interactor. */
const MOST_UNANSWERED_LINES = 50;
/** What a run of the interactor counts as, in the budget. */
const MILLISECONDS = { usual: 4, hung: 1000 };

/** A run whose dialogue is not complete yet. */
interface Draft {
  readonly run: BatchRun;
  replies: string;
  steps: number;
  outcome?: BatchOutcome;
}

/**
 * Lets a batch, which cannot talk, run an interactive program. The program reads a guess at the
 * interactor's replies, and the interactor then reads what the program printed. Each round gets at
 * least one more turn right. When the replies no longer change, they are those of the real dialogue.
 */
export class ReplayedDialogues {
  /** By input. Most edits change little, so the program's own dialogue is a good first guess. */
  readonly #firstGuesses: ReadonlyMap<string, string>;
  readonly #charged = new Set<string>();

  constructor(
    private readonly interactor: Interaction,
    { failing, passing }: Evidence,
    private readonly jobs: number,
    private readonly budget: Budget,
  ) {
    this.#firstGuesses = new Map(
      [...failing, ...passing].map(({ testCase, run }) => [
        testCase.text,
        interactor.repliesIn(run.stdout),
      ]),
    );
  }

  /** The same batch, whose inputs go to the interactor. Its outputs are its side of each dialogue. */
  around(batch: BatchProgram): BatchProgram {
    return { run: (runs, signal) => this.#complete(batch, runs, signal) };
  }

  async #complete(
    batch: BatchProgram,
    runs: readonly BatchRun[],
    signal: AbortSignal,
  ): Promise<BatchOutcome[]> {
    const drafts = runs.map((run): Draft => ({
      run,
      replies: this.#firstGuesses.get(run.input) ?? "",
      steps: Math.min(run.steps, STEPS.first),
    }));
    for (let round = 0, open = drafts; round < MOST_ROUNDS && open.length > 0; round++) {
      const outcomes = await batch.run(
        open.map(({ run, replies, steps }) => ({ ...run, input: replies, steps, follows: false })),
        signal,
      );
      await pMap(open, (draft, at) => this.#advance(draft, outcomes[at], signal), {
        concurrency: this.jobs,
      });
      open = open.filter(({ outcome }) => !outcome);
    }
    return drafts.map(
      ({ outcome }) => outcome ?? { ending: "finished", stdout: undefined, counts: new Map() },
    );
  }

  async #advance(draft: Draft, outcome: BatchOutcome, signal: AbortSignal): Promise<void> {
    const { input, steps } = draft.run;
    const { stdout, ending } = outcome;
    const replies = stdout === undefined ? draft.replies : await this.#to(input, stdout, signal);
    if (replies !== draft.replies) {
      draft.replies = replies;
    } else if (ending !== "finished" && isTalkingAlone(stdout, replies)) {
      draft.outcome = { ...outcome, ending: "failed" };
    } else if (ending === "out-of-steps" && draft.steps < steps) {
      draft.steps = Math.min(steps, STEPS.growth * draft.steps);
    } else {
      draft.outcome = outcome;
    }
  }

  async #to(input: string, output: string, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const { replies, hasHung } = await this.interactor.replay(input, output);
    // The interactor remembers what it has been asked.
    const key = `${input}\0${output}`;
    if (!this.#charged.has(key)) {
      this.#charged.add(key);
      this.budget.spend(hasHung ? MILLISECONDS.hung : MILLISECONDS.usual);
    }
    return replies;
  }
}

/** A real run would have been stopped when the interactor ended. */
function isTalkingAlone(output: string | undefined, replies: string): boolean {
  if (output === undefined) return true;
  return output.split("\n").length > replies.split("\n").length + MOST_UNANSWERED_LINES;
}
