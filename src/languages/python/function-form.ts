import { asJsonLines, FUNCTION_NAME, type FunctionForm } from "../function-form/function-form.js";
import { programFile } from "../program-file.js";

export const pythonFunctionForm: FunctionForm = {
  readsInput: /\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0/,
  encode: asJsonLines,
  signatureIn(source) {
    const definition = source
      .nodes("FunctionDefinition")
      .filter(({ parent }) => parent?.type.isTop)
      .findLast((node) => source.textOf(node.getChild("VariableName")!) === FUNCTION_NAME);
    const names = definition?.getChild("ParamList")?.getChildren("VariableName");
    if (!names) return undefined;
    // A default value may be a name too.
    const declared = names.filter(({ prevSibling }) => prevSibling?.name !== "AssignOp");
    return {
      parameters: declared.map((name) => {
        const next = name.nextSibling;
        const afterType = next?.name === "TypeDef" ? next.nextSibling : next;
        return { name: source.textOf(name), isOptional: afterType?.name === "AssignOp" };
      }),
      withDriver: (text) => `${text}\n\n\n${programFile("python", "call.py")}`,
    };
  },
};
