import type { ProvedComparison } from "../proof/compare.js";
import { follow, isWrong } from "../proof/follow.js";
import type { SheetReading } from "../proof/sheet.js";
import type { Observation, ProvedTrack } from "../proof/track.js";
import { provedTracks } from "../proof/tracks.js";
import { inputTracksOf, startsOn, startTracksOf } from "./input-board.js";
import type { Entry } from "./log.js";
import { type DatedSheet, partsOf } from "./recording.js";

const LEAST_OF_BARE_PLACES = { share: 0.8, score: 8 };
const LEAST_CHANGING_RUNS = 3;

/** A program has many tables and many loops. On tiny boards, some pair of them fits by chance. */
export function mayBeChance(track: ProvedTrack, proofs: readonly Observation[]): boolean {
  return isWeakListOfPlaces(track) || !isSeenToChange(track) || isAimedAmiss(track, proofs);
}

/** True if the board seems to have stopped, but only the loop that was watched has. */
export function changesLater(
  { track, sightings }: ProvedComparison,
  log: readonly Entry[],
): boolean {
  const stopped = sightings.find(({ hasStopped }) => hasStopped);
  if (!stopped) return false;
  const { variable } = partsOf(track.series);
  const { entry } = stopped.sheet as DatedSheet;
  const last = entry.tables.get(variable);
  return log.slice(entry.index).some(({ tables }) => (tables.get(variable) ?? last) !== last);
}

/**
 * A list of candidates or of groups often has just the places of the agents. Unlike the list of
 * the agents themselves, it does not have them before the loop begins.
 */
function isWeakListOfPlaces(track: ProvedTrack): boolean {
  const { series, codes, share, score } = track;
  if (!partsOf(series).way.startsWith("records")) return false;
  if (!inputTracksOf(track).some((input) => partsOf(input.series).passage === "step")) return true;
  if (codes.isLiteral) return false;
  return share < LEAST_OF_BARE_PLACES.share || score < LEAST_OF_BARE_PLACES.score;
}

/**
 * True if the variable goes from one right board to another. A table that is still being read
 * looks like the board after a last turn that has emptied it, but it never does that.
 */
function isSeenToChange(track: ProvedTrack): boolean {
  const changesIn = (run: Observation): boolean => {
    const starts = startsOn(startTracksOf(track), run).filter((start) => !isWrong(start));
    const boards = [...starts, ...follow(track, run, false).sightings];
    return new Set(boards.map(({ actual }) => actual.join())).size > 1;
  };
  return [...track.exact].filter(changesIn).length >= LEAST_CHANGING_RUNS;
}

/** True if the input is proved to stand at other indices of the variable, as from 1 and not from 0. */
function isAimedAmiss(track: ProvedTrack, proofs: readonly Observation[]): boolean {
  const series = startTracksOf(track).map((start) => start.series);
  const starts = provedTracks(proofs, {
    within: (one) => series.includes(one),
    admits: ({ timing }) => timing.kind === "start",
  });
  const aimOf = ({ transposed, top, left }: SheetReading): string => [transposed, top, left].join();
  return (
    starts.length > 0 && starts.every(({ reading }) => aimOf(reading) !== aimOf(track.reading))
  );
}
