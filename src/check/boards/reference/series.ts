import { type Entry, passesByVariable } from "../variables/log.js";
import { around, type Box, type Grid, NO_BOX, type View, viewsOf } from "./grid.js";
import { pointsOfEachTurn, type TimedEntry } from "./turns.js";

/** What one variable of a program is at one point, on each of the inputs. */
export interface Series {
  readonly view: View;
  /** Its number among the points at which the variable is seen. */
  readonly point: number;
  readonly runs: readonly Passes[];
}

/** The passes of a point in one run. */
export interface Passes {
  readonly entries: readonly TimedEntry[];
  readonly grids: readonly Grid[];
  /** The log ends here, but the run went on. */
  readonly isCut: boolean;
  /** Around the cells that are not 0 at any of these passes. */
  readonly box: Box;
  /** Around the cells that change between them. */
  readonly changedBox: Box;
  /** How many cells change from each pass to the next. That depends on no index or code. */
  readonly changes: readonly number[];
}

/** Every different series that changes, in the logs of one program. Of equal ones, the earliest is kept. */
export function seriesIn(logs: readonly (readonly Entry[])[]): Series[] {
  const all: Series[] = [];
  for (const [variable, everyPoint] of pointsByVariable(logs)) {
    const entries = everyPoint.flat(2);
    const tables = new Set(entries.flatMap((entry) => entry.tables.get(variable) ?? []));
    // A table that is the same on every input is no state.
    if (tables.size === 1) continue;

    const points = distinctBy(everyPoint, variable, [...tables]);
    for (const [view, grids] of viewsOf(variable, [...tables])) {
      const gridAt = (entry: TimedEntry): Grid | undefined =>
        grids.get(entry.tables.get(variable)!);
      const findChange = changeFinder();
      for (const [point, runs] of points.entries()) {
        all.push({ view, point, runs: runs.map((run) => passesOf(run, gridAt, findChange)) });
      }
    }
  }
  return all.filter(({ runs }) => runs.some(({ changes }) => changes.some((count) => count > 0)));
}

/** For each variable, the entries of each point in each run. */
function pointsByVariable(logs: readonly (readonly Entry[])[]): Map<string, TimedEntry[][][]> {
  const byVariable = new Map<string, TimedEntry[][][]>();
  for (const point of pointsOfEachTurn(logs)) {
    const runs = point.map(passesByVariable);
    for (const variable of new Set(runs.flatMap((run) => [...run.keys()]))) {
      if (!byVariable.has(variable)) byVariable.set(variable, []);
      byVariable.get(variable)!.push(runs.map((run) => run.get(variable) ?? []));
    }
  }
  return byVariable;
}

function distinctBy(
  points: TimedEntry[][][],
  variable: string,
  tables: readonly string[],
): TimedEntry[][][] {
  const numbers = new Map(tables.map((table, at) => [table, at]));
  const numberOf = (entry: TimedEntry): number => numbers.get(entry.tables.get(variable)!) ?? -1;
  const distinct = new Map<string, TimedEntry[][]>();
  for (const runs of points) {
    const content = runs.map((entries) => entries.map(numberOf).join()).join(";");
    if (!distinct.has(content)) distinct.set(content, runs);
  }
  return [...distinct.values()];
}

interface Change {
  readonly cells: number;
  readonly box: Box;
}

type ChangeFinder = (before: Grid, after: Grid) => Change;

function passesOf(
  all: readonly TimedEntry[],
  gridAt: (entry: TimedEntry) => Grid | undefined,
  findChange: ChangeFinder,
): Passes {
  const cut = all.findIndex((entry) => !gridAt(entry));
  const entries = cut < 0 ? all : all.slice(0, cut);
  const grids = entries.map((entry) => gridAt(entry)!);
  const changes = grids.slice(1).map((grid, at) => findChange(grids[at], grid));
  return {
    entries,
    grids,
    isCut: cut >= 0,
    box: grids.reduce((box, grid) => around(box, grid.box), NO_BOX),
    changedBox: changes.reduce((box, change) => around(box, change.box), NO_BOX),
    changes: changes.map(({ cells }) => cells),
  };
}

/** It remembers what it finds, since many points see the same change. */
function changeFinder(): ChangeFinder {
  const found = new Map<Grid, Map<Grid, Change>>();
  return (before, after) => {
    const fromBefore = found.get(before) ?? new Map<Grid, Change>();
    const change = fromBefore.get(after) ?? changeOf(before, after);
    found.set(before, fromBefore.set(after, change));
    return change;
  };
}

function changeOf(before: Grid, after: Grid): Change {
  const { top, left, bottom, right } = before === after ? NO_BOX : around(before.box, after.box);
  let cells = 0;
  let box = NO_BOX;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if ((before.values[y]?.[x] ?? 0) === (after.values[y]?.[x] ?? 0)) continue;
      cells++;
      box = around(box, { top: y, left: x, bottom: y, right: x });
    }
  }
  return { cells, box };
}
