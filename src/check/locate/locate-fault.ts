import {
  planSource,
  type PrepareOptions,
  type SourceTarget,
} from "../../languages/prepare/plan.js";
import { sourceTreeOf } from "../../languages/syntax/source-tree.js";
import { build } from "../../run/build/build.js";
import { BuildCache } from "../../run/build/cache.js";
import type { Evidence } from "../evidence.js";
import type { Counterexample, FindingsWithEvidence } from "../findings.js";
import { PLAIN } from "../output/reading.js";
import type { Location } from "../result.js";
import { breaksALimit } from "../runs.js";
import { CountingCopies } from "../search/guided/counting-copy.js";
import { Budget } from "./budget.js";
import { withCopiedAnswers } from "./copied-answers.js";
import { locate, type Failure, type LocateControl } from "./locate.js";
import { startOf, type Localization, type SearchOutcome } from "./location.js";
import { ReplayedDialogues } from "./replayed-dialogues.js";
import { SourceCopies } from "./source-copies.js";

export const DEFAULT_LOCATE_SECONDS = 10;

const MOST_CHARACTERS = 500_000;
const LARGEST_INPUT = { wrong: 100_000, overLimit: 2000 };

/** A source with the text that was checked, which a save since then does not change. */
export type CheckedSource = SourceTarget & { readonly text: string };

export interface FaultSettings extends Pick<LocateControl, "onProgress"> {
  /** See `Budget`. 0 skips the search. */
  readonly seconds: number;
  readonly jobs: number;
  readonly signal?: AbortSignal;
}

/** All that is known of where a program goes wrong. When aborted, it gives what it has by then. */
export async function locateFault(
  target: CheckedSource,
  options: PrepareOptions,
  { counterexample, evidence, isStuck, growth }: FindingsWithEvidence,
  settings: FaultSettings,
): Promise<Localization> {
  const lines = target.text.split("\n");
  const crash = counterexample?.sanitized ?? counterexample?.run.crash;
  const crashes: Location[] = crash?.line
    ? [{ file: target.source, ...startOf(crash.line, lines), evidence: "crash" }]
    : [];
  // A program that is merely slow needs another method, which no edit gives.
  if (!counterexample || !evidence || growth || settings.seconds === 0) {
    return { lines, locations: crashes };
  }

  // Debug prints must not hide a fault of logic, so with both the search looks past the prints.
  const hasOnlyOutputFault = evidence.failing.length === 0;
  const judged = hasOnlyOutputFault ? strict(evidence) : evidence;
  const failure = {
    counterexample: vouchedFor(stillFailing(counterexample, judged), judged),
    evidence: judged,
    isStuck,
  };
  const outcome = await searched(target, options, failure, settings).catch(
    (error: unknown): SearchOutcome => {
      if (settings.signal?.aborted) return { locations: [], ending: "interrupted" };
      const detail = error instanceof Error ? error.message : String(error);
      return { locations: [], ending: "failed", detail };
    },
  );
  return {
    ...outcome,
    lines,
    locations: [...outcome.locations, ...crashes],
    looksPastOutput: judged.reading !== PLAIN,
  };
}

function strict(evidence: Evidence): Evidence {
  return {
    ...evidence,
    reading: PLAIN,
    accepts: (testCase, stdout) => evidence.accepts(testCase, stdout, PLAIN),
    search: (program) => evidence.search(program, PLAIN),
  };
}

/** The counterexample, unless its answer is right apart from its output's form. */
function stillFailing(
  counterexample: Counterexample,
  { reading, failing }: Evidence,
): Counterexample {
  const fails = failing.some(({ testCase }) => testCase.text === counterexample.testCase.text);
  return reading === PLAIN || fails ? counterexample : failing[0];
}

/** Shrinking may have made an input that no right program gets right. Edits start from a valid one. */
function vouchedFor(counterexample: Counterexample, evidence: Evidence): Counterexample {
  const { testCase, run, sanitized } = counterexample;
  if (!evidence.isGuess(testCase) || breaksALimit(run)) return counterexample;
  const valid = evidence.failing.find((trial) => !evidence.isGuess(trial.testCase));
  const isSmall = valid && valid.testCase.text.length <= LARGEST_INPUT.overLimit;
  return isSmall && !breaksALimit(valid.run) ? { ...valid, sanitized } : counterexample;
}

async function searched(
  target: CheckedSource,
  options: PrepareOptions,
  failure: Failure,
  { seconds, jobs, onProgress, signal = new AbortController().signal }: FaultSettings,
): Promise<SearchOutcome> {
  const { testCase, run } = failure.counterexample;
  const plan = await planSource(target, options);
  const editing = await plan.language.editing?.();
  if (!editing || "errors" in plan.recipes) return { locations: [], ending: "other-language" };
  if (target.text.length > MOST_CHARACTERS) return { locations: [], ending: "source-too-long" };
  if (testCase.text.length > LARGEST_INPUT[breaksALimit(run) ? "overLimit" : "wrong"]) {
    return { locations: [], ending: "input-too-large" };
  }

  const cache = new BuildCache();
  const ofReference = new CountingCopies({ ...options, signal }, jobs);
  let copies: SourceCopies | undefined;
  try {
    const { recipe } = await build(plan.recipes, cache, signal);
    if (editing.escapesGuard?.(recipe)) return { locations: [], ending: "cannot-guard" };
    const budget = new Budget(seconds);
    const evidence = await withCopiedAnswers(failure.evidence, ofReference);
    const dialogues =
      evidence.interactor && new ReplayedDialogues(evidence.interactor, evidence, jobs, budget);
    const original = { target, options, plan, recipe, editing };
    copies = new SourceCopies(original, cache, jobs, budget, dialogues);
    const editable = {
      file: target.source,
      lines: target.text.split("\n"),
      source: await sourceTreeOf(recipe.files[recipe.main], editing.dialect),
      copies,
      pace: editing.pace,
    };
    return await locate(editable, { ...failure, evidence }, { budget, signal, onProgress });
  } finally {
    await copies?.dispose();
    await ofReference.dispose();
    cache.dispose();
  }
}
