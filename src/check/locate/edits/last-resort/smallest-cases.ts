import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";
import { NEW_CODE, replace, type Clues, type Edit } from "../edit.js";
import { isPrinted } from "../statements.js";
import { numbersAt } from "./numbers-at.js";

const MOST_VARIABLES = 8;
/** A case for any larger value would only dodge the failing input. */
const SMALLEST = [0, 1, 2];

/** A printed number that is wrong just where a variable is at its smallest, as for `n == 1`. */
export function* smallestCases(source: SourceTree, { mismatch }: Clues): Iterable<Edit> {
  const answer = mismatch?.expected ?? "";
  if (!/^(-1|\d)$/.test(answer)) return;
  for (const node of source.all("name", "member", "index", "call", "binary")) {
    const parent = node.parent!;
    const isItem = parent.is("arguments") || parent.operator?.text === "<<";
    if (!isItem || !isPrinted(node, source) || source.variables.sortOf(node) !== NUMBER) continue;
    for (const name of numbersAt(node, source, MOST_VARIABLES)) {
      for (const value of SMALLEST) {
        const choice = source.dialect.spelling.choice(`${name} == ${value}`, answer, node.text);
        yield replace(node, `(${choice})`, NEW_CODE + 2);
      }
    }
  }
}
