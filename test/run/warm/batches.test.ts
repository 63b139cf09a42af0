import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkableOf } from "../../../src/check/built-in/built-in.js";
import { check } from "../../../src/check/check.js";
import { checkProgram } from "../../../src/check/check-program.js";
import { WarmRuns } from "../../../src/run/warm/warm-runs.js";
import { checkSimulated, simulated } from "../../check/simulated.js";
import { lacks } from "../../support/compilers.js";
import { findProblem } from "../../support/problems.js";
import { PATIENT, useDesk } from "../desk.js";

const desk = useDesk();
const rut = findProblem("rut");

/** It logs each start. Its globals have the names of library functions, as learners' often do. */
const logging = (log: string) => String.raw`
#include <stdio.h>
int read, write, time, kill, wait, n, table[4];
int main() {
  const char *log = "${log}"; fputs("x", fopen(log, "a"));
  scanf("%d", &n);
  for (volatile int i = 0; n == -1 && i < 200000000; i++);
  for (int i = 0; n == -2 && i < 100000; i++) putchar('a');
  if (n == -3) putchar(0);
  if (n == -4) return 42;
  if (n == -5) return table[n + 9];
  fprintf(stderr, "e%d", n);
  printf("%d", 2 * n + read++);
}`;

describe.skipIf(lacks("c"))("a compiled program", () => {
  async function started() {
    const log = desk.write("starts.log", "");
    const program = await desk.load("a.c", logging(log), { ...PATIENT, warm: true });
    await program.run("0");
    return { program, starts: () => readFileSync(log).length };
  }

  test("runs a batch ahead, and not again when it is asked", async () => {
    const { program, starts } = await started();
    const inputs = Array.from({ length: 40 }, (_, at) => `${at + 1}`);
    await program.runAhead!(inputs, { jobs: 2 });
    expect(starts()).toBe(41);
    for (const input of inputs) {
      const printed = { stdout: `${2 * Number(input)}`, stderr: `e${input}` };
      expect(await program.run(input)).toMatchObject(printed);
    }
    // The 1st, 4th and 16th were repeated in fresh processes.
    expect([starts(), program.runsWarm!()]).toEqual([44, true]);
  });

  test.for(["-1", "-2", "-3", "-4"])("gives in a batch what it gives alone: %s", async (odd) => {
    const { program } = await started();
    const inputs = ["1000", "2", odd, "3"];
    await program.runAhead!(inputs, { jobs: 1 });
    for (const input of inputs) {
      const { ending, stdout, exitCode } = await program.run(input);
      const alone = await program.run(input, { fresh: true });
      expect([ending, stdout, exitCode]).toEqual([alone.ending, alone.stdout, alone.exitCode]);
    }
  });

  test("is sanitized warm, and its build stops with it", async () => {
    const { program } = await started();
    for (const input of "123") expect((await program.sanitize!(input)).crash).toBeUndefined();
    expect((await program.sanitize!("-5")).crash).toMatchObject({ line: 11 });
    const other = await desk.load("b.c", "int main() {}");
    other.prepareSanitizer!();
  });
});

test.skipIf(lacks("cpp"))("a right C++ program gets thousands of inputs", async () => {
  const target = { source: "bench/baselines/rut-pair-events.cpp" };
  const { findings } = await check(checkableOf(rut), target, {});
  expect(findings.verdict).toBe("passed");
  expect([...findings.passed.values()].flat().length).toBeGreaterThanOrEqual(4500);
});

describe("spare inputs", () => {
  const quick = { spareRuns: () => 600 };

  test("are the same for a seed, however many jobs there are", async () => {
    const inputsWith = async (jobs: number) =>
      (await checkSimulated(rut, (_, right) => right, { jobs }, quick)).inputs.toSorted();
    expect(await inputsWith(1)).toEqual(await inputsWith(5));
  });

  test("find a rare fault, which is then shrunk", async () => {
    const planned = new Set<string>();
    const key = (input: unknown) => JSON.stringify(input);
    await checkSimulated(rut, (input, right) => (planned.add(key(input)), right));
    const rare = (input: unknown, right: string) => (planned.has(key(input)) ? right : "0");
    const { verdict, counterexample } = await checkSimulated(rut, rare, {}, quick);
    expect([verdict, counterexample?.input.split("\n")[0]]).toEqual(["wrong-answer", "1"]);
  });

  test.for([
    [1, 800],
    [5, 100],
    [50, 0],
  ])("are fewer for a slower program: at %d ms, %d", async ([milliseconds, expected]) => {
    const run = async () =>
      ({ ending: "finished", stdout: "", stderr: "", seconds: milliseconds / 1000 }) as const;
    const runs = new WarmRuns(run, run, { seconds: 2, megabytes: 512 });
    for (const input of "abc") await runs.run(input);
    expect(runs.spareRuns({ runs: 800, millisecondsEach: 2 })).toBe(expected);
  });
});

// A real loop that allocates runs on past its time limit, so it must be waited for less often.
test.for([
  ["prints", 5, "too-much-output"],
  ["allocates", 3, "too-much-memory"],
] as const)("a loop that %s for ever is shrunk within %i time limits", async ([, most, ending]) => {
  const limit = rut.judgeLimits.seconds;
  let spent = 0;
  const { program } = simulated(rut, (input, right) =>
    Object.values(input.body)[0].length > 6 ? { ending } : right,
  );
  const run: typeof program.run = async (input, how) => {
    const result = await program.run(input, how);
    if (result.ending === "finished") return result;
    const seconds = how?.seconds ?? limit;
    spent += seconds;
    return { ...result, seconds };
  };
  const findings = await checkProgram(checkableOf(rut), { ...program, run }, { seed: 1, jobs: 1 });
  expect([findings.verdict, findings.counterexample?.testCase.size]).toEqual([ending, 7]);
  expect(spent).toBeLessThan(most * limit);
});
