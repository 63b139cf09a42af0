import { BRACES_PRECEDENCE, BRACES_SPELLING, isMarkedAsDefinition } from "../syntax/braces.js";
import type { Dialect } from "../syntax/dialect.js";
import { javaScriptGrammar } from "./grammar.js";

export const javaScriptDialect: Dialect = {
  grammar: javaScriptGrammar,
  isDefinition: isMarkedAsDefinition,
  precedence: BRACES_PRECEDENCE,
  spelling: BRACES_SPELLING,
  library: {
    print: /^(print|console\.log)\b/,
    queue: { putsInFront: /^unshift$/, takes: /^(pop|shift)$/ },
    confusedNames: () => ["pop shift", "push unshift", "some every", "floor ceil round trunc"],
    rewrites: [[/\.sort\(\)$/, ".sort((a, b) => a - b)", 2.5]],
    least: (one, other) => `Math.min(${one}, ${other})`,
    greatest: (one, other) => `Math.max(${one}, ${other})`,
    printLine: (text) => `console.log("${text}")`,
    absolute: (value) => `Math.abs(${value})`,
    stop: () => "process.exit(0)",
    shallowCopy: (list) => `${list}.slice()`,
    deepCopy: (list) => `structuredClone(${list})`,
    clear: (list) => `${list}.length = 0;`,
    sort: ({ text }) => `${text}.sort((a, b) => a - b);`,
  },
};
