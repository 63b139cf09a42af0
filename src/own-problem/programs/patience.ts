import type { Run } from "../../run/program.js";
import { isPlainExit } from "./helper.js";

/** Characters. How long a program may need on a longer input is not known from the short ones. */
const SHORT_INPUT = 2000;
const HANGS_WAITED_FOR = 2;
const ALLOWANCE = { seconds: 0.05, factor: 3 };

/**
 * How long to wait for one of the problem's programs. It may loop for ever on an input of ours that
 * breaks a promise of the statement, and a check makes hundreds of those.
 */
export class Patience {
  #hangs = 0;
  #longest: number | undefined;

  get hasHung(): boolean {
    return this.#hangs > 0;
  }

  /** Once it has hung, a short input gets only a few times the longest that one has needed. */
  async run(text: string, run: (seconds?: number) => Promise<Run>): Promise<Run> {
    const isShort = text.length <= SHORT_INPUT;
    const longest = isShort && this.#hangs >= HANGS_WAITED_FOR ? this.#longest : undefined;
    const done = await run(
      longest === undefined ? undefined : ALLOWANCE.seconds + ALLOWANCE.factor * longest,
    );
    if (done.ending === "timed-out" || done.ending === "too-much-memory") this.#hangs++;
    // A run that went astray before it crashed does not show what the program needs.
    const hasAnswered = done.ending === "finished" || isPlainExit(done);
    if (isShort && hasAnswered) this.#longest = Math.max(this.#longest ?? 0, done.seconds);
    return done;
  }
}
