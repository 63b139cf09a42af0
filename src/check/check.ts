import { availableParallelism } from "node:os";
import { requireSeed } from "../input/generate/seed.js";
import { prepareProgram, type PrepareOptions, type Target } from "../languages/prepare/prepare.js";
import type { Confinement } from "../run/confine/confinement.js";
import type { Limits } from "../run/program.js";
import { startingOverIfMisled } from "../run/warm/start-over.js";
import { readSource } from "../system/read-source.js";
import { findWrongCell } from "./boards/find-wrong-cell.js";
import { checkProgram } from "./check-program.js";
import type { CheckableWithFiles, GivenCase } from "./checkable.js";
import type { Emit, Finished } from "./events.js";
import { compileErrorFindings, type Findings } from "./findings.js";
import { DEFAULT_LOCATE_SECONDS, locateFault, type CheckedSource } from "./locate/locate-fault.js";
import { checkMulti } from "./multi/multi.js";
import { CaseStore, type SaveSettings } from "./save/case-store.js";
import { guideFor } from "./search/guided/guided.js";

export interface CheckSettings {
  readonly seed?: number;
  /** Tried before all else but the saved cases. */
  readonly cases?: readonly GivenCase[];
  /** How many runs may be under way at once. The default is one for each core. */
  readonly jobs?: number;
  /** Exact limits, in place of the contest's with the language's allowance. */
  readonly overrides?: Partial<Limits>;
  /** False starts a process for every run. */
  readonly warm?: boolean;
  /** Holds a source's build, its runs and all its copies. */
  readonly confinement?: Confinement;
  /** The program reads T cases in one input, and prints `#1 answer`. */
  readonly multi?: boolean;
  /** How long to look for the faulty line. 0 skips it, and the first wrong board too. */
  readonly locateSeconds?: number;
  /** Without it, `.gridtrace/` is neither read nor written. */
  readonly save?: SaveSettings;
  /** After the diagnosis, an abort only ends the stage under way, and keeps what was found. */
  readonly signal?: AbortSignal;
}

/** More would crowd the memory with runtimes, and gain little on batches this small. */
const MOST_JOBS = 8;

/**
 * The whole check: build, search, shrink, diagnose, save, find the first wrong board, find the
 * faulty line. It returns its last event, and leaves no process or temporary file behind.
 */
export async function check(
  problem: CheckableWithFiles,
  given: Target,
  settings: CheckSettings,
  emit: Emit = () => {},
): Promise<Finished> {
  const { seed = 1, overrides, warm = true, confinement, signal } = settings;
  const { locateSeconds = DEFAULT_LOCATE_SECONDS } = settings;
  const jobs = Math.min(settings.jobs ?? availableParallelism(), MOST_JOBS);
  requireSeed(seed);
  signal?.throwIfAborted();

  const file = await snapshotOf(given, problem);
  const source = file?.source;
  const store = settings.save && new CaseStore(problem, source, settings.save);
  const cases = [...((await store?.load()) ?? []), ...(settings.cases ?? [])];

  // Build.
  emit({ event: "progress", activity: "building", runs: 0 });
  const options: PrepareOptions = {
    limits: problem.judgeLimits,
    overrides,
    warm,
    confinement,
    signal,
  };
  const prepared = await prepareProgram(file ?? given, options);
  if (prepared.kind === "compile-error") {
    const findings = compileErrorFindings(prepared, { source, seed });
    emit({ event: "diagnosis", findings, warnings: store?.warnings ?? [] });
    return finish(findings, emit);
  }

  try {
    // Search, shrink and diagnose.
    const judged = problem.interactor?.partnered(prepared.program) ?? prepared.program;
    // The copies that guide the search take one case at a time.
    const guide = file && !settings.multi ? guideFor(problem, file, options, jobs) : undefined;
    const checkOne = settings.multi ? checkMulti : checkProgram;
    const { evidence, ...checked } = await startingOverIfMisled(judged, (program) =>
      checkOne(problem, program, {
        seed,
        jobs,
        cases,
        sourceText: file?.text,
        guide,
        signal,
        emit,
      }),
    );

    // Save the counterexample, to be tried first next time, and a guessed format to be corrected.
    const findings: Findings = { ...checked, source, ...store?.saveDraft(checked) };
    const saved = store?.save(findings);
    emit({ event: "diagnosis", findings, saved, warnings: store?.warnings ?? [] });
    if (!file) return finish(findings, emit);

    // Find the first wrong board.
    const failure = { ...findings, evidence };
    const wrongCell =
      locateSeconds > 0 ? await findWrongCell(problem, file, options, failure) : undefined;
    if (wrongCell) {
      const isOnPage = store?.addOwnRun(findings, wrongCell.run) ?? false;
      const page = store?.savePairedRuns(findings, wrongCell.pair);
      emit({ event: "board", wrongCell, isOnPage, page });
    }

    // Find the faulty line.
    const localization = await locateFault(file, options, failure, {
      seconds: locateSeconds,
      jobs,
      signal,
      onProgress: (activity, edits) =>
        emit({ event: "progress", activity, runs: findings.runs, edits }),
    });
    if (findings.counterexample) emit({ event: "locations", localization });

    return finish({ ...findings, wrongCell, localization }, emit);
  } finally {
    await prepared.program.dispose();
  }
}

/** The source is read once, so that a save during the check does not change what is checked. */
async function snapshotOf(
  target: Target,
  problem: CheckableWithFiles,
): Promise<CheckedSource | undefined> {
  if (!("source" in target)) return undefined;
  const written = target.text ?? readSource(target.source);
  const text = problem.textOf?.(target.source, written) ?? written;
  return { ...target, text, call: await problem.callOf?.(target.source, text) };
}

function finish(findings: Findings, emit: Emit): Finished {
  const finished: Finished = { event: "result", findings };
  emit(finished);
  return finished;
}
