import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { NUMBER } from "../../../../languages/syntax/variables.js";

/** The numeric variables that can be read at a node. Those that the code near it uses come first. */
export function numbersAt(place: Node, source: SourceTree, most: number): string[] {
  const { variables } = source;
  const visible = new Set(
    variables
      .visibleAt(place)
      .filter((one) => variables.sortOf(one) === NUMBER)
      .map(({ text }) => text),
  );
  const distance = ({ from }: Node): number => Math.abs(from - place.from);
  const uses = source
    .all("name")
    .filter(({ text, isDefinition }) => visible.has(text) && !isDefinition)
    .toSorted((a, b) => distance(a) - distance(b));
  return [...new Set(uses.map(({ text }) => text))].slice(0, most);
}
