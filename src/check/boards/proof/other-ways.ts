// A cell that differs may only be the program's own way to keep its board.
import type { Trace } from "../../../problem/tracing.js";
import { type Sighting, wrongCells } from "./follow.js";
import type { Observation, ProvedTrack } from "./track.js";

/**
 * If the program gets the answer right with some kind of event, but never the boards, it may well
 * keep its board in another way there: it leaves the caught on it, say.
 */
export function isFamiliar(
  track: ProvedTrack,
  proofs: readonly Observation[],
  trace: Trace,
  { since, until }: { since: number; until: number },
): boolean {
  const kindsOf = (run: Observation): Set<string> => kindsIn(run.trace, 0, lastMomentOf(run));
  const exact = [...track.exact].map(kindsOf);
  const right = proofs.filter(({ isRight }) => isRight).map(kindsOf);
  const has = (runs: readonly Set<string>[], kind: string): boolean =>
    runs.some((seen) => seen.has(kind));
  return [...kindsIn(trace, since, until)].every((kind) => has(exact, kind) || !has(right, kind));
}

/**
 * The same goes for a cell that should have been emptied, as when a scent fades. A program may
 * leave the scent's owner there, and keep the second at which it no longer counts.
 */
export function mayBeLeftOver(
  track: ProvedTrack,
  proofs: readonly Observation[],
  trace: Trace,
  wrong: Sighting,
): boolean {
  const [cell] = wrongCells(wrong);
  const emptiesIn = (run: Observation): boolean =>
    emptiedCells(run.trace, track.board, lastMomentOf(run)).size > 0;
  return (
    emptiedCells(trace, track.board, wrong.moment).has(cell) &&
    wrong.expected[cell] === track.codes.of(0) &&
    ![...track.exact].some(emptiesIn) &&
    proofs.some((run) => run.isRight && emptiesIn(run))
  );
}

/** The cells of a true board that have gone back to 0 by a moment. */
function emptiedCells({ boards }: Trace, board: number, until: number): Set<number> {
  const cells = new Set<number>();
  for (let moment = 1; moment <= until; moment++) {
    const before = boards[board].at(moment - 1);
    const after = boards[board].at(moment);
    for (let cell = 0; cell < after.length; cell++) {
      if (before[cell] > 0 && after[cell] === 0) cells.add(cell);
    }
  }
  return cells;
}

function kindsIn(trace: Trace, since: number, until: number): Set<string> {
  const moments = Array.from({ length: until - since }, (_, at) => since + at + 1);
  return new Set(moments.flatMap((moment) => [...trace.kindsAt(moment)]));
}

function lastMomentOf({ trace }: Observation): number {
  return trace.turns * trace.phases.length;
}
