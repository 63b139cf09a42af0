import type { Counterexample } from "../../check/findings.js";
import { padEnd, widthOf } from "../../support/text-width.js";
import { INDENT, shown, type ReportWriter } from "./report-writer.js";

const MOST_LINES = 4;
const GUTTER = 2;

/** A call, the right result and the program's, one below the other. For those too long for columns. */
export function callRows(
  { call = "", expected, run }: Counterexample,
  { m, style, width }: ReportWriter,
): { lines: string[]; isWhole: boolean } {
  const rows: [label: string, text: string | undefined, colour?: "green" | "red"][] = [
    [m.call, call],
    [m.expected, expected, "green"],
    [m.returned, run.stdout.trim() || m.nothing, "red"],
  ];
  const left = Math.max(...rows.map(([label]) => widthOf(label))) + GUTTER;
  const room = width - INDENT.length - left;
  let isWhole = true;
  const lines = rows.flatMap(([label, text, colour]) => {
    if (text === undefined) return [];
    const all = brokenAtCommas(text.trim(), room);
    const kept = all.length > MOST_LINES ? [...all.slice(0, MOST_LINES - 1), "…"] : all;
    isWhole &&= kept === all && all.every((line) => widthOf(line) <= room);
    return kept.map((line, at) => {
      const start = at === 0 ? style("bold", padEnd(label, left)) : " ".repeat(left);
      return INDENT + start + (colour ? style(colour, shown(line, room)) : shown(line, room));
    });
  });
  return { lines, isWhole };
}

/** It stops after one line more than is shown, since a call may have a million values. */
function brokenAtCommas(text: string, room: number): string[] {
  const lines = [""];
  for (const [piece] of text.matchAll(/.*?(?:, |$)/gs)) {
    const last = lines.at(-1)!;
    if (last === "" || widthOf(last + piece.trimEnd()) <= room) lines[lines.length - 1] += piece;
    else if (piece !== "" && lines.push(piece) > MOST_LINES) break;
  }
  return lines.map((line) => line.trimEnd());
}
