import { MAX_SEED, Random } from "../../support/random.js";
import { UserError } from "../../support/user-error.js";
import type { Checkable, SearchPart } from "../checkable.js";
import type { Harness } from "../harness.js";
import type { SearchStep } from "../result.js";

/** How far the search has got. */
export interface Tally {
  /** How many different inputs it has taken. */
  drawn(): number;
  passedIn(step: SearchStep): number;
}

/** A problem with few small inputs would otherwise be asked for new ones without end. */
const MOST_ROUNDS = 60;

/**
 * More small inputs, for a program that has passed the planned ones and runs quickly. They come
 * from the problem's own plan under further seeds, so a seed still decides them all.
 */
export function* spareParts(
  { problem, program }: Harness,
  seed: number,
  tally: Tally,
): Generator<SearchPart> {
  const { spare } = problem;
  if (!spare) return;
  let left = Math.min(program.spareRuns?.() ?? 0, spare.mostRuns?.() ?? Infinity);
  const random = new Random(seed);

  async function* inputsOf(step: SearchStep): AsyncGenerator {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const known = tally.drawn();
      yield* plannedFor(problem, step, random.int(1, MAX_SEED));
      if (tally.drawn() === known) return;
    }
  }

  for (const [at, step] of spare.steps.entries()) {
    if (left === 0) return;
    const before = tally.passedIn(step);
    // What one step cannot use is left for the next.
    yield { step, inputs: inputsOf(step), spareRuns: Math.ceil(left / (spare.steps.length - at)) };
    left -= tally.passedIn(step) - before;
  }
}

async function* plannedFor(problem: Checkable, step: SearchStep, seed: number): AsyncGenerator {
  try {
    for (const part of problem.plan(seed, false)) if (part.step === step) yield* part.inputs;
  } catch (error) {
    // A generator that fails on one seed in a thousand is no reason to withhold the result.
    if (!(error instanceof UserError)) throw error;
  }
}
