import { basename, join, parse, relative, resolve, sep } from "node:path";
import { isSource } from "../../../languages/registry.js";
import type { Phrase } from "../../../support/phrase.js";
import { UserError } from "../../../support/user-error.js";
import { fault, say } from "../../messages.js";
import type { ProblemFiles } from "../../problem-files.js";
import type { HelperSource } from "../../programs/helper.js";
import { byLanguage } from "../by-language.js";
import { asMap } from "../yaml-file.js";
import { argsOf, readConfig, ruleOf, type PackageConfig } from "./config.js";
import type { Substitute } from "./constants.js";
import { generatorsAmong, readPlannedData, seededCallOf } from "./generators.js";
import { entriesOf, filesAt, isFolder, programAt } from "./programs.js";
import { inputArgsOf, readTests, type PackageTest } from "./tests.js";
import { commonest } from "../../../support/commonest.js";
import { isInside } from "../../../system/is-inside.js";

/** Files beside the validators that are no validators themselves. */
const NO_PROGRAM = /\.(h|hpp|md|txt)$|^README/i;

/** Reads an ICPC problem package, in the `legacy` or the `2025-09` format. */
export function readPackage(folder: string): ProblemFiles {
  const config = readConfig(folder);
  const { kinds, substitute, seconds, megabytes, passes } = config;
  if (kinds.includes("submit-answer"))
    throw fault((m) => m.unsupportedPackage(folder, "submit-answer"));
  if (entriesOf(join(folder, "include")).length > 0) {
    throw fault((m) => m.unsupportedPackage(folder, "include/"));
  }

  const planned = readPlannedData(folder, substitute);
  const stored = readTests(folder, substitute, planned.sampleSettings);
  // Once BAPCtools has run, its tests are in data/.
  const isGenerated = stored.some(({ isSample }) => !isSample);
  const stillToMake = isGenerated ? planned.tests.filter(seededCallOf) : planned.tests;
  const { tests, outputArgs, notes } = testsThatAgree([...stored, ...stillToMake], config);
  const judge = outputValidator(folder, config, outputArgs);
  const isInteractive = kinds.includes("interactive");
  const isRunByJudge = isInteractive || passes > 1;
  const submissions = join(folder, "submissions");
  const accepted = entriesOf(join(submissions, "accepted"))
    .flatMap((path) => programAt(path, substitute) ?? [])
    .filter(({ source }) => isSource(source));
  // The format fills in the constants of the package's own submissions, but BAPCtools does not.
  const fillsSubmissions =
    planned.tests.length === 0 || accepted.some(({ text }) => text !== undefined);
  return {
    name: basename(resolve(folder)),
    isFolder: true,
    isPackage: true,
    // A contest gives every language the same time.
    limits: seconds === undefined ? undefined : { seconds, megabytes, exactSeconds: {} },
    megabytes,
    references: accepted.sort(byLanguage),
    areAccepted: true,
    generators: generatorsAmong(tests),
    fixed: tests.filter((test) => !seededCallOf(test)),
    ...inputValidators(folder, config),
    checker: isRunByJudge ? undefined : judge,
    interactor: isRunByJudge ? judge : undefined,
    passes: passes > 1 ? { most: passes, isInteractive } : undefined,
    // An output validator may give these flags a meaning of its own.
    rule: ruleOf(folder, judge ? [] : outputArgs),
    // Only the package's own submissions have constants. In a contestant's, `{{N}}` is code.
    textOf(path, text) {
      if (!isInside(path, submissions)) return text;
      requireOneSource(submissions, relative(submissions, path));
      return fillsSubmissions ? substitute(text) : text;
    },
    notes: [
      ...notes,
      ...(isGenerated ? [] : planned.missing).map((name) => say((m) => m.noTestFrom(name))),
    ],
  };
}

/** A submission that is a folder is one program, so its files must not be judged one by one. */
function requireOneSource(submissions: string, place: string): void {
  const [verdict, name, ...within] = place.split(sep);
  const program = join(submissions, verdict, name ?? "");
  if (within.length > 0 && filesAt(program).filter(isSource).length > 1) {
    throw new UserError(say((m) => m.severalSources(program)));
  }
}

/** One check compares in one way, so it takes the tests that are judged as most secret ones are. */
function testsThatAgree(
  all: readonly PackageTest[],
  config: PackageConfig,
): { tests: PackageTest[]; outputArgs: string[]; notes: Phrase[] } {
  const plain = all.filter(({ hasExtras }) => !hasExtras);
  const secret = plain.filter(({ isSample }) => !isSample);
  const flagsOf = ({ outputArgs }: PackageTest): string => outputArgs.join(" ");
  const [usual] = commonest((secret.length > 0 ? secret : plain).map(flagsOf));
  const tests = plain.filter((test) => flagsOf(test) === usual);
  const leftOut = all.length - tests.length;
  return {
    tests,
    outputArgs: [...config.outputArgs, ...(tests.at(0)?.outputArgs ?? [])],
    notes: leftOut > 0 ? [say((m) => m.testsLeftOut(leftOut))] : [],
  };
}

function inputValidators(
  folder: string,
  { substitute }: PackageConfig,
): Pick<ProblemFiles, "validators" | "unusableValidator"> {
  const paths = ["input_validators", "input_format_validators"]
    .flatMap((name) => entriesOf(join(folder, name)))
    .filter((path) => !NO_PROGRAM.test(basename(path)));
  const given = inputArgsOf(folder, substitute);
  const argsFor = (path: string): string[] =>
    argsOf(
      typeof given === "object" && !Array.isArray(given) ? asMap(given)[parse(path).name] : given,
    );

  const validators: HelperSource[] = [];
  let unusableValidator: string | undefined;
  for (const path of paths) {
    const program = programAt(path, substitute);
    if (program) validators.push({ ...program, args: argsFor(path) });
    else unusableValidator ??= path;
  }
  return { validators, unusableValidator };
}

/** Nothing, where the default one judges. Throws if there is one that we cannot run. */
function outputValidator(
  folder: string,
  { isLegacy, kinds, substitute }: PackageConfig,
  args: readonly string[],
): HelperSource | undefined {
  const isDemanded = ["custom", "interactive", "multi-pass"].some((kind) => kinds.includes(kind));
  if (isLegacy && !isDemanded) return undefined;
  const homes = ["output_validator", "output_validators"].map((name) => join(folder, name));
  const home = homes.find((path) => entriesOf(path).length > 0);
  if (home === undefined && !isDemanded) return undefined;
  const program = home === undefined ? undefined : outputValidatorIn(home, substitute);
  if (!program) throw fault((m) => m.noOutputValidator(home ?? homes[Number(isLegacy)]));
  return { ...program, args };
}

/** The folder is the program, or holds it as its only entry. */
function outputValidatorIn(home: string, substitute: Substitute): HelperSource | undefined {
  const entries = entriesOf(home);
  return programAt(entries.length === 1 && isFolder(entries[0]) ? entries[0] : home, substitute);
}
