import type { Counterexample } from "../../check/findings.js";
import type { Sketch } from "../../draw/sketch.js";
import { legendLines } from "../../draw/terminal/legend.js";
import { quoted } from "../../support/printable.js";
import { padEnd, widthOf } from "../../support/text-width.js";
import { callRows } from "./call-rows.js";
import { INDENT, linesOf, shown, type ReportWriter } from "./report-writer.js";

/** An input is shown whole if it can be. Of a longer one, and of an output, the start is enough. */
const MOST_LINES = { whole: 12, cut: 7 };
const NARROWEST_COLUMN = 12;
const GUTTER = 3;

/** The case, with a drawing beside it, or below it if only that leaves room. */
export function caseLines(
  example: Counterexample,
  page: ReportWriter,
  { draw, height }: { draw?: (columns: number) => Sketch | undefined; height: number },
): string[] {
  if (isLongCall(example, page)) return callRows(example, page).lines;
  const columns = caseColumns(example, page);
  const plain = sideBySide(columns);
  const taken = columns.reduce((sum, lines) => sum + widthOfColumn(lines), INDENT.length);
  const beside = draw?.(page.width - taken);
  if (beside)
    return [...sideBySide([...columns, beside.lines]), ...legendLine(beside, taken, page)];
  const below = draw?.(page.width - INDENT.length);
  const drawing = below && [
    ...sideBySide([below.lines]),
    ...legendLine(below, INDENT.length, page),
  ];
  return drawing && plain.length + drawing.length <= height ? [...plain, ...drawing] : plain;
}

/** What the columns cannot show of a large case: its size, and where the outputs part. */
export function summaryRows(
  example: Counterexample,
  isExact: boolean,
  page: ReportWriter,
): string[] {
  if (isLongCall(example, page) && callRows(example, page).isWhole) return [];
  const { m } = page;
  const { testCase, run, expected } = example;
  const whole = sideBySide(caseColumns(example, page)).join("\n");
  const input = linesOf(example.call ?? testCase.text);
  const isCut = input.length > MOST_LINES.whole || input.some((line) => !whole.includes(line));
  const sentences = isCut ? [m.extent(linesOf(testCase.text).length, testCase.text.length)] : [];

  if (isExact && run.ending === "finished" && expected !== undefined) {
    const [wanted, printed] = [linesOf(expected), linesOf(run.stdout)];
    const line = wanted.findIndex((text, at) => text.trimEnd() !== printed[at]?.trimEnd());
    if (line >= 0 && !whole.includes(wanted[line].trimEnd())) {
      const [right, own] = [wanted[line], printed[line] ?? ""].map((text) =>
        text.trim().split(/\s+/),
      );
      const at = right.findIndex((value, index) => value !== own[index]);
      if (at >= 0)
        sentences.push(
          m.difference(line + 1, at + 1, quoted(right[at]), own[at] ? quoted(own[at]) : m.nothing),
        );
    }
  }
  return page.row("size", ...sentences);
}

/** Whether it is a function's call, which the columns would cut short, or whose results they would. */
function isLongCall(example: Counterexample, page: ReportWriter): boolean {
  const { call, expected = "", run } = example;
  if (call === undefined || run.ending === "too-much-output") return false;
  const whole = sideBySide(caseColumns(example, page)).join("\n");
  const results = [expected, run.stdout].flatMap(linesOf);
  // A result that is written as a program prints it may have many lines, which suit the columns.
  return results.length <= 2 && [call, ...results].some((line) => !whole.includes(line));
}

/** Beneath its drawing, or as far to the left of that as it takes to fit. */
function legendLine({ legend }: Sketch, left: number, page: ReportWriter): string[] {
  const lines = legendLines(legend, page.width - INDENT.length);
  const indent = Math.min(left, page.width - Math.max(...lines.map(widthOf)));
  return lines.map((line) => " ".repeat(Math.max(0, indent)) + line);
}

/** The input, the expected output and the program's, side by side. */
function caseColumns(
  { testCase, call, run, expected: answer }: Counterexample,
  page: ReportWriter,
): string[][] {
  const { m, style } = page;
  const input = linesOf(call ?? testCase.text);
  const expected = linesOf(answer ?? "");
  const printed = linesOf(run.stdout);
  // Only the ends of a flood are kept, so its lines cannot be counted.
  const actual =
    run.ending === "too-much-output" ? [...printed.slice(0, MOST_LINES.cut - 1), "…"] : printed;
  const differs = (at: number): boolean =>
    answer !== undefined && actual[at]?.trimEnd() !== expected[at]?.trimEnd();
  // Where the outputs can be read line against line, the first difference must be on show.
  const first = actual.length === expected.length ? expected.findIndex((_, at) => differs(at)) : 0;
  // A dialogue goes wrong at its end.
  const lastOfDialogue = actual.length > MOST_LINES.cut ? actual.length - MOST_LINES.cut + 1 : 0;
  const from = run.ruling ? lastOfDialogue : first < MOST_LINES.cut - 1 ? 0 : first - 1;

  const needs = (lines: string[]): number =>
    Math.max(
      NARROWEST_COLUMN,
      ...lines.slice(from, from + MOST_LINES.cut).map(({ length }) => length),
    );
  const room = page.width - INDENT.length - 2 * GUTTER;
  const inputNeeds = Math.max(...input.slice(0, MOST_LINES.whole).map(({ length }) => length));
  const ofOutput = Math.min(
    Math.max(needs(expected), needs(actual)),
    Math.max(Math.floor(room / 4), Math.floor((room - inputNeeds) / 2)),
  );

  const column = (title: string, lines: string[], colour?: "green" | "red"): string[] => {
    const start = colour ? from : 0;
    const most =
      !colour && lines.length <= MOST_LINES.whole
        ? lines.length
        : MOST_LINES.cut - (start > 0 ? 1 : 0);
    const end = lines.length - start > most ? start + most - 1 : lines.length;
    const body = lines.slice(start, end).map((line, at) => {
      const text = shown(line, colour ? ofOutput : room - 2 * ofOutput);
      return colour && differs(start + at) ? style(colour, text) : text;
    });
    const aside = (isDue: boolean, text: string): string[] => (isDue ? [style("dim", text)] : []);
    return [
      style("bold", title),
      ...aside(start > 0, m.moreLines(start)),
      ...body,
      ...aside(end < lines.length, m.moreLines(lines.length - end)),
      ...aside(lines.length === 0, m.nothing),
    ];
  };
  return [
    column(call ? m.call : m.input, input),
    ...(answer === undefined ? [] : [column(m.expected, expected, "green")]),
    column(run.ruling ? m.dialogue : call ? m.returned : m.actual, actual, "red"),
  ];
}

function sideBySide(columns: readonly (readonly string[])[]): string[] {
  const height = Math.max(...columns.map((lines) => lines.length));
  const widths = columns.map(widthOfColumn);
  return Array.from({ length: height }, (_, row) => {
    const cells = columns.map((lines, at) => padEnd(lines[row] ?? "", widths[at]));
    return (INDENT + cells.join("")).trimEnd();
  });
}

function widthOfColumn(lines: readonly string[]): number {
  return Math.max(...lines.map(widthOf)) + GUTTER;
}
