import { expect, test } from "vitest";
import { checkableOf } from "../../src/check/built-in/built-in.js";
import type { Table } from "../../src/input/layout/layout.js";
import { keepsContestLimits } from "../../src/input/layout/violations.js";
import { readSample } from "../../src/problem/read-sample.js";
import { ENDS_IN_1000 } from "../../src/problems/adult-shark/inputs.js";
import { BY_RULES } from "../../src/problems/codetree.js";
import { loadProblem } from "../../src/problems/find.js";
import { searchListings } from "../../src/problems/names.js";
import { checkSimulated, type Behaviour } from "../check/simulated.js";
import { gridtrace } from "../support/cli.js";
import { findProblem } from "../support/problems.js";

const answerOf = (problem, text: string) => problem.solve(readSample(problem, text)).answer;

test.each([
  ["전투 로봇", "baby-shark"],
  ["코드트리 전투로봇", "baby-shark"],
  ["나무 타이쿤", "tree-tycoon"],
  ["tree-tycoon", "tree-tycoon"],
  ["승자독식 모노폴리", "monopoly"],
  ["[코드트리] 색깔 폭탄", "colored-bomb"],
  ["21610", "rain-clouds"],
  ["19237번", "adult-shark"],
])("%s names %s", async (name, id) => {
  expect((await loadProblem(name)).id).toBe(id);
});

test("list has Codetree's titles, each with a name that a command takes", async () => {
  const rows = gridtrace(["list", "codetree"]).stdout.trim().split("\n").slice(1);
  expect(rows).toHaveLength(12);
  expect(rows).toContainEqual(expect.stringMatching(/^ +tree-tycoon +Codetree +나무 타이쿤/));
  for (const row of rows) {
    expect((await loadProblem(row.trim().split(" ")[0])).isLenientOnTime, row).toBe(true);
  }
  expect(gridtrace(["list", "21610"]).stdout).not.toContain("tree-tycoon");
});

test.each([
  ["전투 로봇", ["baby-shark"]],
  ["타이쿤", ["tree-tycoon"]],
  ["21609번", ["block-groups"]],
])("the page's chooser finds %s", (query, ids) => {
  expect(searchListings(BY_RULES, query).map(({ id }) => id)).toEqual(ids);
});

test.each([
  [
    "the fewest rainbows",
    "3 2\n1 1 -1\n-1 -1 -1\n2 0 -1\n",
    { row: 1, column: 1 },
    "fewer rainbows",
  ],
  [
    "the leftmost of the lowest",
    "3 2\n-1 -1 -1\n1 -1 2\n1 -1 2\n",
    { row: 3, column: 1 },
    "leftmost",
  ],
])("colored-bomb settles a tie by %s", (_, text, { row, column }, reason) => {
  const { stdout } = gridtrace(["explain", "색깔 폭탄"], { input: text });
  const [caption] = stdout.replace(/\s+/g, " ").match(/anchor at .*?\. .*?\./)!;
  expect(caption).toMatch(new RegExp(`${row}\\D+${column}.*${reason}`));
});

test("colored-bomb convicts a program with the contest's ties", async () => {
  const blockGroups = findProblem("block-groups");
  const contestRules: Behaviour = (input) => `${blockGroups.solve(input).answer}\n`;
  const result = await checkSimulated(await loadProblem("색깔 폭탄"), contestRules);
  expect(result.verdict).toBe("wrong-answer");
});

test("tree-tycoon's headings go anticlockwise from the right", async () => {
  const tycoon = await loadProblem("나무 타이쿤");
  const board = "5 2\n0 0 1 0 2\n2 3 2 1 0\n4 3 2 9 0\n1 0 2 9 0\n8 8 2 1 0\n";
  [5, 4, 3, 2, 1, 8, 7, 6].forEach((theirs, at) => {
    expect(answerOf(tycoon, `${board}${at + 1} 1\n${at + 1} 2\n`)).toBe(
      answerOf(findProblem("rain-clouds"), `${board}${theirs} 1\n${theirs} 2\n`),
    );
  });
});

test("tree-tycoon's search keeps Codetree's limits", async () => {
  const tycoon = await loadProblem("나무 타이쿤");
  const inputs = checkableOf(tycoon)
    .plan(1, true)
    .flatMap((part) => [...(part.inputs as Iterable<Table>)]);
  expect(Math.max(...inputs.map(({ header }) => header.size))).toBe(15);
  expect(inputs.filter((input) => !keepsContestLimits(tycoon.layout, input))).toEqual([]);
});

test("monopoly gives -1 in second 1000, and convicts no program on that", async () => {
  const monopoly = await loadProblem("monopoly");
  const adultShark = findProblem("adult-shark");
  expect(answerOf(monopoly, ENDS_IN_1000)).toBe(-1);
  const contestRules: Behaviour = (input) => `${adultShark.solve(input).answer}\n`;
  const result = await checkSimulated(monopoly, contestRules, {}, { startsSlowly: true });
  expect(result.verdict).toBe("passed");
});

test("a time-out on a heavy input convicts under the contest's title only", async () => {
  const slow: Behaviour = ({ header }, right) =>
    header.passengers > 300 ? { ending: "timed-out", seconds: 1 } : right;
  const verdictUnder = async (name: string) =>
    (await checkSimulated(await loadProblem(name), slow, {}, { startsSlowly: true })).verdict;
  expect(await verdictUnder("자율주행 전기차")).toBe("passed");
  expect(await verdictUnder("스타트 택시")).toBe("too-slow");
});
