import { inserted, type Change } from "../../../languages/syntax/change.js";
import type { Edit } from "../edits/edit.js";
import type { Node } from "../../../languages/syntax/node.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";
import type { Counts } from "../copies.js";
import { holds } from "./sites.js";

/** Calls the drivers' function that counts a step, and stops a run that has used up its steps. */
export function stepCall(probe: number): string {
  return `gridtrace_step(${probe})`;
}

/**
 * A counter at the start of every branch, loop and function. The counts tell which lines ran, and
 * end an endless loop long before a clock could, whatever the machine's load.
 */
export class Probes {
  /** In the order of their numbers. */
  readonly bodies: readonly Node[];
  readonly changes: readonly Change[];
  readonly #numbers: ReadonlyMap<Node, number>;

  /** `refusedLines` get no probe, since the compiler will not have one there. */
  constructor(
    private readonly source: SourceTree,
    refusedLines: readonly number[] = [],
  ) {
    this.bodies = source.nodes
      .filter((node) => canCount(node, source))
      .filter(({ from }) => !refusedLines.includes(source.positionOf(from).line));
    this.#numbers = new Map(this.bodies.map((body, at) => [body, at]));
    this.changes = [
      ...(source.dialect.compiler?.accommodations?.(source) ?? []),
      ...this.bodies.map((body, at) => probe(body, stepCall(at), source)),
    ];
  }

  /** How often a run passed this body's probe. Undefined if the node has none. */
  countOf(node: Node, counts: Counts): number | undefined {
    const number = this.#numbers.get(node);
    return number === undefined ? undefined : (counts.get(number) ?? 0);
  }

  /** Whether a run with these counts may have come to any place that the edit changes. */
  reaches({ changes }: Edit, counts: Counts): boolean {
    return changes.some((one) => {
      // A statement that is put in beside a block runs though the block may not.
      const around = this.source.root.around(one).ancestry();
      const body = around.find((node) => this.#numbers.has(node) && holds(node, one));
      return !body || counts.size === 0 || this.countOf(body, counts) !== 0;
    });
  }

  /** The loop that went on turning between two moments of one run, and was not begun anew. */
  loopTurning(earlier: Counts, later: Counts): Node | undefined {
    const hasGrown = (body: Node | undefined): boolean =>
      body !== undefined && this.countOf(body, later)! > this.countOf(body, earlier)!;
    const loops = this.bodies
      .filter((body) => body.parent!.is("loop") && hasGrown(body))
      .map((body) => body.parent!)
      .filter((loop) => !hasGrown(this.#bodyAround(loop)));
    return loops.length === 1 ? loops[0] : undefined;
  }

  #bodyAround(node: Node): Node | undefined {
    return node.ancestry().find((one) => this.#numbers.has(one));
  }
}

function canCount(node: Node, source: SourceTree): boolean {
  const { parent } = node;
  if (!parent || node.children[0]?.is("error") || parent.children.some((one) => one.is("error")))
    return false;
  if (node.role === "body") return !node.is("if") || parent.is("loop");
  if (!node.is("block") || !parent.is("function")) return false;
  // Nothing may come before a constructor's first call, and a constant cannot count.
  return (
    !source.isCompiled ||
    (!/^\{\s*(this|super)\(/.test(node.text) && !/^[^(]*\bconstexpr\b/.test(parent.text))
  );
}

function probe(body: Node, step: string, source: SourceTree): Change {
  if (source.dialect.isIndented) {
    const indent = source.indentOf(body.children[0] ?? body);
    return inserted(body.from + 1, indent === undefined ? ` ${step};` : `\n${indent}${step}`);
  }
  // A step is never true. Braces would need a second change, which an edit might part from this one.
  return body.is("block")
    ? inserted(body.from + 1, `${step};`)
    : inserted(body.from, `if (${step}); else `);
}
