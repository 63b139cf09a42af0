// suite: quick
import { expect, test } from "vitest";
import { Codes } from "../../src/check/boards/proof/codes.js";
import { changesLater } from "../../src/check/boards/variables/chance.js";
import { withInput } from "../../src/check/boards/variables/input-board.js";
import { readLog } from "../../src/check/boards/variables/log.js";
import { follow } from "../../src/check/boards/proof/follow.js";
import { mayBeLeftOver } from "../../src/check/boards/proof/other-ways.js";

/** Follows a program that gave a wrong answer, by the changes of a board of one cell. */
function wrongOf(truth: number[], sheets: unknown[]) {
  const board = { at: (moment: number) => [truth[moment]] };
  const trace = { rows: 1, columns: 1, turns: truth.length - 1, phases: ["move"], boards: [board] };
  const track = {
    series: "board",
    board: 0,
    timing: { kind: "changes", first: 0, phase: 0 },
    reading: { transposed: false, top: 0, left: 0, arity: 2, field: 0 },
    codes: new Codes([new Map(truth.map((value) => [value, value]))]),
    exact: new Set(),
  };
  return follow(track, { trace, recording: new Map([["board", sheets]]) }, true).wrong;
}

const cell = (owner: number, timer: number) => [[[owner, timer]]];

test("a sheet whose timer alone has changed is not taken for the next board", () => {
  const truth = [0, 1, 1, 2];
  expect(wrongOf(truth, [cell(1, 9), cell(1, 8), cell(2, 9)])).toBeUndefined();
  expect(wrongOf(truth, [cell(1, 9), cell(0, 0)])).toMatchObject({ moment: 3, actual: [0] });
});

test("a program has not stopped too soon where only its record was cut", () => {
  const truth = [0, 1, 2, 3, 4];
  expect(wrongOf(truth, [cell(1, 9), [], cell(2, 9)])).toBeUndefined();
  expect(wrongOf(truth, [cell(1, 9), cell(2, 9)])).toMatchObject({ moment: 3, hasStopped: true });
});

test("a board has not stopped if it changes after the loop that was watched", () => {
  const stoppedIn = (later: string) => {
    const log = readLog(`\x1eturn 5 5\x1fmap rows 1\n\x1estep 9 9${later}\n`);
    const sightings = [{ hasStopped: true, sheet: { entry: log[0] } }];
    return !changesLater({ track: { series: "map grid turn 5" }, sightings }, log);
  };
  expect(stoppedIn("\x1fmap")).toBe(true);
  expect(stoppedIn("")).toBe(true);
  expect(stoppedIn("\x1fmap rows 0")).toBe(false);
});

test("a table that writes two values alike is not said to have misread the input", () => {
  const runOf = (truth: number[], cells: number[]) => ({
    trace: {
      rows: 1,
      columns: 2,
      phases: ["move"],
      boards: [{ at: () => truth }],
      clock: () => ({}),
      explain: () => [],
    },
    recording: new Map([["seen grid turn 5", [[cells]]]]),
  });
  const momentWith = (codeOfTwo: number) => {
    const usage = new Map(Object.entries({ 0: 0, 2: codeOfTwo, 9: 1 }).map(([v, c]) => [+v, c]));
    const track = {
      series: "seen grid turn 5",
      board: 0,
      reading: { transposed: false, top: 0, left: 0, arity: 1, field: 0 },
      codes: new Codes([usage, usage, usage]),
      exact: new Set([runOf([0, 9], [0, 1])]),
    };
    const real = runOf([2, 9], [0, 1]);
    return withInput({ real }, track, { difference: {}, sightings: [] })?.difference?.moment;
  };
  expect(momentWith(2)).toBe(0);
  expect(momentWith(1)).toBeUndefined();
});

test("a cell that is not emptied is blamed only if the program is known to empty cells", () => {
  const runOf = (...truth: number[]) => ({
    isRight: true,
    trace: { turns: 1, phases: ["move"], boards: [{ at: (moment: number) => [truth[moment]] }] },
  });
  const filling = runOf(0, 1);
  const fading = runOf(1, 0);
  const isExcused = (exact: unknown[], proofs: unknown[]) => {
    const track = { board: 0, exact: new Set(exact), codes: new Codes([new Map([[0, 0]])]) };
    return mayBeLeftOver(track, proofs, fading.trace, { moment: 1, expected: [0], actual: [1] });
  };
  expect(isExcused([filling], [filling, fading])).toBe(true);
  expect(isExcused([filling, fading], [filling, fading])).toBe(false);
  // No answer is right where a cell is emptied, so that is where the bug is.
  expect(isExcused([filling], [filling])).toBe(false);
});
