import type { SourceTarget } from "../../languages/prepare/plan.js";
import { languageOfFile } from "../../languages/registry.js";
import type { Evidence } from "../evidence.js";
import type { CountingCopies, CountingCopy } from "../search/guided/counting-copy.js";
import type { TestCase } from "../test-case.js";
import type { BulkAnswers } from "./input-supply.js";

/** The copy must give the known answers of this many failing inputs, and as many passing ones. */
const AUDITED = 12;

/**
 * The same evidence, whose new inputs are answered by a copy of the reference. A script takes ten
 * times as long for an answer in a process of its own. An output that differs from the copy's is
 * still judged by the reference itself.
 */
export async function withCopiedAnswers(
  evidence: Evidence,
  builder: CountingCopies,
): Promise<Evidence> {
  const { referenceSource: reference } = evidence;
  if (!reference || !(await isScript(reference))) return evidence;
  const copy = await builder.of(reference, evidence.failing.at(0)?.testCase.text ?? "");
  if (!copy || !(await isFaithful(copy, evidence))) return evidence;

  const answers = new WeakMap<TestCase, string>();
  const inBulk: BulkAnswers = async (testCases) => {
    const outcomes = await copy.run(testCases.map(({ text }) => text));
    for (const [at, { ending, stdout }] of outcomes.entries()) {
      if (ending === "finished" && stdout) answers.set(testCases[at], stdout);
    }
    return new Set(testCases.filter((one) => answers.has(one)));
  };
  return {
    ...evidence,
    fresh: (count) => evidence.fresh(count, inBulk),
    near: (around, count) => evidence.near(around, count, inBulk),
    accepts: async (testCase, stdout, reading) =>
      answers.get(testCase) === stdout || evidence.accepts(testCase, stdout, reading),
  };
}

/** The build of a compiled copy would cost more than it saves. */
async function isScript({ source }: SourceTarget): Promise<boolean> {
  const editing = await languageOfFile(source).editing?.();
  return editing !== undefined && !editing.dialect.compiler;
}

/** The guard may block something that the reference needs. */
async function isFaithful(copy: CountingCopy, { failing, passing }: Evidence): Promise<boolean> {
  const known = [failing, passing].flatMap((trials) =>
    trials.filter(({ expected }) => expected !== undefined).slice(0, AUDITED),
  );
  const outcomes = await copy.run(known.map(({ testCase }) => testCase.text));
  const agrees = known.every(
    ({ expected }, at) => outcomes[at].stdout?.trim() === expected!.trim(),
  );
  return agrees && known.length >= AUDITED;
}
