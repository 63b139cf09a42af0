import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { fitted, isRead, replace, type Edit } from "../edit.js";

const LOGICAL = /^(&&|\|\||and|or|not|!)$/;

/** A truth test negated or made explicit, and a number with the other sign. */
export function* conditions(source: SourceTree): Iterable<Edit> {
  const { not, explicitTests } = source.dialect.spelling;
  for (const node of source.all("name", "index", "member", "call")) {
    if (!isRead(node)) continue;
    if (!isTested(node)) {
      const isTerm = node.role === "value" || node.parent!.is("index", "list");
      if (isTerm && source.variables.sortOf(node) === NUMBER)
        yield replace(node, `-${node.text}`, 4, "negative");
      continue;
    }
    if (!node.parent!.is("unary")) yield replace(node, not + node.text, 1.5, "negated");
    for (const form of explicitTests) {
      yield replace(node, fitted(node.text + form, ">", node, source), 3, form);
    }
  }
}

/** `n % 2 == 1` for `n == 1`. */
export function* parities(source: SourceTree): Iterable<Edit> {
  for (const { operator, children } of source.all("binary")) {
    const [value, other] = children;
    if (!/^[=!]==?$/.test(operator!.text) || !/^[01]$/.test(other.text)) continue;
    if (value.is("name", "index") && source.variables.sortOf(value) === NUMBER) {
      yield replace(value, `${value.text} % 2`, 4, "parity");
    }
  }
}

function isTested(node: Node): boolean {
  const { role, parent } = node;
  const isChoosing =
    parent!.is("conditional") && /^\s*\?/.test(parent!.text.slice(node.text.length));
  return (
    role === "condition" ||
    (isChoosing && !node.previous) ||
    LOGICAL.test(parent!.operator?.text ?? "")
  );
}
