import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findWrongCell } from "../../src/check/boards/find-wrong-cell.js";
import { compareLogs } from "../../src/check/boards/reference/compare.js";
import { varied } from "../../src/check/boards/reference/record-both.js";
import { type Entry, readLog } from "../../src/check/boards/variables/log.js";
import { pairedPage } from "../../src/draw/page/paired-page.js";
import { Random } from "../../src/support/random.js";
import { gridtrace, scratchFolder } from "../support/cli.js";
import { lacks } from "../support/compilers.js";

test.skipIf(lacks("c") || lacks("python"))("a C program beside a Python reference", () => {
  const cwd = scratchFolder();
  for (const name of ["melt.c", "melt.py"]) {
    copyFileSync(`test/boards/programs/${name}`, join(cwd, name));
  }
  writeFileSync(join(cwd, "format.txt"), "n 2..5, m 2..5, years 1..3\ngrid n x m: ice 0..4\n");
  const args = "check melt.c --against melt.py --format format.txt --events --locate-time 0.01";
  const lines = gridtrace(args.split(" "), { cwd }).stdout.trim().split("\n");
  const events = lines.map((line) => JSON.parse(line));

  const { firstDifference, page } = events.find(({ event }) => event === "board");
  const { indices, expected, actual, sentence } = firstDifference;
  const [y, x] = indices;
  expect(firstDifference).toMatchObject({
    variable: "map",
    reference: { variable: "board", indices: [y + 1, x + 1], value: expected || -1 },
  });
  expect(actual - expected).toBeOneOf([1, 2]);
  expect(sentence).toContain(`\`map[${y}][${x}]\` is ${actual} here; the reference's \`board[`);
  expect(firstDifference.lines.some(([from, to]) => from <= 20 && 20 <= to)).toBe(true);
  expect(events.at(-1).firstDifference).toEqual(firstDifference);
  expect(readFileSync(join(cwd, page), "utf8")).toContain(`"differs changed">${actual}<`);
});

type Board = number[][];

const tableOf = (board: Board, spell: (value: number) => string = String) =>
  board.map((row) => row.map(spell).join("\x1c")).join("\x1d");

/** The log of a loop at line 5 that has these tables in `variable`, pass after pass. */
const logOf = (variable: string, boards: Board[], spell?: (value: number) => string) =>
  readLog(
    boards.map((one) => `\x1eturn 5 5,6\x1f${variable} rows ${tableOf(one, spell)}\n`).join(""),
  );

/** Three different boards for each of twelve runs. The first run is the counterexample. */
function rightRuns(seed = 1): Board[][] {
  const random = new Random(seed);
  const board = () => Array.from({ length: 2 }, () => [1, 2, 3].map(() => random.int(0, 4)));
  return Array.from({ length: 12 }, () => [board(), board(), board()]);
}

/** In the last pass of the first run, the program has 9 at [0][2]. */
function withFault(runs: Board[][]): Board[][] {
  const copy = structuredClone(runs);
  copy[0][2][0][2] = 9;
  return copy;
}

function compared(own: Board[][], reference: Board[][], spell?: (value: number) => string) {
  return comparedLogs(
    own.map((boards) => logOf("map", boards, spell)),
    reference.map((boards) => logOf("board", boards)),
  );
}

function comparedLogs(own: Entry[][], reference: Entry[][], failing: number[] = []) {
  const agreeing = [...own.keys()].slice(1).filter((run) => !failing.includes(run));
  const logs = { own, reference, counterexample: 0, agreeing, failing };
  const source = (name: string) => ({ source: name, text: "" });
  return compareLogs(logs, { own: source("<b>.c"), reference: source("b.py") });
}

const eachBoard = (change: (board: Board) => Board) => rightRuns().map((run) => run.map(change));
const TRUE_VALUE = rightRuns()[0][2][0][2];

describe("the reference's cell is found where it keeps its board", () => {
  test.for([
    ["as the program does", (board) => board, [0, 2], TRUE_VALUE],
    [
      "by columns",
      (board) => board[0].map((_, x) => board.map((row) => row[x])),
      [2, 0],
      TRUE_VALUE,
    ],
    ["below two spare rows", (board) => [[0, 0, 0], [0, 0, 0], ...board], [2, 2], TRUE_VALUE],
    [
      "in codes from 10",
      (board) => board.map((row) => row.map((v) => v + 10)),
      [0, 2],
      TRUE_VALUE + 10,
    ],
  ])("%s", ([, change, indices, value]) => {
    expect(compared(withFault(rightRuns()), eachBoard(change))?.facts).toEqual({
      variable: "map",
      indices: [0, 2],
      expected: TRUE_VALUE,
      actual: 9,
      turn: 2,
      line: 5,
      lines: [[5, 6]],
      reference: { variable: "board", line: 5, indices, value },
    });
  });

  test("inside a wall, in a row where the program has nothing", () => {
    const walled = eachBoard((board) =>
      [[7, 7, 7], ...board, [7, 7, 7]].map((row) => [7, ...row, 7]),
    );
    const own = rightRuns();
    own[0] = own[0].map(([, row]) => [[0, 0, 0], row]);
    walled[0][0][1] = [7, 0, 0, 0, 7];
    walled[0][1][1] = [7, 0, 3, 0, 7];
    expect(compared(own, walled)?.facts).toMatchObject({ turn: 1, indices: [0, 1], expected: 3 });
    expect(compared(walled, own)?.facts).toMatchObject({ turn: 1, indices: [1, 2], actual: 3 });
  });

  test("as numbers, where the program has structs", () => {
    const spell = (value: number) => `{seen=1, size=${value}}`;
    expect(compared(withFault(rightRuns()), rightRuns(), spell)?.sentence.en).toBe(
      `After turn 2 of the loop at line 5, \`map[0][2]\` is {seen=1, size=9} here; the reference's \`board[0][2]\` is ${TRUE_VALUE}. The second value in yours should be ${TRUE_VALUE}, not 9. It was still right at line 5; lines 5–6 ran since.`,
    );
  });
});

describe("tables are paired", () => {
  const found = { variable: "map", indices: [0, 2], turn: 2, actual: 9 };

  test("if one loop goes on with nothing to do", () => {
    const idling = rightRuns().map((run) => [...run, run[2], run[2], run[2]]);
    expect(compared(withFault(rightRuns()), idling)?.facts).toMatchObject(found);
  });

  test("if one lets its numbers fall below 0, and the other does not", () => {
    const random = new Random(3);
    const falling = eachBoard((board) =>
      board.map((row) => row.map((v) => v || -random.int(0, 9))),
    );
    expect(compared(withFault(falling), rightRuns())?.facts).toMatchObject(found);
  });

  test("by the last of a record's eight fields", () => {
    const spell = (value: number) => `(1, 1, 1, 1, 1, 1, 1, ${value})`;
    expect(compared(withFault(rightRuns()), rightRuns(), spell)?.sentence.en).toContain(
      `The eighth value in yours should be ${TRUE_VALUE}, not 9.`,
    );
  });

  test("on inputs with different answers, however many share one", () => {
    const trials = "0000000070000300".split("").map((expected, at) => ({
      expected,
      testCase: { text: `${at}` },
    }));
    expect(varied(trials, 3).map(({ text }) => trials[text].expected)).toEqual(["0", "3", "7"]);
  });
});

describe("nothing is said", () => {
  test("of tables that may differ on right runs, and agree on most wrong ones", () => {
    const own = withFault(rightRuns());
    own[1][2][0][2] = 9;
    const logs = (runs: Board[][]) => runs.map((boards) => logOf("map", boards));
    expect(comparedLogs(logs(own), logs(rightRuns()))).toBeDefined();
    expect(comparedLogs(logs(own), logs(rightRuns()), [10, 11])).toBeUndefined();
  });

  test("of a table that fits only in codes, where another fits as it is", () => {
    const coded = withFault(eachBoard((board) => board.map((row) => row.map((v) => 4 - v))));
    const spell = (v: number) => `{left=${v === 9 ? TRUE_VALUE : 4 - v}, lost=${v}}`;
    expect(compared(coded, rightRuns())).toBeDefined();
    expect(compared(coded, rightRuns(), spell)).toBeUndefined();
  });

  test("of tables in different codes, before the first turn", () => {
    const coded = eachBoard((board) => board.map((row) => row.map((v) => v + 10)));
    coded[0][0][0][0] = 9;
    expect(compared(coded, rightRuns())).toBeUndefined();
  });

  test("of a loop that goes on changing its table after the other has ended", () => {
    const longer = rightRuns().map((run) => [...run, ...run]);
    expect(compared(withFault(rightRuns()), longer)).toBeUndefined();
  });

  test("of tables that have nothing to do with each other", () => {
    expect(compared(withFault(rightRuns()), rightRuns(2))).toBeUndefined();
  });

  test("of tables that agree on the counterexample", () => {
    expect(compared(rightRuns(), rightRuns())).toBeUndefined();
  });

  test("of tables that were only seen to begin alike", () => {
    const still = rightRuns().map(([first]) => [first, first, first]);
    expect(compared(still.with(0, rightRuns()[0]), still)).toBeUndefined();
  });

  test("of a point that is passed several times in a turn", () => {
    const within = (runs: Board[][]) =>
      runs.map((boards) => {
        const entries = boards.map((board) => `\x1estep 6 6\x1fmap rows ${tableOf(board)}\n`);
        return readLog(`\x1eturn 5 5\n${entries.join("")}\x1eend 5 5\n`);
      });
    expect(comparedLogs(within(withFault(rightRuns())), within(rightRuns()))).toBeUndefined();
  });

  test("where the verdict is a question", async () => {
    const problem = { referenceSource: { source: "missing.py" } };
    const counterexample = { testCase: { text: "" }, run: { ending: "finished" } };
    const find = (verdict: string) =>
      findWrongCell(
        problem,
        { source: "a.py" },
        {},
        { verdict, counterexample, evidence: { passing: [] } },
      );
    await expect(find("wrong-answer")).rejects.toThrow(/missing\.py/);
    expect(await find("unconfirmed")).toBeUndefined();
  });
});

test("a table is called right within a turn only where that is as well proved", () => {
  const logs = (runs: Board[][], halfMade: Board[][]) =>
    runs.map((boards, run) => {
      const turns = boards.map((board) => `\x1eturn 5 7\x1fmap rows ${tableOf(board)}\n`);
      const steps = halfMade[run].map((board) => `\x1estep 7 5,6\x1fmap rows ${tableOf(board)}\n`);
      return readLog(turns[0] + steps[0] + turns[1] + steps[1] + turns[2]);
    });
  const linesWith = (halfMade: Board[][]) =>
    comparedLogs(logs(withFault(rightRuns()), halfMade), logs(rightRuns(), rightRuns(2)))?.facts
      .lines;
  expect(linesWith(rightRuns(2))).toEqual([[7, 7]]);
  expect(linesWith(rightRuns(2).with(5, rightRuns(3)[5]))).toEqual([[5, 7]]);
});

test("the page shows a long cell whole, though the sentence cuts it", () => {
  const spell = (value: number) => `Monster(someLongName=1, anotherLongName=1, size=${value})`;
  const { sentence, pair } = compared(withFault(rightRuns()), rightRuns(), spell)!;
  expect(sentence.en).not.toContain(spell(9));
  expect(pairedPage(pair!, "", "en")).toContain(`"differs changed">${spell(9)}<`);
});

test("the page opens on the first difference, and keeps the user's text as text", () => {
  const page = pairedPage(compared(withFault(rightRuns()), rightRuns())!.pair!, "<i>", "ko");
  expect(page.match(/<section[^>]*>/g)).toEqual([
    "<section hidden>",
    "<section hidden>",
    "<section>",
  ]);
  expect(page.match(/class="differs/g)).toHaveLength(2);
  expect(page).not.toMatch(/<i>|<b>\.c/);
});
