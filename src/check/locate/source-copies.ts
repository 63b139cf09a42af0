import type { BatchProgram, Copies, Refusal } from "./copies.js";
import type { Program } from "../../run/program.js";
import { build, type Recipe } from "../../run/build/build.js";
import type { BuildCache } from "../../run/build/cache.js";
import type { SourcePlan, SourceTarget } from "../../languages/prepare/plan.js";
import { prepareProgram, type PrepareOptions } from "../../languages/prepare/prepare.js";
import { judgeEnvironment } from "../../run/process/environment.js";
import { Runner } from "../../run/process/runner.js";
import { startingOverIfMisled } from "../../run/warm/start-over.js";
import { BatchProcess } from "./batch-process.js";
import type { Budget } from "./budget.js";
import type { ReplayedDialogues } from "./replayed-dialogues.js";
import type { Call } from "../../languages/function-form/call.js";
import type { Editing } from "../../languages/editing.js";

/** GCC's, Clang's and javac's errors, with the place from which a faulty template or macro was used. */
const ERROR_LINE =
  /^(?:\.[\\/])?([^\s:]+):(\d+):(?:\d+:)? +(?:error|required from|note: in (?:instantiation|expansion))/gm;
/** For the driver itself. */
const EXTRA_MEGABYTES = 256;

/** How the user's source was built. */
export interface Original {
  readonly target: SourceTarget;
  readonly options: PrepareOptions;
  readonly plan: SourcePlan;
  readonly recipe: Recipe;
  readonly editing: Editing;
}

/** Builds edited copies in the cache. The user's file is only ever read. */
export class SourceCopies implements Copies {
  readonly #runners: Runner[] = [];

  constructor(
    private readonly original: Original,
    private readonly cache: BuildCache,
    private readonly jobs: number,
    private readonly budget: Budget,
    private readonly dialogues?: ReplayedDialogues,
  ) {}

  async batch(text: string, probes: number, signal: AbortSignal): Promise<BatchProgram | Refusal> {
    const { plan, editing } = this.original;
    const { pace } = editing;
    const { jobs, budget } = this;
    budget.spend(pace.millisecondsPerBuild);
    const recipe = editing.batch(this.original.recipe, text);
    const { folder, errors } = await build([recipe], this.cache, signal);
    if (errors !== undefined) {
      const places = [...errors.matchAll(ERROR_LINE)].filter(([, file]) => file === recipe.main);
      return { errors, lines: places.map(([, , line]) => Number(line)) };
    }
    const runner = new Runner({
      command: recipe.start(folder, plan.limits),
      env: judgeEnvironment(),
      limits: { seconds: Infinity, megabytes: plan.limits.megabytes + EXTRA_MEGABYTES },
      files: { inputs: plan.files.inputs, outputs: [] },
      confinement: recipe.confinement?.showing([folder]),
    });
    this.#runners.push(runner);
    const batch = new BatchProcess(runner, { probes, files: plan.files, jobs, pace, budget });
    const { call } = this.original.target;
    return call ? callingInBatches(batch, call) : (this.dialogues?.around(batch) ?? batch);
  }

  async plain<Result>(
    text: string,
    use: (program: Program) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    const { target, options, editing } = this.original;
    const adapt = (recipe: Recipe): Recipe => editing.guarded(recipe);
    const prepared = await prepareProgram({ ...target, text }, { ...options, adapt, signal });
    if (prepared.kind !== "ready") return undefined;
    const { program } = prepared;
    try {
      return await startingOverIfMisled(program, (chosen) =>
        use({ ...chosen, run: (input, how) => chosen.run(input, { ...how, signal }) }),
      );
    } finally {
      await program.dispose();
    }
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.dispose()));
  }
}

function callingInBatches(batch: BatchProgram, call: Call): BatchProgram {
  return {
    async run(runs, signal) {
      const encoded = runs.map((run) => ({ ...run, input: call.encode(run.input) }));
      const outcomes = await batch.run(encoded, signal);
      return outcomes.map((outcome) => ({
        ...outcome,
        stdout: outcome.stdout && call.decode(outcome.stdout),
      }));
    },
  };
}
