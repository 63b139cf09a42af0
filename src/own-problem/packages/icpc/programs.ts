import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { isSource } from "../../../languages/registry.js";
import { WINDOWS } from "../../../run/process/tree.js";
import { readSource } from "../../../system/read-source.js";
import type { HelperSource } from "../../programs/helper.js";
import type { Substitute } from "./constants.js";

/** The file at which a folder of several sources starts. */
const ENTRY = /^(__main__|main)\.\w+$/i;
const SCRIPTS = ["run", "build"];
const HEADER = /\.(h|hpp)$/;

/** The paths in a folder, without hidden files. A folder that is missing has none. */
export function entriesOf(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => join(folder, name));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** A program is a file, or a folder. Nothing, if it has no script and no one source to start from. */
export function programAt(path: string, substitute: Substitute): HelperSource | undefined {
  const files = filesAt(path);
  const substituted = new Map(
    files.filter(mayHoldConstants).flatMap((file): [string, string][] => {
      const text = readSource(file);
      const filledIn = substitute(text);
      return filledIn === text ? [] : [[file, filledIn]];
    }),
  );
  const script = WINDOWS
    ? undefined
    : SCRIPTS.map((name) => join(path, name)).find((one) => files.includes(one));
  const source = script ?? mainOf(files.filter(isSource));
  if (source === undefined) return undefined;

  const needsCopy = script !== undefined || [...substituted.keys()].some((file) => file !== source);
  const texts = new Map([...substituted].map(([file, text]) => [relative(path, file), text]));
  return {
    source,
    text: substituted.get(source),
    folder: needsCopy ? { path, texts, hasScripts: script !== undefined } : undefined,
    convention: "icpc",
  };
}

function mainOf(sources: readonly string[]): string | undefined {
  return sources.length === 1 ? sources[0] : sources.find((one) => ENTRY.test(basename(one)));
}

/** A folder may also hold a compiled program, or a table of data. */
function mayHoldConstants(file: string): boolean {
  return isSource(file) || HEADER.test(file) || SCRIPTS.includes(basename(file));
}

export function filesAt(path: string): string[] {
  if (isFolder(path)) return entriesOf(path).flatMap(filesAt);
  return existsSync(path) ? [path] : [];
}
