import type { PrepareOptions, SourceTarget } from "../../../languages/prepare/plan.js";
import { Random } from "../../../support/random.js";
import type { Checkable } from "../../checkable.js";
import type { Trial } from "../../harness.js";
import type { BatchOutcome } from "../../locate/copies.js";
import { millisecondsOf } from "../../locate/search/steps.js";
import { gather, varied } from "../../shrink/neighbours.js";
import { TestCase } from "../../test-case.js";
import { Corpus } from "./corpus.js";
import { CountingCopies, type CountingCopy } from "./counting-copy.js";
import { thinnedOut } from "../../../support/thin-out.js";

/** Gives inputs that are worth a real run, starting from those that have passed. */
export type Guide = (passed: readonly Trial[], seed: number) => AsyncIterable<unknown>;

/** The work that the copies may do, as their pace estimates it. So the clock decides nothing. */
const MILLISECONDS = 1500;
const ROUND = { inputs: 250, most: 40 };
/** After this many rounds in a row with nothing new, there is little left to find. */
const FRUITLESS_ROUNDS = 6;
/** One change keeps most of what made an input new. */
const CHANGES = [1, 1, 1, 2, 3];
const STARTS = { inputs: 150, characters: 300 };
/** A longer input makes every run dearer, and a small one can nearly always do the same. */
const MOST_CHARACTERS = 600;
/** Where outputs may differ and still be right, the real judge is asked only this often in a round. */
const SUSPECTS_PER_ROUND = 8;

/**
 * Keeps and varies the inputs that do something new in the program or in the reference. Copies of
 * both run thousands of them; only the new ones, and those on which they differ, are passed on.
 */
export function guideFor(
  problem: Checkable,
  program: SourceTarget,
  options: PrepareOptions,
  jobs: number,
): Guide | undefined {
  const { referenceSource: reference } = problem;
  if (!problem.adopt) return undefined;
  return async function* (passed, seed) {
    const starts = startsAmong(passed);
    if (starts.length === 0) return;
    const builder = new CountingCopies(options, jobs);
    try {
      const own = await builder.of(program, starts[0].text);
      const other = reference && (await builder.of(reference, starts[0].text));
      const copies = [own, other].filter((copy) => copy !== undefined);
      if (copies.length > 0) yield* explore(problem, copies, starts, new Random(seed));
    } finally {
      await builder.dispose();
    }
  };
}

/** The last of the copies gives the answers: the reference's, if there is one. */
async function* explore(
  problem: Checkable,
  copies: readonly CountingCopy[],
  starts: readonly TestCase[],
  random: Random,
): AsyncGenerator {
  const corpus = new Corpus();
  const seen = new Set<string>();
  let spent = 0;
  let fruitless = 0;
  let inputs = starts;

  for (let round = 0; round < ROUND.most; round++) {
    const texts = inputs.map(({ text }) => text);
    for (const text of texts) seen.add(text);
    const byCopy = await Promise.all(copies.map((copy) => copy.run(texts)));
    spent += Math.max(...copies.map((copy, at) => costOf(copy, byCopy[at])));

    let suspects = 0;
    fruitless++;
    for (const [at, testCase] of inputs.entries()) {
      const outcomes = byCopy.map((ofCopy) => ofCopy[at]);
      const answer = outcomes.at(-1)!.stdout ?? "";
      // An input that the reference cannot answer leads nowhere.
      if (copies.length > 1 && outcomes.at(-1)!.ending !== "finished") continue;
      const isNew = corpus.isNew(outcomes, answer);
      if (!isNew && !(isSuspect(outcomes) && suspects++ < SUSPECTS_PER_ROUND)) continue;
      const input = await problem.adopt!(testCase.input);
      if (input === undefined) continue;
      if (isNew) {
        corpus.add(new TestCase(problem, input), outcomes, answer);
        fruitless = 0;
      }
      yield input;
    }

    if (corpus.isEmpty || spent > MILLISECONDS || fruitless === FRUITLESS_ROUNDS) return;
    const draw = (): unknown =>
      varied(problem, corpus.pick(random).input, random.pick(CHANGES), random);
    inputs = gather(problem, ROUND.inputs, draw).filter(
      ({ text }) => !seen.has(text) && text.length <= MOST_CHARACTERS,
    );
  }
}

function startsAmong(passed: readonly Trial[]): TestCase[] {
  const small = passed
    .map(({ testCase }) => testCase)
    .filter(({ text }) => text.length <= STARTS.characters);
  return thinnedOut(small, STARTS.inputs);
}

function isSuspect([own, reference = own]: readonly BatchOutcome[]): boolean {
  const valuesOf = ({ stdout = "" }: BatchOutcome): string => stdout.trim().split(/\s+/).join(" ");
  return own.ending === "failed" || valuesOf(own) !== valuesOf(reference);
}

function costOf({ pace }: CountingCopy, outcomes: readonly BatchOutcome[]): number {
  return outcomes.reduce((sum, one) => sum + millisecondsOf(one, pace), pace.millisecondsPerStart);
}
