import { BRACES_PRECEDENCE, BRACES_SPELLING, isMarkedAsDefinition } from "../syntax/braces.js";
import type { Dialect } from "../syntax/dialect.js";
import type { Node } from "../syntax/node.js";
import type { SourceTree } from "../syntax/source-tree.js";
import { NUMBER } from "../syntax/variables.js";
import { accommodations } from "./keep-compilable.js";
import { javaGrammar } from "./grammar.js";

export const javaDialect: Dialect = {
  grammar: javaGrammar,
  simplified,
  isDefinition: isMarkedAsDefinition,
  precedence: BRACES_PRECEDENCE,
  spelling: { ...BRACES_SPELLING, explicitTests: [] },
  library: {
    print: /^(System\.out\.)?print(ln|f)?\b/,
    queue: { putsInFront: /^(add|offer)First$/, takes: /^(poll|pop|remove)/ },
    confusedNames: () => [
      "poll peek",
      "pollFirst pollLast",
      "addFirst addLast",
      "offerFirst offerLast",
      "peekFirst peekLast",
      "removeFirst removeLast",
      "getFirst getLast",
      "floor ceil round",
    ],
    least: (one, other) => `Math.min(${one}, ${other})`,
    greatest: (one, other) => `Math.max(${one}, ${other})`,
    printLine: (text) => `System.out.println("${text}")`,
    absolute: (value) => `Math.abs(${value})`,
    numericFields: ["length"],
    shallowCopy: (list) => `${list}.clone()`,
    clear: (list) => `${list}.clear();`,
    sort: (list, source) =>
      holdsComparables(list, source) ? `java.util.Collections.sort(${list.text});` : undefined,
  },
  compiler: {
    wideInteger: "long",
    refusesUnreachableCode: true,
    refusesHiddenLocals: true,
    discard: "gridtrace_ignore",
    accommodations,
  },
};

function holdsComparables(list: Node, { variables, text }: SourceTree): boolean {
  const element = /List<(\w+)>$/.exec(variables.sortOf(list))?.[1];
  return element === NUMBER || element === "String" || text.includes(`Comparable<${element}>`);
}

/** The grammar of Java reserves the words of modules, and takes the end of `A<B, C<D>>` for a shift. */
function simplified(text: string): string {
  return text
    .replace(/\b(to|with|uses|opens|exports|provides|requires|transitive)\b/g, (word) =>
      word.toUpperCase(),
    )
    .replace(/(?<=\b[A-Z]\w*<[\w\s,[\]<]*\b[A-Z]\w*)<[\w\s,[\]]+>(?=>)/g, (inner) =>
      " ".repeat(inner.length),
    );
}
