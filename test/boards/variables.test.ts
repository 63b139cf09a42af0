import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Problem } from "../../src/problem/problem.js";
import { watchBoard } from "../../src/check/boards/variables/watch-board.js";
import { fishing } from "../../src/problems/fishing/index.js";
import { loadProblem } from "../../src/problems/find.js";
import { readCases } from "../../src/problems/read.js";
import { prepareProgram } from "../../src/languages/prepare/prepare.js";
import { gridtrace, scratchFolder } from "../support/cli.js";
import { lacks } from "../support/compilers.js";

/** Forgets that a shark has turned, and hides two built-in names as learners do. */
const SWIM = `R, C, M = map(int, input().split())
lines = [tuple(map(int, input().split())) for _ in range(M)]
max = list = total = 0
def swim(r, c, s, d):
    y, x = ((-1, 0), (1, 0), (0, 1), (0, -1))[d - 1]
    for _ in range(s % (2 * R - 2 if y else 2 * C - 2)):
        if not (1 <= r + y <= R and 1 <= c + x <= C):
            y, x = -y, -x
        r, c = r + y, c + x
    return r, c
`;

const PLAIN = `${SWIM}
board = [[0] * C for _ in range(R)]
about = {z: (s, d) for r, c, s, d, z in lines}
for r, c, s, d, z in lines:
    board[r - 1][c - 1] = z
for t in range(C):
    for row in board:
        if row[t]:
            total += row[t]
            row[t] = 0
            break
    old, board = board, [[0] * C for _ in range(R)]
    for z, r, c in sorted((z, r, c) for r in range(R) for c, z in enumerate(old[r]) if z):
        r, c = swim(r + 1, c + 1, *about[z])
        board[r - 1][c - 1] = z
print(total)
`;

const OBJECTS = `${SWIM}
class Shark:
    def __init__(self, s, d, z):
        self.s, self.d, self.z = s, d, z
def play(sea, t):
    if t > C:
        return 0
    new, caught = [[None] * (C + 2) for _ in range(R + 2)], 0
    for r in range(1, R + 1):
        for c, k in enumerate(sea[r]):
            if k and c == t and not caught:
                caught = k.z
            elif k:
                y, x = swim(r, c, k.s, k.d)
                if not new[y][x] or new[y][x].z < k.z:
                    new[y][x] = k
    return caught + play(new, t + 1)
first = [[None] * (C + 2) for _ in range(R + 2)]
for r, c, *rest in lines:
    first[r][c] = Shark(*rest)
print(play(first, 1))
`;

const MAP = `${SWIM}
def main():
    sea, total, t = {(r, c): (z, s, d) for r, c, s, d, z in lines}, 0, 0
    while True:
        t += 1
        below = sorted(key for key in sea if key[1] == t)
        if below:
            total += sea.pop(below[0])[0]
        sea = {swim(*key, *k[1:]): k for key, k in sorted(sea.items(), key=lambda one: one[1])}
        if t == C:
            print(total)
            exit()
main()
`;

const RECORDS = `${SWIM}
from collections import deque
sharks = deque(sorted(lines, key=lambda k: k[4]))
for t in range(1, C + 1):
    below = sorted(k for k in sharks if k[1] == t)
    if below:
        total += below[0][4]
        sharks.remove(below[0])
    moved = [swim(*k[:4]) + k[2:] for k in sharks]
    sharks = deque(k for i, k in enumerate(moved) if all(o[:2] != k[:2] for o in moved[i + 1:]))
    del moved
print(total)
`;

/** Swims through larger fish, and never changes its board. Its only fish to eat is where it goes. */
const CANDIDATES = `n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
left = [(r, c) for r, c in cells if 0 < sea[r][c] < 9]
y, x = next((r, c) for r, c in cells if sea[r][c] == 9)
size, meals, clock = 2, 0, 0
while left:
    near = sorted((abs(r - y) + abs(c - x), r, c) for r, c in left if sea[r][c] < size)
    if not near:
        break
    far, y, x = near[0]
    left.remove((y, x))
    clock, meals = clock + far, meals + 1
    if meals == size:
        size, meals = size + 1, 0
print(clock)
`;

/** The shark turns in second 1. It should be at (2,3) after second 2, and these have it at (4,3). */
const BOUNCE = "4 3 2\n4 3 1 2 7\n3 3 0 1 2\n";

async function watchedIn(problem: Problem, source: string, text: string, input: string) {
  const target = { source, text };
  const options = { limits: problem.judgeLimits, warm: true };
  const prepared = await prepareProgram(target, options);
  if (prepared.kind !== "ready") throw new Error(prepared.output);
  const run = await prepared.program.run(input).finally(() => prepared.program.dispose());
  return watchBoard(problem, target, options, { input: readCases(problem, input)[0].input, run });
}

const watched = (text: string, input = BOUNCE) => watchedIn(fishing, "a.py", text, input);

async function wrongCellOf(id: string, name: string, input: string) {
  const text = readFileSync(`test/boards/programs/${name}`, "utf8");
  return (await watchedIn(await loadProblem(id), name, text, input))?.wrongCell;
}

const room = (seconds: number, first: string, second: string) =>
  `6 6 ${seconds}\n${first}\n${second}\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n`;

test.skipIf(lacks("cpp"))("C++: a local vector, between inline loops", async () => {
  const input = room(2, "0 0 0 0 0 0", "0 0 0 25 0 0");
  const found = await wrongCellOf("dust", "dust.inline-loops.cpp", input);
  expect(found?.sentence.en).toBe(
    "After the spread in second 2, `room[0][1]` is 0 and should be 1. It was still right at line 16; lines 16–20 and 26–27 ran since.",
  );
  expect(found?.facts).toMatchObject({
    phase: "spread",
    lines: [
      [16, 20],
      [26, 27],
    ],
  });
});

test.skipIf(lacks("java"))("Java: a field from 1, with the lines of the wrong phase", async () => {
  const found = await wrongCellOf("dust", "Dust.java", room(2, "0 0 3 0 0 0", "0 0 0 0 0 0"));
  expect(found?.sentence.en).toBe(
    "After the wind in second 2, `map[1][1]` is 0 and should be 3. It was still right at line 45; lines 24–29 and 45–46 ran since.",
  );
  expect(found?.facts).toMatchObject({ phase: "blow", row: 1, column: 1, indices: [1, 1] });
  expect(found?.run).toMatchObject({ name: "map", wrongStep: 4 });
});

test.skipIf(lacks("c"))("C: a board of structs that is wrong as soon as it is read", async () => {
  const found = await wrongCellOf(
    "fishing",
    "fishing.misreads.c",
    "3 2 2\n2 2 0 1 4\n3 2 0 1 13\n",
  );
  expect(found?.sentence.en).toBe(
    "Just after the input is read, `sea[1][2]` is {s=0, d=1, z=13}, but there should be nothing there. Lines 9–17 had run by then.",
  );
  expect(found?.facts).toMatchObject({ phase: "input", second: 0, lines: [[9, 17]] });
});

test.skipIf(lacks("python")).for([
  [
    "a table that is still being read",
    "taxi.cell-from-reading.py",
    "2 2 1\n0 0\n0 0\n1 1\n1 2 1 1\n1 1 1 2\n",
  ],
  ["a board from 1 that would fit from 0", "snake.one-based-board.py", "3\n0\n2\n2 D\n3 L\n"],
])("%s gets no cell", async ([, name, input]) => {
  expect(await wrongCellOf(name.split(".")[0], name, input)).toBeUndefined();
});

describe.skipIf(lacks("python"))("the board in a program's variables", () => {
  test.for([
    [
      "padded objects, in a function that calls itself",
      OBJECTS,
      "After second 2, `sea[2][3]` is None. The board holds sizes, and that cell should hold 7.",
    ],
    [
      "a local dictionary, in a loop that is left by exit()",
      MAP,
      "After the move in second 2, `sea` has nothing at (2, 3). The board holds sizes, and that cell should hold 7.",
    ],
    [
      "a deque of records",
      RECORDS,
      "After the move in second 2, `sharks` has nothing at (2, 3). The board holds sizes, and that cell should hold 7.",
    ],
  ])("%s", async ([, source, sentence]) => {
    expect((await watched(source))?.wrongCell?.sentence.en).toContain(sentence);
  });

  test("boards that are right on this input are not accused", async () => {
    const found = await watched(PLAIN, "4 3 1\n1 3 1 2 7\n");
    expect(found).toMatchObject({ source: "board", difference: undefined, last: { second: 3 } });
  });

  test("a list of candidates is not taken for the board", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.py"), CANDIDATES);
    const { stdout } = gridtrace("check baby-shark a.py --json --locate-time 0.01".split(" "), {
      cwd,
    });
    const { verdict, firstDifference } = JSON.parse(stdout);
    expect(verdict).toBe("wrong-answer");
    expect(firstDifference?.variable).not.toBe("near");
  });

  test("a program that crashes later still has its first wrong cell", async () => {
    const crashing = PLAIN.replace("    old,", "    assert t < 2 or M != 2 or R != 4\n    old,");
    expect((await watched(crashing))?.wrongCell?.facts).toEqual({
      variable: "board",
      indices: [1, 2],
      second: 2,
      row: 2,
      column: 3,
      phase: "eat",
      lines: expect.arrayContaining([[22, 26]]),
      expected: 7,
      actual: 0,
    });
  });

  test("check tells it, and puts the run on the page; diff needs no prints", () => {
    const cwd = scratchFolder();
    // No listed mistake is like this one.
    writeFileSync(
      join(cwd, "a.py"),
      PLAIN.replace("*about[z])", "*about[z])\n        if z % 5 == 3: c = C"),
    );
    const run = (args: string) => gridtrace(args.split(" "), { cwd });
    const { firstDifference } = JSON.parse(
      run("check fishing a.py --json --locate-time 0.01").stdout,
    );
    const { indices, second, expected, actual, sentence } = firstDifference;
    expect(sentence).toContain(
      `second ${second}, \`board[${indices.join("][")}]\` is ${actual} and should be ${expected}.`,
    );
    const saved = readdirSync(cwd, { recursive: true, encoding: "utf8" });
    const page = readFileSync(
      join(
        cwd,
        saved.find((name) => name.endsWith(".html"))!,
      ),
      "utf8",
    );
    expect(page).toContain(sentence);
    expect(run("diff fishing a.py --lang ko")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`값은 ${actual}입니다. 올바른 값은 ${expected}입니다.`),
    });
  });
});
