import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { NEW_CODE, replace, type Edit } from "../edit.js";
import { asConjunct, hasIncrement, readsInput } from "../patterns.js";
import { actions } from "../statements.js";
import { numbersAt } from "./numbers-at.js";

const MOST_VARIABLES = 7;
const MOST_FOR_A_GUARD = 3;
const MOST_CELLS = 2;
const COMPARISONS = ["==", "!=", "<", ">", "<=", ">="];
const TESTS_OF_ONE = ["== 0", "!= 0", "> 0", "< 0", "== 1", "!= 1", "== 2", "% 2 == 0", "% 2 != 0"];

/** A test that the source has nowhere, added to a condition or put in its place. */
export function* newTests(source: SourceTree): Iterable<Edit> {
  const { and, or } = source.dialect.spelling;
  for (const condition of source.nodes.filter(({ role }) => role === "condition")) {
    const terms = [...cellsIn(condition, source), ...numbersAt(condition, source, MOST_VARIABLES)];
    const isBranch = condition.parent!.is("if");
    for (const [test, cost] of testsOf(terms)) {
      // A loop's own bound is seldom wrong as a whole.
      if (!isBranch) {
        yield replace(condition, `${test} ${and} ${asConjunct(condition, source)}`, cost + 1);
        continue;
      }
      yield replace(condition, `${asConjunct(condition, source)} ${and} ${test}`, cost);
      yield replace(condition, `${condition.text} ${or} ${test}`, cost);
      yield replace(condition, test, cost);
    }
  }
}

/** A step or a loop that must be skipped in one case. */
export function* newGuards(source: SourceTree): Iterable<Edit> {
  const { spelling, isIndented } = source.dialect;
  for (const statement of actions(source)) {
    const isSimple = statement.is("statement") && !readsInput(statement);
    if (statement.role === "body" || !(isSimple || (statement.is("loop") && !isIndented))) continue;
    for (const [test, cost] of testsOf(numbersAt(statement, source, MOST_FOR_A_GUARD))) {
      yield replace(statement, spelling.ifThen(test, statement.text), cost + 1.5);
    }
  }
}

/** The further down the list its terms are, the more a test costs. */
function* testsOf(terms: readonly string[]): Iterable<[test: string, cost: number]> {
  for (const [at, term] of terms.entries()) {
    const cost = NEW_CODE + at / 4;
    for (const test of TESTS_OF_ONE) yield [`${term} ${test}`, cost];
    for (const earlier of terms.slice(0, at)) {
      for (const operator of COMPARISONS) yield [`${earlier} ${operator} ${term}`, cost];
    }
  }
}

function cellsIn(condition: Node, { variables }: SourceTree): string[] {
  const cells = condition
    .subtree()
    .filter((node) => node.is("index", "member") && !node.isBase)
    .filter((node) => variables.sortOf(node) === NUMBER && !hasIncrement(node));
  return [...new Set(cells.map(({ text }) => text))].slice(0, MOST_CELLS);
}
