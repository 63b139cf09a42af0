import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Edit } from "../edit.js";

/** `if` for `else if` or `while`, the other way round, a missing `else`, and an empty body. */
export function* branches(source: SourceTree): Iterable<Edit> {
  const { elseIf } = source.dialect.spelling;
  for (const node of source.all("if", "loop")) {
    const keyword = { from: node.from, to: node.from + /^\w*/.exec(node.text)![0].length };
    const isLone = node.children.length === 2 && node.previous?.role !== "body";
    if (node.text.startsWith("while")) {
      if (!node.subtree().some((one) => one.is("jump"))) yield replace(keyword, "if", 3);
    } else if (node.is("if")) {
      if (isLone) yield replace(keyword, "while", 3, "while");
      if (endsOpen(node.previous) && node.role !== "body")
        yield replace(keyword, elseIf, 2, elseIf);
      for (const { to } of node.children.filter(({ role, next }) => role === "body" && next)) {
        const found = /^((?:\s|#.*|\/\/.*)*)(elif|else\s+if)\b/.exec(source.text.slice(to));
        if (found)
          yield replace({ from: to + found[1].length, to: to + found[0].length }, "if", 2, "if");
      }
    }
  }
  for (const statement of source.dialect.isIndented ? [] : source.all("statement", "jump")) {
    if (statement.role === "body" || !endsOpen(statement.previous)) continue;
    yield replace(statement, `else ${statement.text}`, 3);
  }
  yield* straySemicolons(source);
}

/** `if (a < b); x = 1;` */
function* straySemicolons(source: SourceTree): Iterable<Edit> {
  for (const node of source.all("if", "loop")) {
    const { next, to } = node;
    // Some grammars have no node for an empty statement.
    const bodies = node.children.filter(({ role, text }) => role === "body" && text !== ";");
    const isEmpty = node.text.endsWith(";") && bodies.every((body) => body.to < to);
    if (!isEmpty || node.text.startsWith("do") || node.role || !next || next.is("declaration"))
      continue;
    yield replace({ from: to - 1, to: next.to }, source.text.slice(to, next.to), 1);
  }
}

/** Whether it is an `if` that an `else` could follow. */
function endsOpen(node: Node | undefined): boolean {
  if (!node?.is("if")) return false;
  const last = node.children.at(-1)!;
  return last.previous?.role === "condition" || endsOpen(last);
}
