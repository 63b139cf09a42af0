import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { replace, type Edit } from "../edit.js";
import { asConjunct } from "../patterns.js";
import { actions, isPrint } from "../statements.js";

const MOST_VARIABLES = 2;

/** A condition, or a print, that forgets the smallest value of a variable or the end of a row. */
export function* specialCases(source: SourceTree): Iterable<Edit> {
  const { spelling } = source.dialect;
  const { and, or } = spelling;
  for (const condition of source.nodes.filter(({ role }) => role === "condition")) {
    const whole = asConjunct(condition, source);
    for (const name of variablesNear(condition, source)) {
      for (const test of ["> 0", "> 1"])
        yield replace(condition, `${name} ${test} ${and} ${whole}`, 5.5);
      if (!condition.parent!.is("if")) continue;
      for (const test of ["== 0", "== 1"])
        yield replace(condition, `${whole} ${or} ${name} ${test}`, 5.5);
    }
  }

  for (const print of actions(source).filter((node) => isPrint(node, source))) {
    if (!print.parent!.is("block")) continue;
    for (const name of numbersIn(print, source)) {
      yield replace(print, spelling.ifThen(`${name} > 0`, print.text), 5.5);
    }
  }
}

/** Its own variables, and the first of the source, which are the sizes of the problem. */
function variablesNear(condition: Node, source: SourceTree): Set<string> {
  const { variables } = source;
  const first = variables
    .visibleAt(condition)
    .filter((one) => variables.sortOf(one) === NUMBER && one.text !== "argc")
    .toSorted((a, b) => a.from - b.from)
    .slice(0, MOST_VARIABLES);
  return new Set([...numbersIn(condition, source), ...first.map(({ text }) => text)]);
}

function numbersIn(node: Node, { variables }: SourceTree): string[] {
  const names = node.subtree().filter((one) => one.is("name") && variables.sortOf(one) === NUMBER);
  return [...new Set(names.map(({ text }) => text))].slice(0, MOST_VARIABLES);
}
