import { areAlike } from "./grid.js";
import {
  everyCell,
  type Indices,
  inReference,
  type Moment,
  momentsOf,
  regionOf,
} from "./pairing.js";
import type { ProvedPairing } from "./proved-pairings.js";
import type { TimedEntry } from "./turns.js";

/** The first moment of a run at which two tables differ. */
export interface Parting {
  readonly pairing: ProvedPairing;
  readonly moment: Moment;
  /** The first cell that differs, by the program's indices. */
  readonly cell: Indices;
  /** Of the program's log. */
  readonly entry: TimedEntry;
}

/** The numbers of the runs, by what they are for. */
export interface RunRoles {
  readonly counterexample: number;
  readonly agreeing: readonly number[];
  /** Other inputs that the program fails. */
  readonly failing: readonly number[];
}

/** Of the failing runs in which the pairing that parts most often does. */
const LEAST_OF_FAILURES = 0.5;
/** Tables must part this many times as often on failing runs as on others, or on half of them. */
const LEAST_LEAD = 4;
/** A step has no pass before the first turn, so the same runs prove it a little less well. */
const NEARLY = 0.85;

/** Where each of the program's tables is proved to part from the reference's, the earliest first. */
export function partingsOf(all: readonly ProvedPairing[], roles: RunRoles): Parting[] {
  const best = all.filter(
    (one) => !all.some((other) => outdoes(other, one) || isPlainer(other, one)),
  );
  const partings = best
    .flatMap((pairing) => partingIn(pairing, roles.counterexample) ?? [])
    // Both programs have only read the input by then, so it is the codes that are wrong.
    .filter(({ pairing, entry }) => entry.turn > 0 || pairing.codes.isLiteral)
    .filter((parting) => !best.some((rival) => disputes(rival, parting, roles.counterexample)));

  // Two right programs may differ in a scratch table, but that does not go with wrong answers.
  const failures = partings.map(
    ({ pairing }) => roles.failing.filter((run) => partingIn(pairing, run)).length,
  );
  const usual = Math.max(...failures);
  const goesWithFailures = ({ pairing }: Parting, at: number): boolean => {
    const least = Math.min(LEAST_OF_FAILURES, LEAST_LEAD * (1 - pairing.share));
    return failures[at] >= Math.max(LEAST_OF_FAILURES * usual, least * roles.failing.length);
  };
  return partings.filter(goesWithFailures).sort((a, b) => a.entry.index - b.entry.index);
}

/** In the first turn that goes wrong: the best proved table, at the first phase that is as sure. */
export function clearestOf(partings: readonly Parting[]): Parting | undefined {
  const ofTurn = partings.filter(({ entry }) => entry.turn === partings[0].entry.turn);
  const weightOf = ({ pairing }: Parting): number => pairing.score * pairing.share;
  const best = ofTurn.toSorted((a, b) => weightOf(b) - weightOf(a)).at(0)?.pairing;
  return ofTurn.find(
    ({ pairing }) =>
      areAlike(pairing.own.view, best!.own.view) && pairing.share >= NEARLY * best!.share,
  );
}

export function partingIn(pairing: ProvedPairing, run: number): Parting | undefined {
  for (const moment of momentsOf(pairing, run)) {
    const [cell] = differingCells(pairing, run, moment);
    if (cell) return { pairing, moment, cell, entry: pairing.own.runs[run].entries[moment.own] };
  }
  return undefined;
}

/** A cell is not compared if it is unknown how the program writes the reference's value. */
export function differingCells(pairing: ProvedPairing, run: number, moment: Moment): Indices[] {
  const own = pairing.own.runs[run];
  const reference = pairing.reference.runs[run];
  const { placing, codes } = pairing;
  const grids = { own: own.grids[moment.own], reference: reference.grids[moment.reference] };
  const cells: Indices[] = [];
  everyCell(
    grids,
    { region: regionOf(own, reference, placing), placing },
    (actual, value, y, x) => {
      if (actual !== codes.due(value, actual)) cells.push([y, x]);
      return true;
    },
  );
  return cells;
}

/** The boards before and after a small phase may both fit, and so may a table's two views. */
function outdoes(one: ProvedPairing, other: ProvedPairing): boolean {
  const isRival =
    areAlike(one.own.view, other.own.view) &&
    (one.own.point === other.own.point ||
      (areAlike(one.reference.view, other.reference.view) &&
        one.reference.point === other.reference.point));
  return isRival && one.share > other.share && one.score > other.score;
}

/** Codes can make two tables fit by chance, such as health and damage on inputs that are alike. */
function isPlainer(one: ProvedPairing, other: ProvedPairing): boolean {
  const sharesTable =
    areAlike(one.own.view, other.own.view) || areAlike(one.reference.view, other.reference.view);
  return sharesTable && one.codes.isLiteral && !other.codes.isLiteral && one.share >= other.share;
}

/** True if another table of the reference, as well proved, says something else of that cell. */
function disputes(rival: ProvedPairing, parting: Parting, run: number): boolean {
  const { pairing, moment, cell } = parting;
  if (rival.own !== pairing.own || rival.share < pairing.share) return false;
  const same = momentsOf(rival, run).find(({ own }) => own === moment.own);
  if (!same) return false;
  const theirs = expectedAt({ pairing: rival, moment: same, cell }, run);
  return theirs !== undefined && theirs !== expectedAt(parting, run);
}

/** What the program should have in the cell, in its own codes. */
export function expectedAt(
  { pairing, moment, cell }: Omit<Parting, "entry">,
  run: number,
): number | undefined {
  const [y, x] = inReference(pairing.placing, cell);
  const value = pairing.reference.runs[run].grids[moment.reference].values[y]?.[x];
  const actual = pairing.own.runs[run].grids[moment.own].values[cell[0]][cell[1]];
  return value === undefined ? undefined : pairing.codes.due(value, actual);
}
