import type { Change } from "../../../languages/syntax/change.js";
import { isRead, type Edit } from "../edits/edit.js";
import { contains, type Node, type Span } from "../../../languages/syntax/node.js";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";
import { declaresConstant } from "../../../languages/syntax/variables.js";

const WORD = /\d+\.\d*|[\p{L}\p{N}_]+/gu;
const WIDE = /^(long|double|\d+L+|\d+\.\d*|\d{11,})$/;
const HAS_WIDE_INTEGERS = /\b(long|u?int64_t)\b/;

/** A piece of the source that can be swapped for another while the program runs. */
export interface Site extends Span {
  /** A `gap` lies between statements. An `effect` is an expression whose value is not used. */
  readonly form: "value" | "condition" | "effect" | "statement" | "gap";
}

/** The sites of an edit, none within another. Undefined if it needs a build of its own. */
export function sitesOf({ changes }: Edit, source: SourceTree): Site[] | undefined {
  const sites = changes.map((one) => siteOf(one, source));
  if (!sites.every((site) => site !== undefined)) return undefined;
  return sites.filter((site, at) => {
    const outer = sites.findIndex(
      (other, index) => holds(other, site) && (index <= at || !holds(site, other)),
    );
    return outer === at && !sites.some((other) => holds(other, site) && !holds(site, other));
  });
}

/** Whether a site takes in a span. A gap at its very edge lies outside. */
export function holds(site: Span, span: Span): boolean {
  const isAtEdge = span.from === span.to && (span.from === site.from || span.to === site.to);
  return site.from === site.to ? contains(site, span) : contains(site, span) && !isAtEdge;
}

function siteOf(change: Change, source: SourceTree): Site | undefined {
  if (source.dialect.compiler?.label?.test(change.text)) return undefined;
  if (change.from === change.to) return { from: change.from, to: change.to, form: "gap" };
  let node = source.root.around(change);
  // Another operator may group its neighbours differently.
  if (node.operator?.from === change.from) while (node.parent!.is("binary")) node = node.parent!;
  // An `else` joins two statements.
  if (change.text.startsWith("else")) node = node.parent!;
  if (node.ancestry().some((one) => isFixed(one, source))) return undefined;

  // A choice has the widest type of its branches, even while they are off.
  const newTypes = newTypesIn(change, node, source);
  const needsOuterSite = newTypes.length > 0;
  const isExact = !newTypes.some((type) => roundsIntegers(type, source));
  for (const one of node.ancestry()) {
    if (one.is("declaration", "function", "class") || !one.parent) return undefined;
    const form = formOf(one, source);
    const isStored = one.role === "value" || one.parent.is("jump");
    const isConverted = form !== "value" || (isStored && isExact);
    if (form === "statement" && source.dialect.compiler?.label?.test(one.text)) return undefined;
    if (form && (isConverted || !needsOuterSite)) return { from: one.from, to: one.to, form };
  }
  return undefined;
}

/** The types of the new text's variables, casts and literals that the old one lacks. */
function newTypesIn({ text }: Change, old: Node, { variables }: SourceTree): string[] {
  const typesIn = (code: string): string[] =>
    (code.match(WORD) ?? []).flatMap((word) => (WIDE.test(word) ? word : variables.typesOf(word)));
  const known = ["int", ...typesIn(old.text)];
  return typesIn(text).filter((type) => !known.includes(type));
}

/** Whether some integer of the source would lose digits on its way through this type. */
function roundsIntegers(type: string, { text }: SourceTree): boolean {
  return type === "float" || (/^(double|\d+\.\d*)$/.test(type) && HAS_WIDE_INTEGERS.test(text));
}

/** What the compiler must know: sizes, named constants, labels and macros. */
function isFixed(node: Node, source: SourceTree): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.text.startsWith("#") && parent.parent && !parent.text.startsWith("#if")) return true;
  if (parent.is("label")) return true;
  const declaration = parent.closest("declaration", "block", "function");
  if (!declaration?.is("declaration")) return false;
  const isSize = source.text[node.from - 1] === "[" && !parent.is("index");
  if (isSize && source.dialect.compiler?.fixesArraySizes) return true;
  const isConstant = declaresConstant(declaration) && node.role === "value";
  return (
    /^[^=]*\bconstexpr\b/.test(declaration.text) || (isConstant && /^[-+*\s\d.e]+$/.test(node.text))
  );
}

function formOf(node: Node, source: SourceTree): Site["form"] | undefined {
  const { compiler } = source.dialect;
  const parent = node.parent!;
  if (node.isStatement || (node.is("block") && parent.is("function"))) return "statement";
  // The grammar of C reads `a = b ? c : d` as `(a = b) ? c : d`, and a choice would make it so.
  if (node.is("assignment") && parent.is("conditional")) return undefined;
  if (node.role === "condition") return "condition";
  if (node.role === "step") return "effect";
  if (!isRead(node) || node.is("list", "arguments", "field", "type", "other", "function"))
    return undefined;
  if (parent.is("binary")) {
    const { text } = parent.operator!;
    return /^(<<|>>)$/.test(text) ? undefined : /^(&&|\|\|)$/.test(text) ? "condition" : "value";
  }
  // A reference may be bound to it, which the choice among values would not give.
  const mayBeBound = compiler?.hasReferences && node.is("name", "member", "index");
  if (parent.is("arguments")) return mayBeBound && parent.parent!.is("call") ? undefined : "value";
  if (node.role === "value") return mayBeBound && parent.text.startsWith("&") ? undefined : "value";
  const isSize = !compiler?.fixesArraySizes && parent.parent?.is("creation");
  return parent.is("index", "list", "jump", "conditional") || isSize ? "value" : undefined;
}
