import { change } from "../../../../languages/syntax/change.js";
import { contains, type Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Edit } from "../edit.js";

/** An inner loop gets a variable of its own, where it overwrites that of a loop around it. */
export function* reusedCounters(source: SourceTree): Iterable<Edit> {
  for (const outer of source.all("loop")) {
    for (const { text } of countersOf(outer)) {
      const uses = outer.child("body")?.subtree() ?? [];
      const alike = uses.filter((node) => node.is("name") && node.text === text);
      yield* source.dialect.definesByAssignment ? renamed(alike, outer) : declared(alike, source);
    }
  }
}

function countersOf(loop: Node): Node[] {
  return loop.children
    .filter(({ role }) => role === undefined)
    .flatMap((part) => part.subtree())
    .filter((node) => node.is("name") && (node.isDefinition || node.role === "target"))
    .filter((node) => !node.closest("comprehension"));
}

/** Each use in an inner loop that sets the name gets another name, from where it is set. */
function renamed(names: readonly Node[], outer: Node): Edit[] {
  const setters = names.filter(
    (name) => name.isDefinition && name.closest("loop", "comprehension", "function")!.is("loop"),
  );
  const isInner = (name: Node): boolean =>
    setters.some((setter) => {
      const loop = setter.closest("loop")!;
      return loop !== outer && contains(loop, name) && setter.from <= name.from;
    });
  const changes = names.filter(isInner).map((name) => change(name, `inner_${name.text}`));
  return changes.length > 0 ? [{ changes, cost: 1.5 }] : [];
}

/** `for (int i = 0; …)` for `for (i = 0; …)`. */
function declared(names: readonly Node[], { dialect }: SourceTree): Edit[] {
  if (!dialect.compiler || dialect.compiler.refusesHiddenLocals) return [];
  return names
    .filter(({ role, parent }) => role === "target" && parent!.parent!.is("loop") && !parent!.role)
    .map((name) => name.closest("loop")!)
    .map((loop) => replace(loop, loop.text.replace("(", "(int "), 1.5));
}
