import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Edit } from "../edit.js";

/** The other one of a pair of library calls, or the same call the other way round. */
export function* calls(source: SourceTree): Iterable<Edit> {
  const { library } = source.dialect;
  const groups = ["min max", ...library.confusedNames(source)].map((group) => group.split(" "));
  for (const node of source.all("name", "field")) {
    if (node.isDefinition || (node.is("name") && !node.isBase)) continue;
    for (const other of groups.filter((group) => group.includes(node.text)).flat()) {
      if (library.queue?.putsInFront.test(other) && !isTakenFrom(node, source)) continue;
      yield replace(node, other, 1.5, `${node.text} to ${other}`);
    }
  }
  for (const node of source.all("call", "binary", "string")) {
    for (const [pattern, replacement, cost] of library.rewrites ?? []) {
      yield replace(node, node.text.replace(pattern, replacement), cost, replacement);
    }
  }
}

/**
 * Whether the owner of a method is used as a queue. Filling any other list from the front only
 * reverses a walk over it, and that tends to hide a fault of another line.
 */
function isTakenFrom(method: Node, source: SourceTree): boolean {
  const ownerOf = (field: Node): string => source.text.slice(field.parent?.from, field.from);
  const { queue } = source.dialect.library;
  return source
    .all("field")
    .some((field) => queue?.takes.test(field.text) && ownerOf(field) === ownerOf(method));
}
