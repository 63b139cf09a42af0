import type { Trace } from "../../../problem/tracing.js";
import { type BoardComparison, type BoardDifference, differenceOf, timeOf } from "../comparison.js";
import { follow, type Followed, isWrong, type Sighting, wrongCells } from "./follow.js";
import { isFamiliar, mayBeLeftOver } from "./other-ways.js";
import type { Claim, Observation, ProvedTrack } from "./track.js";
import { areRivals, phaseOf, provedTracks, type Scope } from "./tracks.js";
import type { Trials } from "./trials.js";

export interface ProvedComparison extends BoardComparison {
  /** The track that shows the difference, or else the best proved. */
  readonly track: ProvedTrack;
  /** The program's boards, on all the tracks of that track's board, in order of time. */
  readonly sightings: readonly Sighting[];
}

export interface ProofOptions extends Scope {
  /** The boards of who is where were found in another way. */
  readonly hasBoard?: boolean;
  /** Whether a wrong cell is known to have a wrong outcome, so that it cannot be a mere habit. */
  readonly isBorneOut?: (moment: number, cell: number) => boolean;
}

/**
 * Compares a run by the tracks that the other runs prove. A difference is told only of a program
 * that is known to be wrong. Returns nothing if there are no boards that can be relied on.
 */
export function compareProved(
  trials: Trials,
  { hasBoard = false, isBorneOut, ...scope }: ProofOptions = {},
): ProvedComparison | undefined {
  const { real, proofs, hasEnded, isFaulty, wrongAnswer } = trials;
  const { trace } = real;
  const isTrait = ({ track }: Followed): boolean => trace.boards[track.board].trait !== undefined;
  const all = provedTracks(proofs, scope)
    .map((track) => follow(track, real, hasEnded))
    .filter(({ sightings, wrong }) => sightings.length > 0 || wrong);
  // Directions or speeds say nothing by themselves, where it is not known whose they are.
  const isWhoKnown = all.some((one) => !isTrait(one)) || hasBoard;
  if (!isWhoKnown) return undefined;

  const accusing = all
    .filter((one) => one.wrong && !all.some((other) => clears(other, one) || disputes(other, one)))
    .sort((a, b) => a.wrong!.moment - b.wrong!.moment || Number(isTrait(a)) - Number(isTrait(b)));
  // One sheet may do for several phases of a turn. It was made after the last of them.
  const first = accusing.findLast((one) => isSameLook(one, accusing[0], trace));
  const sound = all
    .filter((one) => !one.wrong && !isTrait(one))
    .sort((a, b) => b.sightings.length - a.sightings.length || phaseOf(b.track) - phaseOf(a.track));
  const chosen: Followed | undefined = first ?? sound[0];
  if (!chosen || (!first && leavesDoubt(chosen, all, real))) return undefined;

  const { track, wrong } = chosen;
  const kin = all.filter(
    (one) => one.track.board === track.board && (one === chosen || !areRivals(one.track, track)),
  );
  const seen = [
    ...kin.flatMap((one) => (one.wrong && !first ? [] : one.sightings)),
    ...chosen.sightings,
    ...(wrong ? [wrong] : []),
  ];
  const sightings = [...new Map(seen.map((one) => [one.moment, one])).values()].sort(
    (a, b) => a.moment - b.moment,
  );
  const since =
    sightings.findLast((one) => one.moment < (wrong?.moment ?? 0) && !isWrong(one))?.moment ?? 0;
  const isBelieved = (one: Sighting): boolean =>
    isBorneOut?.(one.moment, wrongCells(one)[0]) ||
    (isFaulty &&
      isFamiliar(track, proofs, trace, { since, until: one.moment }) &&
      !mayBeLeftOver(track, proofs, trace, one));
  if (wrong && !isBelieved(wrong)) return undefined;

  const board = trace.boards[track.board];
  const turnOf = ({ moment }: Sighting): number => timeOf(trace, moment).second;
  const isNew = (one: Sighting, at: number): boolean =>
    !one.hasStopped &&
    (one.sheet !== sightings[at - 1]?.sheet || turnOf(one) !== turnOf(sightings[at - 1]));
  const difference: BoardDifference | undefined = wrong && {
    ...differenceOf(trace, {
      ...wrong,
      since,
      board: wrong.hidesAgents ? { ...board, labels: undefined } : board,
      empty: board.labels?.includes(0) ? -1 : 0,
    }),
    hasStopped: wrong.hasStopped,
  };
  return {
    source: sourceOf(track),
    boards: sightings.filter(isNew).length,
    labelling: board.name,
    last: timeOf(trace, sightings.at(-1)!.moment),
    difference,
    wrongAnswer,
    track,
    sightings,
  };
}

/** Whether a rival, as well proved, finds nothing wrong as far as another's first wrong board. */
function clears(rival: Followed, { track, wrong, sightings }: Followed): boolean {
  if (rival.track === track || !areRivals(rival.track, track)) return false;
  const right = rival.wrong ? rival.sightings.indexOf(rival.wrong) : rival.sightings.length;
  return !wrong!.hasStopped && right > sightings.indexOf(wrong!);
}

/** Two looks at one board, as well proved, differ at one moment: either may have caught it half made. */
function disputes(rival: Followed, { track, wrong }: Followed): boolean {
  const [one, other] = [track, rival.track];
  return (
    one.board === other.board &&
    one.series !== other.series &&
    sourceOf(one) === sourceOf(other) &&
    one.reading.field === other.reading.field &&
    rival.wrong?.moment === wrong!.moment &&
    wrongCells(rival.wrong).join() !== wrongCells(wrong!).join()
  );
}

/** "No difference" is not said while another track sees one, or most of the sheets went unread. */
function leavesDoubt({ track }: Followed, all: readonly Followed[], real: Observation): boolean {
  const isOpen = (one: Followed): boolean =>
    !!one.wrong && !all.some((other) => clears(other, one));
  const isOneOfMany = !("phase" in track.timing) && real.recording.get(track.series)!.length > 2;
  return all.some(isOpen) || (isOneOfMany && !all.some((one) => "phase" in one.track.timing));
}

function isSameLook(one: Followed, other: Followed, trace: Trace): boolean {
  const lookOf = ({ track: { series, board, reading }, wrong }: Followed): string =>
    JSON.stringify([series, board, reading, timeOf(trace, wrong!.moment).second]);
  return one.wrong!.sheet === other.wrong!.sheet && lookOf(one) === lookOf(other);
}

function sourceOf({ series }: Claim): string {
  return series.split(" ")[0];
}
