import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Edit } from "../edit.js";

/** `n--` for `--n`, and the other way round, where the value is used. `n++;` for a bare `n;`. */
export function* increments(source: SourceTree): Iterable<Edit> {
  for (const node of source.all("increment")) {
    const { operator, role, parent } = node;
    const [variable] = node.children;
    if (!operator || !variable || role === "step" || parent!.is("statement")) continue;
    const isPrefix = operator.from === node.from;
    const text = isPrefix ? variable.text + operator.text : operator.text + variable.text;
    yield replace(node, text, 1, "other side");
  }
  for (const node of source.all("name", "index").filter(({ parent }) => parent!.is("statement"))) {
    for (const step of [" += 1", " -= 1"]) yield replace(node, node.text + step, 1);
  }
}
