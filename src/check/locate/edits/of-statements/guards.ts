import { contains, type Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { replace, type Edit } from "../edit.js";
import { asConjunct, isLiteral } from "../patterns.js";
import { canStandAt, insertion } from "../statements.js";

const JOINS = /^(&&|\|\||and|or)$/;
const OPPOSITE: Readonly<Record<string, string>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "==": "!=",
  "!=": "==",
};
const MOST_BORROWED = 5;

/** A case that was not thought of: one more test in a condition, or a way out when nothing is left. */
export function* guards(source: SourceTree): Iterable<Edit> {
  const { spelling } = source.dialect;
  const { and, or } = spelling;
  const conditions = source.nodes.filter(({ role }) => role === "condition");
  const tests = conditions.flatMap(testsIn);
  for (const condition of conditions.filter(({ parent }) => parent!.is("if"))) {
    const own = testsIn(condition).map(({ text }) => text);
    const borrowed = tests
      .filter((test) => !own.includes(test.text) && !test.is("boolean", "number"))
      .toSorted((a, b) => Math.abs(a.from - condition.from) - Math.abs(b.from - condition.from))
      .filter((test) => canStandAt(test, condition, source));
    const nearest = new Map(borrowed.map((test) => [test.text, test]));
    const whole = asConjunct(condition, source);
    for (const test of testsOfCells(condition, source))
      yield replace(condition, `${whole} ${and} ${test}`, 4);
    for (const test of [...nearest.values()].slice(0, MOST_BORROWED).flatMap(withOpposite)) {
      yield replace(condition, `${whole} ${and} ${test}`, 5);
      yield replace(condition, `${condition.text} ${or} ${test}`, 5);
    }
  }

  for (const value of source.nodes.filter(isQuotient)) {
    const statement = value.ancestry().find(({ isStatement }) => isStatement);
    if (!statement?.closest("loop", "function")?.is("loop")) continue;
    const test = `${value.previous!.text} == 0`;
    const skip = spelling.ifThen(test, `continue${spelling.end}`);
    const added = insertion(skip, "after", statement, source);
    if (added) yield { changes: [added], cost: 3.5 };
  }
}

function withOpposite({ text, operator, children }: Node): string[] {
  const opposite = operator && OPPOSITE[operator.text];
  return opposite ? [text, `${children[0].text} ${opposite} ${children[1].text}`] : [text];
}

function testsIn(node: Node): Node[] {
  return JOINS.test(node.operator?.text ?? "") ? node.children.flatMap(testsIn) : [node];
}

/** That a cell which the condition looks at is not empty, or holds no special value. */
function testsOfCells(condition: Node, source: SourceTree): string[] {
  const isCell = (node: Node): boolean =>
    node.is("index") && !node.isBase && source.variables.sortOf(node) === NUMBER;
  const boardOf = ({ text }: Node): string => text.split("[")[0];
  const compared = source
    .all("binary")
    .filter((node) => node.operator!.text.startsWith("==") && !contains(condition, node))
    .filter(({ children: [cell, value] }) => isCell(cell) && isLiteral(value));
  return condition
    .subtree()
    .filter(isCell)
    .flatMap((cell) => [
      `${cell.text} > 0`,
      ...compared
        .filter(({ children }) => boardOf(children[0]) === boardOf(cell))
        .map(({ children }) => `${cell.text} != ${children[1].text}`),
    ]);
}

function isQuotient({ role, operator, parent }: Node): boolean {
  return role === "value" && [operator, parent!.operator].some((one) => one?.text.startsWith("/"));
}
