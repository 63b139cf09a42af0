import type { Program } from "../../run/program.js";
import { languageOfFile } from "../registry.js";
import { ParsedSource } from "../syntax/parsed-source.js";
import { FUNCTION_NAME, literalOf, RESULT_MARK } from "./function-form.js";
import type { Argument, Parameter } from "./function-form.js";

/** Makes an ordinary program of a source that only defines `solution(…)`. */
export interface Call {
  /** A copy that has the driver already stays as it is. */
  withDriver(text: string): string;
  /** What the driver is given for one of the problem's inputs. */
  encode(input: string): string;
  /** What the function returned, in the same words whatever its language. */
  decode(stdout: string): string;
  /** `solution([70, 50], 100)`. */
  describe(input: string): string;
}

export interface Caller {
  /** Throws a `UserError` for a parameter that it has no value for. */
  argumentsFor(parameters: readonly Parameter[]): (input: string) => Argument[];
  /** The result is written as a program would print it: with no brackets, commas or quotes. */
  readonly isPlain: boolean;
}

/** Every driver has this name in it. */
const DRIVER_NAME = /gridtrace_?call/i;
const JSON_PIECE = /"(?:[^"\\]|\\.)*"|[[\],]|[^\s[\],]+/g;
/** Two right programs may add the same reals in another order. */
const SIGNIFICANT_DIGITS = 9;

/** Nothing, for a source that is an ordinary program. */
export async function callOf(
  path: string,
  text: string,
  caller: Caller,
): Promise<Call | undefined> {
  const language = languageOfFile(path);
  if (!text.includes(FUNCTION_NAME) || !language.functionForm) return undefined;
  const form = await language.functionForm();
  const source = await ParsedSource.of(text, language.grammar);
  const signature = form.signatureIn(source);
  if (!signature?.parameters.length || form.readsInput.test(withoutComments(source)))
    return undefined;

  const argumentsIn = caller.argumentsFor(signature.parameters);
  return {
    withDriver: (copy) => (DRIVER_NAME.test(copy) ? copy : signature.withDriver(copy)),
    encode: (input) => form.encode(argumentsIn(input)),
    decode: (stdout) => resultIn(stdout, caller.isPlain),
    describe: (input) => `${FUNCTION_NAME}(${argumentsIn(input).map(literalOf).join(", ")})`,
  };
}

/** The same program, which takes the problem's inputs and gives the function's results. */
export function calling<P extends Program>(program: P, call: Call): P {
  return {
    ...program,
    callFor: (input) => call.describe(input),
    async run(input, options) {
      const run = await program.run(call.encode(input), options);
      return run.ending === "too-much-output" ? run : { ...run, stdout: call.decode(run.stdout) };
    },
    runAhead:
      program.runAhead &&
      ((inputs, options) =>
        program.runAhead!(
          inputs.map((input) => call.encode(input)),
          options,
        )),
    sanitize:
      program.sanitize &&
      (async (input, options) => {
        const { crash, stdout } = await program.sanitize!(call.encode(input), options);
        return { crash, stdout: stdout && call.decode(stdout) };
      }),
  };
}

function withoutComments(source: ParsedSource): string {
  const comments = source.nodes("Comment", "LineComment", "BlockComment");
  return comments.reduceRight(
    (text, { from, to }) => text.slice(0, from) + text.slice(to),
    source.text,
  );
}

function resultIn(stdout: string, isPlain: boolean): string {
  const at = stdout.lastIndexOf(RESULT_MARK);
  if (at < 0) return "";
  const pieces = (stdout.slice(at + 1).match(JSON_PIECE) ?? []).map(inOneSpelling);
  if (!isPlain) return `${pieces.map((piece) => (piece === "," ? ", " : piece)).join("")}\n`;
  const printed = pieces.map((piece, index) => {
    if (piece === ",") return pieces[index - 1] === "]" ? "\n" : " ";
    if (piece === "[" || piece === "]") return "";
    return piece.startsWith('"') ? piece.slice(1, -1) : piece;
  });
  return `${printed.join("")}\n`;
}

/** 5.0 is 5, as the sites have it. */
function inOneSpelling(piece: string): string {
  if (!/^-?\d+(\.\d+|(\.\d+)?e[-+]?\d+)$/i.test(piece)) return piece;
  const value = Number(piece);
  return Number.isInteger(value)
    ? String(BigInt(value))
    : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
}
