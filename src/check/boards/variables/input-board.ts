import { differenceOf } from "../comparison.js";
import type { ProvedComparison } from "../proof/compare.js";
import { follow, isWrong, type Sighting } from "../proof/follow.js";
import type { Observation, ProvedTrack } from "../proof/track.js";
import type { Trials } from "../proof/trials.js";
import { partsOf } from "./recording.js";

/** Of the runs whose later boards are all right. Some programs mark the start in a way of their own. */
const LEAST_SHARE = 0.9;

/** Adds the board just after the input is read. If that is wrong already, it is the first wrong one. */
export function withInput(
  { real }: Trials,
  track: ProvedTrack,
  comparison: ProvedComparison,
): ProvedComparison | undefined {
  const start = startsOn(inputTracksOf(track), real).at(0);
  if (!start || !comparison.difference) return comparison;
  const sightings = [start, ...comparison.sightings];
  if (!isWrong(start)) return { ...comparison, sightings };
  // A table that writes two values alike, such as one of visited cells, only resembles the board.
  if (!track.codes.isOneToOne) return undefined;

  const board = real.trace.boards[track.board];
  const { empty } = comparison.difference;
  const difference = differenceOf(real.trace, { ...start, since: 0, board, empty });
  return { ...comparison, sightings, difference };
}

/** The same reading of the same variable, as its loop begins and just before that. */
export function startTracksOf(track: ProvedTrack): ProvedTrack[] {
  const { variable, way, line } = partsOf(track.series);
  const series = [track.series, `${variable} ${way} step ${line}`];
  return series.map((one) => ({ ...track, series: one, timing: { kind: "start" } }));
}

export function startsOn(tracks: readonly ProvedTrack[], run: Observation): Sighting[] {
  return tracks.flatMap((track) => follow(track, run, false).sightings);
}

/** Those of them that are proved to show the input. */
export function inputTracksOf(track: ProvedTrack): ProvedTrack[] {
  return startTracksOf(track).filter(showsInput);
}

function showsInput(track: ProvedTrack): boolean {
  const starts = [...track.exact].flatMap((run) => startsOn([track], run));
  return starts.filter((start) => !isWrong(start)).length >= LEAST_SHARE * track.exact.size;
}
