import { availableParallelism } from "node:os";
import pMap from "p-map";
import { loadFormat } from "../input/format/load.js";
import { LearntInputs } from "../input/infer/learnt-inputs.js";
import { callOf } from "../languages/function-form/call.js";
import type { Limits } from "../run/program.js";
import type { Phrase } from "../support/phrase.js";
import { UserError } from "../support/user-error.js";
import { readSource } from "../system/read-source.js";
import { OutputJudge } from "./compare/judge.js";
import { RULES } from "./compare/rule.js";
import { callerOf } from "./function-arguments.js";
import { Interactor } from "./interactive/interactor.js";
import type { VouchedInput } from "./input.js";
import { say } from "./messages.js";
import type { ProblemParts } from "./parts.js";
import type { FixedInput, ProblemFiles } from "./problem-files.js";
import { Checker } from "./programs/checker.js";
import { firstOutputs } from "./programs/generator-samples.js";
import { fixedInputOf, Generator } from "./programs/generator.js";
import type { Helper, HelperBuilder, HelperSource } from "./programs/helper.js";
import { workingSolutions } from "./programs/package-solutions.js";
import { workingValidators } from "./programs/package-validators.js";
import { Reference } from "./programs/reference.js";
import { Validity, type FormatFile } from "./programs/validity.js";
import { readText } from "./samples/files.js";

export interface AssemblySettings {
  readonly limits: Limits;
  readonly tolerance?: number;
  /** The user's samples, which show what inputs are like. */
  readonly samples: readonly VouchedInput[];
}

const MOST_REFERENCES = 3;

/** Builds a problem's programs, and learns what its inputs are like. */
export async function assemble(
  files: ProblemFiles,
  builder: HelperBuilder,
  { limits, tolerance, samples: given }: AssemblySettings,
): Promise<ProblemParts> {
  const formatFile = files.format
    ? { file: files.format, format: loadFormat(files.format) }
    : undefined;
  const notes = [...(files.notes ?? [])];
  const built = await buildAll(files, builder, { formatFile, notes });
  const { samples, ...printed } = fixedInputs(files, builder);

  const checker = built.checker && new Checker(built.checker, files.checker?.convention);
  const interactor =
    built.interactor &&
    new Interactor(built.interactor, {
      convention: files.interactor?.convention ?? "testlib",
      checker,
      passes: files.passes,
      answers: new Map(
        [...samples, ...given].flatMap(({ text, answer }) => (answer ? [[text, answer]] : [])),
      ),
    });
  const asReference = (helper: Helper): Helper =>
    interactor ? helper.with(interactor.witness(helper.program)) : helper;
  // What a function returns has one spelling.
  const isReferenceCalled = built.references.at(0)?.program.callFor !== undefined;
  const judge = new OutputJudge(
    checker,
    files.rule ?? (isReferenceCalled ? RULES.exact : undefined),
    tolerance,
  );
  const { areAccepted } = files;
  const { references, reserves } = isJudgedByJury(files)
    ? await workingSolutions(files.references, {
        most: mostReferences(files),
        build: async (source) => asReference(await builder.build("reference", source)),
        test: samples.at(0),
        judge: interactor ? undefined : judge,
      })
    : { references: built.references.map(asReference), reserves: [] };
  const reference =
    references.length > 0
      ? new Reference(references, judge, { limits, areAccepted, reserves })
      : undefined;
  const { validators, unusable = files.unusableValidator } = files.isPackage
    ? await workingValidators(files.validators, samples, builder)
    : { validators: built.validators.map((helper) => ({ helper })) };
  if (unusable !== undefined) notes.push(say((m) => m.unusableValidator(unusable)));
  const validity = new Validity(formatFile, validators, unusable !== undefined);

  const texts = samples.map(({ text }) => text);
  const generators: Generator[] = [];
  for (const [at, source] of files.generators.entries()) {
    try {
      const helper = built.generators.at(at) ?? (await buildGenerator(builder, source));
      const generator = new Generator(helper, source.args);
      const outputs = await firstOutputs(generator, validity, { mayBeConstant: files.isFolder });
      generators.push(generator);
      texts.push(...outputs.texts);
      notes.push(...outputs.notes);
    } catch (error) {
      // A package has its tests to go on with.
      if (!files.isPackage || !(error instanceof UserError)) throw error;
      notes.push(say((m) => m.unused(source.source)));
    }
  }
  if (texts.length === 0) texts.push(...given.map(({ text }) => text));
  const learnt = formatFile ? undefined : learntFrom(texts, validity, files);
  const made = {
    reference,
    isReferenceCalled,
    interactor,
    judge,
    validity,
    generators,
    formatFile,
    learnt,
  };
  return { ...made, samples, ...printed, notes, isWhole: files.isPackage, tooHeavy: new Set() };
}

interface BuildContext {
  readonly formatFile?: FormatFile;
  readonly notes: Phrase[];
}

interface Built {
  readonly validators: Helper[];
  readonly checker?: Helper;
  readonly interactor?: Helper;
  readonly references: Helper[];
  readonly generators: Helper[];
}

async function buildAll(
  files: ProblemFiles,
  builder: HelperBuilder,
  context: BuildContext,
): Promise<Built> {
  const { checker, interactor } = files;
  // A package can do without any of these, so each is built where its failure can be handled.
  const { validators, generators } = files.isPackage ? { validators: [], generators: [] } : files;
  const [references, ...others] = await inTurns([
    async () => (isJudgedByJury(files) ? [] : buildReferences(files, builder, context)),
    ...validators.map((one) => async () => [await builder.build("validator", one)]),
    ...(checker ? [async () => [await builder.build("checker", checker)]] : []),
    ...(interactor ? [async () => [await builder.build("interactor", interactor)]] : []),
    ...generators.map((one) => async () => [await buildGenerator(builder, one)]),
  ]);
  const withRole = (wanted: Helper["role"]): Helper[] =>
    others.flat().filter(({ role }) => role === wanted);
  return {
    references,
    validators: withRole("validator"),
    checker: withRole("checker").at(0),
    interactor: withRole("interactor").at(0),
    generators: withRole("generator"),
  };
}

/** A generator's arguments are its `Generator`'s to give, since they hold the seed. */
function buildGenerator(builder: HelperBuilder, source: HelperSource): Promise<Helper> {
  return builder.build("generator", { ...source, args: [] });
}

/** A few at a time. All have ended before it throws, so that none outlives the clean-up. */
async function inTurns<Result>(jobs: readonly (() => Promise<Result>)[]): Promise<Result[]> {
  const started: Promise<Result>[] = [];
  await pMap(jobs, (job, at) => Promise.allSettled([(started[at] = job())]), {
    concurrency: availableParallelism(),
  });
  const results: Result[] = [];
  for (const result of started) results.push(await result);
  return results;
}

/** Whether the references are a package's accepted submissions, and not one that the user gave. */
function isJudgedByJury({ isPackage, areAccepted }: ProblemFiles): boolean {
  return isPackage === true && areAccepted;
}

function mostReferences({ interactor }: ProblemFiles): number {
  return interactor ? 1 : MOST_REFERENCES;
}

/** A folder may hold references in a language whose compiler is not installed. One is enough. */
async function buildReferences(
  files: ProblemFiles,
  builder: HelperBuilder,
  { formatFile, notes }: BuildContext,
): Promise<Helper[]> {
  const built: Helper[] = [];
  let firstError: UserError | undefined;
  for (const target of files.references) {
    if (built.length === mostReferences(files)) break;
    try {
      const { source, text = readSource(source) } = target;
      const call = await callOf(source, text, callerOf(source, formatFile, false));
      built.push(await builder.build("reference", { ...target, call }));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      firstError ??= error;
      notes.push(say((m) => m.unused(target.source)));
    }
  }
  if (firstError && built.length === 0) throw firstError;
  return built;
}

function fixedInputs(
  files: ProblemFiles,
  builder: HelperBuilder,
): Pick<ProblemParts, "samples" | "largeInputs" | "failedGenerators"> {
  const answerOf = ({ answer, answerFile }: FixedInput): string | undefined =>
    answerFile === undefined ? answer : readText(answerFile);
  const samples: VouchedInput[] = [];
  const largeInputs: (() => Promise<VouchedInput[]>)[] = [];
  const failedGenerators = new Set<string>();
  if (files.hasNoInput) samples.push({ text: "", origin: "sample", voucher: (m) => m.emptyInput });
  for (const fixed of files.fixed) {
    const { from } = fixed;
    if (typeof from === "string") {
      const text = readText(from);
      samples.push({ text, origin: "sample", voucher: () => from, answer: answerOf(fixed) });
      continue;
    }
    if ("file" in from) {
      samples.push({
        text: from.text,
        origin: "sample",
        voucher: () => from.file,
        answer: answerOf(fixed),
      });
      continue;
    }
    let printed: Promise<VouchedInput[]> | undefined;
    const print = async (): Promise<VouchedInput[]> => {
      try {
        const input = await fixedInputOf(await builder.build("generator", from));
        // A package's generator may write its test to a file, which is not read.
        if (input.text !== "" || !files.isPackage) return [{ ...input, answer: answerOf(fixed) }];
      } catch (error) {
        if (!files.isPackage || !(error instanceof UserError)) throw error;
      }
      failedGenerators.add(from.source);
      return [];
    };
    largeInputs.push(() => (printed ??= print()));
  }
  return { samples, largeInputs, failedGenerators };
}

function learntFrom(
  texts: readonly string[],
  validity: Validity,
  { hasNoInput }: ProblemFiles,
): LearntInputs {
  const objection = async (text: string): Promise<string | undefined> => {
    const why = await validity.ask(text);
    return why && say(why).en;
  };
  const learnt = new LearntInputs(validity.authority && !hasNoInput ? objection : undefined);
  for (const text of texts) learnt.learn(text);
  return learnt;
}
