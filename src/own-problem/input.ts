import type { Extent } from "../input/format/extent.js";
import type { Pass, Shrinking } from "../input/shrink/shrinking.js";
import type { Wording } from "./messages.js";

/**
 * Where an input came from. The first three are the user's or the problem's own. We make a
 * `variation` of those to search further, and the rest while `shrinking` a failure.
 */
export type Origin = "sample" | "generator" | "format" | "variation" | "shrinking";

/** An input of a user's own problem. What is known about it travels with it. */
export interface OwnInput {
  readonly text: string;
  readonly origin: Origin;
  /** Names the sample, generator, format or validator that says it is valid. A guess has none. */
  readonly voucher?: Wording;
  /** The answer that came with it. */
  readonly answer?: string;
  /** Known if it was drawn from a format. */
  readonly extent?: Extent;
  /** Known then too, which saves reading a long text back. */
  readonly measure?: readonly number[];
  /** We made it as large as the validator allows. */
  readonly isLargest?: boolean;
}

export interface VouchedInput extends OwnInput {
  readonly voucher: Wording;
}

/** An input that we made to search further. `authority` is the format or validator that accepts it. */
export function variation(text: string, authority: string | undefined): OwnInput {
  return {
    text,
    origin: "variation",
    voucher: authority === undefined ? undefined : () => authority,
  };
}

/** Whether we made it from other inputs. A reference may never have met its like. */
export function isDerived({ origin }: OwnInput): boolean {
  return origin === "variation" || origin === "shrinking";
}

/** Shrinks inputs as it does their texts. `voucher` checks each result before it is run. */
export function shrinkingOfInputs(
  texts: Shrinking<string>,
  voucher: Wording | undefined,
): Shrinking<OwnInput> {
  const made = (text: string): OwnInput => ({ text, origin: "shrinking", voucher });
  const ofInputs = (pass: Pass<string>): Pass<OwnInput> =>
    function* (input) {
      for (const move of pass(input.text)) {
        const at = (value: number): OwnInput | undefined => {
          const text = move.at(value);
          return text === undefined ? undefined : made(text);
        };
        yield { from: move.from, to: move.to, at };
      }
    };
  return {
    measure: ({ text, measure }) => measure ?? texts.measure(text),
    isValid: ({ text }) => texts.isValid(text),
    passes: texts.passes.map(ofInputs),
    tiny: (random, records) => made(texts.tiny(random, records)),
    vary: ({ text }, random) => made(texts.vary(text, random)),
  };
}
