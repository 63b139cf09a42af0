import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FixedInput } from "../../problem-files.js";
import { readYaml, type YamlMap } from "../yaml-file.js";
import { argsOf } from "./config.js";
import type { Substitute } from "./constants.js";
import { entriesOf, isFolder } from "./programs.js";

export interface PackageTest extends FixedInput {
  readonly isSample: boolean;
  /** What its group, or the test itself, gives the output validator. */
  readonly outputArgs: readonly string[];
  /** It gives a submission arguments or files, and not only standard input. */
  readonly hasExtras: boolean;
}

type StoredTest = PackageTest & { readonly from: string };

/** The samples, and then the secret tests from the smallest up. */
export function readTests(
  folder: string,
  substitute: Substitute,
  ofSamples: YamlMap,
): PackageTest[] {
  function testsIn(group: string, inherited: YamlMap, isSample: boolean): StoredTest[] {
    const settings = { ...inherited, ...settingsOf(group, substitute) };
    return entriesOf(group).flatMap((path) => {
      if (isFolder(path)) return path.endsWith(".files") ? [] : testsIn(path, settings, isSample);
      const isTest = path.endsWith(".in") && existsSync(path);
      return isTest ? [testAt(path, settings, isSample, substitute)] : [];
    });
  }

  const data = join(folder, "data");
  const inherited = settingsOf(data, substitute);
  const bySize = (one: StoredTest, other: StoredTest): number =>
    statSync(one.from).size - statSync(other.from).size;
  return [
    ...testsIn(join(data, "sample"), { ...ofSamples, ...inherited }, true),
    ...testsIn(join(data, "secret"), inherited, false).sort(bySize),
  ];
}

/** The test of an `.in` file, with what lies beside it. */
export function testAt(
  path: string,
  ofGroup: YamlMap,
  isSample: boolean,
  substitute: Substitute,
): StoredTest {
  const beside = (extension: string): string => path.replace(/\.in$/, extension);
  const judged = judgedBy({ ...ofGroup, ...readYaml(beside(".yaml"), { substitute }) }, isSample);
  return {
    ...judged,
    from: path,
    answerFile: existsSync(beside(".ans")) ? beside(".ans") : undefined,
    hasExtras: judged.hasExtras || existsSync(beside(".files")),
  };
}

/** How a test with these settings is run and judged. */
export function judgedBy(settings: YamlMap, isSample: boolean): Omit<PackageTest, "from"> {
  return {
    isSample,
    outputArgs: argsOf(settings.output_validator_args ?? settings.output_validator_flags),
    hasExtras: argsOf(settings.args).length > 0,
  };
}

/** What the whole of the secret data gives the input validators. */
export function inputArgsOf(folder: string, substitute: Substitute): unknown {
  const data = join(folder, "data");
  const settings = {
    ...settingsOf(data, substitute),
    ...settingsOf(join(data, "secret"), substitute),
  };
  return settings.input_validator_args ?? settings.input_validator_flags;
}

function settingsOf(group: string, substitute: Substitute): YamlMap {
  const read = (name: string): YamlMap => readYaml(join(group, name), { substitute });
  return { ...read("testdata.yaml"), ...read("test_group.yaml") };
}
