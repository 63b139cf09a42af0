import type { ParsedSource } from "../syntax/parsed-source.js";

/** The function that sites such as Programmers call, in place of giving a program an input. */
export const FUNCTION_NAME = "solution";

/** A driver prints this before the result, so that a function's own prints do not count. */
export const RESULT_MARK = "\x1e";

/** A number is kept as it is written, since it may be longer than a double. */
export type Argument = { readonly number: string } | string | boolean | readonly Argument[];

export interface Parameter {
  readonly name: string;
  /** 0 for a single value, 1 for an array, 2 for an array of arrays. Known only where it has a type. */
  readonly dimensions?: number;
  /** It has a default value, so it may be the function's own, such as the depth of a recursion. */
  readonly isOptional?: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** The source, with code after its last line that reads the arguments and prints the result as JSON. */
  withDriver(text: string): string;
}

/** How a language's `solution(…)` is found and called. */
export interface FunctionForm {
  /** Matches a source that reads standard input, and so is an ordinary program. */
  readonly readsInput: RegExp;
  /** Nothing, if the source does not define the function. */
  signatureIn(source: ParsedSource): Signature | undefined;
  /** The arguments, as the driver reads them. */
  encode(args: readonly Argument[]): string;
}

/** `[70, 50]`, which is JSON, and how most languages write it. */
export function literalOf(argument: Argument): string {
  if (typeof argument !== "object") return JSON.stringify(argument);
  return "number" in argument ? argument.number : `[${argument.map(literalOf).join(", ")}]`;
}

/** For a language that can read JSON: an argument on each line. */
export function asJsonLines(args: readonly Argument[]): string {
  return args.map((argument) => `${literalOf(argument)}\n`).join("");
}

/** For a language whose types say what comes next: a value on each line, and an array's length first. */
export function asValueLines(args: readonly Argument[]): string {
  const linesOf = (argument: Argument): string => {
    if (typeof argument !== "object") return `${argument}\n`;
    if ("number" in argument) return `${argument.number}\n`;
    return `${argument.length}\n${asValueLines(argument)}`;
  };
  return args.map(linesOf).join("");
}
