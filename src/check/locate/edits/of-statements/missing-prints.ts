import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Clues, type Edit } from "../edit.js";
import { isQuotable } from "../patterns.js";
import { actions, insertion, isPrint } from "../statements.js";

/** A word of the right output that is never printed: a heading such as `YES`, or a last `-1`. */
export function* missingPrints(source: SourceTree, { mismatch }: Clues): Iterable<Edit> {
  if (!mismatch || !isQuotable(mismatch.expected)) return;
  const { spelling, library, isIndented } = source.dialect;
  const print = library.printLine(mismatch.expected, source) + spelling.end;
  const prints = (node: Node): boolean => node.subtree().some((one) => isPrint(one, source));
  for (const statement of actions(source).filter(prints)) {
    for (const side of ["before", "after"] as const) {
      const added = insertion(print, side, statement, source);
      if (added) yield { changes: [added], cost: 4.5 };
    }
    // In a body without braces, the `else` might go to another `if`.
    if (!statement.is("if") || statement.children.length > 2) continue;
    const branch = isIndented ? `\n${source.indentOf(statement)}else: ` : " else ";
    yield replace(statement, statement.text + branch + print, 4);
  }
}
