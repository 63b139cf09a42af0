import { EMPTY, type PrintedCell } from "../printed/cells.js";
import { cellOf, parseTable } from "../variables/tables.js";

/** One way to see a number in each cell of a variable. */
export interface View {
  readonly variable: string;
  /** `cells` has two indices. `items` has one, and each of its cells is a whole row of the table. */
  readonly shape: "cells" | "items";
  /** A cell that is no plain number lists things, each of this many numbers. */
  readonly arity: number;
  /** Which of those numbers is added up over the things, or how many things there are. */
  readonly field: number | "count";
  /** A number below 0 is taken for 0. It may be a mark, or the health of something that has died. */
  readonly ignoresNegatives: boolean;
}

/** A table, seen through a view. A grid of `items` has one column. */
export interface Grid {
  readonly values: readonly (readonly number[])[];
  /** As the program's language spells each cell. */
  readonly texts: readonly (readonly string[])[];
  /** Around the cells that are not 0. */
  readonly box: Box;
}

/** Its edges are inside it. It is empty if `top` is greater than `bottom`. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const NO_BOX: Box = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
/** As many as a recorder logs. */
const MOST_FIELDS = 8;
/** A wider row of plain numbers is a board's. */
const WIDEST_RECORD = 6;

interface Cells {
  readonly cells: readonly (readonly PrintedCell[])[];
  readonly texts: Grid["texts"];
}

/** The views of a variable that had these tables, each with the grid of every table. */
export function viewsOf(variable: string, tables: readonly string[]): Map<View, Map<string, Grid>> {
  const parsed = tables.map((table) => parseTable(table) as { kind: string; rows: string[][] });
  const filled = parsed.filter(({ rows }) => rows.length > 0);
  const isAll = (kind: string): boolean => filled.every((one) => one.kind === kind);
  const widths = new Set(filled.flatMap(({ rows }) => rows.map(({ length }) => length)));
  // A list of tuples in one language is a list of structs in another.
  const hasRecords = widths.size === 1 && [...widths][0] <= WIDEST_RECORD;

  const shapes = new Map<View["shape"], Cells[]>();
  if (isAll("rows")) shapes.set("cells", parsed.map(cellsOf));
  if (isAll("list") || (isAll("rows") && hasRecords)) shapes.set("items", parsed.map(itemsOf));

  const views = new Map<View, Map<string, Grid>>();
  const add = (view: View, all: readonly Cells[]): Grid[] => {
    const grids = all.map((cells) => gridOf(cells, view));
    views.set(view, new Map(tables.map((table, at) => [table, grids[at]])));
    return grids;
  };
  for (const [shape, all] of filled.length > 0 ? shapes : []) {
    const arity = arityOf(all);
    for (const field of fieldsOf(arity, shape)) {
      const view = { variable, shape, arity, field, ignoresNegatives: false };
      const grids = add(view, all);
      if (grids.some(hasNegatives)) add({ ...view, ignoresNegatives: true }, all);
    }
  }
  return views;
}

/** Whether both show the same number of each cell, apart from how they take negative ones. */
export function areAlike(one: View, other: View): boolean {
  return one.variable === other.variable && one.shape === other.shape && one.field === other.field;
}

export function around(one: Box, other: Box): Box {
  return {
    top: Math.min(one.top, other.top),
    left: Math.min(one.left, other.left),
    bottom: Math.max(one.bottom, other.bottom),
    right: Math.max(one.right, other.right),
  };
}

export function overlap(one: Box, other: Box): Box {
  const box = {
    top: Math.max(one.top, other.top),
    left: Math.max(one.left, other.left),
    bottom: Math.min(one.bottom, other.bottom),
    right: Math.min(one.right, other.right),
  };
  return box.top <= box.bottom && box.left <= box.right ? box : NO_BOX;
}

function cellsOf({ rows }: { rows: string[][] }): Cells {
  return { texts: rows, cells: rows.map((row) => row.map(cellOf)) };
}

function itemsOf({ rows }: { rows: string[][] }): Cells {
  return cellsOf({ rows: rows.map((row) => (row.length === 1 ? row : [`(${row.join(", ")})`])) });
}

/** 0 if every cell is a plain number. */
function arityOf(all: readonly Cells[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let arity = 0;
  for (const row of all.flatMap(({ cells }) => cells)) {
    for (const cell of row) if (typeof cell !== "number") arity = divisor(arity, cell.length);
  }
  return arity;
}

function fieldsOf(arity: number, shape: View["shape"]): View["field"][] {
  if (arity === 0) return [0];
  const numbers = [...Array(Math.min(arity, MOST_FIELDS)).keys()];
  return shape === "cells" ? [...numbers, "count"] : numbers;
}

function gridOf({ cells, texts }: Cells, view: View): Grid {
  const least = view.ignoresNegatives ? 0 : -Infinity;
  const values = cells.map((row) => row.map((cell) => Math.max(least, valueOf(cell, view))));
  let box = NO_BOX;
  for (const [y, row] of values.entries()) {
    const left = row.findIndex((value) => value !== 0);
    const right = row.findLastIndex((value) => value !== 0);
    if (left >= 0) box = around(box, { top: y, left, bottom: y, right });
  }
  return { values, texts, box };
}

function hasNegatives({ values }: Grid): boolean {
  return values.some((row) => row.some((value) => value < 0));
}

/** The number that a view takes from a cell, which may be below 0. */
export function valueOf(cell: PrintedCell, { arity, field }: View): number {
  if (typeof cell === "number") return cell === EMPTY ? 0 : cell;
  if (field === "count") return cell.length / arity;
  let sum = 0;
  for (let at = field; at < cell.length; at += arity) sum += cell[at];
  return sum;
}
