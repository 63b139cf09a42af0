import type { Node } from "../../../languages/syntax/node.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";
import type { Counts } from "../copies.js";
import type { Probes } from "./probes.js";

const WORD = /[\p{L}\p{N}_$]+/gu;

/**
 * The source without the functions that none of these runs called, and without the classes, macros
 * and constants that the rest never names. So a long template costs nothing.
 */
export function codeInUse(source: SourceTree, probes: Probes, runs: readonly Counts[]): SourceTree {
  const countsOf = (node: Node): (number | undefined)[] =>
    runs.map((counts) => probes.countOf(node, counts));
  const hasRun = (node: Node): boolean => countsOf(node).some(Boolean);
  const neverRan = (node: Node): boolean => countsOf(node).every((count) => count === 0);

  const idle = source.all("function").filter(({ children }) => children.some(neverRan));
  const unused = neverNamed(source, idle, (node) => node.subtree().some(hasRun));
  // The name of a variable or a function stays, since one that is never used may be the one that was meant.
  const dropped = [...idle, ...unused].flatMap((whole) => {
    const name = whole.is("declaration", "function") && nameOf(whole);
    return whole.subtree().filter((node) => node !== name);
  });
  return source.without(new Set(dropped));
}

/** The top-level definitions to which no chain of names leads from the code that runs. */
function neverNamed(
  { root }: SourceTree,
  idle: readonly Node[],
  hasRun: (node: Node) => boolean,
): Node[] {
  const isDefinition = (node: Node): boolean =>
    node.is("declaration", "class", "function", "other") && nameOf(node) !== undefined;
  const unused = new Set(root.children.filter((node) => isDefinition(node) && !hasRun(node)));
  const used = root.children.filter((node) => !unused.has(node));
  const namesOf = new Map([...unused].map((node) => [node, namesDefinedBy(node)]));
  for (const node of used) {
    const words = new Set(idle.includes(node) ? [] : node.text.match(WORD));
    for (const other of unused) {
      if (!namesOf.get(other)!.some((name) => words.has(name) || name === "main")) continue;
      unused.delete(other);
      used.push(other);
    }
  }
  return [...unused];
}

function namesDefinedBy(definition: Node): string[] {
  const name = nameOf(definition);
  return definition
    .subtree()
    .filter((node) => !node.closest("block", "function")?.parent || node === name)
    .filter((node) => node.isDefinition || (node.is("type") && node.parent!.is("class")))
    .map(({ text }) => text);
}

function nameOf(definition: Node): Node | undefined {
  // The parameters of a template come before what it defines.
  const named = definition.children.find((child) => child.is("class", "function"));
  if (named && definition.is("other")) return nameOf(named);
  return definition
    .subtree()
    .find((node) => node.isDefinition || (node.is("type") && node.parent!.is("class")));
}
