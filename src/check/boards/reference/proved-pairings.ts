import { Codes, type Usage } from "../proof/codes.js";
import { everyCell, momentsOf, type Pairing, placingsFor, regionOf } from "./pairing.js";
import type { Passes, Series } from "./series.js";

export interface ProvedPairing extends Pairing {
  /** How the program writes each of the reference's values. */
  readonly codes: Codes;
  /** The number of runs in which the two agree throughout, and that could have refuted them. */
  readonly score: number;
  /** The share of such runs among those that could have refuted them. */
  readonly share: number;
}

type Timed = Omit<Pairing, "placing">;

const LEADS = [0, 1, -1];
const LEAST_SCORE = { literal: 4, coded: 6 };
/** A faulty program often has wrong boards and yet the right answer. */
const LEAST_SHARE = 0.6;
/** A guess is dropped once this many more runs have refuted it than have borne it out. */
const PATIENCE = 4;

/** The pairings that hold on these runs, in which the two programs gave the same answer. */
export function provedPairings(
  own: readonly Series[],
  references: readonly Series[],
  runs: readonly number[],
): ProvedPairing[] {
  const placings = { cells: placingsFor("cells"), items: placingsFor("items") };
  const proved: ProvedPairing[] = [];
  for (const one of own) {
    const { shape } = one.view;
    for (const reference of references.filter(({ view }) => view.shape === shape)) {
      for (const lead of LEADS) {
        const timed = { own: one, reference, lead };
        if (!mostlyHolds(runs, (run) => isInStep(timed, run))) continue;
        const fitting = placings[shape].flatMap(
          (placing) => prove({ ...timed, placing }, runs) ?? [],
        );
        proved.push(...fitting.sort((a, b) => b.score - a.score).slice(0, 1));
      }
    }
  }
  return proved;
}

/** `test` has no answer for a run that cannot tell. */
function mostlyHolds(runs: readonly number[], test: (run: number) => boolean | undefined): boolean {
  let holding = 0;
  let failing = 0;
  for (const run of runs) {
    const holds = test(run);
    if (holds === true) holding++;
    if (holds === false && ++failing >= holding + PATIENCE) return false;
  }
  return holding >= LEAST_SCORE.literal && holding >= LEAST_SHARE * (holding + failing);
}

/** Whether both change as many cells in each pass. Most guesses fail this. */
function isInStep({ own, reference, lead }: Timed, run: number): boolean | undefined {
  const ours = own.runs[run];
  const theirs = reference.runs[run];
  const ownLength = ours.grids.length - Math.max(lead, 0);
  const referenceLength = theirs.grids.length - Math.max(-lead, 0);
  const spare = ownLength - referenceLength;
  const longer = spare > 0 ? ours : theirs;
  const shorter = spare > 0 ? theirs : ours;
  if (!shorter.isCut && !isIdleAtEnd(longer, Math.abs(spare))) return false;
  if (ownLength <= 0 || referenceLength <= 0) return undefined;
  return ours.changes.every((count, at) => count === (theirs.changes[at - lead] ?? count));
}

/** One loop may be left when the game is over, while the other goes on with nothing to do. */
function isIdleAtEnd({ changes }: Passes, passes: number): boolean {
  return passes <= 1 || changes.slice(1 - passes).every((count) => count === 0);
}

function hasChange(pairing: Pairing, run: number): boolean {
  const { changes } = pairing.own.runs[run];
  return momentsOf(pairing, run)
    .slice(1)
    .some(({ own }) => changes[own - 1] > 0);
}

function prove(pairing: Pairing, runs: readonly number[]): ProvedPairing | undefined {
  const usages = new Map<number, Usage | undefined>();
  const isConsistent = (run: number): boolean | undefined => {
    const inStep = isInStep(pairing, run);
    const usage = inStep ? usageIn(pairing, run) : undefined;
    // Tables that stand still only show that they began alike.
    if (inStep === undefined || (usage && (usage.size < 2 || !hasChange(pairing, run))))
      return undefined;
    usages.set(run, usage);
    return usage !== undefined;
  };
  if (!mostlyHolds(runs, isConsistent)) return undefined;

  const codes = new Codes([...usages.values()].filter((usage) => usage !== undefined));
  const exact = [...usages].filter(([, usage]) => usage && codes.agreesWith(usage));
  const score = exact.length;
  const share = score / usages.size;
  const least = LEAST_SCORE[codes.isLiteral ? "literal" : "coded"];
  const isProved = codes.isOneToOne && score >= least && share >= LEAST_SHARE;
  return isProved ? { ...pairing, codes, score, share } : undefined;
}

/** Nothing, if no codes make the two alike in this run. */
function usageIn(pairing: Pairing, run: number): Usage | undefined {
  const own = pairing.own.runs[run];
  const reference = pairing.reference.runs[run];
  const { placing } = pairing;
  const where = { region: regionOf(own, reference, placing), placing };
  const usage = new Map<number, number>();
  const meanings = new Map<number, number>();
  const fits = (code: number, value: number): boolean => {
    if (usage.has(value) || meanings.has(code)) return usage.get(value) === code;
    usage.set(value, code);
    meanings.set(code, value);
    return true;
  };
  const isAlike = momentsOf(pairing, run).every((moment, at) => {
    if (at > 0 && own.changes[moment.own - 1] === 0) return true;
    const grids = { own: own.grids[moment.own], reference: reference.grids[moment.reference] };
    return everyCell(grids, where, fits);
  });
  return isAlike ? usage : undefined;
}
