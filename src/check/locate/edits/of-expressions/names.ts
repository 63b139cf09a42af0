import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { declaresConstant, NUMBER } from "../../../../languages/syntax/variables.js";
import { fitted, isRead, replace, type Edit } from "../edit.js";

const BUILT_IN = /^(int|str|sum|list|Number|BigInt|Infinity|undefined|__\w+)$/;
const NEVER_MEANT = /^(_|main|argc)$/;
const MOST_NAMES = 14;
const NEAREST = 3;
const MOST_FOR_A_LITERAL = 3;
/** Names that are defined within this many characters of each other belong together. */
const TOGETHER = 48;

/** Another variable in scope, or another field, of the same sort. */
export function* names(source: SourceTree): Iterable<Edit> {
  const { variables } = source;
  const misspelt = source.all("name").filter((name) => isMisspelt(name, source));
  const used = new Set(
    source.all("name", "field").flatMap(({ text, isDefinition }) => (isDefinition ? [] : text)),
  );
  // A name that is never used may well be the one that was meant.
  const isIdle = ({ text }: Node): boolean => !used.has(text) && text !== "args";
  for (const node of source.all("name", "field")) {
    // The typo may be in the definition, which then leaves its uses without one.
    for (const { text } of node.isDefinition ? misspelt : []) yield replace(node, text, 2);
    if (node.isDefinition && !isAssigned(node, source)) continue;
    const own = variables.definitionOf(node);
    if (!own && node.is("name") && !misspelt.includes(node)) continue;

    const sort = misspelt.includes(node)
      ? NUMBER + (node.isBase ? "[]" : "")
      : variables.sortOf(node);
    const rivals = (node.is("field") ? variables.fieldsBeside(node) : variables.visibleAt(node))
      .filter((other) => other.text !== node.text && !NEVER_MEANT.test(other.text))
      .filter((other) => isRead(node) || node.isBase || !isConstant(other))
      .flatMap((other, rank) => {
        if (isAlike(variables.sortOf(other), sort, source))
          return { other, cost: isIdle(other) ? 2 : costOf(other, own ?? node, rank) };
        // In a script the sorts are guessed, and the typo itself may have misled the guess.
        if (source.isCompiled || (!isIdle(other) && rank >= NEAREST)) return [];
        return { other, cost: isIdle(other) ? 2 : 4.5 };
      })
      .toSorted((a, b) => a.cost - b.cost);
    for (const { other, cost } of rivals.slice(0, MOST_NAMES)) {
      yield replace(node, other.text, cost, `${node.text} to ${other.text}`);
    }
    if (sort === NUMBER && node.is("name") && isRead(node)) {
      for (const text of ["0", "1"]) yield replace(node, text, 4, `name to ${text}`);
    }
  }
  yield* literalsNamed(source);
}

/** A variable in place of a fixed bound, a fixed value or a fixed result. */
function* literalsNamed(source: SourceTree): Iterable<Edit> {
  const { variables } = source;
  for (const literal of source.all("number", "list")) {
    const parent = literal.parent!;
    if (!parent.is("jump") && (literal.is("list") || parent.is("list", "unary", "index"))) continue;
    const rivals = variables
      .visibleAt(literal)
      .filter(
        (other) => variables.sortOf(other).startsWith(NUMBER) && !NEVER_MEANT.test(other.text),
      )
      .filter((other) => literal.is("list") !== (variables.sortOf(other) === NUMBER));
    // A bound that was copied from a sample, as `a[i + 3]` for `a[i + n - 1]`.
    const isCopied = parent.is("binary") && Number(literal.text) > 2;
    // The sizes of the problem come first in a source, and the variables in hand are the nearest.
    const first = rivals.toSorted((a, b) => a.from - b.from).slice(0, MOST_FOR_A_LITERAL);
    for (const { text } of [...first, ...rivals.slice(0, MOST_FOR_A_LITERAL)]) {
      yield replace(literal, text, parent.is("jump") ? 3 : 5, `${literal.text} to ${text}`);
      if (isCopied) yield replace(literal, fitted(`${text} - 1`, "-", literal, source), 5.5);
    }
  }
}

/** A script finds out only when it comes to the line. What is called or has members is a library's. */
function isMisspelt(name: Node, { isCompiled, variables }: SourceTree): boolean {
  if (isCompiled || BUILT_IN.test(name.text) || variables.definitionOf(name)) return false;
  return !name.isBase || name.parent!.is("index");
}

function isConstant(definition: Node): boolean {
  return declaresConstant(definition.closest("declaration") ?? definition.parent!);
}

/** Whether a name that counts as a definition is just the target of an assignment or a loop. */
function isAssigned(node: Node, { dialect }: SourceTree): boolean {
  if (!dialect.definesByAssignment) return false;
  return node.parent!.is("loop") || node.closest("assignment") !== undefined;
}

/** Without declared types, a list is known as one only where the source takes it apart. */
function isAlike(one: string, other: string, { isCompiled }: SourceTree): boolean {
  return one === other || (!isCompiled && one.endsWith("[]") && other.endsWith("[]"));
}

/** The likeliest are the pairs, as `n` and `m`, and the look-alikes, as `x` and `nx`. */
function costOf(other: Node, own: Node, rank: number): number {
  const [a, b] = [other.text, own.text].map((text) => text.toLowerCase());
  const differences = a.split("").filter((letter, at) => letter !== b[at]).length;
  const isPair =
    a.length === b.length &&
    (Math.abs(other.from - own.from) < TOGETHER || (a.length > 1 && differences === 1));
  const isLookAlike = [
    a.endsWith(b),
    b.endsWith(a),
    a.startsWith(b),
    b.startsWith(a),
    a === b,
  ].includes(true);
  return (isPair || isLookAlike ? 2 : 3.5) + Math.min(rank, 15) / 10;
}
