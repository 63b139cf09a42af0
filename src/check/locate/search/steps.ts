import type { BatchOutcome } from "../copies.js";
import type { Pace } from "../../../languages/editing.js";

/** What a driver allows a run that counts no steps. */
const OUT_OF_TIME_MILLISECONDS = 100;

/** The steps that a program takes in about this long. */
export function stepsIn(milliseconds: number, pace: Pace): number {
  return milliseconds * pace.stepsPerMillisecond;
}

export function stepsOf({ counts }: Pick<BatchOutcome, "counts">): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** What one run in a batch has cost, as the pace estimates it. */
export function millisecondsOf(outcome: BatchOutcome, pace: Pace): number {
  const inSteps = stepsOf(outcome) / pace.stepsPerMillisecond;
  const spent = outcome.ending === "out-of-time" ? OUT_OF_TIME_MILLISECONDS : inSteps;
  return pace.millisecondsPerRun + spent;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
