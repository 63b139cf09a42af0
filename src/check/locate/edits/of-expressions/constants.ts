import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { fitted, replace, type Clues, type Edit, type Mismatch } from "../edit.js";

const LARGE = 50;
/** A bug at a limit, such as turn 1,000, shows only on long runs, where few edits can be tried. */
const AT_A_LIMIT = 0.5;
const INFINITY = 2_000_000_000;
const SMALLEST_INFINITY = 9;
const LARGE_LIMIT = 100_000;
/** Enough for the arrays of most problems. */
const LONGEST_INPUT = 200_005;
const MODULI = [998_244_353, 1_000_000_007];
const MOST_OF_THE_INPUT = 12;
const OPPOSITE: Readonly<Record<string, string>> = {
  true: "false",
  false: "true",
  True: "False",
  False: "True",
};
const CHARACTER = /^(["'])[^\\\s]\1$/;

/** Another number, truth value or character. */
export function* constants(source: SourceTree, { input, mismatch }: Clues): Iterable<Edit> {
  const literals = source.all("number").map(withSign);
  const used = [...new Set(literals.map(valueOf))].filter(Number.isSafeInteger);
  for (const literal of literals) {
    for (const [value, cost] of [...othersFor(literal, used), ...offBy(literal, mismatch)]) {
      const isAfterSign = value < 0 && /[-+]/.test(source.text[literal.from - 1]);
      const text = isAfterSign ? fitted(`${value}`, "+", literal, source) : `${value}`;
      yield replace(literal, text, cost, `${literal.text} to ${value}`);
    }
  }

  yield* widerLimits(literals, source);

  for (const literal of source.all("boolean")) {
    // A compiler may reject the body of a loop that it knows never to start.
    if (literal.role !== "condition" || !source.dialect.compiler?.refusesUnreachableCode)
      yield replace(literal, OPPOSITE[literal.text], 1, "opposite");
  }

  const characters = source.all("string").filter(({ text }) => CHARACTER.test(text));
  const inInput = [...new Set(input.match(/[^\s\d"'\\]/g))].slice(0, MOST_OF_THE_INPUT);
  for (const literal of characters) {
    const [quote] = literal.text;
    const letters = [...characters.map(({ text }) => text[1]), literal.text[1].toUpperCase()];
    for (const letter of new Set(letters))
      yield replace(literal, quote + letter + quote, 2, letter);
    for (const letter of inInput) yield replace(literal, quote + letter + quote, 3.5, letter);
  }
}

function othersFor(literal: Node, used: readonly number[]): [value: number, cost: number][] {
  const value = valueOf(literal);
  if (!Number.isSafeInteger(value)) return [];
  const costing = (cost: number, values: number[]): [number, number][] =>
    values.map((one) => [one, cost]);
  // Each new size costs a build, and only a larger one can help.
  if (isDeclaredSize(literal))
    return [...costing(2, [2 * value]), ...costing(3, largerSizes(value))];

  const near = costing(Math.abs(value) < LARGE ? 1 : AT_A_LIMIT, [value + 1, value - 1]);
  if (Math.abs(value) < LARGE) {
    const small = used.filter((one) => Math.abs(one) < LARGE).slice(0, 8);
    // A value that stands for infinity must not just grow until the inputs in hand fit.
    const infinity = literal.role === "value" && value >= SMALLEST_INFINITY ? [INFINITY] : [];
    return [
      ...near,
      ...costing(2, [...infinity, 0, 1, -value, value + 2, value - 2]),
      ...costing(4, small),
    ];
  }
  const larger = [Math.sign(value) * INFINITY, 1000 * value, 100 * value, 10 * value];
  const fitting = larger.filter((one) => Math.abs(one) <= INFINITY);
  const moduli = value >= MODULI[0] / 10 ? MODULI : [];
  const large = [...used.filter((one) => Math.abs(one) >= LARGE), ...moduli];
  // A start at infinity, for what should start at nothing or at the other infinity.
  const starts = literal.role === "value" ? [0, -value] : [];
  return [
    ...near,
    ...costing(2, [...fitting, Math.trunc(value / 10)]),
    ...costing(3, [...large, ...starts]),
  ];
}

/** The number that would make up the difference between the two outputs. */
function offBy(literal: Node, mismatch?: Mismatch): [value: number, cost: number][] {
  if (!mismatch?.printed || isDeclaredSize(literal)) return [];
  const value = valueOf(literal) + Number(mismatch.expected) - Number(mismatch.printed);
  return Number.isInteger(value) && Math.abs(value) < INFINITY ? [[value, 5]] : [];
}

function largerSizes(size: number): number[] {
  return size < LONGEST_INPUT / 10 ? [10 * size, LONGEST_INPUT] : [10 * size];
}

/** A limit or an infinity that is too small for integers of 64 bits. */
function* widerLimits(literals: readonly Node[], { dialect }: SourceTree): Iterable<Edit> {
  for (const literal of literals) {
    const value = valueOf(literal);
    if (Math.abs(value) < LARGE_LIMIT || literal.role !== "value") continue;
    const limit = `${Math.sign(value)}${"0".repeat(18)}${dialect.compiler ? "L" : ""}`;
    yield replace(literal, limit, 3, "wider limit");
  }
}

function isDeclaredSize({ parent, text }: Node): boolean {
  return (
    parent!.is("other") &&
    parent!.parent!.closest("declaration") !== undefined &&
    parent!.text.endsWith(`[${text}]`)
  );
}

function withSign(number: Node): Node {
  return number.parent!.is("unary") && number.parent!.text.startsWith("-")
    ? number.parent!
    : number;
}

function valueOf({ text }: Node): number {
  return Number(text.replace(/[\s_']|[lL]+$/g, ""));
}
