import { countsAfter, LINE_NUMBER, ownCounts, type Guess } from "./counts.js";
import { constant, UNCOUNTED } from "./shape.js";
import type { Case, Count, Formula, Line, Section, Uncounted } from "./shape.js";
import { LineReader, valueOf } from "./text.js";

/** How far the first case of one text has been read. */
export interface Cursor {
  readonly lines: readonly Line[];
  readonly at: number;
  readonly read: Case;
}

/** A line of some text, with what came before it. */
interface SeenLine {
  readonly line: Line;
  readonly earlier: Case;
  /** Its place in its section, from 1. */
  readonly number: number;
}

const COSTS = {
  section: 1,
  field: 0.5,
  constantRow: 2.1,
  constantLines: 2.6,
  /** Three numbers on three lines are more often three things than one list. */
  constantColumn: 3,
  /** Lines that are always two or three wide are more often records than a grid. */
  steadyWidth: 0.6,
  /** A word's length that a number gives is no accident. */
  packed: -0.4,
  /** `1 x` and `2 l r` are queries, though they also read as rows that count themselves. */
  shortOwnRow: 2,
  ownRow: 0.6,
  tagged: 1,
  mixedColumn: 4,
  usualClosing: 2,
  otherClosing: 5,
  uncountedLines: 8,
  uncountedRow: 9,
};

const MOST_SINGLE_VALUES = 12;
const MOST_BEFORE_ROW = 3;
const FEWEST_CONSTANT = 3;
const MOST_TAGS = 12;
/** Lines of each text, and values of each line, that a guess rests on. It must then fit all. */
const MOST_LOOKED_AT = 300;
/** Lines of one width are queries only on much evidence, and with few numbers as tags. */
const EVEN_QUERIES = { linesPerTag: 12, mostNumberedTags: 3 };
const USUAL_CLOSING = /^(0|-1|[#.*$]|end)( (0|-1|#))*$/i;

/** Every section that could come next in all of the texts, and costs less than `budget`. */
export function guessSections(
  sections: readonly Section[],
  cursors: readonly Cursor[],
  { isLastCase, budget }: { isLastCase: boolean; budget: number },
): Guess<Section>[] {
  const repeats: Guess<Count | undefined>[] = [
    { part: undefined, cost: 0 },
    ...lineCounts(sections, cursors),
    ...(isLastCase ? endings(cursors) : []),
  ];
  return repeats
    .filter(({ cost }) => COSTS.section + cost < budget)
    .flatMap(({ part: lines, cost }) => {
      const seen = linesCovered(lines, cursors);
      if (seen.length === 0) return [];
      const isConstant = lines?.kind === "formula" && lines.places.length === 0;
      return guessLines(sections, seen, lines !== undefined).map((guess) => {
        const extra = isConstant && guess.part.width === 1 ? COSTS.constantColumn : 0;
        return { part: { ...guess.part, lines }, cost: COSTS.section + cost + guess.cost + extra };
      });
    })
    .filter(({ cost }) => cost < budget)
    .sort((a, b) => a.cost - b.cost);
}

/** The ways in which lines or cases that nothing counts could end. */
export function endings(cursors: readonly Cursor[]): Guess<Uncounted>[] {
  const toTheEnd = { part: UNCOUNTED, cost: COSTS.uncountedLines };
  const [closing, ...others] = new Set(cursors.map(({ lines }) => lines.at(-1)?.join(" ")));
  if (closing === undefined || others.length > 0) return [toTheEnd];
  const cost = USUAL_CLOSING.test(closing) ? COSTS.usualClosing : COSTS.otherClosing;
  const lengths = new Set(cursors.map(({ lines }) => lines.length));
  const isPossible = lengths.size > 1 || (cost === COSTS.usualClosing && cursors.length === 1);
  return isPossible ? [{ part: { ...UNCOUNTED, closing }, cost }, toTheEnd] : [toTheEnd];
}

/** The cursors after one more section. Undefined if a text does not have it. */
export function advance(cursors: readonly Cursor[], section: Section): Cursor[] | undefined {
  const advanced: Cursor[] = [];
  for (const { lines, at, read } of cursors) {
    const reader = new LineReader(lines, at);
    const found = reader.section(section, read);
    if (!found) return undefined;
    advanced.push({ lines, at: reader.at, read: [...read, found] });
  }
  return advanced;
}

function lineCounts(sections: readonly Section[], cursors: readonly Cursor[]): Guess<Formula>[] {
  const counts = countsAfter(sections, "first", "lines").filter(({ part }) =>
    cursors.every(({ lines, at, read }) => {
      const count = valueOf(part, read);
      return count >= 0 && at + count <= lines.length;
    }),
  );
  const run = Math.min(...cursors.map(likeLinesAhead));
  return run < FEWEST_CONSTANT
    ? counts
    : [...counts, { part: constant(run), cost: COSTS.constantLines }];
}

function likeLinesAhead({ lines, at }: Cursor): number {
  let end = at;
  while (end < lines.length && lines[end].length === lines[at].length) end++;
  return end - at;
}

function linesCovered(count: Count | undefined, cursors: readonly Cursor[]): SeenLine[] {
  return cursors.flatMap(({ lines, at, read: earlier }) => {
    let covered: readonly Line[];
    if (!count) covered = [lines[at] ?? []];
    else if (count.kind === "formula") covered = lines.slice(at, at + valueOf(count, earlier));
    else covered = lines.slice(at, count.closing === undefined ? undefined : -1);
    return covered
      .slice(0, MOST_LOOKED_AT)
      .map((line, index) => ({ line, earlier, number: index + 1 }));
  });
}

/** The kinds of line that all of these could be. */
function guessLines(
  sections: readonly Section[],
  seen: readonly SeenLine[],
  repeats: boolean,
): Guess<Section>[] {
  const lines = seen.map(({ line }) => line);
  const width = lines[0].length;
  const isEven = lines.every((line) => line.length === width);
  if (isEven && width === 0) {
    const isBlankLine = !repeats && sections.at(-1)?.row?.kind !== "formula";
    return isBlankLine ? [{ part: { width, row: constant(0) }, cost: 0 }] : [];
  }

  const tagged = guessTagged(lines, isEven);
  const guesses = [...tagged, ...guessRows(sections, seen, repeats, isEven)];
  if (isEven && width <= MOST_SINGLE_VALUES) {
    const mixed = lines[0].filter((_, at) => isMixed(lines.map((line) => line[at]))).length;
    guesses.push({ part: { width }, cost: width * COSTS.field + mixed * COSTS.mixedColumn });
  }
  if (isEven && width === 1) guesses.push(...guessPacked(sections, seen, repeats));
  if (!isEven) guesses.push({ part: { width: 0, row: UNCOUNTED }, cost: COSTS.uncountedRow });
  return guesses;
}

function guessRows(
  sections: readonly Section[],
  seen: readonly SeenLine[],
  repeats: boolean,
  isEven: boolean,
): Guess<Section>[] {
  const longest = seen.reduce((most, { line }) => Math.max(most, line.length), 0);
  const earlier = countsAfter(sections, repeats ? "last" : "first");
  const fixed = isEven && longest > 1 ? [{ part: constant(longest), cost: COSTS.constantRow }] : [];
  const guesses: Guess<Section>[] = [];
  for (let width = 0; width <= Math.min(MOST_BEFORE_ROW, longest - 1); width++) {
    const counts =
      width === 0
        ? [...earlier, ...fixed, ...(repeats ? [LINE_NUMBER] : [])]
        : [...ownCounts(sections.length, width), ...(repeats ? earlier : [])];
    const fitting = counts.filter(({ part }) =>
      seen.every(
        ({ line, earlier, number }) => line.length === width + valueOf(part, earlier, line, number),
      ),
    );
    if (fitting.length === 0) continue;

    let cost = (width + 1) * COSTS.field;
    if (isEven && repeats) cost += COSTS.steadyWidth;
    if (width > 0) cost += longest - width <= 2 ? COSTS.shortOwnRow : COSTS.ownRow;
    if (isMixed(seen.flatMap(({ line }) => line.slice(width, MOST_LOOKED_AT))))
      cost += COSTS.mixedColumn;
    for (const count of fitting) {
      guesses.push({ part: { width, row: count.part }, cost: cost + count.cost });
    }
  }
  return guesses;
}

function guessPacked(
  sections: readonly Section[],
  seen: readonly SeenLine[],
  repeats: boolean,
): Guess<Section>[] {
  const words = seen.map(({ line }) => line[0]);
  if (words.every((word) => word.length === 1) || words.some((word) => /[^!-~]/.test(word))) {
    return [];
  }
  // A number has as many digits as another says only by accident, unless it is long.
  const areNumbers = words.every((word) => /^-?[1-9]\d{0,2}$/.test(word));
  if (areNumbers && (repeats || new Set(words.map((word) => word.length)).size === 1)) return [];
  if (words.every((word) => /^-?\d+[.:]\d+$/.test(word))) return [];
  const isBoard = repeats && !words.every((word) => /^-?[1-9]\d*$|^[a-z]+$|\d[-:/]\d/.test(word));
  const fixed = isBoard ? [{ part: constant(words[0].length), cost: 0.35 }] : [];
  return [...countsAfter(sections, repeats ? "last" : "first"), ...fixed]
    .filter(({ part }) =>
      seen.every(({ earlier }, at) => words[at].length === valueOf(part, earlier)),
    )
    .map(({ part: row, cost }) => ({
      part: { width: 0, row, isPacked: true },
      cost: COSTS.field + COSTS.packed + cost,
    }));
}

function guessTagged(lines: readonly Line[], isEven: boolean): Guess<Section>[] {
  const widths = widthsByTag(lines);
  if (!widths || widths.size < 2) return [];
  const part = { width: 1, isTagged: true };
  const areWords = [...widths.keys()].every((tag) => /^\D/.test(tag));
  if (!isEven) {
    // Small numbers and words are what queries start with.
    const areTags = areWords || [...widths.keys()].every((tag) => /^1?\d$/.test(tag));
    // Words that never come twice are a sentence.
    if (areWords && widths.size === lines.length) return [];
    const widest = Math.max(...widths.values());
    return areTags ? [{ part, cost: COSTS.tagged + widest * COSTS.field }] : [];
  }
  const areQueries =
    lines.length >= EVEN_QUERIES.linesPerTag * widths.size &&
    (areWords || widths.size <= EVEN_QUERIES.mostNumberedTags) &&
    lines[0].length <= MOST_BEFORE_ROW + 1 &&
    /\d/.test(lines[0][1] ?? "");
  return areQueries ? [{ part, cost: (lines[0].length - 0.1) * COSTS.field }] : [];
}

/** Undefined unless the first value of a line tells its width, and takes few values. */
export function widthsByTag(lines: readonly Line[]): Map<string, number> | undefined {
  const widths = new Map<string, number>();
  for (const line of lines) {
    const [tag] = line;
    if (!/^[!#-~]+$/.test(tag ?? "") || (widths.get(tag) ?? line.length) !== line.length) {
      return undefined;
    }
    if (widths.set(tag, line.length).size > MOST_TAGS) return undefined;
  }
  return widths;
}

/** Whether some are numbers and some are words. Single characters of any kind go together. */
function isMixed(values: readonly string[]): boolean {
  const numbers = values.filter((value) => /^-?[\d.]*\d$/.test(value)).length;
  return numbers > 0 && numbers < values.length && values.some((value) => value.length > 1);
}
