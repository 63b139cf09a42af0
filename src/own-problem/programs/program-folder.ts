import { chmodSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { PrepareOptions, SourceTarget } from "../../languages/prepare/plan.js";
import { prepareProgram, type Prepared } from "../../languages/prepare/prepare.js";
import type { CommandLine } from "../../run/process/capture.js";

/** A program of a package that works only in a prepared copy of its folder. */
export interface ProgramFolder {
  readonly path: string;
  /** The files that have constants in them, by their path within it, as they must read. */
  readonly texts: ReadonlyMap<string, string>;
  /** Whether it is built and started by scripts of its own, named `build` and `run`. */
  readonly hasScripts: boolean;
}

const BUILD_SECONDS = 60;

/** Fills the empty folder `copy`, and builds the program there. */
export async function prepareInCopy(
  target: SourceTarget,
  { path, texts, hasScripts }: ProgramFolder,
  copy: string,
  options: PrepareOptions,
): Promise<Prepared> {
  cpSync(path, copy, { recursive: true, dereference: true });
  for (const [name, text] of texts) writeFileSync(join(copy, name), text);
  if (!hasScripts) {
    return prepareProgram(
      { ...target, source: join(copy, relative(path, target.source)) },
      options,
    );
  }

  const build = join(copy, "build");
  const run = join(copy, "run");
  // A zip archive loses the right to execute.
  for (const script of [build, run].filter((one) => existsSync(one))) chmodSync(script, 0o755);
  const errors = existsSync(build) ? await errorsOfBuild(copy, options) : undefined;
  if (errors !== undefined) return { kind: "compile-error", output: errors, notes: [] };
  return prepareProgram({ command: [run] }, options);
}

async function errorsOfBuild(folder: string, options: PrepareOptions): Promise<string | undefined> {
  const command: CommandLine = ["sh", "-c", 'cd "$1" && "$1/build"', "sh", folder];
  const prepared = await prepareProgram({ command }, options);
  if (prepared.kind === "compile-error") return prepared.output;
  try {
    const run = await prepared.program.run("", { seconds: BUILD_SECONDS, signal: options.signal });
    return run.ending === "finished" ? undefined : run.stderr;
  } finally {
    await prepared.program.dispose();
  }
}
