import type { SyntaxNode } from "@lezer/common";
import { BRACES_PRECEDENCE, BRACES_SPELLING } from "../syntax/braces.js";
import type { CompilerRules, Dialect, Library } from "../syntax/dialect.js";
import { kindOf } from "../syntax/grammars.js";
import { widenedFormats } from "./formats.js";
import { cppGrammar } from "./grammar.js";
import { lateInitialisers } from "./late-initialisers.js";

const TEMPLATE_ARGUMENTS =
  /(?<=\b(?:vector|deque|queue|priority_queue|stack|pair|tuple|array|(?:unordered_|multi)?(?:map|set))\s*<)\s*\w[\w\s:,*<>]{2,}(?=>)/g;

/** The setting up of streams, and a declaration that the grammar has taken for arithmetic. */
const INERT = /\b(sync_with_stdio|(cin|cout)\.tie)\b|^[\w:]+\s*(<[^<=][^;]*>|\*+)\s*\w/;
const IS_MAIN = /^(?!void)[^(]*\bmain\s*\(/;
const LOOP_MACRO = /^[ \t]*#\s*define\s+(\w{2,})\([^)]*\)\s*(?:for|while)\s*\(.*\)\s*$/gm;
const HAS_MEMSET = /<(cstring|string\.h|memory\.h|bits\/)/;
const HAS_SORT = /<(algorithm>|bits\/)/;

const library: Library = {
  print: /^(printf|puts|putchar|(std::)?cout)\b/,
  confusedNames: () => ["floor ceil round"],
  rewrites: [
    [/^(".*?%)(?:[IiLl]64|l|L)?d/, "$1lld", 2],
    [/^(".*?%)(?:[Ii]64|ll)d/, "$1d", 3],
    [/^(".*?%)(?:\.\d)?(l?f)/, "$1.10$2", 3],
    // A character is read after the white space before it, a line with its spaces, and a number by its address.
    [/^(scanf\s*\(\s*"[^"]*?)(?<! )%c/, "$1 %c", 2],
    [/^(scanf\s*\(\s*")%s"/, '$1 %[^\\n]"', 3],
    [/^(scanf\s*\(\s*"%l*d"\s*,\s*)(\w+(\[.*\])?\s*\))$/, "$1&$2", 1],
  ],
  least: (one, other) => `(${other} > ${one} ? ${one} : ${other})`,
  greatest: (one, other) => `(${other} < ${one} ? ${one} : ${other})`,
  printLine: (line, { text }) =>
    /\bcout\b/.test(text) ? `std::cout << "${line}\\n"` : `puts("${line}")`,
  absolute: (value) => `(${value} < 0 ? -(${value}) : ${value})`,
  stop: (after) => (IS_MAIN.test(after.closest("function")?.text ?? "") ? "return 0" : undefined),
  fillWithZeros: (array, { text }) =>
    HAS_MEMSET.test(text) ? `memset(${array}, 0, sizeof ${array});` : undefined,
};

const compiler: CompilerRules = {
  wideInteger: "long long",
  wideOne: "1LL",
  widenedFormats,
  allowsUnsetLocals: true,
  fixesArraySizes: true,
  label: /(^|[;{}])\s*(?!default\b|public\b|private\b)\w+\s*:(?!:)/,
  toBoolean: "!!",
};

const common = {
  grammar: cppGrammar,
  simplified,
  isDefinition,
  precedence: BRACES_PRECEDENCE,
  spelling: BRACES_SPELLING,
};

export const cDialect: Dialect = {
  ...common,
  library,
  compiler: { ...compiler, lateInitialisers },
};

export const cppDialect: Dialect = {
  ...common,
  inertStatement: INERT,
  library: {
    ...library,
    queue: { putsInFront: /^push_front$/, takes: /^pop_/ },
    confusedNames: (source) => [
      "first second",
      "front back",
      "lower_bound upper_bound",
      "min_element max_element",
      ...library.confusedNames(source),
      ...(source.text.includes("deque<") ? ["push_front push_back", "pop_front pop_back"] : []),
    ],
    clear: (list) => `${list} = {};`,
    sort: ({ text: list }, { text }) =>
      HAS_SORT.test(text) ? `sort(${list}.begin(), ${list}.end());` : undefined,
  },
  compiler: { ...compiler, hasReferences: true },
};

function isDefinition(node: SyntaxNode): boolean {
  const parent = node.parent!;
  if (parent.name === "StructuredBindingDeclarator") return true;
  if (parent.name === "ForRangeLoop") return node.nextSibling?.name !== ")";
  if (parent.name.endsWith("Declarator")) return parent.firstChild!.from === node.from;
  if (parent.name === "PreprocDirective") return node.prevSibling?.name === "#define";
  return kindOf(parent) === "declaration";
}

/**
 * A text of the same length and shape that the grammar of C++ reads rightly. It knows no letters
 * beyond ASCII, and takes `queue<pair<A, B>> q;` for comparisons and a shift.
 */
function simplified(text: string): string {
  const count = (within: string, sign: string): number => within.split(sign).length;
  const isBalanced = (within: string): boolean =>
    count(within, "<") === count(within, ">") && !/^[^<]*>/.test(within);
  return withLoopsAsIfs(text)
    .replace(/[\u00aa-\uffff]/g, "x")
    .replace(TEMPLATE_ARGUMENTS, (all) => (isBalanced(all) ? "int".padEnd(all.length) : all));
}

/** `rep(i, n) {` is no statement to the grammar, but `if (i, n) {` is. `readTree` sees through it. */
function withLoopsAsIfs(text: string): string {
  const macros = new Set([...text.matchAll(LOOP_MACRO)].map(([, name]) => name));
  return text.replace(/^[ \t]*#.*|\b\w+(?=\s*\()/gm, (word) =>
    macros.has(word) ? "if".padEnd(word.length) : word,
  );
}
