import type { Pace } from "../../../languages/editing.js";
import {
  planSource,
  type PrepareOptions,
  type SourceTarget,
} from "../../../languages/prepare/plan.js";
import { prepareProgram } from "../../../languages/prepare/prepare.js";
import { applied } from "../../../languages/syntax/change.js";
import { sourceTreeOf } from "../../../languages/syntax/source-tree.js";
import { build } from "../../../run/build/build.js";
import { BuildCache } from "../../../run/build/cache.js";
import { Budget } from "../../locate/budget.js";
import type { BatchOutcome } from "../../locate/copies.js";
import { Probes } from "../../locate/instrument/probes.js";
import { stepsIn } from "../../locate/search/steps.js";
import { SourceCopies } from "../../locate/source-copies.js";
import { comparisonProbes } from "./comparison-probes.js";

/** A copy of a program that counts its branches and comparisons. It only guides; it never judges. */
export interface CountingCopy {
  readonly pace: Pace;
  run(inputs: readonly string[]): Promise<BatchOutcome[]>;
}

/** The inputs are small, so a longer run is a brute force at its limit, or a hang. */
const MILLISECONDS_PER_RUN = 20;
/** Fresh memory costs this much to touch. It is counted in coarse steps, so that every measurement agrees. */
const MEMORY = { millisecondsPerMegabyte: 0.25, stepMegabytes: 8 };

/** Builds counting copies, and ends them all at once. */
export class CountingCopies {
  readonly #cache = new BuildCache();
  readonly #built: SourceCopies[] = [];

  constructor(
    private readonly options: PrepareOptions,
    private readonly jobs: number,
  ) {}

  /** Nothing, for a source whose language has no such copies, or whose copy does not build. */
  async of(target: SourceTarget, example: string): Promise<CountingCopy | undefined> {
    const { options } = this;
    const signal = options.signal ?? new AbortController().signal;
    const plan = await planSource(target, options);
    const editing = await plan.language.editing?.();
    if (!editing || "errors" in plan.recipes) return undefined;
    const { recipe } = await build(plan.recipes, this.#cache, signal);
    if (editing.escapesGuard?.(recipe)) return undefined;

    const original = { target, options, plan, recipe, editing };
    const copies = new SourceCopies(original, this.#cache, this.jobs, new Budget(0));
    this.#built.push(copies);
    const source = await sourceTreeOf(recipe.files[recipe.main], editing.dialect);
    const probes = new Probes(source);
    // If the compiler refuses a comparison's counter, the branches alone will do.
    for (const extra of [comparisonProbes(source, probes), { changes: [], count: 0 }]) {
      const text = applied(source.text, [...probes.changes, ...extra.changes]);
      const batch = await copies.batch(text, probes.bodies.length + extra.count, signal);
      if (!("run" in batch)) continue;
      const { pace } = editing;
      const common = {
        choice: source.isCompiled ? "" : text,
        steps: stepsIn(MILLISECONDS_PER_RUN, pace),
        follows: false,
      };
      const setUp = plan.language.isNative ? await this.#millisecondsToSetUp(target, example) : 0;
      return {
        pace: { ...pace, millisecondsPerRun: pace.millisecondsPerRun + setUp },
        run: (inputs) =>
          batch.run(
            inputs.map((input) => ({ ...common, input })),
            signal,
          ),
      };
    }
    return undefined;
  }

  /** Many programs `memset` their largest arrays on every input, which no counter sees. */
  async #millisecondsToSetUp(target: SourceTarget, example: string): Promise<number> {
    const prepared = await prepareProgram(target, { ...this.options, warm: false });
    if (prepared.kind !== "ready") return 0;
    try {
      const { signal } = this.options;
      const { megabytes = 0 } = await prepared.program.run(example, {
        measureMemory: true,
        signal,
      });
      return (megabytes - (megabytes % MEMORY.stepMegabytes)) * MEMORY.millisecondsPerMegabyte;
    } finally {
      await prepared.program.dispose();
    }
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#built.map((copies) => copies.dispose()));
    this.#cache.dispose();
  }
}
