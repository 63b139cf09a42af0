import { availableParallelism } from "node:os";
import type { Partner, Run, RunOptions } from "../../run/program.js";
import type { PrepareOptions, SourceTarget } from "../../languages/prepare/plan.js";
import {
  prepareProgram,
  type Prepared,
  type PreparedProgram,
} from "../../languages/prepare/prepare.js";
import { remove, temporaryFolder } from "../../run/process/workspace.js";
import type { UserError } from "../../support/user-error.js";
import { excerpt, fault, inputShown, type Wording } from "../messages.js";
import { prepareInCopy, type ProgramFolder } from "./program-folder.js";
import { withTestlib } from "./testlib.js";

export type Role = "reference" | "generator" | "validator" | "checker" | "interactor";

/** How a validator or a checker is called, and what its exit code means. */
export type Convention = "testlib" | "icpc";

export const ICPC_EXIT = { yes: 42, no: 43 };

/** One of the problem's programs, and how it is called. */
export interface HelperSource extends SourceTarget {
  /** They follow the arguments that its role gives it. */
  readonly args?: readonly string[];
  /** Absent where either one may be meant. */
  readonly convention?: Convention;
  readonly folder?: ProgramFolder;
}

/** The most that an input or an answer may take. */
export const OUTPUT_MEGABYTES = 64;
/** Helpers are not held to the problem's limits, only kept from running away. */
const GENEROUS = { seconds: 20, megabytes: 2048 };

/** One of the problem's own programs. Whatever goes wrong in it is told with its role and file. */
export class Helper {
  constructor(
    readonly role: Role,
    readonly source: HelperSource,
    readonly program: PreparedProgram,
    readonly signal: AbortSignal | undefined,
  ) {}

  get file(): string {
    return this.source.source;
  }

  run(input: string, options: RunOptions = {}): Promise<Run> {
    const { signal } = this;
    const generous = { seconds: GENEROUS.seconds, outputMegabytes: OUTPUT_MEGABYTES };
    const args = [...(options.args ?? []), ...(this.source.args ?? [])];
    return this.program.run(input, { ...generous, ...options, args, signal });
  }

  /** The same helper, run in another way. */
  with(program: PreparedProgram): Helper {
    return new Helper(this.role, this.source, program, this.signal);
  }

  converse(partner: Partner, { args = [], signal }: RunOptions): Promise<Run> {
    const options = {
      seconds: GENEROUS.seconds,
      args: [...args, ...(this.source.args ?? [])],
      signal,
    };
    return this.program.converse!(partner, options);
  }

  /** Makes the next runs on these inputs quick, if the program takes batches. */
  async runAhead(inputs: readonly string[]): Promise<void> {
    if (this.source.args?.length) return;
    await this.program.runAhead?.(inputs, { jobs: availableParallelism(), signal: this.signal });
  }

  /** For a run that did not finish. */
  failure(run: Run, ...shown: (readonly [Wording, string])[]): UserError {
    const { crash, stderr } = run;
    const file = crash?.line ? `${this.file}:${crash.line}` : this.file;
    return fault(
      (m, language) => {
        const who = `${m.roles[this.role]} ${file}`;
        if (crash) return m.crashed(who, crash.explanation[language]);
        return run.ending === "finished" ? m.noRuling(who) : m.overran(who);
      },
      ...shown,
      ...(isPlainExit(run) && stderr.trim() ? [[() => "stderr", stderr] as const] : []),
    );
  }

  failureOn(input: string, run: Run): UserError {
    return this.failure(run, inputShown(input));
  }
}

/** Builds a problem's programs, and ends them all at once. */
export class HelperBuilder {
  readonly #built: PreparedProgram[] = [];
  readonly #copies: string[] = [];

  constructor(private readonly options: Pick<PrepareOptions, "limits" | "warm" | "signal">) {}

  async build(role: Role, target: HelperSource): Promise<Helper> {
    const { limits, signal } = this.options;
    const overrides = { megabytes: Math.max(GENEROUS.megabytes, limits.megabytes) };
    const source = { ...withTestlib(target), hasSiblings: true };
    const prepared = await this.#prepare(source, { ...this.options, overrides });
    if (prepared.kind === "compile-error") {
      const needsBoost = /\bboost\/\S+: No such file|'boost\/\S+' file not found/.test(
        prepared.output,
      );
      throw fault((m) => {
        const who = `${m.roles[role]} ${target.source}`;
        return needsBoost ? m.needsBoost(who) : m.notBuilt(who, excerpt(prepared.output));
      });
    }
    this.#built.push(prepared.program);
    return new Helper(role, source, prepared.program, signal);
  }

  #prepare(source: HelperSource, options: PrepareOptions): Promise<Prepared> {
    if (!source.folder) return prepareProgram(source, options);
    const copy = temporaryFolder();
    this.#copies.push(copy);
    return prepareInCopy(source, source.folder, copy, options);
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#built.splice(0).map((program) => program.dispose()));
    for (const copy of this.#copies.splice(0)) remove(copy);
  }
}

/** It chose its exit code, and was not ended by an exception or a signal. */
export function isPlainExit({ crash, exitCode }: Run): boolean {
  return crash?.kind === `exit ${exitCode}`;
}

/** What a validator or checker gave as its reason. */
export function reasonOf({ stdout, stderr }: Run): string {
  return excerpt((stderr.trim() || stdout.trim()).split("\n").at(-1)!).trim();
}
