import type { Node } from "../../../languages/syntax/node.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";
import { overlap, type Edit } from "./edit.js";

const MOST_TWINS = 8;
const COSTLIEST_WITH_TWINS = 3;
/** Two of many twins go together only within this many characters. */
const NEAR = 240;

/** The same edit in places that look alike, since a bug is copied with its line. */
export function* twins(edits: readonly Edit[], source: SourceTree): Iterable<Edit> {
  const groups = new Map<string, Edit[]>();
  for (const edit of edits) {
    if (edit.form === undefined || edit.cost > COSTLIEST_WITH_TWINS) continue;
    const node = source.root.around(edit.changes[0]);
    const statement = node.ancestry().find((one) => one.isStatement) ?? node;
    const keys = [
      `like ${shapeOf(node.isStatement ? node : (node.parent ?? node))} ${node.from === node.parent?.from}`,
    ];
    if (node.is("name", "number")) keys.push(`in ${statement.from}`);
    // A long number is most likely one limit, wherever it stands.
    if (node.is("number") && node.text.length > 2) keys.push("anywhere");
    for (const key of keys) {
      const group = groups.get(edit.form + key) ?? [];
      if (!group.some((other) => overlap(edit, other)))
        groups.set(edit.form + key, [...group, edit]);
    }
  }

  for (const group of groups.values()) {
    if (group.length > 1 && group.length <= MOST_TWINS) yield together(group);
    for (let at = 1; at < group.length; at++) {
      const pair = group.slice(at - 1, at + 1);
      if (Math.abs(pair[1].changes[0].from - pair[0].changes[0].from) <= NEAR) yield together(pair);
    }
  }
}

function together(edits: readonly Edit[]): Edit {
  return {
    changes: edits.flatMap(({ changes }) => changes),
    cost: Math.max(...edits.map(({ cost }) => cost)) + 1.5,
  };
}

/** Its text without what twins differ in: names, numbers, signs and spaces. */
function shapeOf({ text }: Node): string {
  return text
    .replace(/\n[^]*|\s/g, "")
    .replace(/[\w.]+/g, "a")
    .replace(/[-+]/g, "+")
    .replace(/[<>]/g, "<");
}
