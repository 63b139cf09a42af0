import { existsSync } from "node:fs";
import { join } from "node:path";
import { commandWords } from "../../../support/command-words.js";
import { SEED } from "../../programs/generator.js";
import type { HelperSource } from "../../programs/helper.js";
import { asMap, readYaml, type YamlMap } from "../yaml-file.js";
import type { Substitute } from "./constants.js";
import { programAt } from "./programs.js";
import { judgedBy, testAt, type PackageTest } from "./tests.js";
import { thinnedOut } from "../../../support/thin-out.js";

/** What BAPCtools would write to `data/`. */
export interface PlannedData {
  /** A call that takes a seed stands for any number of tests. */
  readonly tests: readonly PackageTest[];
  /** The generators that it calls, but that cannot be run here. */
  readonly missing: readonly string[];
  /** The `test_group.yaml` that the samples would get. */
  readonly sampleSettings: YamlMap;
}

/** One test's entry, with the settings of its groups. */
interface Rule {
  readonly entry: YamlMap;
  readonly settings: YamlMap;
}

/** Each one is run dozens of times before the search begins. */
const MOST_SEEDED = 6;
/** BAPCtools allows no more. */
const MOST_COUNTS = 100;

/** Reads BAPCtools' `generators/generators.yaml`. A package without one plans nothing. */
export function readPlannedData(folder: string, substitute: Substitute): PlannedData {
  const home = join(folder, "generators");
  const file = join(home, "generators.yaml");
  const root = readYaml(file);
  const groups = Object.fromEntries(entriesIn(root.data));
  const inherited = settingsIn(root, substitute);
  const missing = new Set<string>();

  function callOf(command: string): HelperSource | undefined {
    const [name = "", ...args] = commandWords(command.replace(/\{seed:\w+\}/g, SEED));
    // A program of several files may be listed by name, with its main file first.
    const listed = asMap(root.generators)[name];
    const program = programAt(
      join(home, Array.isArray(listed) ? String(listed[0]) : name),
      substitute,
    );
    // With `{name}`, a generator writes files of its own in place of printing an input.
    if (program && !command.includes("{name}")) return { ...program, args };
    missing.add(join(home, name));
    return undefined;
  }

  function testsOf({ entry, settings }: Rule, isSample: boolean): PackageTest[] {
    const { in: text, ans: answer, copy, generate } = entry;
    if (typeof copy === "string") {
      const path = join(home, `${copy}.in`);
      return existsSync(path) ? [testAt(path, settings, isSample, substitute)] : [];
    }
    const judged = judgedBy(settings, isSample);
    if (typeof text === "string") {
      const from = { text: text.replace(/\n?$/, "\n"), file };
      return [{ ...judged, from, answer: typeof answer === "string" ? answer : undefined }];
    }
    if (typeof generate !== "string") return [];
    const commands = countsOf(entry.count).map((count) =>
      substitute(generate).replaceAll("{count}", String(count)),
    );
    const calls = [...new Set(commands)].flatMap((command) => callOf(command) ?? []);
    return calls.map((from) => ({ ...judged, from }));
  }

  const tests = ["sample", "secret"].flatMap((name) =>
    rulesIn(groups[name], inherited, substitute).flatMap((rule) =>
      testsOf(rule, name === "sample"),
    ),
  );
  return {
    tests,
    missing: [...missing],
    sampleSettings: { ...inherited, ...settingsIn(asMap(groups.sample), substitute) },
  };
}

/** The call of a test that is drawn from a seed. */
export function seededCallOf({ from }: PackageTest): HelperSource | undefined {
  const isCall = typeof from === "object" && "source" in from;
  return isCall && from.args?.some((arg) => arg.includes(SEED)) ? from : undefined;
}

/** A few different calls with a seed, spread over the whole list. */
export function generatorsAmong(tests: readonly PackageTest[]): HelperSource[] {
  const calls = tests.flatMap((test) => seededCallOf(test) ?? []);
  const distinct = new Map(calls.map((call) => [JSON.stringify([call.source, call.args]), call]));
  return thinnedOut([...distinct.values()], MOST_SEEDED);
}

/** A group has `data`. A test is a map, or only its command. */
function rulesIn(node: unknown, inherited: YamlMap, substitute: Substitute): Rule[] {
  const entry = typeof node === "string" ? { generate: node } : asMap(node);
  const settings = { ...inherited, ...settingsIn(entry, substitute) };
  if (!("data" in entry)) return [{ entry, settings }];
  return entriesIn(entry.data).flatMap(([, child]) => rulesIn(child, settings, substitute));
}

/** What an entry would write to its group's or its test's YAML file. */
function settingsIn(entry: YamlMap, substitute: Substitute): YamlMap {
  const given = entry["test_group.yaml"] ?? entry["testdata.yaml"] ?? entry.yaml ?? {};
  return asMap(JSON.parse(substitute(JSON.stringify(given))));
}

/** `data` is a map, or a list of maps whose tests get numbers. */
function entriesIn(data: unknown): [string, unknown][] {
  return [data].flat().flatMap((map) => Object.entries(asMap(map)));
}

/** `count` is a list, a range such as `3..=5`, or how many there are from 1 on. */
function countsOf(count: unknown): unknown[] {
  if (Array.isArray(count)) return count;
  const range = typeof count === "string" ? /^(-?\d+)\.\.=(-?\d+)$/.exec(count) : null;
  const first = range ? Number(range[1]) : 1;
  const last = range ? Number(range[2]) : Number(count ?? 1);
  return Array.from({ length: Math.min(last - first + 1, MOST_COUNTS) }, (_, at) => first + at);
}
