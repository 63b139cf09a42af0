import { createHash } from "node:crypto";
import type { CheckableWithFiles, GivenCase, SearchPart } from "../check/checkable.js";
import { draftFormat, type FormatDraft } from "../input/infer/draft-format.js";
import { callOf, type Call } from "../languages/function-form/call.js";
import type { Limits } from "../run/program.js";
import type { Phrase } from "../support/phrase.js";
import { UserError } from "../support/user-error.js";
import { readSource } from "../system/read-source.js";
import { assemble } from "./assemble.js";
import { concludeFailure } from "./conclude/failure.js";
import { concludePass } from "./conclude/pass.js";
import { filesOf } from "./files.js";
import { callerOf } from "./function-arguments.js";
import { hintOnInteraction } from "./interactive/interactor.js";
import { isDerived, shrinkingOfInputs, type OwnInput } from "./input.js";
import { fault, say } from "./messages.js";
import type { ProblemParts } from "./parts.js";
import type { ProblemFiles } from "./problem-files.js";
import { HelperBuilder, OUTPUT_MEGABYTES } from "./programs/helper.js";
import { accepts, review } from "./review/review.js";
import { admits, givenCase, nearbyCase, savedCase } from "./samples/admit.js";
import { findSamples, type Samples } from "./samples/find.js";
import { adopt } from "./search/adopt.js";
import { constantsIn } from "./search/source-numbers.js";
import { draftedParts, draftShrinking } from "./search/drafted.js";
import { casesOf, formatShrinking, formattedParts } from "./search/formatted.js";
import { generatedParts } from "./search/generated.js";
import { spareInputs } from "./search/spare.js";
import type { OwnProblemSettings } from "./settings.js";

/** Any number of programs may be checked against it. Its inputs and answers are made once. */
export interface OwnProblem extends CheckableWithFiles<OwnInput> {
  /** The user's samples and cases, to be tried first. */
  readonly cases: readonly GivenCase<OwnInput>[];
  /** Must be called: it ends every process and removes every temporary file. */
  dispose(): Promise<void>;
}

export interface OpenOptions {
  /** The one source that will be checked. Samples are looked for beside it. */
  readonly source?: string;
  /** Files or folders of inputs to try first. */
  readonly cases?: readonly string[];
  /** The limits that the user has set for the programs to be checked. */
  readonly overrides?: Partial<Limits>;
  readonly warm?: boolean;
  readonly signal?: AbortSignal;
}

const ASSUMED_LIMITS = { seconds: 2, megabytes: 512 };

/** Builds a user's own problem. Throws a `UserError` that names the file at fault. */
export async function openProblem(
  settings: OwnProblemSettings,
  { source, cases, overrides, warm = true, signal }: OpenOptions = {},
): Promise<OwnProblem> {
  const files = await filesOf(settings);
  const found = findSamples(source, cases);
  const hint =
    source && !files.interactor && hintOnInteraction(readSource(source), found.isInteractive);
  const samples = hint ? { ...found, notes: [hint, ...found.notes] } : found;
  const hasOnlySamples = !files.isFolder && !files.format && files.generators.length === 0;
  // With nothing else to go by, the samples beside the source can only be meant for it.
  const given = hasOnlySamples ? [...samples.own, ...samples.nearby] : samples.own;
  if (hasOnlySamples && given.length === 0) throw nothingToTry(files, samples, source);

  const statedLimits = files.limits ?? samples.limits;
  const assumed = { ...ASSUMED_LIMITS, megabytes: files.megabytes ?? ASSUMED_LIMITS.megabytes };
  const judgeLimits = statedLimits ?? assumed;
  const limits = {
    seconds: Math.max(judgeLimits.seconds, overrides?.seconds ?? 0),
    megabytes: Math.max(judgeLimits.megabytes, overrides?.megabytes ?? 0),
  };
  const builder = new HelperBuilder({ limits: judgeLimits, warm, signal });
  try {
    const { tolerance } = settings;
    const assembled = await assemble(files, builder, { limits, tolerance, samples: given });
    const givenCases: GivenCase<OwnInput>[] = [];
    const notes = [...samples.notes, ...assembled.notes];
    for (const input of given) givenCases.push(await givenCase(assembled, input));
    for (const input of hasOnlySamples ? [] : samples.nearby) {
      const nearby = await nearbyCase(assembled, input);
      if (nearby) givenCases.push(nearby);
      else notes.push(say((m, language) => m.otherProblem(input.voucher(m, language))));
    }

    const isAssumed = !statedLimits && overrides?.seconds === undefined;
    const assumedLimits = isAssumed ? assumed : undefined;
    const draft =
      hasOnlySamples && assembled.reference && !files.interactor
        ? draftFrom(givenCases, notes)
        : undefined;
    const sources = [assembled.reference?.file, source].filter((path) => path !== undefined);
    const constants = constantsIn(sources.map(readSource));
    const parts = { ...assembled, constants, draft, notes, assumedLimits };
    return {
      ...checkableOf(parts, hasOnlySamples),
      id: idOf(files),
      label: files.isFolder ? files.name : "",
      judgeLimits,
      textOf: files.textOf,
      cases: givenCases,
      dispose: () => builder.dispose(),
    };
  } catch (error) {
    await builder.dispose();
    throw error;
  }
}

/** If no format fits the samples, a note says why, and only they are tried. */
function draftFrom(
  cases: readonly GivenCase<OwnInput>[],
  notes: Phrase[],
): FormatDraft | undefined {
  const valid = cases.filter(({ objection }) => !objection);
  const draft = draftFormat(valid.map(({ input }) => input.text));
  if (!("reason" in draft)) return draft;
  notes.push(draft.reason);
  return undefined;
}

function checkableOf(
  parts: ProblemParts,
  hasOnlySamples: boolean,
): Omit<CheckableWithFiles<OwnInput>, "id" | "judgeLimits"> {
  const { reference, interactor, formatFile, learnt } = parts;
  const { authority } = parts.validity;
  const shrinking = formatFile
    ? formatShrinking(formatFile.format, parts.constants)
    : parts.draft && authority === undefined
      ? draftShrinking(parts.draft)
      : learnt!.shrinking;
  const voucher = authority === undefined ? undefined : (): string => authority;
  // A few samples show too little of what is valid, and only a reference answers a smaller input.
  const mayShrinkSample = ({ answer }: OwnInput): boolean =>
    reference
      ? !hasOnlySamples || voucher !== undefined
      : voucher !== undefined && answer === undefined;
  return {
    outputMegabytes: OUTPUT_MEGABYTES,
    hasManyAnswers: parts.judge.allowsManyAnswers || interactor !== undefined,
    referenceSource: reference?.source,
    canProveEdits: interactor?.canReplay ?? reference !== undefined,
    interactor,
    secondsOfAnswers: () => reference?.secondsSpent ?? 0,
    callOf: (path, text) => callFor(parts, path, text),
    print: ({ text }) => text,
    shrinking: shrinkingOfInputs(shrinking, voucher),
    plan: (seed, startsSlowly) => planOf(parts, seed, startsSlowly),
    spare: spareInputs(parts),
    // Without a format or a validator, every new input would only be a guess.
    adopt: voucher && !interactor ? (input) => adopt(parts, input) : undefined,
    admits: async ({ text }, isAnswered) =>
      isAnswered ? !(await parts.validity.objection(text)) : admits(parts, text),
    isVouchedFor: (input) => input.voucher !== undefined,
    mayShrink: (input) => input.origin !== "sample" || mayShrinkSample(input),
    splitCases: ({ text }) =>
      formatFile &&
      casesOf(formatFile.format, text).map((one) => ({ text: one, origin: "shrinking", voucher })),
    expected: ({ input }) => expected(parts, input),
    accepts: ({ input }, output, answer) => accepts(parts, input, output, answer),
    review: (trial) => review(parts, trial),
    async conclude(outcome) {
      const conclusion = outcome.failure
        ? await concludeFailure(parts, outcome.failure, outcome.isQuestion === true)
        : await concludePass(parts, outcome);
      const leftOut = [...parts.failedGenerators].map((file) => say((m) => m.noTestFrom(file)));
      return { ...conclusion, notes: [...parts.notes, ...leftOut, ...conclusion.notes] };
    },
    async casesIn(file) {
      const saved = await savedCase(parts, file);
      return saved ? [saved] : [];
    },
  };
}

/** A function may be checked against an ordinary program, whose answers it must then spell alike. */
async function callFor(parts: ProblemParts, path: string, text: string): Promise<Call | undefined> {
  const { formatFile, reference, isReferenceCalled = false } = parts;
  const call = await callOf(path, text, callerOf(path, formatFile, !isReferenceCalled));
  if (!call && isReferenceCalled)
    throw new UserError(say((m) => m.noFunction(path, reference!.file)));
  return call;
}

async function expected(
  { reference, interactor }: ProblemParts,
  input: OwnInput,
): Promise<string | undefined> {
  if (interactor) return undefined;
  if (input.answer !== undefined || !reference) return input.answer;
  // A reference may do anything on an input that is not valid.
  if (isDerived(input) && !(await reference.vouchesFor(input.text))) return undefined;
  return reference.answer(input);
}

function planOf(parts: ProblemParts, seed: number, startsSlowly: boolean): SearchPart<OwnInput>[] {
  const { formatFile, draft } = parts;
  const all = [
    ...(draft ? draftedParts(parts, draft, seed, startsSlowly) : []),
    ...generatedParts(parts, seed, startsSlowly),
    ...(formatFile ? formattedParts(parts, formatFile, seed, startsSlowly) : []),
  ];
  return all.sort((a, b) => Number(a.step === "heavy") - Number(b.step === "heavy"));
}

function nothingToTry({ references }: ProblemFiles, { notes }: Samples, source?: string): Error {
  return fault((m, language) => {
    const advice = references.length > 0 || !source ? m.needsInputs : m.nothingBeside(source);
    return [advice, ...notes.map((note) => note[language])].join("\n");
  });
}

/** People reuse brute.py for their next problem, so with no validator the generator is part of it. */
function idOf({ name, generators, validators, format }: ProblemFiles): string {
  const word = name
    .normalize()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 24);
  const id = word === "" ? "own" : `own-${word}`;
  if (validators.length > 0 || format) return id;
  const calls = generators.flatMap(({ source, args = [] }) => [readSource(source), ...args]);
  return `${id}-${createHash("sha256").update(calls.join("\0")).digest("hex").slice(0, 4)}`;
}
