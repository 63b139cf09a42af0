import { expect, onTestFinished, test, vi } from "vitest";
import { withCopiedAnswers } from "../../src/check/locate/copied-answers.js";
import { CountingCopies } from "../../src/check/search/guided/counting-copy.js";
import { checkSums, sum, sums } from "../check/own-problem.js";
import { lacks } from "../support/compilers.js";
import { desk } from "../own-problem/own-problem.js";

const SUM = "sum(map(int, input().split()))";

/** Draws 50 new inputs, and tells how often the reference itself was asked to accept their answers. */
async function drawnWith(reference: string) {
  const expected = vi.fn((one: Parameters<typeof sums.expected>[0]) => sums.expected(one));
  const { evidence } = await checkSums(([row]) => `${sum(row) - Number(row.includes(9))}\n`, {
    expected,
    referenceSource: { source: desk({ "ref.py": reference })("ref.py") },
    shrinking: { ...sums.shrinking, tiny: (random) => [random.int(10, 9999)] },
  });
  const builder = new CountingCopies({ limits: sums.judgeLimits }, 1);
  onTestFinished(() => builder.dispose());
  const copied = await withCopiedAnswers(evidence!, builder);
  const fresh = await copied.fresh(50);
  expected.mockClear();
  for (const one of fresh) {
    expect(await copied.accepts(one, `${sum(one.input as number[])}\n`)).toBe(true);
  }
  return { copied, fresh, asked: expected.mock.calls.length };
}

test.skipIf(lacks("python"))("a copy of the reference answers the new inputs", async () => {
  const { copied, fresh, asked } = await drawnWith(`print(${SUM})`);
  expect([fresh.length, asked]).toEqual([50, 0]);
  expect(await copied.accepts(fresh[0], "-1\n")).toBe(false);
});

test.skipIf(lacks("python"))("a copy that answers differently is not used", async () => {
  const { asked } = await drawnWith(`print(${SUM} + ('gridtrace_step' in globals()))`);
  expect(asked).toBe(50);
});
