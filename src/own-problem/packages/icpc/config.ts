import { existsSync } from "node:fs";
import { join } from "node:path";
import { readSource } from "../../../system/read-source.js";
import type { Rule } from "../../compare/rule.js";
import { commandWords } from "../../../support/command-words.js";
import { fault } from "../../messages.js";
import { limitIn, readYaml, requireMap } from "../yaml-file.js";
import { readConstants, type Substitute } from "./constants.js";

/** What `problem.yaml` says, in either the `legacy` or the `2025-09` spelling. */
export interface PackageConfig {
  /** Such as `interactive`, `multi-pass` and, in a legacy package, `custom`. */
  readonly kinds: readonly string[];
  readonly isLegacy: boolean;
  readonly seconds?: number;
  readonly megabytes: number;
  /** For every test, before those of its group. */
  readonly outputArgs: readonly string[];
  /** How often a submission may be run on one test. */
  readonly passes: number;
  readonly substitute: Substitute;
}

/** What the format calls a typical system's default. */
const DEFAULT_MEGABYTES = 2048;
const DEFAULT_PASSES = 2;

export function readConfig(folder: string): PackageConfig {
  const file = join(folder, "problem.yaml");
  const values = readYaml(file);
  const limits = requireMap(file, values.limits);
  const version = values.problem_format_version ?? "legacy";
  const kinds = [...argsOf(values.type), ...argsOf(values.validation)];
  return {
    kinds,
    isLegacy: typeof version === "string" && version.startsWith("legacy"),
    seconds: limitIn(file, limits, "time_limit") ?? timeLimitBeside(folder),
    megabytes: limitIn(file, limits, "memory") ?? DEFAULT_MEGABYTES,
    outputArgs: argsOf(values.validator_flags),
    passes: kinds.includes("multi-pass")
      ? (limitIn(file, limits, "validation_passes") ?? DEFAULT_PASSES)
      : 1,
    substitute: readConstants(file),
  };
}

/** A list of words, which `legacy` writes as one string. */
export function argsOf(value: unknown): string[] {
  if (typeof value === "string") return commandWords(value);
  return Array.isArray(value) ? value.map(String) : [];
}

/** How the default output validator compares, given its arguments. */
export function ruleOf(folder: string, args: readonly string[]): Rule {
  function errorAfter(flag: string): number | undefined {
    if (!args.includes(flag)) return undefined;
    const error = Number(args[args.indexOf(flag) + 1]);
    if (error >= 0) return error;
    throw fault((m) => m.badMetadata(folder, m.notATolerance(flag)));
  }
  const both = errorAfter("float_tolerance");
  const absolute = errorAfter("float_absolute_tolerance") ?? both;
  const relative = errorAfter("float_relative_tolerance") ?? both;
  return {
    spacing: args.includes("space_change_sensitive") ? "exact" : "ignored",
    ignoresCase: !args.includes("case_sensitive"),
    tolerance: (absolute ?? relative) === undefined ? undefined : { absolute, relative },
  };
}

/** A legacy package has no key for its time limit, so each tool keeps it in a file of its own. */
function timeLimitBeside(folder: string): number | undefined {
  const numberIn = (name: string, pattern: RegExp): number | undefined => {
    const path = join(folder, name);
    return (existsSync(path) && Number(pattern.exec(readSource(path))?.[1])) || undefined;
  };
  return (
    numberIn(".timelimit", /([\d.]+)/) ??
    numberIn("domjudge-problem.ini", /^\s*timelimit\s*=\s*["']?([\d.]+)/m)
  );
}
