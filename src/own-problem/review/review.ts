import type { Trial } from "../../check/harness.js";
import type { Question } from "../../check/question.js";
import { UserError } from "../../support/user-error.js";
import { wrappedIn, type Pair } from "../compare/near-misses.js";
import { isDerived, type OwnInput } from "../input.js";
import { ProblemFault } from "../messages.js";
import type { ProblemParts } from "../parts.js";
import * as ask from "./questions.js";

/** False only for an output that is proved wrong. `review` turns the doubtful ones into questions. */
export async function accepts(
  parts: ProblemParts,
  input: OwnInput,
  output: string,
  answer: string,
): Promise<boolean> {
  try {
    if (await parts.judge.accepts(input.text, output, answer)) return true;
  } catch (error) {
    // A checker may never have met an input like one of ours.
    if (isDerived(input) && error instanceof UserError) return true;
    throw error;
  }
  if (wrappedAnswer(parts, input, output, answer)) return true;
  return (
    isWorthSanitizing(parts, input) && (await parts.reference?.flawOn(input.text)) !== undefined
  );
}

/** The question that a trial raises, in place of a conviction or a silent pass. */
export async function review(
  parts: ProblemParts,
  trial: Trial<OwnInput>,
): Promise<Question | "dismissed" | undefined> {
  const { ruling } = trial.run;
  if (ruling?.hasInteractorFailed) {
    if (isDerived(trial.testCase.input)) return "dismissed";
    throw new ProblemFault(ruling.reason);
  }
  const hasPassed = trial.run.ending === "finished" && !trial.isRejected;
  return hasPassed ? reviewPass(parts, trial) : reviewFailure(parts, trial);
}

function reviewPass(
  parts: ProblemParts,
  { testCase: { input }, run, expected }: Trial<OwnInput>,
): Question | undefined {
  if (expected === undefined || run.stdout === expected) return undefined;
  const spelling = parts.judge.doubtfulSpelling(run.stdout, expected);
  if (spelling) return ask.aboutSpelling(spelling);

  // If the reference goes wrong on a variation of ours, the variation is the likelier cause.
  const { reference } = parts;
  if (!reference || input.origin === "variation") return undefined;
  const wrapped = wrappedAnswer(parts, input, run.stdout, expected);
  if (wrapped) return ask.aboutWrappedAnswer(parts, wrapped);
  const flaw = reference.knownFlawOn(input.text);
  return flaw && ask.aboutFlawedReference(parts, flaw);
}

async function reviewFailure(
  parts: ProblemParts,
  { testCase: { input }, run, expected }: Trial<OwnInput>,
): Promise<Question | "dismissed" | undefined> {
  const { reference } = parts;
  const isOverLimit = run.ending === "timed-out" || run.ending === "too-much-memory";
  // A package's own test is beyond doubt, but its time limit may be a guess, or meant for a faster machine.
  if (parts.isWhole && reference?.isAccepted && (input.origin !== "sample" || isOverLimit)) {
    const answer = isOverLimit || parts.interactor ? undefined : await reference.answer(input);
    if (!(await reference.isManagedByAll(input.text, answer))) {
      if (!isDerived(input) && isOverLimit) parts.tooHeavy.add(input.text);
      return "dismissed";
    }
  }
  if (!input.voucher) return ask.aboutInput(parts);
  // On a slow machine, the accepted solutions may need longer than the limit on a large test too.
  const isBeyondDoubt =
    input.answer !== undefined && !(parts.isWhole && run.ending === "timed-out");
  if (!reference || expected !== undefined || isBeyondDoubt) return undefined;

  // A crash needs no reference, unless that is what says which inputs are allowed.
  if (!isOverLimit && reference.refusals.refused === 0) return undefined;
  const outcome = await reference.insistOn(input.text);
  if (outcome === "answered") return undefined;
  return outcome === "refused" ? "dismissed" : ask.aboutUnfinishedReference(parts);
}

function wrappedAnswer(
  { reference, judge }: ProblemParts,
  input: OwnInput,
  output: string,
  answer: string,
): Pair | undefined {
  const isComputed = input.answer === undefined && reference?.canWrap;
  return isComputed && !judge.checker ? wrappedIn(output, answer) : undefined;
}

/**
 * A brute force is written in a hurry, and a validator may allow more than an accepted solution was
 * ever tested on. Shrinking makes too many inputs to check each without a reason.
 */
function isWorthSanitizing({ reference }: ProblemParts, input: OwnInput): boolean {
  if (!reference || input.answer !== undefined) return false;
  if (input.origin === "shrinking") return reference.hasShownFlaw;
  return input.origin === "variation" || !reference.isAccepted;
}
