/** What a node is, in terms that all the languages share. */
export type Kind =
  | "name"
  | "field"
  | "number"
  | "string"
  | "boolean"
  | "binary"
  | "unary"
  | "increment"
  | "assignment"
  | "conditional"
  | "parentheses"
  | "call"
  | "arguments"
  | "index"
  | "member"
  | "list"
  | "comprehension"
  | "creation"
  | "statement"
  | "jump"
  | "declaration"
  | "if"
  | "loop"
  | "label"
  | "block"
  | "function"
  | "class"
  | "type"
  | "error"
  | "other";

/** What a node is to its parent. */
export type Role = "condition" | "body" | "step" | "target" | "value";

/** Offsets in the source, `to` excluded. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Token extends Span {
  readonly text: string;
}

/** A node of a syntax tree, without comments, keywords or punctuation among its children. */
export class Node implements Token {
  parent: Node | undefined;
  role: Role | undefined;
  /** Of a binary or unary expression, an increment or an assignment. */
  operator: Token | undefined;
  /** Whether this name or field is introduced here. */
  isDefinition = false;
  readonly from: number;
  readonly to: number;
  readonly text: string;

  constructor(
    readonly kind: Kind,
    { from, to }: Span,
    source: string,
    readonly children: readonly Node[] = [],
  ) {
    this.from = from;
    this.to = to;
    this.text = source.slice(from, to);
    for (const child of children) child.parent = this;
  }

  get isStatement(): boolean {
    return this.parent?.kind === "block" || this.role === "body";
  }

  /** Whether this is the `a` of `a[i]`, `a.x` or `a(x)`. */
  get isBase(): boolean {
    return this.parent?.is("index", "member", "call") === true && this.parent.children[0] === this;
  }

  get previous(): Node | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) - 1];
  }

  get next(): Node | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) + 1];
  }

  is(...kinds: Kind[]): boolean {
    return kinds.includes(this.kind);
  }

  child(role: Role): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** This node, and then each one around it. */
  ancestry(): Node[] {
    return [this, ...(this.parent?.ancestry() ?? [])];
  }

  closest(...kinds: Kind[]): Node | undefined {
    return this.is(...kinds) ? this : this.parent?.closest(...kinds);
  }

  /** This node and all within it, in the order of the source. */
  subtree(): Node[] {
    const all: Node[] = [];
    const visit = (node: Node): void => {
      all.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return all;
  }

  /** The smallest node around a span. */
  around(span: Span): Node {
    return this.children.find((child) => contains(child, span))?.around(span) ?? this;
  }
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
