import { change } from "../../../../languages/syntax/change.js";
import type { Node, Token } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { replace, type Edit } from "../edit.js";

/** What each operator may have been meant as, the likeliest first. */
const MEANT: Readonly<Record<string, string>> = {
  "<": "<= > >= != ==",
  "<=": "< >= > == !=",
  ">": ">= < <= != ==",
  ">=": "> <= < == !=",
  "==": "!= >= <= > <",
  "!=": "== > < >= <=",
  "===": "!== >= <= > <",
  "!==": "=== > < >= <=",
  "+": "- * / %",
  "-": "+ * / %",
  "*": "+ / - %",
  "/": "% * + -",
  "%": "/ * + -",
  "&&": "||",
  "||": "&&",
  and: "or",
  or: "and",
  "&": "| ^ ||",
  "|": "& ^ &&",
  "^": "| &",
  "<<": ">>",
  ">>": "<<",
  "++": "--",
  "--": "++",
  "=": "+= -=",
  "+=": "= -= *=",
  "-=": "+= =",
  "*=": "+= =",
  "/=": "%= *=",
  "//=": "%= *=",
  "%=": "/= =",
};

/** Another operator of its kind. */
export function* operators(source: SourceTree): Iterable<Edit> {
  for (const node of source.all("binary", "unary", "increment", "assignment")) {
    const { operator } = node;
    if (node.is("unary") && operator!.text === "+") yield replace(operator!, "-", 1);
    const joinsText = source.isCompiled && source.variables.sortOf(node) === "text";
    if (!operator || node.is("unary") || joinsText) continue;
    const own = source.dialect.spelling.operatorsMeant?.[operator.text];
    const meant = own ?? MEANT[operator.text]?.split(" ") ?? [];
    for (const [at, text] of meant.slice(0, reach(node, source)).entries()) {
      const cost = operator.text === "=" ? 3 : Math.min(1 + at, 3.5);
      yield replace(operator, text, cost, `${operator.text} to ${text}`);
    }
    // `a && b && c` for `a || b || c`.
    const chain = chainOf(node);
    if (chain.length > 1) {
      yield { changes: chain.map((one) => change(one, meant[0])), cost: 2.5 };
    }
    // `if (a = b)`, and `a == b;`
    if (operator.text === "=" && node.role === "condition") yield replace(operator, "==", 1);
    if (operator.text === "==" && node.parent!.is("statement")) yield replace(operator, "=", 1);
  }
}

/** The connectives of a condition that has just one kind of them. */
function chainOf({ operator, children }: Node): Token[] {
  if (!operator || !/^(&&|\|\||and|or)$/.test(operator.text)) return [];
  const [left] = children;
  return [...(left.operator?.text === operator.text ? chainOf(left) : []), operator];
}

/** How many of the other operators suit the operands. */
function reach({ children, operator }: Node, { variables, isCompiled }: SourceTree): number {
  const sorts = children.map((child) => variables.sortOf(child));
  if (sorts.includes(NUMBER) && sorts.every((sort) => sort === NUMBER || (!sort && !isCompiled)))
    return Infinity;
  if (sorts.includes(NUMBER) && children.some((child) => child.is("call"))) return Infinity;
  if (/^[=!]==?$/.test(operator!.text)) return 1;
  if (/^(=|<<|>>)$/.test(operator!.text)) return 0;
  return isCompiled && children.some((child) => child.is("string")) ? 0 : Infinity;
}
