import { printInput } from "../../../input/layout/print.js";
import type { Table } from "../../../input/layout/layout.js";
import type { Trace } from "../../../problem/tracing.js";
import type { Run } from "../../../run/program.js";
import { joinChunks } from "../../../support/ascii.js";
import type { BoardComparison } from "../comparison.js";
import { compareProved, type ProvedComparison } from "../proof/compare.js";
import type { Claim } from "../proof/track.js";
import { type BoardCheck, type Recorder, type Trials, trialsOf } from "../proof/trials.js";
import { changesLater, mayBeChance } from "./chance.js";
import { inputTracksOf, withInput } from "./input-board.js";
import { readLog } from "./log.js";
import { argumentsFor, isSameRun, secondsFor } from "./recorded-copy.js";
import { datedRecordingOf, partsOf, recordingOf } from "./recording.js";
import { wrongCellIn } from "./wrong-cell.js";

/** An input, with how the program itself ran on it. */
export interface KnownCase<Input> {
  readonly input: Input;
  readonly run: Run;
  readonly passing?: readonly Input[];
}

/** Some loops pass once for each try at a move. */
const PASSES = { aTurn: 5, more: 12 };
const PADDING = 3;
/** A loop's exit shows its last turn, but may show it half made. It must be nearly as well proved. */
const LEAST_SHARE_OF_EXITS = 0.6;

const recorder: Required<Recorder> = {
  argsFor: ({ rows, columns, turns }: Trace) =>
    argumentsFor({
      side: Math.max(rows, columns) + PADDING,
      passes: PASSES.aTurn * turns + PASSES.more,
    }),
  record: (run, trace) => recordingOf(readLog(run.stderr), trace),
};

/** Compares the boards in a program's variables. `check` has the recorded copy of `source`. */
export async function compareRecorded<Input extends Table>(
  check: BoardCheck<Input>,
  { input, run: own, passing }: KnownCase<Input>,
  source: string,
): Promise<BoardComparison | undefined> {
  const { problem, tracing, program, signal } = check;
  const trace = tracing.trace(input);
  const options = { signal, seconds: secondsFor(own), args: recorder.argsFor(trace) };
  const run = await program.run(printInput(problem.layout, input), options);
  const log = readLog(run.stderr);
  const recording = datedRecordingOf(log, trace);
  if (!isSameRun(own, run) || recording.size === 0) return undefined;

  const answer = joinChunks(problem.format(problem.solve(input)));
  const real = { run, answer, trace, recording };
  const trials = await trialsOf({ ...check, ...recorder, passing }, input, real);
  const first = byTurns(trials);
  const found = first && (originalOf(first, trials) ?? first);
  if (!found || mayBeChance(found.track, trials.proofs) || changesLater(found, log))
    return undefined;
  const proved = withInput(
    trials,
    found.track,
    (found.difference && byPhases(trials, found)) ?? found,
  );
  return (
    proved && {
      ...proved,
      isRecorded: true,
      wrongCell: wrongCellIn(proved, trials, { log, source }),
    }
  );
}

/** Only where a loop comes round is a turn surely over. */
function byTurns(trials: Trials, exceptVariable?: string): ProvedComparison | undefined {
  const { recording } = trials.real;
  const at = (within: (series: string) => boolean): ProvedComparison | undefined =>
    compareProved(trials, {
      within: (series) => within(series) && partsOf(series).variable !== exceptVariable,
      admits: isOnceAPass,
    });
  const whole = at((series) => partsOf(series).passage === "turn");
  if (whole?.difference && !whole.difference.hasStopped) return whole;
  const left = at(
    (series) =>
      partsOf(series).passage === "exit" &&
      recording.get(series)?.length !== recording.get(series.replace(" exit ", " turn "))?.length,
  );
  const isProved = left && left.track.score >= LEAST_SHARE_OF_EXITS * (whole?.track.score ?? 0);
  return isProved && left.difference ? left : (whole ?? left);
}

/** A table in which the next board is made fits as well as the board, but never has the input. */
function originalOf(
  { track, difference }: ProvedComparison,
  trials: Trials,
): ProvedComparison | undefined {
  if (!difference || inputTracksOf(track).length > 0) return undefined;
  const other = byTurns(trials, partsOf(track.series).variable);
  const isTwin =
    other?.track.board === track.board && other.difference?.second === difference.second;
  return isTwin && inputTracksOf(other.track).length > 0 ? other : undefined;
}

/** Within the turn that goes wrong, the statements of the loop may show the very phase. */
function byPhases(
  trials: Trials,
  { track, difference }: ProvedComparison,
): ProvedComparison | undefined {
  if (track.timing.kind !== "turns") return undefined;
  const own = partsOf(track.series);
  const last = track.timing.phase;
  const within = (series: string): boolean =>
    series === track.series || series.startsWith(`${own.variable} ${own.way} step `);
  const admits = ({ series, board, timing }: Claim): boolean => {
    if (board !== track.board || timing.kind !== "turns" || timing.stride > 1) return false;
    return series === track.series
      ? timing.phase === last
      : timing.phase < last && timing.first === 0;
  };
  const finer = compareProved(trials, { within, admits, hasBoard: true });
  return finer?.difference?.second === difference!.second ? finer : undefined;
}

function isOnceAPass({ timing }: Claim): boolean {
  if (timing.kind === "turns") return timing.stride === 1 && timing.first <= 1;
  return timing.kind === "changes";
}
