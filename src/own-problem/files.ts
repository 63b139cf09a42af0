import { existsSync } from "node:fs";
import { parse } from "node:path";
import { isSource, knownExtensions } from "../languages/registry.js";
import { RULES } from "./compare/rule.js";
import { commandWords } from "../support/command-words.js";
import { fault } from "./messages.js";
import type { ProblemFiles } from "./problem-files.js";
import type { HelperSource, Role } from "./programs/helper.js";
import type { OwnProblemSettings } from "./settings.js";

/** The folder's files, with those of the other settings in their place. Throws if a folder lacks some. */
export async function filesOf(settings: OwnProblemSettings): Promise<ProblemFiles> {
  const { folder, against, gen, format, validator, checker, interactor, compare, tolerance } =
    settings;
  // Loaded on demand, with its YAML parser.
  const found =
    folder === undefined
      ? undefined
      : (await import("./packages/read.js")).readProblemFolder(folder);
  const files: ProblemFiles = {
    ...found,
    name: found?.name ?? parse(against ?? "").name,
    references: against === undefined ? (found?.references ?? []) : [program("reference", against)],
    areAccepted: against === undefined,
    generators: gen === undefined ? (found?.generators ?? []) : [generatorCall(gen)],
    fixed: found?.fixed ?? [],
    format,
    validators:
      validator === undefined ? (found?.validators ?? []) : [program("validator", validator)],
    unusableValidator: validator === undefined ? found?.unusableValidator : undefined,
    checker: checker === undefined ? found?.checker : program("checker", checker),
    interactor: interactor === undefined ? found?.interactor : program("interactor", interactor),
    passes: interactor === undefined ? found?.passes : undefined,
    rule: compare === undefined ? found?.rule : RULES[compare],
  };
  if (folder === undefined) return files;

  if (files.references.length === 0 && !files.isPackage && !files.interactor)
    throw fault((m) => m.noReference(folder));
  if (files.generators.length + files.fixed.length === 0 && !format && !files.hasNoInput) {
    throw fault((m) => m.noInputs(folder));
  }
  if (files.hasManyAnswers && !files.checker && tolerance === undefined && compare === undefined) {
    throw fault((m) => m.noChecker(folder));
  }
  return files;
}

/** `gen.py 10 {seed}`: a source, and then its arguments. */
export function generatorCall(command: string): HelperSource {
  if (existsSync(command)) return program("generator", command);
  const words = commandWords(command);
  // An unquoted path may have spaces too, and ends with the first word that names a source.
  const pathWords = words.findIndex(isSource) + 1 || words.length;
  const source = words.slice(0, pathWords).join(" ");
  return { ...program("generator", source), args: words.slice(pathWords) };
}

function program(role: Role, source: string): HelperSource {
  if (isSource(source)) return { source };
  throw fault((m) => m.notASource(`${m.roles[role]} ${source}`, knownExtensions()));
}
