import type { Node, Span } from "../../../languages/syntax/node.js";
import { change, type Change } from "../../../languages/syntax/change.js";
import { precedenceOf } from "../../../languages/syntax/regroup-operators.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";

/** The least cost of an edit that writes new code. See `LAST_RESORT`. */
export const NEW_CODE = 6;

/** One small way to alter a program. */
export interface Edit {
  /** The first is where the fault would be. */
  readonly changes: readonly Change[];
  /** From about 1, for the likeliest bugs, to about 8. Edits are tried, and told, in this order. */
  readonly cost: number;
  /** Equal for edits that do the same thing to different code. Only those have twins. */
  readonly form?: string;
}

/** What the counterexample suggests. */
export interface Clues {
  readonly input: string;
  /** Its right output, without white space at the ends. */
  readonly answer?: string;
  /** The first word in which its output differs from the right one. */
  readonly mismatch?: Mismatch;
}

export interface Mismatch {
  /** Empty where the output ends too early. */
  readonly printed: string;
  readonly expected: string;
}

export type EditKind = (source: SourceTree, clues: Clues) => Iterable<Edit>;

export function replace(span: Span, text: string, cost: number, form?: string): Edit {
  return { changes: [change(span, text)], cost, form };
}

/** An expression whose loosest operator is `operator`, bracketed if it must be in a node's place. */
export function fitted(text: string, operator: string, place: Node, source: SourceTree): string {
  const { parent } = place;
  if (place.isBase) return `(${text})`;
  if (!parent?.is("binary", "unary")) return text;
  const level = (one: string): number => precedenceOf(one, source.dialect);
  const around = parent.operator!.text;
  if (parent.is("unary") && around !== "not") return `(${text})`;
  const isLeft = parent.children[0] === place;
  return level(operator) > level(around) || (isLeft && level(operator) === level(around))
    ? text
    : `(${text})`;
}

/** A node's text, fit to stand in another's place. */
export function moved(node: Node, place: Node, source: SourceTree): string {
  if (node.is("conditional")) return place.role ? node.text : `(${node.text})`;
  return node.is("binary") ? fitted(node.text, node.operator!.text, place, source) : node.text;
}

/** Whether the node's value is read, so that any other value may stand there. */
export function isRead(node: Node): boolean {
  const { parent } = node;
  if (node.isDefinition || node.role === "target" || !parent || parent.is("increment"))
    return false;
  if (parent.is("other") && /^(&|sizeof)/.test(parent.text)) return false;
  if (parent.operator?.text === ">>" && /cin\b/.test(parent.text)) return false;
  return parent.is("list") ? isRead(parent) : !node.isBase;
}

export function overlap(one: Edit, other: Edit): boolean {
  return one.changes.some((a) =>
    other.changes.some((b) => (a.from < b.to && b.from < a.to) || a.from === b.from),
  );
}
