import type { SyntaxNode } from "@lezer/common";
import type { Change } from "./change.js";
import type { Node, Span } from "./node.js";
import type { Grammar } from "./parsed-source.js";
import type { SourceTree } from "./source-tree.js";

/** How a language is read into a `SourceTree`, and how an edit is written in it. */
export interface Dialect {
  readonly grammar: Grammar;
  /** A text of the same length and shape, without what the grammar would misread. */
  simplified?(text: string): string;
  /** Whether this use of a name introduces it. */
  isDefinition(name: SyntaxNode): boolean;
  /** Operators, from the loosest to the tightest. Spaces part those of one level. */
  readonly precedence: readonly string[];
  /** Statements that no edit should touch. */
  readonly inertStatement?: RegExp;
  /** Indentation makes the blocks, and a line break ends a statement. */
  readonly isIndented?: true;
  /** An assignment or a loop defines its variable, for the whole function. */
  readonly definesByAssignment?: true;
  /** `0 <= x < n` tests both bounds. */
  readonly chainsComparisons?: true;

  readonly spelling: Spelling;
  readonly library: Library;
  /** A script has none. */
  readonly compiler?: CompilerRules;
}

export interface Spelling {
  readonly and: string;
  readonly or: string;
  /** With the space that must follow it, if any. */
  readonly not: string;
  readonly elseIf: string;
  /** What ends a statement. */
  readonly end: string;
  /** The statement that does nothing. */
  readonly nothing: string;
  ifThen(test: string, statement: string): string;
  choice(test: string, ifTrue: string, ifFalse: string): string;
  /** What makes a truth test of a value explicit, as ` > 0`. None where only booleans are tested. */
  readonly explicitTests: readonly string[];
  /** What an operator may have been meant as, where that differs from the usual. */
  readonly operatorsMeant?: Readonly<Record<string, readonly string[]>>;
}

/** What edits need to know of the standard library. */
export interface Library {
  /** Matches the start of a statement that prints. */
  readonly print: RegExp;
  /** What prints this text on a line of its own, without its semicolon. */
  printLine(text: string, source: SourceTree): string;
  /** Groups of functions and fields that are taken for one another. */
  confusedNames(source: SourceTree): readonly string[];
  /** The methods that put an item at a queue's front, and those that take one from either end. */
  readonly queue?: Readonly<Record<"putsInFront" | "takes", RegExp>>;
  /** A pattern for an expression's whole text, and what may have been meant. */
  readonly rewrites?: readonly Rewrite[];
  /** These may work out a value twice. */
  readonly least: (one: string, other: string) => string;
  readonly greatest: (one: string, other: string) => string;
  absolute(value: string): string;
  /** What ends the program after this statement, without its semicolon, if a plain `return` may not. */
  stop?(after: Node): string | undefined;
  /** Where only some of the library's fields hold numbers, their names. */
  readonly numericFields?: readonly string[];
  /** Absent where an assignment copies by itself. */
  readonly shallowCopy?: (list: string) => string;
  readonly deepCopy?: (list: string) => string;
  /** The statements that do this to a list or an array, if this source can. */
  clear?(list: string): string;
  fillWithZeros?(array: string, source: SourceTree): string | undefined;
  sort?(list: Node, source: SourceTree): string | undefined;
}

/** For the cost, see `Edit`. */
export type Rewrite = readonly [pattern: RegExp, replacement: string, cost: number];

/** What a compiler demands of a source that holds many edits, each behind a switch. */
export interface CompilerRules {
  /** The integer type of 64 bits. */
  readonly wideInteger: string;
  /** The literal 1 of that type, where a product may be widened with no cast back. */
  readonly wideOne?: string;
  /** What must change with these values once they are wider. */
  readonly widenedFormats?: (values: readonly Node[]) => Change[];
  /** A local variable may be read before it is set. */
  readonly allowsUnsetLocals?: true;
  /** A name that is passed or assigned may be bound to a reference. */
  readonly hasReferences?: true;
  /** The size in an array's declaration must be a constant. */
  readonly fixesArraySizes?: true;
  /** Matches code with a label for `goto`, which may not stand twice in a function. */
  readonly label?: RegExp;
  readonly refusesUnreachableCode?: true;
  /** No local variable may hide another. */
  readonly refusesHiddenLocals?: true;
  /** What turns any tested value into a boolean. */
  readonly toBoolean?: string;
  /** The driver's function that makes a statement of any expression, where one is needed. */
  readonly discard?: string;
  /** Changes that let the source compile whichever statements are switched off. */
  accommodations?(source: SourceTree): Change[];
  /** Declarations in which no switch may stand, written anew. `render` gives a value with its switches. */
  lateInitialisers?(source: SourceTree, render: (value: Span) => string): Change[];
}
