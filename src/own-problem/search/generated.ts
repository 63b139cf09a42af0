import type { SearchPart } from "../../check/checkable.js";
import { Random } from "../../support/random.js";
import type { ProblemParts } from "../parts.js";
import { variation, type OwnInput, type VouchedInput } from "../input.js";
import { SEEDS } from "../programs/generator.js";
import { isFit } from "./adopt.js";
import { runAhead } from "./spare.js";
import { countValues } from "../../input/infer/shape/text.js";

const QUOTAS = {
  quick: { generated: 128, crowded: 100, boundary: 50 },
  slow: { generated: 100, crowded: 40, boundary: 20 },
};
/** Generators of large inputs are stopped once they have printed this much. */
const MOST_CHARACTERS = 20_000_000;
/** A longer input is run alone, with its memory measured. */
const LIGHT_CHARACTERS = 20_000;
/** Inputs are sorted by size in batches, so that the first failure is a small one. */
const BATCH = 48;
/** With fewer answers than this, a brute force is given small inputs that are like them. */
const FEW_COMPARED = 20;
const CUT_SIZES = { values: [4, 6, 8, 12, 16, 24, 40], each: 12 };
/** The share of the time limit that an accepted solution may take on one of the problem's own inputs. */
const SHARE_OF_LIMIT = 0.75;
const DRAWS_PER_INPUT = 3;
const INPUTS_TO_TELL_CASES = 8;

/** The problem's own inputs, and then those that they stop short of. */
export function generatedParts(
  parts: ProblemParts,
  seed: number,
  startsSlowly: boolean,
): SearchPart<OwnInput>[] {
  const { generators, samples, largeInputs, reference, learnt } = parts;
  const quotas = QUOTAS[startsSlowly ? "slow" : "quick"];
  const random = new Random(seed);
  const heavy: VouchedInput[] = [];
  let compared = 0;
  let uncompared = 0;

  async function* genuine(
    inputs: readonly VouchedInput[],
    isHeavy = false,
  ): AsyncGenerator<OwnInput> {
    for (const input of inputs) {
      const { text } = input;
      if (!isHeavy && text.length > LIGHT_CHARACTERS) {
        heavy.push(input);
        continue;
      }
      // A package's tests and answers are the judge's own, and need no second opinion.
      if (parts.isWhole && input.answer !== undefined) {
        learnt?.learn(text);
        yield input;
        continue;
      }
      await parts.validity.require(input);
      if ((await reference?.allows(text)) === false) continue;
      learnt?.learn(text);
      if ((await reference?.answer(input)) === undefined) uncompared++;
      else compared++;
      await reference?.requireAgreement(input);
      if ((await reference?.keepsLimits(text, SHARE_OF_LIMIT)) ?? true) yield input;
      else parts.tooHeavy.add(text);
    }
  }

  async function* generated(): AsyncGenerator<OwnInput> {
    // Each generator gets the same seeds, and the next `--seed` gets the next ones.
    const rounds = Math.ceil(quotas.generated / Math.max(1, Math.min(2, generators.length)));
    let batch: VouchedInput[] = [];
    let characters = 0;
    for (let round = 0; round < rounds && characters < MOST_CHARACTERS; round++) {
      const own = 1 + (((seed - 1) * QUOTAS.quick.generated + round + SEEDS) % SEEDS);
      for (const generator of generators) batch.push(await generator.input(own));
      for (const { text } of batch.slice(-generators.length)) characters += text.length;
      if (batch.length < BATCH) continue;
      // The first batch has often been seen, and a failure in it should not wait for the rest.
      if (round >= BATCH) await runAhead(parts, batch);
      yield* genuine(bySize(batch));
      batch = [];
    }
    yield* genuine(bySize(batch));
  }

  async function* cutForBruteForce(): AsyncGenerator<OwnInput> {
    if (!learnt || !reference || compared >= FEW_COMPARED) return;
    const [shortest] = bySize(heavy);
    if (shortest && (await reference.answer(shortest)) === undefined) uncompared++;
    if (uncompared === 0) return;
    for (const values of CUT_SIZES.values) {
      for (let count = 0; count < CUT_SIZES.each; count++) {
        const text = learnt.shrinking.tiny(random, values);
        if (countValues(text) <= 4 * values && (await isFit(parts, text)))
          yield variation(text, parts.validity.authority);
      }
    }
  }

  async function* pushed(step: "crowded" | "boundary"): AsyncGenerator<OwnInput> {
    const made = new Set<string>();
    const limits = await learnt?.limits();
    for (let draws = 0; limits && draws < DRAWS_PER_INPUT * quotas[step]; draws++) {
      const text = limits[step](random);
      if (!text || made.has(text) || text.length > LIGHT_CHARACTERS || !(await isFit(parts, text)))
        continue;
      yield variation(text, parts.validity.authority);
      if (made.add(text).size === quotas[step]) return;
    }
  }

  async function* large(): AsyncGenerator<OwnInput> {
    yield* genuine(bySize(heavy), true);
    for (const print of largeInputs) yield* genuine(await print(), true);
    const limits = await learnt?.limits();
    if (!limits) return;
    for await (const { text, isLargest } of limits.large(random, await areLinesCases(parts))) {
      if (await isFit(parts, text))
        yield { ...variation(text, parts.validity.authority), isLargest };
    }
  }

  return [
    { step: "samples", inputs: genuine(samples) },
    { step: "generated", inputs: generated() },
    { step: "crowded", inputs: cutForBruteForce() },
    { step: "crowded", inputs: pushed("crowded") },
    { step: "boundary", inputs: pushed("boundary") },
    { step: "heavy", inputs: large() },
  ];
}

/** Whether an input is a count of lines, and each line gets an answer: then they are test cases. */
async function areLinesCases({ learnt, reference }: ProblemParts): Promise<boolean> {
  if (!reference || !learnt?.isListOfLines()) return false;
  for (const text of learnt.infer().texts.slice(-INPUTS_TO_TELL_CASES)) {
    const answer = await reference.answer({ text, origin: "generator" });
    const lines = answer?.trim().split("\n").length ?? Infinity;
    if (lines < Number.parseInt(text)) return false;
  }
  return true;
}

function bySize(inputs: readonly VouchedInput[]): VouchedInput[] {
  return inputs.toSorted((a, b) => a.text.length - b.text.length);
}
