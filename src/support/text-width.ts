import measure from "fast-string-truncated-width";
import { wrapAnsi } from "fast-wrap-ansi";

const ELLIPSIS = "…";
const ESCAPE = "\x1b";
const COLOUR_OFF = `${ESCAPE}[0m`;

/** The columns that text takes in a terminal, where Hangul takes two and colour none. */
export function widthOf(text: string): number {
  // macOS spells the Hangul in a file's name letter by letter.
  return measure(text.normalize()).width;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Text cut to a width, with an ellipsis where some is missing. */
export function truncate(text: string, width: number): string {
  const composed = text.normalize();
  const { index, truncated, ellipsed } = measure(composed, { limit: width, ellipsis: ELLIPSIS });
  if (!truncated) return text;
  const cut = composed.slice(0, index) + (ellipsed ? ELLIPSIS : "");
  return cut.includes(ESCAPE) ? cut + COLOUR_OFF : cut;
}

/** Breaks text into lines at spaces. A word longer than the width gets a line of its own. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width).split("\n");
}

/** Wraps text after a lead, and indents its later lines to match. */
export function hanging(lead: string, text: string, width: number): string[] {
  const indent = " ".repeat(widthOf(lead));
  const lines = wrap(text, Math.max(20, width - indent.length));
  return lines.map((line, index) => (index === 0 ? lead : indent) + line);
}

/** Rows in aligned columns, indented by two. The last column wraps. */
export function table(rows: readonly (readonly string[])[], width: number): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.flatMap((row) => {
    const lead = row.slice(0, -1).map((cell, column) => padEnd(cell, widths[column] + 2));
    return hanging(`  ${lead.join("")}`, row.at(-1) ?? "", width).map((line) => line.trimEnd());
  });
}
