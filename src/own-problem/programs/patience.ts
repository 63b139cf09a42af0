import type { Run } from "../../run/program.js";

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

  /** Once it has hung on short inputs, it gets only a few times what it has ever needed on one. */
  async run(text: string, run: (seconds?: number) => Promise<Run>): Promise<Run> {
    if (text.length > SHORT_INPUT) return run();
    const longest = this.#hangs >= HANGS_WAITED_FOR ? this.#longest : undefined;
    const done = await run(
      longest === undefined ? undefined : ALLOWANCE.seconds + ALLOWANCE.factor * longest,
    );
    if (done.ending === "timed-out" || done.ending === "too-much-memory") this.#hangs++;
    else this.#longest = Math.max(this.#longest ?? 0, done.seconds);
    return done;
  }
}
