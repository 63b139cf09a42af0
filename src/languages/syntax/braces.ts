// What the dialects with braces and semicolons have in common.
import type { SyntaxNode } from "@lezer/common";
import type { Spelling } from "./dialect.js";

export const BRACES_PRECEDENCE = [
  "|| or ??",
  "&& and",
  "|",
  "^",
  "&",
  "== != === !==",
  "< <= > >= in instanceof",
  "<< >> >>>",
  "+ -",
  "* / %",
  "**",
];

export const BRACES_SPELLING: Spelling = {
  and: "&&",
  or: "||",
  not: "!",
  elseIf: "else if",
  end: ";",
  nothing: ";",
  ifThen: (test, statement) => `if (${test}) ${statement}`,
  choice: (test, ifTrue, ifFalse) => `${test} ? ${ifTrue} : ${ifFalse}`,
  explicitTests: [" > 0", " == 1", " >= 0"],
};

/** For a grammar that has a node of its own for a name that is introduced. */
export function isMarkedAsDefinition(name: SyntaxNode): boolean {
  return name.name.endsWith("Definition") && !name.parent!.name.startsWith("Enum");
}
