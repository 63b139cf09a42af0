// suite: quick
import { describe, expect, test } from "vitest";
import { freeTester, GreedyShrinker } from "../../src/check/shrink/greedy.js";
import { TestCase } from "../../src/check/test-case.js";
import { LearntInputs } from "../../src/input/infer/learnt-inputs.js";
import { countValues } from "../../src/input/infer/shape/text.js";
import { Random } from "../../src/support/random.js";
import { UserError } from "../../src/support/user-error.js";
import { KINDS, linesOf, outputsOf, times, type Kind } from "./kinds-of-input.js";

type Fails = (lines: string[][]) => boolean;

function learntFrom(generate: Kind["generate"], validator?: Kind["isValid"]) {
  const learnt = new LearntInputs(
    validator && (async (text) => (validator(linesOf(text)) ? undefined : "")),
  );
  for (const text of outputsOf(generate)) learnt.learn(text);
  return learnt;
}

/** Shrinks the first failing output, and keeps every input that was tried. */
async function shrink(generate: Kind["generate"], fails: Fails, validator?: Kind["isValid"]) {
  const outputs = outputsOf(generate);
  const { shrinking } = learntFrom(generate, validator);
  const space = { print: (text: string) => text, shrinking };
  const tried: string[] = [];
  const tester = freeTester(({ text }) => {
    tried.push(text);
    return (validator?.(linesOf(text)) ?? true) && fails(linesOf(text));
  });
  const first = new TestCase(
    space,
    outputs.find((text) => fails(linesOf(text)))!,
  );
  return { tried, smallest: (await new GreedyShrinker(space, tester, first).shrink()).text };
}

const WORDS = ["해", "바다", "구름이", "sky"];
const sum = (values: (string | number)[]) => values.reduce<number>((all, one) => all + +one, 0);
const hasDescent = (row: string[]) => row.some((value, at) => +value < +row[at - 1]);
const degrees = (edges: string[][]) => {
  const ends = edges.flatMap((edge) => edge.slice(0, 2));
  return ends.map((vertex) => ends.filter((other) => other === vertex).length);
};

describe("without a validator", () => {
  test.each<[keyof typeof KINDS, Fails, number]>([
    ["distinct", ([, row]) => row.length > 2 && hasDescent(row), 4],
    ["sorted", ([, row]) => new Set(row).size < row.length && +row[0] < 0, 4],
    ["permutation", ([, row]) => row.length > 3 && hasDescent(row), 5],
    ["tree", ([, , ...edges]) => degrees(edges).some((degree) => degree > 2), 11],
    ["graph", ([[n, m]]) => +m >= +n, 11],
    ["queries", ([, , ...rest]) => /1.*2/.test(rest.map(([kind]) => kind).join("")), 11],
    ["maze", ([, ...board]) => board.some(([row]) => row.includes("#S")), 5],
    ["cases", ([, ...lines]) => lines.some((line, at) => at % 2 === 0 && +line[1] > 2), 14],
    ["closedByZeros", (lines) => lines.some((line) => line.join("").includes("101")), 10],
  ])("%s shrinks, and no invalid input is ever tried", async (name, fails, most) => {
    const { tried, smallest } = await shrink(KINDS[name].generate, fails);
    expect(tried.filter((text) => !KINDS[name].isValid(linesOf(text)))).toEqual([]);
    expect(countValues(smallest), smallest).toBeLessThanOrEqual(most);
  });

  test.each(Object.entries(KINDS))(
    "tiny and varied inputs of %s are valid, or refused",
    (_, kind) => {
      const { shrinking } = learntFrom(kind.generate);
      const random = new Random(1);
      const drawn = Array.from({ length: 200 }, () =>
        shrinking.vary(shrinking.tiny(random, 12), random),
      );
      const kept = drawn.filter((text) => shrinking.isValid(text));
      expect(kept.length).toBeGreaterThan(0);
      expect(kept.filter((text) => !kind.isValid(linesOf(text)))).toEqual([]);
    },
  );

  test("a least count that keeps coming up is a limit", async () => {
    const polygon: Kind["generate"] = (random) => {
      const n = random.int(3, 8);
      return [[n], ...Array.from({ length: n }, () => [random.int(10, 99), random.int(10, 99)])];
    };
    expect(linesOf((await shrink(polygon, () => true)).smallest)[0]).toEqual(["3"]);
  });

  test("words keep their shape", async () => {
    const trees: Kind["generate"] = (random) => {
      const n = random.int(2, 9);
      const word = () => random.pick("+-") + random.pick(["oak", "elm", "fir", "yew", "birch"]);
      return [[n], Array.from({ length: n }, word)];
    };
    const { tried, smallest } = await shrink(trees, ([, row]) => row.join("").includes("+"));
    const words = tried.flatMap((text) => linesOf(text)[1]);
    expect(words.filter((word) => !/^[+-][a-z]+$/.test(word))).toEqual([]);
    expect(countValues(smallest)).toBe(3);
  });

  test.each<[string, (shares: number[]) => number[][]]>([
    ["is always 100", (shares) => [[shares.length + 1], [...shares, 100 - sum(shares)]]],
    ["is given", (shares) => [[shares.length, sum(shares)], shares]],
  ])("a sum that %s is kept", async (_, linesWith) => {
    const generate: Kind["generate"] = (random) =>
      linesWith(Array.from({ length: random.int(2, 9) }, () => random.int(1, 10)));
    const { tried, smallest } = await shrink(generate, ([, row]) => row.length > 3);
    const broken = tried.map(linesOf).filter(([[, total = 100], row]) => sum(row) !== +total);
    expect(broken).toEqual([]);
    expect(linesOf(smallest)[1]).toHaveLength(4);
  });

  test("two lists of like lines each keep their own sum", async () => {
    const roads: Kind["generate"] = (random) => {
      const road = (parts: number) => {
        const lengths = times(parts - 1, () => random.int(1, 15));
        return [...lengths, 100 - sum(lengths)].map((length) => [length, random.int(1, 100)]);
      };
      const [n, m] = [random.int(1, 6), random.int(1, 6)];
      return [[n, m], ...road(n), ...road(m)];
    };
    const { tried, smallest } = await shrink(roads, ([[, m]]) => +m > 1);
    const totals = tried.map(linesOf).flatMap(([[n], ...parts]) => {
      const lengths = parts.map(([length]) => length);
      return [sum(lengths.slice(0, +n)), sum(lengths.slice(+n))];
    });
    expect(new Set(totals)).toEqual(new Set([100]));
    expect(linesOf(smallest)[0]).toEqual(["1", "2"]);
  });

  test("a column and a direction stay among the values that they had", () => {
    const { shrinking } = learntFrom((random) => {
      const [width, drops] = [random.int(5, 7), random.int(1, 8)];
      return [[width, drops], ...times(drops, () => [random.int(2, width - 1), random.int(0, 3)])];
    });
    const random = new Random(1);
    const drawn = times(200, () => shrinking.vary(shrinking.tiny(random, 6), random));
    const drops = drawn.flatMap((text) => linesOf(text).slice(1));
    expect(drops.length).toBeGreaterThan(0);
    expect(drops.filter(([column, direction]) => +column < 2 || +direction > 3)).toEqual([]);
  });

  test.each<[string, Kind["generate"], Fails, string]>([
    [
      "sentences",
      (random) => times(random.int(3, 9), () => times(random.int(1, 6), () => random.pick(WORDS))),
      (lines) => lines.flat().includes("바다"),
      "바다\n해\n해\n",
    ],
    [
      "cases with a blank line before each",
      (random) => {
        const count = random.int(1, 5);
        const one = (n = random.int(1, 9)) => [[], [n], times(n, () => random.int(1, 9))];
        return [[count], ...times(count, () => one()).flat()];
      },
      (lines) => lines.some((line, at) => at % 3 === 0 && at > 0 && line.includes("7")),
      "1\n\n1\n7\n",
    ],
  ])("%s shrink too", async (_, generate, fails, expected) => {
    const { smallest } = await shrink(generate, fails);
    expect(smallest.split("\n").sort()).toEqual(expected.split("\n").sort());
  });

  test("lines that a number counts in an unknown way are left alone", async () => {
    const product: Kind["generate"] = (random) => {
      const [n, m] = [random.int(2, 6), random.int(2, 6)];
      return [[n, m], ...Array.from({ length: n * m + 2 }, () => [random.int(10, 99)])];
    };
    const { tried } = await shrink(product, () => true);
    const keepsCount = ([[n, m], ...rest]: string[][]) => rest.length === +n * +m + 2;
    expect(tried.length).toBeGreaterThan(0);
    expect(tried.filter((text) => !keepsCount(linesOf(text)))).toEqual([]);
  });
});

describe("with a validator", () => {
  test("values and counts go below those of the generator", async () => {
    const kind: Kind = KINDS.cases;
    expect((await shrink(kind.generate, () => true, kind.isValid)).smallest).toBe("1\n1 1\n1\n");
  });

  const heavyInputs = async ({ generate, isValid }: Kind) => {
    const limits = (await learntFrom(generate, isValid).limits())!;
    const texts: string[][][] = [];
    for await (const { text } of limits.large(new Random(1), false)) texts.push(linesOf(text));
    return texts.filter(isValid);
  };

  test.each<[keyof typeof KINDS, string]>([
    ["distinct", "2000"],
    ["sorted", "2000"],
    ["permutation", "2000"],
    ["tree", "2000"],
    ["graph", "1000 3000"],
    ["queries", "2000 500"],
    ["maze", "50 50"],
    ["closedByZeros", "50 50"],
  ])("%s is pushed to its limits, %s", async (name, header) => {
    const atLimits = (await heavyInputs(KINDS[name])).filter(
      ([first]) => first.join(" ") === header,
    );
    expect(atLimits.length).toBeGreaterThanOrEqual(3);
  });

  test("values are pushed to their limits too", async () => {
    expect((await heavyInputs(KINDS.sorted)).flat(2)).toEqual(
      expect.arrayContaining(["1000000", "-1000000"]),
    );
  });

  test("the number of cases is raised only to a limit, and never with the other sizes", async () => {
    const countsOf = async (kind: Kind) =>
      new Set((await heavyInputs(kind)).map(([[count], [n]]) => `${count} ${+n > 15}`));
    const limited: Kind = {
      generate: KINDS.cases.generate,
      isValid: (lines) => +lines[0][0] <= 300 && KINDS.cases.isValid(lines),
    };
    expect(await countsOf(limited)).toEqual(new Set(["1 true", "300 false"]));
  });

  const reachesLimits = async (generate: Kind["generate"], isValid: Kind["isValid"]) => {
    const limits = (await learntFrom(generate, isValid).limits())!;
    for await (const { text, isLargest } of limits.large(new Random(1), false)) {
      if (isLargest && isValid(linesOf(text))) return true;
    }
    return false;
  };

  test("it knows whether it reached the largest sizes", async () => {
    expect(await reachesLimits(KINDS.sorted.generate, KINDS.sorted.isValid)).toBe(true);
    const squares: Kind["generate"] = (random) => {
      const n = random.int(3, 9);
      return [[n], Array.from({ length: n }, () => random.int(2, 30) ** 2)];
    };
    const areSquares = ([[n], row]: string[][]) =>
      +n === row.length && row.every((value) => +value > 1 && Number.isInteger(Math.sqrt(+value)));
    const varies = (lines: string[][]) => areSquares(lines) && new Set(lines[1]).size > 1;
    expect(await reachesLimits(squares, varies)).toBe(false);
  });

  test("a validator that cannot finish a large input ends the growth, and not the check", async () => {
    const learnt = new LearntInputs(async (text) => {
      if (Number.parseInt(text) > 500) throw new UserError({ en: "Too slow", ko: "시간 초과" });
      return undefined;
    });
    for (const text of outputsOf(KINDS.sorted.generate)) learnt.learn(text);
    const made = [];
    for await (const input of (await learnt.limits())!.large(new Random(1), false))
      made.push(input);
    expect(Math.max(...made.map(({ text }) => Number.parseInt(text)))).toBe(500);
    expect(made.filter(({ isLargest }) => isLargest)).toEqual([]);
  });

  test("a limit that is not round is taken from the validator's words", async () => {
    const learnt = new LearntInputs(async (text) =>
      Number.parseInt(text) > 1234 ? "n is not in the range [1, 1234]" : undefined,
    );
    for (const text of outputsOf(KINDS.sorted.generate)) learnt.learn(text);
    const sizes = [];
    for await (const { text } of (await learnt.limits())!.large(new Random(1), false)) {
      sizes.push(Number.parseInt(text));
    }
    expect(Math.max(...sizes)).toBe(1234);
  });
});
