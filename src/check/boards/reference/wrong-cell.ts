import { basename } from "node:path";
import type { BoardInPair, PairedRuns } from "../../../problem/paired-runs.js";
import type { WrongCell } from "../../../problem/tracing.js";
import { type Phrase, phrase } from "../../../support/phrase.js";
import { printable } from "../../../support/printable.js";
import { truncate } from "../../../support/text-width.js";
import { linesRun } from "../variables/lines-run.js";
import type { Entry } from "../variables/log.js";
import { cellOf, FIRST_WORD } from "../variables/tables.js";
import type { Sources } from "./compare.js";
import { areAlike, type Box, valueOf, type View } from "./grid.js";
import { messages } from "./messages.js";
import { type Indices, inReference, momentsOf, regionOf } from "./pairing.js";
import { differingCells, expectedAt, type Parting, partingIn } from "./parting.js";
import type { ProvedPairing } from "./proved-pairings.js";
import type { Logs } from "./record-both.js";
import type { Series } from "./series.js";

interface Comparison {
  readonly pairings: readonly ProvedPairing[];
  /** Of any table. */
  readonly earliest: Parting;
  readonly logs: Logs;
  readonly sources: Sources;
}

/** One program's side of the cell that differs. */
interface Side {
  readonly indices: readonly number[];
  /** `map[2][3]` */
  readonly name: string;
  readonly value: number;
  readonly text: string;
  readonly line: number;
}

/** An entry of each log, at which their tables are alike. */
interface Match {
  readonly own: Entry;
  readonly reference: Entry;
}

const WIDEST_VALUE = { sentence: 36, page: 400 };

/** The parting in the two programs' own names, indices and spelling. */
export function wrongCellAt(parting: Parting, comparison: Comparison): WrongCell {
  const { logs, sources } = comparison;
  const { pairing, moment, cell, entry } = parting;
  const run = logs.counterexample;
  const own = sideOf(pairing.own, run, moment.own, cell);
  const theirCell = inReference(pairing.placing, cell);
  const reference = sideOf(pairing.reference, run, moment.reference, theirCell);
  const expected = expectedAt(parting, run)!;

  const right = lastRight(parting, comparison);
  const lines = linesRun(logs.own[run], { right, wrong: entry }, sources.own.text);
  const remark = remarkOn(pairing.own.view, own, reference, expected);
  const sentence = phrase(messages, (m, language) => {
    const ours = shown(own.text, WIDEST_VALUE.sentence);
    const theirs = shown(reference.text, WIDEST_VALUE.sentence);
    const values = [own.name, ours, reference.name, theirs] as const;
    const parts = [m.differs(m.when(entry), ...values), remark?.[language]];
    return [...parts, lines.sentence[language]].filter(Boolean).join(" ");
  });

  return {
    sentence,
    facts: {
      variable: pairing.own.view.variable,
      indices: own.indices,
      expected: expected >= FIRST_WORD ? reference.text : expected,
      actual: own.value >= FIRST_WORD ? own.text : own.value,
      turn: entry.turn,
      line: own.line,
      lines: lines.ranges,
      reference: {
        variable: pairing.reference.view.variable,
        line: reference.line,
        indices: reference.indices,
        value: reference.value >= FIRST_WORD ? reference.text : reference.value,
      },
    },
    pair: { ...pairedRuns(parting, run, sources), sentence },
  };
}

function sideOf({ view, runs }: Series, run: number, pass: number, [y, x]: Indices): Side {
  const { texts } = runs[run].grids[pass];
  const indices = view.shape === "cells" ? [y, x] : [y];
  return {
    indices,
    name: `${view.variable}[${indices.join("][")}]`,
    value: valueOf(cellOf(texts[y][x]), view),
    text: texts[y][x],
    line: runs[run].entries[pass].line,
  };
}

/** What the two spellings alone do not show: a code of the program's own, or the part that differs. */
function remarkOn(view: View, own: Side, reference: Side, expected: number): Phrase | undefined {
  if (Math.max(expected, own.value) >= FIRST_WORD) return undefined;
  // Any number up to 0 may be right.
  if (view.ignoresNegatives && expected === 0) return undefined;
  const content = cellOf(own.text);
  if (typeof content === "number" && typeof cellOf(reference.text) === "number") {
    if (expected === reference.value) return undefined;
    return phrase(messages, (m) => m.inOwnCodes(String(expected)));
  }
  const { field, arity } = view;
  if (field === "count") return phrase(messages, (m) => m.count(own.value, expected));
  // An empty cell has no number to name.
  if (!own.text.includes(String(own.value)) && own.value === 0) return undefined;
  const length = typeof content === "number" ? 1 : content.length;
  return phrase(messages, (m) => {
    if (length === 1) return m.value(own.value, expected);
    return length > arity ? m.sum(own.value, expected) : m.field(field, own.value, expected);
  });
}

/**
 * Where the variable's last right table was first seen. Code that chooses a move leaves the table
 * as it is, and would be missed if the lines were counted from the code that makes the move.
 */
function lastRight(
  { pairing }: Parting,
  { pairings, earliest, logs }: Comparison,
): Entry | undefined {
  const { view } = pairing.own;
  const rightIn = (one: ProvedPairing): Match[] => matchesIn(one, logs.counterexample);
  const last = rightIn(pairing).at(-1);
  // A weaker pairing, or one that goes back in the reference's run, may fit by chance.
  const goesBack = ({ own, reference }: Match): boolean =>
    last !== undefined && own.index > last.own.index && reference.index < last.reference.index;
  const sightings = pairings
    .filter((other) => areAlike(other.own.view, view) && other.share >= pairing.share)
    .flatMap(rightIn)
    .filter((match) => match.own.index < earliest.entry.index && !goesBack(match))
    .map(({ own }) => own)
    .sort((a, b) => a.index - b.index);

  const tableAt = (entry: Entry | undefined): unknown => entry?.tables.get(view.variable);
  const before = sightings.findLastIndex((entry) => tableAt(entry) !== tableAt(sightings.at(-1)));
  return sightings.at(before + 1);
}

/** The moments of a run at which two tables are alike, until they part. */
function matchesIn(pairing: ProvedPairing, run: number): Match[] {
  const end = partingIn(pairing, run)?.moment.own ?? Infinity;
  return momentsOf(pairing, run)
    .filter(({ own }) => own < end)
    .map(({ own, reference }) => ({
      own: pairing.own.runs[run].entries[own],
      reference: pairing.reference.runs[run].entries[reference],
    }));
}

function pairedRuns(
  { pairing, moment: wrong }: Parting,
  run: number,
  sources: Sources,
): Omit<PairedRuns, "sentence"> {
  const { own, reference, placing } = pairing;
  const region = regionOf(own.runs[run], reference.runs[run], placing);
  const [top, left] = inReference(placing, [region.top, region.left]);
  const [bottom, right] = inReference(placing, [region.bottom, region.right]);
  const moments = momentsOf(pairing, run);
  const steps = moments.map((moment) => {
    const cells = differingCells(pairing, run, moment);
    const theirCells = cells.map((cell) => inReference(placing, cell));
    return {
      own: boardOf(own, run, moment.own, region, cells),
      reference: boardOf(
        reference,
        run,
        moment.reference,
        { top, left, bottom, right },
        theirCells,
      ),
    };
  });
  return {
    own: { file: basename(sources.own.source), variable: own.view.variable },
    reference: { file: basename(sources.reference.source), variable: reference.view.variable },
    steps,
    wrongStep: moments.findIndex((moment) => moment.own === wrong.own),
  };
}

function boardOf(
  series: Series,
  run: number,
  pass: number,
  box: Box,
  differing: readonly Indices[],
): BoardInPair {
  const { grids, entries } = series.runs[run];
  const top = Math.max(box.top, 0);
  const left = Math.max(box.left, 0);
  const rows = grids[pass].texts.slice(top, box.bottom + 1);
  const cells = rows.map((row) =>
    row.slice(left, box.right + 1).map((text) => shown(text, WIDEST_VALUE.page)),
  );
  const { line, turn, isBetweenTurns } = entries[pass];
  return { line, turn, isBetweenTurns, top, left, cells, differing };
}

function shown(text: string, width: number): string {
  return printable(truncate(text, width));
}
