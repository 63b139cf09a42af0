// What several kinds of edit need to tell about a piece of code.
import type { Node } from "../../../languages/syntax/node.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";

const READS_INPUT = /input|read|next|scanf|getchar|\bf?gets\b|\bcin\b/i;
const CONSTANT_LITERAL = /^(-?\d+|true|false)$/i;

export function readsInput({ text }: Node): boolean {
  return READS_INPUT.test(text);
}

/** Whether working it out twice would step a variable twice. */
export function hasIncrement({ text }: Node): boolean {
  return /\+\+|--/.test(text);
}

/** Whether an edit may read a value twice: it takes no input, steps no variable and writes to no stream. */
export function isRepeatable(node: Node): boolean {
  return !readsInput(node) && !hasIncrement(node) && !node.text.includes("<<");
}

/** A condition's text, fit to stand beside an "and". */
export function asConjunct(condition: Node, { dialect }: SourceTree): string {
  const isLoose =
    condition.is("conditional", "assignment") || condition.operator?.text === dialect.spelling.or;
  return isLoose ? `(${condition.text})` : condition.text;
}

/** Whether a piece of output can stand between quotes, or in a format, as it is. */
export function isQuotable(output: string): boolean {
  return /^[^\\"'%\p{Cc}]{1,40}$/u.test(output);
}

/** A whole number or a truth value, written out. */
export function isLiteral({ text }: Node): boolean {
  return CONSTANT_LITERAL.test(text);
}
