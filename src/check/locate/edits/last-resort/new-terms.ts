import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { fitted, isRead, NEW_CODE, replace, type Edit } from "../edit.js";
import { isRepeatable } from "../patterns.js";
import { numbersAt } from "./numbers-at.js";

const MOST_VARIABLES = 6;
const MOST_TABLES = 3;

/** A number that lacks a term, a factor or a look-up, or that should be another altogether. */
export function* newTerms(source: SourceTree): Iterable<Edit> {
  const { variables, dialect } = source;
  for (const node of source.all("name", "number", "member", "index", "call", "binary")) {
    const isFactor = node.is("name") && /^[*/%]/.test(node.parent!.operator?.text ?? "");
    if (!(isWholeValue(node) || (isFactor && isRead(node)))) continue;
    if (variables.sortOf(node) !== NUMBER) continue;
    const put = (left: string, operator: string, right: string, cost: number): Edit =>
      replace(node, fitted(`${left} ${operator} ${right}`, operator, node, source), cost);
    const own = node.is("binary") ? `(${node.text})` : node.text;
    const quotient = dialect.spelling.operatorsMeant?.["%"]?.[0] ?? "/";

    for (const operator of node.is("number") ? [] : ["+", "-", "*", quotient, "%"])
      yield put(own, operator, "2", NEW_CODE);
    for (const [at, name] of numbersAt(node, source, MOST_VARIABLES).entries()) {
      const cost = NEW_CODE + at / 4;
      yield replace(node, name, cost);
      for (const operator of ["+", "-"]) yield put(name, operator, "1", cost);
      for (const operator of ["+", "-", "*", "%"]) yield put(own, operator, name, cost);
      yield put(name, "-", own, cost);
      // A position on a ring that is counted from 1.
      if (node.role === "value") yield put(`(${own} - 1) % ${name}`, "+", "1", cost);
      for (const bound of [dialect.library.least, dialect.library.greatest])
        yield replace(node, bound(own, name), cost);
    }

    const tables = variables
      .visibleAt(node)
      .filter((one) => variables.sortOf(one) === `${NUMBER}[]`);
    for (const table of node.is("name") ? tables.slice(0, MOST_TABLES) : [])
      yield replace(node, `${table.text}[${node.text}]`, NEW_CODE);
  }
}

/** Whether it is stored, returned, passed on or compared, or is an index, and may be worked out twice. */
function isWholeValue(node: Node): boolean {
  const parent = node.parent!;
  const isCompared = /^([<>]=?|[=!]==?|<<)$/.test(parent.operator?.text ?? "");
  const isWhole = node.role === "value" || isCompared || parent.is("index", "arguments", "jump");
  return isWhole && isRead(node) && isRepeatable(node);
}
