import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Checkable } from "../../src/check/checkable.js";
import { check } from "../../src/check/check.js";
import { Random } from "../../src/support/random.js";
import { sums } from "../check/own-problem.js";
import { scratchFolder } from "../support/cli.js";

const row = (random: Random, length: number) => Array.from({ length }, () => random.int(-9, 9));

function largestSum(values: number[]) {
  let run = 0;
  return Math.max(...values.map((value) => (run = Math.max(run, 0) + value)));
}

/** The largest sum of neighbouring numbers. Its answers cost no process. */
const problem: Checkable<number[]> = {
  id: "largest-sum",
  judgeLimits: sums.judgeLimits,
  print: (values) => `${values.length}\n${values.join(" ")}\n`,
  shrinking: {
    ...sums.shrinking,
    passes: sums.shrinking.passes.slice(0, 1),
    tiny: row,
    vary: (values, random) => values.toSpliced(random.int(0, values.length), 1, random.int(-9, 9)),
  },
  plan(seed) {
    const random = new Random(seed);
    const inputs = Array.from({ length: 30 }, () => row(random, random.int(1, 9)));
    return [{ step: "generated", inputs: [...inputs, [-3, -2], RARE] }];
  },
  expected: async ({ input }) => `${largestSum(input)}\n`,
};

/** The same problem as a fixed set of tests, from which no other input can be made. */
function withOnly(inputs: number[][]): Checkable<number[]> {
  const shrinking = {
    ...problem.shrinking,
    passes: [],
    tiny: undefined,
    vary: (same: number[]) => same,
  };
  return { ...problem, shrinking, plan: () => [{ step: "generated", inputs }] };
}

/** An input of the whole search that no fresh one is like. */
export const RARE = [777];

/** Checks a program for it, from a file with this name. */
export async function located(
  name: string,
  text: string,
  {
    seconds = 1,
    pypy = false,
    only = [] as number[][],
    changes = {} as Partial<typeof problem>,
  } = {},
) {
  const source = join(scratchFolder(), name);
  writeFileSync(source, text);
  const { findings } = await check(
    { ...(only.length > 0 ? withOnly(only) : problem), ...changes },
    { source, pypy },
    { overrides: { seconds } },
  );
  const { verdict, localization } = findings;
  return { source, verdict, ...localization! };
}
