import { readYaml, asMap } from "../yaml-file.js";

/** Replaces each `{{name}}` and `{{name.variant}}` that the package defines, and leaves any other. */
export type Substitute = (text: string) => string;

/** The `constants` of a `problem.yaml`. Each keeps its spelling, so `10.0` does not become `10`. */
export function readConstants(file: string): Substitute {
  const declared = asMap(readYaml(file, { keepsSpelling: true }).constants);
  const constants = new Map(Object.entries(declared).flatMap(spellingsOf));
  return (text) =>
    text.replace(/\{\{([\w.]+)\}\}/g, (sequence, name: string) => constants.get(name) ?? sequence);
}

function spellingsOf([name, value]: [string, unknown]): [string, string][] {
  const variants = typeof value === "object" ? asMap(value) : { value };
  const named = Object.entries(variants).map(([variant, text]): [string, string] => [
    `${name}.${variant}`,
    String(text),
  ]);
  return [[name, String(variants.value)], ...named];
}
