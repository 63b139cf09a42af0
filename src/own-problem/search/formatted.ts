import type { SearchPart } from "../../check/checkable.js";
import type { Pass, Shrinking } from "../../input/shrink/shrinking.js";
import { InputError } from "../../input/input-error.js";
import { Random } from "../../support/random.js";
import type { Format, FormatInput } from "../../input/format/index.js";
import { PLAIN } from "../../input/format/recipes.js";
import type { OwnInput } from "../input.js";
import { fault, inputShown, type Wording } from "../messages.js";
import type { ProblemParts } from "../parts.js";
import type { FormatFile } from "../programs/validity.js";
import { runAhead } from "./spare.js";
import { countValues } from "../../input/infer/shape/text.js";

const QUOTAS = {
  quick: { crowded: 200, boundary: 80, even: 60 },
  slow: { crowded: 100, boundary: 40, even: 10 },
};
const LARGEST = { crowded: 8, boundary: 20 };
/** Values of these sizes come first, since one large number can be too much for a brute force. */
const MAGNITUDES = [3, 10, 100];
const LARGER_MAGNITUDES = [10 ** 3, 10 ** 5, undefined, undefined];
/** Between the small sizes and the limits, this many families are tried at each size. */
const FAMILIES_A_RUNG = 2;
/** The cases of each input that holds thousands. */
const PACKED = [
  { size: 3, magnitude: 10 },
  { size: 4, magnitude: undefined },
  { size: 6, magnitude: 10 },
  { size: 8, magnitude: 100 },
];
const MOST_CHARACTERS = 100_000_000;
const FIRST_BATCH = 4;
const BATCH_GROWTH = 4;

interface Printed {
  readonly input: FormatInput;
  readonly text: string;
}

/** Inputs from a format file: tiny ones, then edge values, then ever larger ones up to the limits. */
export function formattedParts(
  parts: ProblemParts,
  { file, format }: FormatFile,
  seed: number,
  startsSlowly: boolean,
): SearchPart<OwnInput>[] {
  const { validity, reference, constants } = parts;
  const { families, sizes } = format;
  const quotas = QUOTAS[startsSlowly ? "slow" : "quick"];
  const random = new Random(seed);
  let refusal: { text: string; why: Wording } | undefined;
  let valid = 0;

  async function* checked(
    inputs: Iterable<Printed> | AsyncIterable<Printed>,
  ): AsyncGenerator<OwnInput> {
    let characters = 0;
    for await (const { input, text } of inputs) {
      if ((characters += text.length) > MOST_CHARACTERS) break;
      // A validator may know rules that the format cannot state.
      const why = await validity.askValidator(text);
      if (why) refusal = { text, why };
      if (why) continue;
      valid++;
      if ((await reference?.allows(text)) === false) continue;
      const drawn: OwnInput = {
        text,
        origin: "format",
        voucher: () => file,
        extent: format.extentOf(input),
        measure: format.shrinking.measure(input),
      };
      // Its crash is news at once, even where the program fails first.
      await reference?.answer(drawn);
      yield drawn;
    }
    if (valid > 0 || !refusal) return;
    const { text, why } = refusal;
    throw fault((m, language) => m.allRefused(file, why(m, language)), inputShown(text));
  }

  function* printed(inputs: Iterable<FormatInput>): Generator<Printed> {
    for (const input of inputs) yield { input, text: format.print(input) };
  }

  /** The problem's programs get ever larger batches, so that an early failure waits for few runs. */
  async function* batched(inputs: Iterable<FormatInput>): AsyncGenerator<Printed> {
    const waiting = [...printed(inputs)];
    for (let size = FIRST_BATCH; waiting.length > 0; size *= BATCH_GROWTH) {
      const batch = waiting.splice(0, size);
      await runAhead(parts, batch);
      yield* batch;
    }
  }

  function* light(
    step: "crowded" | "boundary",
    magnitudes: readonly (number | undefined)[],
  ): Generator<FormatInput> {
    const rungs = sizes.filter((size, at) => at === 0 || size <= LARGEST[step]);
    for (let made = 0; made < quotas[step]; made++) {
      const size = rungs[Math.floor((made / quotas[step]) * rungs.length)];
      yield families[made % families.length].generate(random, size, random.pick(magnitudes), {
        constants,
      });
    }
  }

  /** The other families favour notable values, and would seldom meet a bug at 737 of 1..1000. */
  function* even(): Generator<FormatInput> {
    const plain = families.find(({ name }) => name === PLAIN.name)!;
    for (let made = 0; made < quotas.even; made++) {
      yield plain.generate(random, random.int(1, LARGEST.boundary));
    }
  }

  /** One run then tries thousands of cases. They grow for as long as the reference keeps up. */
  async function* packed(): AsyncGenerator<Printed> {
    if (!format.smallCases) return;
    for (const { size, magnitude } of PACKED) {
      const input = format.smallCases.generate(random, size, magnitude, { constants });
      const text = format.print(input);
      if ((await reference?.managesManyCases(text)) === false) return;
      yield { input, text };
    }
  }

  function* heavy(): Generator<FormatInput> {
    const full = families.filter(({ isFull }) => isFull);
    let turn = 0;
    for (const size of sizes.slice(0, -1).filter((size) => size > LARGEST.boundary)) {
      for (let count = 0; count < FAMILIES_A_RUNG; count++) {
        yield full[turn++ % full.length].generate(random, size);
      }
    }
    for (const family of families) yield family.generate(random, sizes.at(-1)!);
  }

  return [
    { step: "crowded", inputs: checked(batched(light("crowded", MAGNITUDES))) },
    { step: "boundary", inputs: checked(batched(light("boundary", LARGER_MAGNITUDES))) },
    { step: "crowded", inputs: checked(batched(even())) },
    { step: "together", inputs: checked(packed()) },
    { step: "heavy", inputs: checked(printed(heavy())) },
  ];
}

/** Each test case of a valid input as an input of its own. None, if the format forbids one alone. */
export function casesOf(format: Format, text: string): string[] {
  const alone = format.read(text).map((one) => [one]);
  return alone.every((one) => format.shrinking.isValid(one))
    ? alone.map((one) => format.print(one))
    : [];
}

/** The format's own shrinker, on texts. */
export function formatShrinking(format: Format, constants?: readonly number[]): Shrinking<string> {
  const { shrinking } = format;
  // Each text was printed from an input just before, and is asked about a few times in a row.
  let last: { text: string; input: FormatInput } | undefined;
  const print = (input: FormatInput): string => (last = { input, text: format.print(input) }).text;
  const read = (text: string): FormatInput =>
    (last = last?.text === text ? last : { text, input: format.read(text) }).input;
  const printValid = (input: FormatInput | undefined): string | undefined =>
    input && shrinking.isValid(input) ? print(input) : undefined;
  return {
    measure(text) {
      try {
        return shrinking.measure(read(text));
      } catch (error) {
        // A user's case that breaks the format is run too, for a note.
        if (error instanceof InputError) return [countValues(text)];
        throw error;
      }
    },
    isValid: () => true,
    passes: shrinking.passes.map(
      (pass): Pass<string> =>
        function* (text) {
          for (const move of pass(read(text))) {
            yield { from: move.from, to: move.to, at: (value) => printValid(move.at(value)) };
          }
        },
    ),
    tiny: (random, size) =>
      printValid(shrinking.tiny(random, size)) ?? print(format.families[0].generate(random, 1)),
    vary: (text, random) => printValid(shrinking.vary(read(text), random, { constants })) ?? text,
  };
}
