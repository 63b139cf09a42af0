import type { SearchPart } from "../checkable.js";
import { freshInputs, inputsNear, isSmall, type CheckContext } from "../context.js";
import type { Explanation, NamedFault } from "../findings.js";
import type { Harness, Trial } from "../harness.js";
import { OUTPUT_FAULTS } from "../output/faults.js";
import { findReading } from "../output/find-reading.js";
import { PLAIN, type AnswerReading } from "../output/reading.js";
import { breaksALimit, ranAway } from "../runs.js";
import { search } from "../search/search.js";
import { FailureShrinker } from "../shrink/failure-shrinker.js";
import { explainRunaway, isSlight } from "./limits.js";
import { explainCrash, explainWrongAnswer } from "./logic.js";

const SURVEY = { fresh: 12, near: 8 };

/** Shrinks the failure that the search found, and looks for its cause. */
export async function explainFailure(
  context: CheckContext,
  failure: Trial,
  parts: () => SearchPart[],
): Promise<Explanation> {
  const { harness } = context;
  harness.exploresBeyondJudge = !harness.mayExplore(failure.testCase);
  if (harness.problem.mayShrink?.(failure.testCase.input) === false) {
    return explainAsItIs(context, failure);
  }
  if (ranAway(failure.run)) return explainRunaway(context, failure);

  context.onActivity("diagnosing");
  await survey(context, failure);
  if (failure.run.ending === "crashed") return explainCrash(context, failure);
  const reading = await findReading(context);
  if (reading === PLAIN) return explainWrongAnswer(context, failure);

  const beneath = await lookPast(context, reading, parts());
  const faults = outputFaults(harness, reading);
  if (beneath) return { ...beneath, reading, mistakes: [...faults, ...beneath.mistakes] };

  const shrinker = new FailureShrinker(context, failure);
  context.onActivity("shrinking");
  await shrinker.shrinkGreedily();
  return { counterexample: await context.settle(shrinker.smallest), reading, mistakes: faults };
}

/** For a failure that no other input can be set beside, such as a sample. */
async function explainAsItIs(context: CheckContext, failure: Trial): Promise<Explanation> {
  const counterexample = await context.settle(failure);
  if (breaksALimit(failure.run)) {
    return { counterexample, mistakes: [], isStuck: isSlight(context, failure.testCase) };
  }
  const { crash: sanitized } = await context.harness.sanitize(failure.testCase);
  return { counterexample: { ...counterexample, sanitized }, mistakes: [] };
}

/** Gathers first evidence: inputs of all kinds, and some that are like the failing one. */
async function survey(context: CheckContext, { testCase }: Trial): Promise<void> {
  const around = isSmall(context, testCase) ? [testCase] : [];
  const near = inputsNear(context, around, 3 * SURVEY.near).slice(0, SURVEY.near);
  const fresh = freshInputs(context, 2 * SURVEY.fresh).slice(0, SURVEY.fresh);
  await context.harness.explore([...fresh, ...near]);
}

/** Checks the logic behind an output fault. Limits are left out: the prints alone may break them. */
async function lookPast(
  context: CheckContext,
  reading: AnswerReading,
  parts: readonly SearchPart[],
): Promise<Explanation | undefined> {
  const { harness, onActivity: onStep } = context;
  harness.reading = reading;
  try {
    const light = parts.filter(({ step }) => step !== "heavy");
    const { failure } = await search(harness, light, { onStep, isLenient: true });
    if (!failure) return undefined;
    harness.exploresBeyondJudge ||= !harness.mayExplore(failure.testCase);
    await survey(context, failure);
    if (failure.run.ending === "crashed") return await explainCrash(context, failure);
    const explanation = await explainWrongAnswer(context, failure);
    const counterexample = explanation.counterexample!;
    return {
      ...explanation,
      counterexample: { ...counterexample, answer: harness.answerOf(counterexample) },
    };
  } finally {
    harness.reading = PLAIN;
  }
}

/** An output fault accounts for the wrong outputs that read differently once it is looked past. */
function outputFaults(harness: Harness, reading: AnswerReading): NamedFault[] {
  const wrong = harness.trials.filter((trial) => harness.verdictOf(trial) === "wrong-answer");
  const explained = wrong.filter(
    (trial) => reading.read(trial.run.stdout, trial.expected!) !== harness.answerOf(trial),
  ).length;
  return reading.faults.map((id) => ({
    fault: OUTPUT_FAULTS[id],
    kind: "output",
    explained,
    of: wrong.length,
  }));
}
