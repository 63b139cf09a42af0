import type { SyntaxNode } from "@lezer/common";
import type { Dialect } from "../syntax/dialect.js";
import { isPart, kindOf } from "../syntax/grammars.js";
import { pythonGrammar } from "./grammar.js";

/** `[[0] * m] * n`, whose rows are all one list. */
const REPEATED_ROW = /^\[([[{].*|.*\))\]\s*\*\s*(?:\(([^()]*)\)|([\w.]+(?:\([^()]*\))?))$/;

export const pythonDialect: Dialect = {
  grammar: pythonGrammar,
  isDefinition: isBound,
  precedence: [
    "or",
    "and",
    "not",
    "< <= > >= == != in is",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* / // %",
    "**",
  ],
  isIndented: true,
  definesByAssignment: true,
  chainsComparisons: true,
  spelling: {
    and: "and",
    or: "or",
    not: "not ",
    elseIf: "elif",
    end: "",
    nothing: "pass",
    ifThen: (test, statement) => `if ${test}: ${statement}`,
    choice: (test, ifTrue, ifFalse) => `${ifTrue} if ${test} else ${ifFalse}`,
    explicitTests: [" > 0", " == 1", " >= 0", " is not None"],
    operatorsMeant: {
      "+": ["-", "*", "//", "%"],
      "-": ["+", "*", "//", "%"],
      "*": ["+", "//", "-", "%"],
      "/": ["//", "%", "*"],
      "//": ["%", "*", "/", "+", "-"],
      "%": ["//", "*", "+", "-"],
      "/=": ["//="],
      in: ["not in"],
      "not in": ["in"],
      is: ["is not", "=="],
      "is not": ["is", "!="],
    },
  },
  library: {
    print: /^p?print\b/,
    queue: { putsInFront: /^appendleft$/, takes: /^pop/ },
    confusedNames: () => [
      "pop popleft",
      "append appendleft",
      "append extend",
      "any all",
      "bisect_left bisect_right",
      "floor ceil",
      "copy deepcopy",
      "sort reverse",
    ],
    rewrites: [
      [REPEATED_ROW, "[$1 for _ in range($2$3)]", 1],
      [/^print\((\w+)\)$/, "print(*$1)", 3],
      [/\.pop\(\)$/, ".pop(0)", 2.5],
      [/\.pop\(0\)$/, ".pop()", 2.5],
      [/^((?:.*\.sort|sorted)\(.+)\)$/, "$1, reverse=True)", 2.5],
      [/\.sort\(\)$/, ".sort(reverse=True)", 2.5],
      [/^range\(([^,]+)\)$/, "range(1, $1)", 2.5],
      [/^range\(([^,]+)\)$/, "range(1, $1 + 1)", 2.5],
      [/^range\(.*\)$/, "reversed($&)", 2.5],
    ],
    least: (one, other) => `min(${one}, ${other})`,
    greatest: (one, other) => `max(${one}, ${other})`,
    printLine: (text) => `print("${text}")`,
    absolute: (value) => `abs(${value})`,
    stop: () => "exit()",
    shallowCopy: (list) => `${list}[:]`,
    deepCopy: (list) => `[row[:] for row in ${list}]`,
    clear: (list) => `${list}.clear()`,
    sort: ({ text }) => `${text}.sort()`,
  },
};

function isBound(node: SyntaxNode): boolean {
  const parent = node.parent!;
  if (parent.name === "ParamList") return node.prevSibling?.name !== "AssignOp";
  if (parent.name === "FunctionDefinition") return true;
  if (parent.name === "AssignStatement")
    return node.to <= parent.getChildren("AssignOp").at(-1)!.from;
  if (kindOf(parent) === "list") return isBound(parent);
  let before = node.prevSibling;
  while (before && (before.name === "," || isPart(before))) before = before.prevSibling;
  return before?.name === "for";
}
