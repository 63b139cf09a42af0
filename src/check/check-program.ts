import type { Note, Program } from "../run/program.js";
import { phrase } from "../support/phrase.js";
import { MAX_SEED, Random } from "../support/random.js";
import { simulatorOf } from "./built-in/simulator.js";
import type { Checkable, Conclusion, GivenCase, SearchPart } from "./checkable.js";
import type { CheckContext } from "./context.js";
import type { Emit } from "./events.js";
import { evidenceOf } from "./evidence.js";
import { explainFailure } from "./explain/failure.js";
import { explainPass } from "./explain/limits.js";
import { findUndefinedBehaviour } from "./explain/undefined-behaviour.js";
import type { Counterexample, Explanation, FindingsWithEvidence } from "./findings.js";
import { Harness, type Trial } from "./harness.js";
import { messages } from "./messages.js";
import { hintOnCount } from "./multi/expects-count.js";
import { moreUrgent } from "./question.js";
import type { Activity, Verdict } from "./result.js";
import { warningsOn, withGiven } from "./search/given.js";
import type { Guide } from "./search/guided/guided.js";
import { search } from "./search/search.js";
import { shrinkDoubtful } from "./shrink/question-shrinker.js";

export interface SearchSettings {
  readonly seed: number;
  /** How many runs may be under way at once. It has no effect on the findings. */
  readonly jobs: number;
  /** Tried before all else. */
  readonly cases?: readonly GivenCase[];
  /** Whether the program is already given a number of cases. */
  readonly isFramed?: boolean;
  /** The program's text, if it is a source. */
  readonly sourceText?: string;
  readonly guide?: Guide;
  readonly signal?: AbortSignal;
  readonly emit?: Emit;
}

/** A program that misreads every input may still pass a few by chance. */
const MOST_LUCKY_PASSES = 1;

/** Searches for an input that the program fails on, shrinks it, and says what it can about why. */
export async function checkProgram(
  problem: Checkable,
  program: Program,
  { seed, jobs, cases = [], isFramed, sourceText, guide, signal, emit }: SearchSettings,
): Promise<FindingsWithEvidence> {
  let activity: Activity = "given";
  const onActivity = (next: Activity): void => void (activity = next);
  const onRun = (runs: number): void => emit?.({ event: "progress", activity, runs });
  const harness = new Harness(problem, program, { jobs, signal, onRun });
  const context: CheckContext = {
    harness,
    random: new Random(MAX_SEED - seed),
    simulator: problem.builtIn && simulatorOf(problem.builtIn),
    onActivity,
    settle,
  };
  const parts = (): SearchPart[] =>
    withGiven(problem, cases, problem.plan(seed, harness.runsAreCostly));

  const guided = guide && ((trials: readonly Trial[]) => guide(trials, seed));

  // A proved failure wins over a question, and a question over a pass.
  const searched = await search(harness, parts(), {
    onStep: onActivity,
    spareSeed: seed,
    guided,
  });
  const passed = [...searched.passed.values()].flat();
  const sanitizers = searched.failure ? {} : await findUndefinedBehaviour(context, passed);
  const failure = searched.failure ?? sanitizers.failure;
  const doubtful = failure ? undefined : moreUrgent(searched.doubtful, sanitizers.doubtful);

  let question = doubtful?.question;
  let conclusion: Conclusion | undefined;
  const verdictOf = (trial: Trial): Verdict =>
    question ? "unconfirmed" : harness.verdictOf(trial);

  async function settle(shrunk: Counterexample, rules?: unknown): Promise<Counterexample> {
    const smallest = await harness.confirm(shrunk);
    // The problem may yet find its own programs at fault, and then nothing is announced.
    conclusion = await problem.conclude?.({
      failure: { original: failure ?? doubtful!.trial, smallest },
      isQuestion: question !== undefined,
      passed,
    });
    const call = program.callFor?.(smallest.testCase.text);
    const counterexample = { ...(await withAnswer(problem, smallest)), call };
    const { headline } = conclusion ?? {};
    emit?.({
      event: "counterexample",
      verdict: verdictOf(smallest),
      headline,
      counterexample,
      rules,
    });
    return counterexample;
  }

  const readsInput = !program.callFor && !problem.interactor;
  const mayExpectCount = failure && !isFramed && readsInput && passed.length <= MOST_LUCKY_PASSES;
  const hint = mayExpectCount ? await hintOnCount(harness, failure.testCase) : undefined;

  let explanation: Explanation;
  if (failure && hint) {
    explanation = { counterexample: await settle(failure), mistakes: [], isFormAtFault: true };
  } else if (failure) {
    explanation = await explainFailure(context, failure, parts);
  } else if (doubtful) {
    onActivity("shrinking");
    const smallest =
      doubtful === sanitizers.doubtful ? doubtful : await shrinkDoubtful(context, doubtful);
    question = smallest.question;
    explanation = { counterexample: await settle(smallest.trial), mistakes: [] };
  } else {
    explanation = await explainPass(context);
    conclusion = await problem.conclude?.({ passed, sourceText });
  }
  const { counterexample } = explanation;

  const isBeyondJudge = counterexample && problem.isBeyondJudge?.(counterexample.testCase.input);
  const notes = [
    hint,
    sanitizers.warning,
    ...program.notes,
    ...(await warningsOn(harness, cases)),
    ...(conclusion?.notes ?? []),
    searched.overrun && noteOnOverrun(program),
    isBeyondJudge ? phrase(messages, (m) => m.beyondJudge) : undefined,
  ];
  // A question blames no line and no board.
  const isExplained = hint ?? counterexample?.run.ruling?.isUnflushed;
  const mayBlame = failure && !isExplained && problem.canProveEdits !== false;
  return {
    ...explanation,
    verdict: counterexample ? verdictOf(counterexample) : "passed",
    headline: conclusion?.headline,
    question,
    original: failure && conclusion?.keepsOriginal ? await withAnswer(problem, failure) : undefined,
    seed,
    runs: harness.runs,
    notes: notes.filter((note) => note !== undefined),
    passed: searched.passed,
    limits: program.limits,
    program: { hasFasterRuntime: program.hasFasterRuntime, judgeSeconds: program.judgeSeconds },
    evidence: mayBlame ? evidenceOf(context, explanation, { parts, guided }) : undefined,
  };
}

/** A run that did not finish was not judged, but its report still shows the right answer. */
async function withAnswer(problem: Checkable, trial: Counterexample): Promise<Counterexample> {
  return { ...trial, expected: trial.expected ?? (await problem.expected(trial.testCase)) };
}

function noteOnOverrun({ isNative, limits }: Program): Note {
  const kind = isNative ? "overrunCompiled" : "overrun";
  return phrase(messages, (m) => m[kind](limits.seconds));
}
