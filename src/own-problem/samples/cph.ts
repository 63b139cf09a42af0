import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Limits } from "../../run/program.js";
import { printable } from "../../support/printable.js";
import type { VouchedInput } from "../input.js";
import { fault } from "../messages.js";
import { readText, tidy } from "./files.js";

/** What the CPH extension keeps for one source, mostly as Competitive Companion sent it. */
export interface CphProblem {
  readonly samples: readonly VouchedInput[];
  readonly limits?: Limits;
  readonly isInteractive: boolean;
  /** The source that it was saved for. */
  readonly source?: string;
}

interface ProbFile {
  readonly tests: readonly { readonly input: string; readonly output?: string }[];
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly interactive?: boolean;
  /** The user made it by hand, so its limits are only CPH's defaults. */
  readonly local?: boolean;
  readonly srcPath?: string;
}

/** Settings files have comments, so they are no JSON. */
const SAVE_LOCATION = /^\s*\{?\s*"cph\.general\.saveLocation"\s*:\s*("(?:[^"\\]|\\.)*")/m;

/** CPH names its file after a hash of the source's whole path. It is `stale` if that has changed. */
export function cphFilesOf(source: string): { current?: string; stale: string[] } {
  const prefix = `.${basename(source)}_`.normalize();
  const inFolder = (folder: string): string[] =>
    (existsSync(folder) ? readdirSync(folder).sort() : [])
      .filter((name) => name.normalize().startsWith(prefix) && name.endsWith(".prob"))
      .map((name) => join(folder, name));
  const beside = inFolder(join(dirname(source), ".cph"));
  const hashes = spellingsOf(source).map((path) => createHash("md5").update(path).digest("hex"));
  const current = [...saveLocations(source).flatMap(inFolder), ...beside].find((file) =>
    hashes.some((hash) => file.endsWith(`_${hash}.prob`)),
  );
  return current ? { current, stale: [] } : { stale: beside };
}

/** Throws a `UserError` if the file is damaged. */
export function readCph(file: string): CphProblem {
  const text = readText(file);
  try {
    const { tests, timeLimit = 0, memoryLimit = 0, ...rest } = JSON.parse(text) as ProbFile;
    const samples = tests.map(({ input, output }, at): VouchedInput => ({
      text: tidy(input),
      origin: "sample",
      voucher: (m) => m.cphSample(at + 1),
      answer: output?.trim() ? output : undefined,
    }));
    const hasLimits = !rest.local && timeLimit > 0 && memoryLimit > 0;
    return {
      samples: samples.filter((sample) => sample.text.trim() !== ""),
      limits: hasLimits ? { seconds: timeLimit / 1000, megabytes: Number(memoryLimit) } : undefined,
      isInteractive: rest.interactive === true,
      source: rest.srcPath,
    };
  } catch (error) {
    const syntax = error instanceof SyntaxError ? printable(error.message) : undefined;
    throw fault((m) => m.badCph(file, syntax ?? m.notCph));
  }
}

/** VS Code writes a drive's letter in lower case, and macOS may keep Korean names decomposed. */
export function spellingsOf(source: string): string[] {
  const path = resolve(source);
  const paths = [path, path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase())];
  return paths.flatMap((one) => [one, one.normalize("NFC"), one.normalize("NFD")]);
}

/** The folders that VS Code's settings tell CPH to use: a workspace's first, then the user's. */
function saveLocations(source: string): string[] {
  const files: string[] = [];
  for (let folder = resolve(source); folder !== dirname(folder);) {
    folder = dirname(folder);
    files.push(join(folder, ".vscode", "settings.json"));
  }
  files.push(join(settingsHome(), "Code", "User", "settings.json"));
  return files.flatMap((file) => {
    try {
      const quoted = SAVE_LOCATION.exec(readFileSync(file, "utf8"))?.[1];
      return (quoted && (JSON.parse(quoted) as string)) || [];
    } catch {
      return [];
    }
  });
}

function settingsHome(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return process.env.APPDATA ?? process.env.XDG_CONFIG_HOME ?? join(homedir(), ".config");
}
