import { change } from "../../../../languages/syntax/change.js";
import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { fitted, isRead, replace, type Edit } from "../edit.js";
import { hasIncrement, isRepeatable } from "../patterns.js";
import { canStandAt, isPrinted } from "../statements.js";

/** A last step that a result lacks: a lower bound, its absolute value or a remainder. */
export function* results(source: SourceTree): Iterable<Edit> {
  const { variables, dialect } = source;
  const moduli = moduliOf(source);
  for (const node of source.all("name", "index", "member", "call", "binary")) {
    if (!isResult(node, source) || variables.sortOf(node) !== NUMBER) continue;
    const cost = isPrinted(node, source) ? 3.5 : 4.5;
    yield replace(node, dialect.library.greatest("0", node.text), cost, "at least zero");
    yield replace(node, dialect.library.absolute(node.text), cost, "absolute");

    const dividend = node.is("binary") ? `(${node.text})` : node.text;
    for (const modulus of moduli.filter((one) => canStandAt(one, node, source))) {
      yield replace(
        node,
        fitted(`${dividend} % ${modulus.text}`, "%", node, source),
        3,
        "remainder",
      );
    }

    // The remainder of a negative number is negative.
    if (node.operator?.text === "%" && node.text.includes("-")) {
      const modulus = node.children[1].text;
      yield replace(node, fitted(`(${node.text} + ${modulus}) % ${modulus}`, "%", node, source), 3);
    }
  }
}

/** Differences that are compared with their signs, where distances were meant. */
export function* distances(source: SourceTree): Iterable<Edit> {
  const { library } = source.dialect;
  for (const comparison of source.all("binary")) {
    if (!/^([<>]=?|[=!]==?)$/.test(comparison.operator!.text)) continue;
    const changes = comparison.children
      .filter((side) => (side.is("parentheses") ? side.children[0] : side)?.operator?.text === "-")
      .filter((side) => source.variables.sortOf(side) === NUMBER && !hasIncrement(side))
      .map((side) => change(side, library.absolute(side.text)));
    if (changes.length > 0) yield { changes, cost: 3.5 };
  }
}

/** Whether it is printed, returned or stored as a whole, and may be worked out twice. */
function isResult(node: Node, source: SourceTree): boolean {
  const parent = node.parent!;
  const isItem = parent.is("arguments") || parent.operator?.text === "<<";
  const isWhole = node.role === "value" || parent.is("jump") || (isItem && isPrinted(node, source));
  return isWhole && isRead(node) && isRepeatable(node);
}

/** What the source takes remainders by, if that is a name or a long number. */
function moduliOf(source: SourceTree): Node[] {
  const divisors = source
    .all("binary", "assignment")
    .filter(({ operator }) => operator?.text.startsWith("%"))
    .flatMap(({ children }) => children.slice(1))
    .filter(({ text }) => /^(\w*mod\w*|\d{4,})$/i.test(text));
  return [...new Map(divisors.map((node) => [node.text, node])).values()];
}
