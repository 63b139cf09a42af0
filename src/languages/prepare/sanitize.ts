import { build, type Recipe } from "../../run/build/build.js";
import type { BuildCache } from "../../run/build/cache.js";
import { type Outcome, Runner, type RunSpec } from "../../run/process/runner.js";
import type { Run, RunOptions, SanitizedRun } from "../../run/program.js";
import { type DisposableProgram, withHost } from "../../run/warm/with-host.js";
import type { CrashSigns } from "../crash/causes.js";
import { explainSanitizers } from "../crash/explain.js";
import { runOf } from "./run-ending.js";

const OPTIONS = {
  // A warm host's library is loaded before the sanitizer's, which would otherwise refuse to start.
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:color=never:verify_asan_link_order=0",
  UBSAN_OPTIONS: "print_stacktrace=1:color=never",
};
/** Sanitized code is slower and larger, and looking up a stack trace takes time too. */
const LIMITS = { seconds: 10, megabytes: 2048 };

export interface SanitizerSettings {
  /** How the program runs without the sanitizers. */
  readonly job: RunSpec;
  readonly cache: BuildCache;
  readonly signs: CrashSigns;
  readonly warm?: boolean;
}

/** A program under the sanitizers, built on first use. Where they are missing, it catches nothing. */
export class Sanitizer {
  readonly #stop = new AbortController();
  #program: Promise<DisposableProgram | undefined> | undefined;

  constructor(
    private readonly recipe: Recipe,
    private readonly settings: SanitizerSettings,
  ) {}

  /** Starts the build, and does not wait for it. If it fails, `run` will say so. */
  prepare(signal?: AbortSignal): void {
    this.#built(signal).catch(() => {});
  }

  async run(input: string, options?: RunOptions): Promise<SanitizedRun> {
    const program = await this.#built(options?.signal);
    const run = await program?.run(input, options);
    if (!run) return {};
    const crash = explainSanitizers(run.stderr, this.recipe.main, this.settings.signs);
    return { crash, stdout: run.ending === "finished" ? run.stdout : undefined };
  }

  async dispose(): Promise<void> {
    this.#stop.abort();
    const program = await this.#program?.catch(() => undefined);
    await program?.dispose();
  }

  #built(signal?: AbortSignal): Promise<DisposableProgram | undefined> {
    if (!this.#program) {
      // A whole class shares one signal, so the listener must go when this program does.
      signal?.addEventListener("abort", () => this.#stop.abort(signal.reason), {
        signal: this.#stop.signal,
      });
    }
    return (this.#program ??= this.#build(this.#stop.signal));
  }

  async #build(signal: AbortSignal): Promise<DisposableProgram | undefined> {
    const { recipe } = this;
    const { cache, signs, warm } = this.settings;
    const { folder, errors } = await build([recipe], cache, signal);
    if (errors !== undefined) return undefined;

    const job: RunSpec = {
      command: recipe.start(folder, LIMITS),
      env: { ...this.settings.job.env, ...OPTIONS },
      limits: LIMITS,
      files: this.settings.job.files,
      confinement: recipe.confinement?.showing([folder]),
    };
    const runner = new Runner(job);
    const explain = (outcome: Outcome): Run => runOf(outcome, { file: recipe.main, signs });
    const program: DisposableProgram = {
      limits: LIMITS,
      startsSlowly: false,
      notes: [],
      run: async (input, options) => explain(await runner.run(input, options)),
      dispose: () => runner.dispose(),
    };
    const host = warm && (await recipe.host?.({ folder, limits: LIMITS, cache, signal }));
    return host ? withHost(program, host, job, explain) : program;
  }
}
