import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { declaresConstant } from "../../../../languages/syntax/variables.js";
import { NEW_CODE, type Edit } from "../edit.js";
import { readsInput } from "../patterns.js";
import { actions, endsOf, insertion } from "../statements.js";
import { numbersAt } from "./numbers-at.js";

const MOST_VARIABLES = 6;
const STEPS = ["+= 1", "-= 1", "= 0", "= 1"];

/** A counter or a flag that a branch, a loop or the reading of the input leaves as it was. */
export function* newSteps(source: SourceTree): Iterable<Edit> {
  const { end } = source.dialect.spelling;
  const reads = actions(source).filter((node) => node.is("statement") && readsInput(node));
  const constants = source
    .all("name")
    .filter((name) => name.isDefinition)
    .filter((name) => declaresConstant(name.closest("declaration") ?? name.parent!))
    .map(({ text }) => text);
  for (const last of new Set([...source.all("if", "loop").flatMap(endsOf), ...reads])) {
    const side = last.is("jump") ? "before" : "after";
    for (const [at, name] of numbersAt(last, source, MOST_VARIABLES).entries()) {
      for (const step of constants.includes(name) ? [] : STEPS) {
        const added = insertion(`${name} ${step}${end}`, side, last, source);
        if (added) yield { changes: [added], cost: NEW_CODE + 0.5 + at / 4 };
      }
    }
  }
}
