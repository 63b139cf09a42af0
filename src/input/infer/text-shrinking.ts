import { lesser, greater, type Interval } from "../layout/whole.js";
import type { Format, FormatInput } from "../format/index.js";
import type { Pass, Shrinking } from "../shrink/shrinking.js";
import type { Fact } from "./facts/fact.js";
import { closeAbove, type Inference, type Quantity } from "./infer.js";
import { inferredFormat, readIfValid } from "./inferred-format.js";
import { measureText, PLAIN_PASSES } from "./plain-shrinking.js";

/** What is known of a problem's valid inputs. */
export interface KnownInputs {
  /** From the inputs so far, and from this one if it is given. */
  infer(extra?: string): Inference;
}

/** Each format has its own passes, but the list must be fixed before a failing input is known. */
const PASS_SLOTS = 64;
/** Statements often ask for two of a thing, and seldom for more. */
const USUAL_FLOOR = 2;
/** A least size up to this is taken for a limit. */
const HIGHEST_FLOOR = 4;

/**
 * Shrinks a text by the format that it shares with a generator's outputs. `isGuarded` says that a
 * validator will judge each candidate, which may then break what the outputs kept.
 */
export function textShrinking(inputs: KnownInputs, isGuarded: boolean): Shrinking<string> {
  const known: Format[][] = [];
  let last: { text: string; reads: Read[] } | undefined;

  const add = (extra?: string): Format[] => {
    const inference = inputs.infer(extra);
    const formats = isGuarded ? guardedFormats(inference) : [keepingFormat(inference)];
    known.push(formats.filter((format) => format !== undefined));
    return known.at(-1)!;
  };
  const usual = (): Format[] => known[0] ?? add();
  const readsOf = (text: string): Read[] => {
    if (last?.text === text) return last.reads;
    let reads = readAll(usual(), text);
    for (const formats of known.slice(1)) if (reads.length === 0) reads = readAll(formats, text);
    if (reads.length === 0) reads = readAll(add(text), text);
    last = { text, reads };
    return reads;
  };
  const passesFor = (text: string): Pass<string>[] => {
    const reads = readsOf(text);
    const plain = isGuarded || reads.length === 0 ? PLAIN_PASSES : [];
    return [...interleaved(reads.map(passesOf)), ...plain];
  };

  return {
    measure: measureText,
    // A format's move gives a text only if it matches that format.
    isValid: () => true,
    passes: Array.from({ length: PASS_SLOTS }, (_, slot): Pass<string> => {
      const end = slot === PASS_SLOTS - 1 ? undefined : slot + 1;
      return function* (text) {
        for (const pass of passesFor(text).slice(slot, end)) yield* pass(text);
      };
    }),
    tiny(random, values) {
      const [format] = usual();
      const input = format?.shrinking.tiny(random, values);
      return (input && printIfValid(format, input)) ?? inputs.infer().texts[0];
    },
    vary(text, random) {
      const reads = readsOf(text);
      if (reads.length === 0) return text;
      const { format, input } = random.pick(reads);
      return printIfValid(format, format.shrinking.vary(input, random)) ?? text;
    },
  };
}

/** Keeps all that the outputs kept, except that it may be smaller than they were. */
function keepingFormat(inference: Inference): Format | undefined {
  return inferredFormat(inference, {
    facts: inference.facts.map((fact) => withinSeen(fact, inference)),
    rangeOf: (quantity) => [floorOf(quantity, inference), quantity.seen[1]],
  });
}

/**
 * Keeps an index to the values that it had. A column may never be the first, and a direction may
 * only look like an index. A graph's vertices are all alike.
 */
function withinSeen(fact: Fact, { facts }: Inference): Fact {
  const { bound, field } = fact;
  const isVertex = facts.some((one) => one.kind === "graph" && one.field.section === field.section);
  return bound?.other && !isVertex ? { ...fact, bound: { ...bound, first: undefined } } : fact;
}

/** The facts keep most moves valid. The second format is for those that hold by accident. */
function guardedFormats(inference: Inference): (Format | undefined)[] {
  const stated = inference.facts.filter(({ line, bound }) => line ?? bound);
  const indices = stated.filter(({ bound }) => bound?.other && bound.first !== undefined);
  const choices = stated.length > indices.length ? [stated, indices] : [stated];
  return choices.map((facts) => inferredFormat(inference, { facts, rangeOf: towardZero }));
}

export function towardZero({ seen: [min, max] }: Quantity): Interval {
  return [lesser(min, 1), min < 0 ? greater(max, -1) : max];
}

/** A generator's least size is most often its author's choice, and not a limit of the problem. */
function floorOf(quantity: Quantity, inference: Inference): Interval[0] {
  const { kind, seen, field } = quantity;
  const [least, most] = seen;
  if (kind === "cases") return lesser(least, 1);
  const hasOneLength = field?.type.kind === "word" && least === most;
  // The k of "k of the n things" is large only because n is.
  const followsSize = closeAbove(inference, quantity).some((other) => other.kind === "size");
  if (hasOneLength || (kind === "value" && !followsSize)) return least;
  const isLimit = least <= HIGHEST_FLOOR && least < most;
  return isLimit ? least : lesser(least, USUAL_FLOOR);
}

/** A text, as one format reads it. */
interface Read {
  readonly format: Format;
  readonly input: FormatInput;
}

function readAll(formats: readonly Format[], text: string): Read[] {
  return formats.flatMap((format) => {
    const input = readIfValid(format, text);
    return input ? { format, input } : [];
  });
}

function passesOf({ format, input }: Read): Pass<string>[] {
  return format.shrinking.passes.map(
    (pass) =>
      function* () {
        for (const move of pass(input)) {
          const at = (value: number): string | undefined => printIfValid(format, move.at(value));
          yield { from: move.from, to: move.to, at };
        }
      },
  );
}

function printIfValid(format: Format, input: FormatInput | undefined): string | undefined {
  return input && format.shrinking.isValid(input) ? format.print(input) : undefined;
}

/** The first of each list, then the second of each, so that all passes that drop come first. */
function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}
