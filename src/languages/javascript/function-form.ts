import { asJsonLines, FUNCTION_NAME, type FunctionForm } from "../function-form/function-form.js";
import { programFile } from "../program-file.js";

const FUNCTION_VALUES = ["ArrowFunction", "FunctionExpression"];

export const javaScriptFunctionForm: FunctionForm = {
  readsInput: /\bstdin\b|\breadFileSync\b|\breadline\b/,
  encode: asJsonLines,
  signatureIn(source) {
    const name = source
      .nodes("VariableDefinition")
      .findLast((node) => source.textOf(node) === FUNCTION_NAME && node.parent?.parent?.type.isTop);
    // `function solution(a)`, or `const solution = (a) => …`.
    const value = name?.nextSibling?.nextSibling;
    const definition = value && FUNCTION_VALUES.includes(value.name) ? value : name?.parent;
    const names = definition?.getChild("ParamList")?.getChildren("VariableDefinition");
    if (!names) return undefined;
    return {
      parameters: names.map((one) => ({
        name: source.textOf(one),
        isOptional: one.nextSibling?.name === "Equals",
      })),
      withDriver: (text) => `${text}\n;\n${programFile("javascript", "call.cjs")}`,
    };
  },
};
