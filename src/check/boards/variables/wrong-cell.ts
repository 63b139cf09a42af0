import type { OwnRun } from "../../../problem/own-run.js";
import type { Trace, WrongCell } from "../../../problem/tracing.js";
import { phrase } from "../../../support/phrase.js";
import { printable } from "../../../support/printable.js";
import { truncate } from "../../../support/text-width.js";
import { differenceJson, type BoardDifference } from "../comparison.js";
import type { ProvedComparison } from "../proof/compare.js";
import { indicesOf } from "../proof/sheet.js";
import type { Trials } from "../proof/trials.js";
import { EMPTY } from "../printed/cells.js";
import { linesRun } from "./lines-run.js";
import type { Entry } from "./log.js";
import { type DatedSheet, partsOf } from "./recording.js";
import { isWrong } from "../proof/follow.js";
import { messages, type Messages } from "./messages.js";
import { FIRST_WORD, type RecordedSheet } from "./tables.js";

const WIDEST_VALUE = 36;

/** The difference in the program's own names, indices and spelling. */
export function wrongCellIn(
  comparison: ProvedComparison,
  trials: Trials,
  { log, source }: { log: readonly Entry[]; source: string },
): WrongCell | undefined {
  const { difference, track, sightings, labelling } = comparison;
  if (!difference) return undefined;
  const { trace } = trials.real;
  const { variable, way } = partsOf(track.series);
  const sheet = sightings.find(({ moment }) => moment === difference.moment)!.sheet as DatedSheet;
  const lastRight = sightings.findLast((one) => one.moment < difference.moment && !isWrong(one));
  const right = (lastRight?.sheet as DatedSheet | undefined)?.entry;
  const lines = linesRun(log, { right, wrong: sheet.entry }, source);
  const indices = indicesOf(track.reading, difference.cell, trace.columns);
  const [y, x] = indices;
  const text = sheet.texts[y][x];
  const value = text && printable(truncate(text, WIDEST_VALUE));
  const [expected, actual] = [difference.expected, difference.actual].map(
    (board) => board[difference.cell],
  );
  const isSubscript = way === "grid" || (way === "map" && text !== undefined);
  const name = way === "grid" ? `${variable}[${y}][${x}]` : `${variable}[${y}, ${x}]`;
  const spelling =
    isSubscript && typeof sheet[y][x] === "number"
      ? spellingOf(expected ?? EMPTY, comparison, trials)
      : undefined;
  const { labels, at } = trace.boards[track.board];
  const shouldBeEmpty =
    expected === undefined ||
    (expected === 0 && track.reading.field === "count") ||
    (labels !== undefined && at(difference.moment)[difference.cell] === difference.empty);

  const sentence = phrase(messages, (m, language) => {
    const state = isSubscript ? m.is(name, value!) : m.has(variable, y, x, value);
    const cells = labelling![language];
    const isBare = actual === undefined || (track.reading.field === "count" && actual === 0);
    const due =
      spelling !== undefined
        ? m.shouldBe(spelling)
        : shouldBeEmpty
          ? m.shouldBeEmpty
          : isBare && !track.codes.isLiteral
            ? m.shouldNotBeEmpty
            : m.shouldHold(cells, expected, isBare ? undefined : actual);
    const moment = whenOf(difference, { trace, since: lastRight?.moment ?? 0 }, m, language);
    // Where only changes are followed, the program may have run on and changed nothing.
    const stop = track.timing.kind === "changes" ? m.standsStill : m.stopped;
    const when = difference.hasStopped ? stop(moment) : moment;
    return `${m.sentence(when, state, due)} ${lines.sentence[language]}`.trimEnd();
  });
  const boards: OwnRun["boards"] = sightings.map(({ moment, expected, actual }) => ({
    step: moment,
    expected: expected.map(orNull),
    actual: actual.map(orNull),
  }));
  const hasWords = boards.some((board) =>
    [...board.expected, ...board.actual].some((one) => (one ?? 0) >= FIRST_WORD),
  );
  const facts = differenceJson(difference);
  return {
    sentence,
    facts: {
      variable,
      indices,
      ...facts,
      phase:
        difference.moment === 0
          ? "input"
          : trace.phaseIds[(difference.moment - 1) % trace.phases.length],
      lines: lines.ranges,
      ...(facts.expected >= FIRST_WORD && { expected: spelling }),
      ...(facts.actual >= FIRST_WORD && { actual: text }),
    },
    run: hasWords ? undefined : { name: variable, sentence, wrongStep: difference.moment, boards },
  };
}

/** A turn's last phase is named only if the board was still right within that turn. */
function whenOf(
  difference: BoardDifference,
  { trace, since }: { trace: Trace; since: number },
  m: Messages,
  language: "en" | "ko",
): string {
  const { clock, phase, moment } = difference;
  if (moment === 0) return m.afterInput;
  const phases = trace.phases.length;
  return moment % phases === 0 && since <= moment - phases
    ? m.afterTurn(clock[language])
    : m.inTurn(clock[language], phase![language]);
}

/** How the variable spells a plain value: `True` for 1, say. Nothing, if its cells hold more. */
function spellingOf(
  code: number,
  { track }: ProvedComparison,
  { real, proofs }: Trials,
): string | undefined {
  let spelling = code === EMPTY ? undefined : String(code);
  for (const { recording } of [real, ...proofs]) {
    for (const sheet of (recording.get(track.series) ?? []) as RecordedSheet[]) {
      if (sheet.some((row) => row.some(Array.isArray))) return undefined;
      sheet.forEach((row, y) =>
        row.forEach((cell, x) => cell === code && (spelling = sheet.texts[y][x])),
      );
    }
  }
  return spelling && printable(truncate(spelling, WIDEST_VALUE));
}

function orNull(value: number): number | null {
  return value === EMPTY ? null : value;
}
