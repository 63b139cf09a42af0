import type { Mismatch } from "../comparison.js";
import { EMPTY } from "../printed/cells.js";
import { crowdAt, holdsBoard, type Sheet, valueAt } from "./sheet.js";
import { linedUp, type Observation, type ProvedTrack } from "./track.js";

/** A program's board at a moment, beside the true one in its codes. */
export interface Sighting extends Pick<Mismatch, "moment" | "expected" | "actual"> {
  readonly sheet: Sheet;
  readonly hidesAgents: boolean;
  /** The program had stopped by then, and this is its last board. */
  readonly hasStopped?: boolean;
}

/** What one track shows of the run in question. */
export interface Followed {
  readonly track: ProvedTrack;
  readonly sightings: readonly Sighting[];
  /** The first of them that is wrong. */
  readonly wrong: Sighting | undefined;
}

/** `hasEnded` tells that the run came to its own end, and that all of it was recorded. */
export function follow(track: ProvedTrack, run: Observation, hasEnded: boolean): Followed {
  const [sheets, moments] =
    track.timing.kind === "end" && !hasEnded ? [[], []] : linedUp(track, run);
  const sightings: Sighting[] = [];
  for (const [at, sheet] of sheets.slice(0, moments.length).entries()) {
    if (!holdsBoard(sheet, track.reading, run.trace)) break;
    sightings.push(sightingOf(track, run, sheet, moments[at]));
  }
  const wrong = sightings.find(isWrong);
  const missed = moments.slice(sheets.length);
  if (wrong) {
    // A sheet may change by more than the board, such as a timer, and then shows no new board.
    const isRepeat =
      track.timing.kind === "changes" &&
      sightings[sightings.indexOf(wrong) - 1]?.actual.join() === wrong.actual.join();
    const isExcused = isRepeat || (missed.length > 0 && leavesPrintsOut(track, run));
    return { track, sightings: isExcused ? [] : sightings, wrong: isExcused ? undefined : wrong };
  }

  const last = run.recording.get(track.series)?.at(-1);
  if (
    !hasEnded ||
    run.isRight ||
    // The record was cut short, not the run.
    sightings.length < sheets.length ||
    !last ||
    !holdsBoard(last, track.reading, run.trace) ||
    !endsOnLastBoard(track)
  )
    return { track, sightings, wrong };
  const stale = missed.map((moment) => sightingOf(track, run, last, moment)).find(isWrong);
  return { track, sightings, wrong: stale && { ...stale, hasStopped: true } };
}

export function isWrong({ expected, actual }: Sighting): boolean {
  return actual.some((value, cell) => value !== expected[cell]);
}

export function wrongCells({ expected, actual }: Sighting): number[] {
  return actual.flatMap((value, cell) => (value === expected[cell] ? [] : cell));
}

/** A cell is not compared where right programs differ, or where the code for its value is unknown. */
function sightingOf(
  track: ProvedTrack,
  { trace }: Observation,
  sheet: Sheet,
  moment: number,
): Sighting {
  const board = trace.boards[track.board];
  const truth = Array.from(board.at(moment));
  const isOfAgents = board.labels !== undefined || board.trait !== undefined;
  const crowds = truth.map((_, cell) =>
    isOfAgents ? crowdAt(sheet, track.reading, cell, trace.columns) : [],
  );
  // Agents' labels do not add up: of several in a cell, one that should not be there is shown.
  const actual = truth.map(
    (value, cell) =>
      crowds[cell].find((one) => one !== track.codes.of(value)) ??
      crowds[cell].at(0) ??
      valueAt(sheet, track.reading, cell, trace.columns),
  );
  const expected = truth.map((value, cell) => {
    const isUnseen =
      board.trait !== undefined && (actual[cell] === EMPTY || crowds[cell].length > 0);
    return isUnseen ? actual[cell] : track.codes.due(value, actual[cell]);
  });
  return { moment, sheet, expected, actual, hidesAgents: crowds.some(({ length }) => length > 0) };
}

/** A print may hang on a condition that was true in every proof. Then each sheet is right for a later turn. */
function leavesPrintsOut(track: ProvedTrack, run: Observation): boolean {
  const [sheets, moments] = linedUp(track, run);
  let found = 0;
  for (const moment of moments) {
    const sheet = sheets.at(found);
    if (
      sheet &&
      holdsBoard(sheet, track.reading, run.trace) &&
      !isWrong(sightingOf(track, run, sheet, moment))
    )
      found++;
  }
  return found === sheets.length;
}

/** Whether the last sheet of a run is proved to be the board that the program ends with. */
function endsOnLastBoard(track: ProvedTrack): boolean {
  return [...track.exact].every((run) => {
    const last = run.recording.get(track.series)?.at(-1);
    const end = run.trace.turns * run.trace.phases.length;
    return (
      !last ||
      (holdsBoard(last, track.reading, run.trace) && !isWrong(sightingOf(track, run, last, end)))
    );
  });
}
