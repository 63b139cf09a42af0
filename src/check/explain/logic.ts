import type { Run } from "../../run/program.js";
import { isBuiltIn, type CheckContext } from "../context.js";
import { Hypothesis } from "../diagnose/hypothesis.js";
import { findByRewrite } from "../diagnose/input-rewrite.js";
import { MistakeFinder, type Diagnosis } from "../diagnose/mistake-finder.js";
import { behaviourOf } from "../diagnose/observations.js";
import { findPatterns, type Situations } from "../diagnose/patterns.js";
import { unfinishedKind } from "../diagnose/unfinished.js";
import type { Counterexample, Explanation, NamedFault } from "../findings.js";
import type { Harness, Trial } from "../harness.js";
import { failsOnlyTogether, NAMED_STATE_NOT_RESET } from "../multi/state-not-reset.js";
import { FailureShrinker } from "../shrink/failure-shrinker.js";

/** How often the counterexample is run again. A program that a rule predicts is hardly erratic. */
const REPEATS = { named: 1, unnamed: 5 };

/** Shrinks a wrong answer, and names its mistake if the evidence allows. */
export async function explainWrongAnswer(
  context: CheckContext,
  failure: Trial,
): Promise<Explanation> {
  const { harness } = context;
  const shrinker = new FailureShrinker(context, failure);
  const finder = finderFor(context);
  context.onActivity("diagnosing");
  await shrinker.dropRecords();
  const suspected = await finder?.diagnose();

  context.onActivity("shrinking");
  await (suspected ? shrinker.shrinkBy(suspected.hypothesis) : shrinker.shrinkWithRestarts());

  context.onActivity("diagnosing");
  finder?.fitTo(shrinker.smallest.testCase);
  const hypothesis = (await finder?.diagnose())?.hypothesis;
  if (hypothesis && !suspected) await shrinker.shrinkBy(hypothesis);
  const smallest = await context.settle(shrinker.smallest, hypothesis?.rules);
  const situations = await situationsOf(context, smallest, hypothesis);
  // The last word is spoken on all the evidence, which may have turned against the suspect.
  const diagnosis = await finder?.diagnose();

  const counterexample: Counterexample = {
    ...smallest,
    secondRun: await disagreeingRun(harness, smallest, diagnosis ? REPEATS.named : REPEATS.unnamed),
    sanitized: diagnosis ? undefined : await sanitizedOn(harness, smallest, failure),
    isExplained: explains(harness, diagnosis, smallest),
    mistakenRules: diagnosis && listedRules(harness, diagnosis.hypothesis, smallest),
  };
  const mistakes = [
    ...(await faultsOf(context, diagnosis)),
    ...(await leftOverState(harness, counterexample)),
  ];
  return { counterexample, mistakes, situations, unfinished: unfinishedKind(harness.trials) };
}

export async function explainCrash(context: CheckContext, failure: Trial): Promise<Explanation> {
  const { harness } = context;
  const shrinker = new FailureShrinker(context, failure);
  context.onActivity("shrinking");
  await shrinker.shrinkWithRestarts();

  context.onActivity("diagnosing");
  const smallest = await context.settle(shrinker.smallest);
  const situations = await situationsOf(context, smallest);
  const secondRun = await disagreeingRun(harness, smallest, REPEATS.unnamed);
  const sanitized = await sanitizedOn(harness, smallest, failure);
  // One mistake often crashes a program on some inputs, and only misleads it on others.
  const diagnosis = await finderFor(context)?.diagnose();
  return {
    counterexample: {
      ...smallest,
      secondRun,
      sanitized,
      isExplained: explains(harness, diagnosis, smallest),
    },
    mistakes: [
      ...(await faultsOf(context, diagnosis)),
      ...(await leftOverState(harness, { ...smallest, secondRun })),
    ],
    situations,
  };
}

/** For a small input on which the program does not end. */
export async function explainHang(context: CheckContext, failure: Trial): Promise<Explanation> {
  context.onActivity("diagnosing");
  const diagnosis = await finderFor(context)?.diagnose();
  const isExplained = explains(context.harness, diagnosis, failure);
  return {
    counterexample: { ...failure, isExplained },
    mistakes: diagnosis ? await faultsOf(context, diagnosis) : [],
    situations: await situationsOf(context, failure, diagnosis?.hypothesis),
  };
}

/** What the sanitizers catch on a guessed input counts only if a valid one shows it too. */
async function sanitizedOn(harness: Harness, smallest: Trial, valid: Trial): Promise<Run["crash"]> {
  const { crash } = await harness.sanitize(smallest.testCase);
  if (!crash || !harness.isGuess(smallest.testCase)) return crash;
  const { crash: onValid } = await harness.sanitize(valid.testCase);
  return onValid && onValid.line === crash.line ? crash : undefined;
}

async function leftOverState(harness: Harness, failure: Counterexample): Promise<NamedFault[]> {
  // An erratic program may pass each case alone by chance.
  if (failure.secondRun) return [];
  return (await failsOnlyTogether(harness, failure)) ? [NAMED_STATE_NOT_RESET] : [];
}

function explains(harness: Harness, diagnosis: Diagnosis | undefined, trial: Trial): boolean {
  return diagnosis?.hypothesis.predict(trial.testCase) === behaviourOf(harness, trial);
}

function finderFor(context: CheckContext): MistakeFinder | undefined {
  return isBuiltIn(context) ? new MistakeFinder(context) : undefined;
}

async function situationsOf(
  context: CheckContext,
  failure: Trial,
  hypothesis?: Hypothesis,
): Promise<Situations | undefined> {
  return isBuiltIn(context) ? findPatterns(context, failure, hypothesis) : undefined;
}

/** Where no simulator matches the program, a rewrite may still tell its mistake. */
async function faultsOf(context: CheckContext, diagnosis?: Diagnosis): Promise<NamedFault[]> {
  if (diagnosis) {
    const { hypothesis, ...counts } = diagnosis;
    return hypothesis.parts.map(({ mistake }) => ({ fault: mistake, kind: "rule", ...counts }));
  }
  const mayName = isBuiltIn(context) && !unfinishedKind(context.harness.trials);
  const rewritten = mayName && (await findByRewrite(context));
  if (!rewritten) return [];
  const { mistake: fault, failures } = rewritten;
  return [{ fault, kind: "rewrite", explained: failures, of: failures }];
}

async function disagreeingRun(
  harness: Harness,
  first: Trial,
  repeats: number,
): Promise<Run | undefined> {
  for (let repeat = 0; repeat < repeats; repeat++) {
    const again = await harness.tryAside(first.testCase);
    if (again.run.ending === "timed-out") continue;
    // A dialogue may go another way each time, and end the same.
    const isSameAnswer =
      first.run.crash || first.run.ruling || harness.answerOf(again) === harness.answerOf(first);
    if (!harness.failsAlike(again, first) || !isSameAnswer) return again.run;
  }
  return undefined;
}

/** The page knows only listed variants, so a fitted one gives way to one that acts alike here. */
function listedRules(
  harness: Harness,
  { problem, parts }: Hypothesis,
  trial: Trial,
): Counterexample["mistakenRules"] {
  const listed = parts.map(({ mistake, variant }) => ({
    mistake,
    variant: mistake.variants.includes(variant) ? variant : mistake.variants[0],
  }));
  const prediction = new Hypothesis(problem, listed).predict(trial.testCase);
  if (prediction !== behaviourOf(harness, trial)) return undefined;
  return listed.map(({ mistake, variant }) => ({ id: mistake.id, variant: variant.id }));
}
