import { existsSync } from "node:fs";
import { quoted } from "../../support/printable.js";
import { readSource } from "../../system/read-source.js";
import { fault } from "../messages.js";
import { parseDocument } from "yaml";

export type YamlMap = Readonly<Record<string, unknown>>;

export interface YamlOptions {
  /** Applied to the file's text before it is parsed. */
  readonly substitute?: (text: string) => string;
  /** Gives every number and boolean as the text that the file has. */
  readonly keepsSpelling?: boolean;
}

/** A missing file is an empty map. Throws a `UserError` for one that is no YAML. */
export function readYaml(file: string, { substitute, keepsSpelling }: YamlOptions = {}): YamlMap {
  const text = existsSync(file) ? readSource(file) : "";
  const document = parseDocument(substitute?.(text) ?? text, {
    // BAPCtools repeats the key "" for its numbered test cases.
    uniqueKeys: false,
    schema: keepsSpelling ? "failsafe" : "core",
  });
  const [error] = document.errors;
  if (error) throw fault((m) => m.badMetadata(file, error.message.replace(/:?\n[^]*/, "")));
  return requireMap(file, document.toJS());
}

/** `key:value` without its space is one word to YAML, and would otherwise be ignored. */
export function requireMap(file: string, value: unknown): YamlMap {
  if (typeof value !== "string" || value === "") return asMap(value);
  throw fault((m) => m.badMetadata(file, m.notAMap(quoted(value))));
}

export function asMap(value: unknown): YamlMap {
  return Object(value) as YamlMap;
}

/** Nothing, if the key is absent. Throws if it holds anything but a number above 0. */
export function limitIn(file: string, map: YamlMap, key: string): number | undefined {
  const written = map[key] ?? undefined;
  const value = typeof written === "string" ? Number(written) : written;
  if (value === undefined || (typeof value === "number" && value > 0 && value < Infinity))
    return value;
  throw fault((m) => m.badMetadata(file, m.notALimit(key)));
}
