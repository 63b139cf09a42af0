import type { Conclusion, Outcome } from "../../check/checkable.js";
import type { Trial } from "../../check/harness.js";
import type { Extent } from "../../input/format/extent.js";
import type { Format } from "../../input/format/index.js";
import { readSource } from "../../system/read-source.js";
import { valuesOf } from "../compare/rule.js";
import type { OwnInput } from "../input.js";
import { fault } from "../messages.js";
import type { ProblemParts } from "../parts.js";
import type { Reference } from "../programs/reference.js";
import { say, type Reached, type Wording } from "./messages.js";

type Trials = readonly Trial<OwnInput>[];

/** What a pass has not shown: in its headline where that matters, and in notes. */
interface Coverage {
  readonly headline?: Wording;
  readonly notes: readonly Wording[];
}

/** A reference that refuses this share of the inputs leaves too few for a pass to mean much. */
const NEARLY_ALL = 0.9;
const MOST_NAMES_IN_HEADLINE = 2;

/** Says how much a pass is worth. Throws if it is worth nothing. */
export async function concludePass(
  parts: ProblemParts,
  { passed, sourceText }: Outcome<OwnInput>,
): Promise<Conclusion> {
  const { reference, interactor } = parts;
  if (interactor) return withInteractor(parts, interactor.file, passed);
  if (reference && !parts.isWhole) await requireComparison(reference, passed);
  const isSilent = ({ run, testCase }: Trial<OwnInput>): boolean =>
    run.stdout.trim() === "" && testCase.input.answer === undefined;
  if (passed.every(isSilent)) throw fault((m) => m.nothingPrinted);

  const { headline, notes } = !reference
    ? withoutReference(parts, passed)
    : isSameProgram(reference, sourceText)
      ? { headline: ((m) => m.sameProgram) satisfies Wording, notes: [] }
      : withReference(parts, reference, passed);
  const all = [...notes];
  if (missesLargest(parts, passed)) all.push((m) => m.notLargest(parts.validity.authority!));
  const leftOut = parts.tooHeavy.size;
  if (leftOut > 0) all.push((m) => m.tooHeavy(leftOut));
  return { headline: headline && say(headline), notes: all.map(say) };
}

async function requireComparison(reference: Reference, passed: Trials): Promise<void> {
  const compared = passed.find(isCompared);
  if (compared) return reference.confirm(compared.testCase.text, 1);
  const refusesAll = reference.refusals.refused > 0;
  throw fault((m) => (refusesAll ? m.refusesAll : m.neverAnswers)(reference.file));
}

function isSameProgram({ file }: Reference, sourceText: string | undefined): boolean {
  return sourceText?.trim() === readSource(file).trim();
}

function withInteractor(parts: ProblemParts, file: string, passed: Trials): Conclusion {
  const reached = reachedBy(parts.formatFile?.format, passed);
  const hasLimits = parts.validity.authority !== undefined || parts.isWhole;
  return {
    headline: hasLimits ? undefined : say((m) => m.onlyUpTo(reached)),
    notes: [say((m) => m.allAccepted(file, reached))],
  };
}

function withoutReference(parts: ProblemParts, passed: Trials): Coverage {
  const samples = passed.filter(isCompared).length;
  if (parts.isWhole && samples > 0) return { notes: [(m) => m.onlyItsTests] };
  if (!parts.formatFile && parts.generators.length === 0) {
    const headline: Wording = (m) => (samples > 0 ? m.samplesPass(samples) : m.answersUnchecked(0));
    return { headline, notes: [(m) => m.addReferenceOrFormat] };
  }
  const tried = reachedBy(parts.formatFile?.format, passed);
  return {
    headline: (m) => m.answersUnchecked(samples),
    notes: [(m) => `${m.triedUpTo(tried)} ${m.addReference}`],
  };
}

function withReference(parts: ProblemParts, reference: Reference, passed: Trials): Coverage {
  // A package's tests bring their own answers, so the reference has had no say.
  const hasOwnAnswer = ({ testCase }: Trial<OwnInput>): boolean =>
    testCase.input.answer !== undefined;
  if (parts.isWhole && passed.every(hasOwnAnswer)) return { notes: [] };

  const { file } = reference;
  const format = parts.formatFile?.format;
  const compared = passed.filter(isCompared);
  const comparedUpTo = reachedBy(format, compared);
  const triedUpTo = compared.length < passed.length ? reachedBy(format, passed) : undefined;
  const notes: Wording[] = [
    triedUpTo
      ? (m) => m.someCompared(file, compared.length, comparedUpTo, triedUpTo)
      : (m) => m.allCompared(file, comparedUpTo),
  ];

  const { refused, of } = reference.refusals;
  if (refused > 0) notes.push((m) => m.refused(file, refused, of));
  if (refused > 0 && refused >= NEARLY_ALL * of)
    return { headline: (m) => m.nearlyAllRefused(file), notes };
  if (triedUpTo) {
    const fallsShort = comparedUpTo.filter(({ most }, at) => most < triedUpTo[at].most);
    const worst = fallsShort
      .toSorted((a, b) => shareOf(a) - shareOf(b))
      .slice(0, MOST_NAMES_IN_HEADLINE);
    const headline: Wording = (m) =>
      worst.length > 0
        ? m.comparedOnlyUpTo(worst)
        : m.comparedOnlyOn(compared.length, passed.length);
    return { headline, notes };
  }
  if (passed.every(({ testCase }) => testCase.input.origin === "sample") && !parts.isWhole) {
    return { headline: (m) => m.samplesPass(passed.length), notes: [(m) => m.addFormat] };
  }
  if (parts.draft && !parts.validity.authority) {
    return { headline: (m) => m.likeTheSamples(file), notes: [...notes, (m) => m.correctDraft] };
  }
  if (missesLargest(parts, passed)) return { headline: (m) => m.onlyUpTo(comparedUpTo), notes };
  // Nothing has said how large an input may be, so the largest may not have been tried.
  if (parts.validity.authority || parts.isWhole) return { notes };
  return { headline: (m) => m.onlyUpTo(comparedUpTo), notes: [...notes, (m) => m.addFormat] };
}

/** Whether a validator sets limits that no input was made to reach. */
function missesLargest({ learnt, isWhole }: ProblemParts, passed: Trials): boolean {
  const isReached = passed.some(({ testCase }) => testCase.input.isLargest);
  return learnt?.hasValidator === true && !isWhole && !isReached;
}

/** How large these inputs got: by the format's names, or else by their number of values. */
function reachedBy(format: Format | undefined, trials: Trials): Reached[] {
  const inputs = trials.map(({ testCase }) => testCase.input);
  const largest = (sizes: readonly number[]): number =>
    sizes.reduce((a, b) => Math.max(a, b), -Infinity);
  if (!format || format.limits.size === 0) {
    return [{ most: largest(inputs.map(({ text }) => valuesOf(text).length)) }];
  }
  const extents = inputs.map(
    ({ extent, text }): Extent => extent ?? format.extentOf(format.read(text)),
  );
  return [...format.limits].map(([name, limit]) => ({
    name,
    limit,
    most: largest(extents.map((extent) => extent.get(name)!)),
  }));
}

function shareOf({ most, limit = most }: Reached): number {
  return most / limit;
}

function isCompared({ expected }: Trial): boolean {
  return expected !== undefined;
}
