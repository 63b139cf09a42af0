import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CountingCopies } from "../../src/check/search/guided/counting-copy.js";
import { constantsIn } from "../../src/own-problem/search/source-numbers.js";
import { CLI } from "../support/cli.js";
import { lacks } from "../support/compilers.js";
import { desk } from "./own-problem.js";

/** "YES" for one row in ten million, which each value brings one step nearer. */
const REFERENCE = `#include <cstdio>
int main() {
  int a[7], key[7] = {3, 1, 4, 1, 5, 9, 2}, found = 0;
  for (int &value : a) scanf("%d", &value);
  while (found < 7 && a[found] == key[found]) found++;
  puts(found == 7 ? "YES" : "NO");
}`;

test.skipIf(lacks("cpp"))("a rare answer is found by following the reference's branches", () => {
  const cwd = desk({
    "ref.cpp": REFERENCE,
    "a.c": '#include <stdio.h>\nint main(void) { puts("NO"); }',
    "format.txt": "row 7: a 0..9",
  })();
  const flags = ["--against", "ref.cpp", "--format", "format.txt", "--no-locate", "--json"];
  // A process that the search left behind would keep the command from ending.
  const options = { cwd, encoding: "utf8", timeout: 100_000 } as const;
  const { stdout, error } = spawnSync(process.execPath, [CLI, "check", "a.c", ...flags], options);
  expect(error).toBeUndefined();
  expect(JSON.parse(stdout).counterexample).toMatchObject({
    input: "3 1 4 1 5 9 2\n",
    expected: "YES\n",
  });
});

test.skipIf(lacks("c") || process.platform !== "linux")(
  "a run that clears large arrays counts as dearer",
  async () => {
    const clearing = (bytes: string) =>
      `#include <stdio.h>\n#include <string.h>\nchar a[${bytes}];\nint main(void) { memset(a, 1, sizeof a); return a[getchar() & 1] - 1; }`;
    const at = desk({ "small.c": clearing("9"), "large.c": clearing("44 << 20") });
    const copies = new CountingCopies({ limits: { seconds: 2, megabytes: 256 } }, 1);
    const costOf = async (name: string) =>
      (await copies.of({ source: at(name) }, "1"))!.pace.millisecondsPerRun;
    const extra = (await costOf("large.c")) - (await costOf("small.c"));
    await copies.dispose();
    expect(extra).toBeCloseTo(10);
  },
);

test("the constants of a source are its whole numbers, however they are written", () => {
  const source = "x1 = 2; y = 1_000 + 1e9 + 40LL + 3.75 + a77 + 1'024";
  expect(constantsIn([source])).toEqual([1024, 40, 1e9, 1000]);
});
