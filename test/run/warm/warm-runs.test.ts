// suite: quick
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Run, RunOptions } from "../../../src/run/program.js";
import { checkableOf } from "../../../src/check/built-in/built-in.js";
import { checkProgram } from "../../../src/check/check-program.js";
import type { Table } from "../../../src/input/layout/layout.js";
import { check } from "../../../src/check/check.js";
import { startingOverIfMisled } from "../../../src/run/warm/start-over.js";
import { WarmRuns } from "../../../src/run/warm/warm-runs.js";
import { lacks } from "../../support/compilers.js";
import { findProblem } from "../../support/problems.js";
import { type Behaviour as Rule, simulated } from "../../check/simulated.js";
import { useDesk } from "../desk.js";

const RIGHT: Run = { ending: "finished", stdout: "1", stderr: "", seconds: 0.1 };
const crash = (line: number): Partial<Run> => ({
  ending: "crashed",
  crash: { kind: "KeyError", line, explanation: { en: "", ko: "" } },
});

type Behaviour = (input: string) => Partial<Run>;

/** After one run, which is always fresh. `run` tells the way it went: "w", "f", or "wf" for both. */
async function started(alone: Behaviour = () => ({}), hosted: Behaviour = alone) {
  let ways = "";
  const way = (letter: string, behaviour: Behaviour) => async (input: string) => {
    ways += letter;
    return { ...RIGHT, ...behaviour(input) };
  };
  const runs = new WarmRuns(way("f", alone), way("w", hosted), { seconds: 2, megabytes: 512 });
  const run = async (input: string, options?: RunOptions) => {
    ways = "";
    return { ...(await runs.run(input, options)), ways };
  };
  const waysOf = async (inputs: string[]) => {
    const all = [];
    for (const input of inputs) all.push((await run(input)).ways);
    return all.join(" ");
  };
  expect((await run("first")).ways).toBe("f");
  return { runs, run, waysOf };
}

describe("the choice of a warm run", () => {
  test("some passes are audited", async () => {
    const { waysOf } = await started();
    expect(await waysOf("a b c d e f".split(" "))).toBe("wf w w wf w w");
  });

  test.for([
    ["x", { fresh: true }],
    ["x", { measureMemory: true }],
    ["x", { seconds: 0.1 }],
    ["x", { args: ["two\nlines"] }],
    ["x".repeat(40_000), {}],
  ] as const)("what is timed, large or tight is fresh: %#", async ([input, options]) => {
    expect((await (await started()).run(input, options)).ways).toBe("f");
  });

  test("a warm run is given the time of a start", async () => {
    const { run } = await started(undefined, () => ({ seconds: 0.001, timedByClock: true }));
    await run("a");
    expect(await run("b")).toEqual({ ...RIGHT, isWarm: true, warmSeconds: 0.001, ways: "w" });
  });

  test("the first crash at each place is confirmed", async () => {
    const { waysOf } = await started((input) => (Number(input) ? crash(Number(input)) : {}));
    expect(await waysOf(["a", "7", "7", "b", "8", "7"])).toBe("wf wf w wf wf w");
  });

  test("a broken limit is judged in a fresh process, and the host rests", async () => {
    const { runs, run, waysOf } = await started(undefined, (input) =>
      input === "slow" ? { ending: "timed-out" } : {},
    );
    expect(await run("slow")).toMatchObject({ ending: "finished", ways: "wf" });
    expect([await waysOf("a b c d e f".split(" ")), runs.isTrusted]).toEqual([
      "f f f f wf w",
      true,
    ]);
  });

  test.for<Partial<Run>>([{ stdout: "2" }, crash(1), { ending: "timed-out" }])(
    "a difference ends warm runs: %j",
    async (alone) => {
      const { runs, run, waysOf } = await started(
        (input) => (input === "odd" ? alone : {}),
        () => ({}),
      );
      await waysOf(["a", "odd"]);
      expect(runs.isTrusted).toBe(true);
      expect(await run("odd", { fresh: true })).toMatchObject(alone);
      expect([runs.isTrusted, await waysOf(["b", "c"])]).toEqual([false, "f f"]);
    },
  );
});

describe("a check of a program that acts otherwise in a host", () => {
  const rut = findProblem("rut");
  const recordsOf = ({ body }: Table) => Object.values(body)[0].length;
  const right: Rule = (_, answer) => answer;
  const wrongForOneCow: Rule = (input, answer) => (recordsOf(input) === 1 ? "7" : answer);
  const crashesButOnSample: Rule = (input, answer) => (recordsOf(input) === 6 ? answer : crash(3));

  async function verdictOf(alone: Rule, hosted: Rule) {
    const [fresh, host] = [alone, hosted].map((rule) => simulated(rut, rule).program);
    const runs = new WarmRuns(fresh.run.bind(fresh), host.run.bind(host), fresh.limits);
    const program = { ...fresh, run: runs.run.bind(runs), runsWarm: () => runs.isTrusted };
    const { verdict } = await startingOverIfMisled(program, (program) =>
      checkProgram(checkableOf(rut), program, { seed: 1, jobs: 2 }),
    );
    return [verdict, runs.isTrusted];
  }

  test("a failure that only the host has is not reported", async () => {
    expect(await verdictOf(right, wrongForOneCow)).toEqual(["passed", false]);
  });

  test("a failure that the host hides is", async () => {
    expect(await verdictOf(crashesButOnSample, right)).toEqual(["crashed", false]);
  });

  test("a failure that both have leaves the host in use", async () => {
    expect(await verdictOf(wrongForOneCow, wrongForOneCow)).toEqual(["wrong-answer", true]);
  });
});

describe.skipIf(lacks("python"))("the option `warm`", () => {
  const desk = useDesk();

  test.for([
    [undefined, true],
    [false, false],
  ])("%s uses a host: %s", async ([warm, usesHost]) => {
    const mark = join(desk.home, "hosted");
    const source = `
import sys
if sys._getframe().f_back: open(${JSON.stringify(mark)}, "w")
print("5\\n3\\nInfinity\\nInfinity\\n2\\n5")`;
    // The sample is run fresh, and the first warm run comes right after it.
    const stop = new AbortController();
    const emit = ({ runs }) => runs > 3 && stop.abort();
    const settings = { warm, signal: stop.signal };
    const target = { source: desk.write("a.py", source) };
    await expect(check(checkableOf(findProblem("rut")), target, settings, emit)).rejects.toThrow(
      /abort/,
    );
    expect(existsSync(mark)).toBe(usesHost);
  });
});
