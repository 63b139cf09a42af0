import type { Crash, Note } from "../../run/program.js";
import { phrase } from "../../support/phrase.js";
import { isSmall, type CheckContext } from "../context.js";
import type { Counterexample } from "../findings.js";
import type { Harness, Trial } from "../harness.js";
import type { Question } from "../question.js";
import { GreedyShrinker, type Tester } from "../shrink/greedy.js";
import type { TestCase } from "../test-case.js";
import { thinnedOut } from "../../support/thin-out.js";

/** What the sanitizers showed of a program that passed the search. At most one member is present. */
export interface SanitizerFindings {
  /** The answers were right all the same. */
  readonly warning?: Note;
  /** The answer could not be compared. */
  readonly doubtful?: { readonly trial: Counterexample; readonly question: Question };
  /** Shrinking led to an input on which the program is proved wrong. */
  readonly failure?: Trial;
}

/** How many inputs are run under the sanitizers, which are several times slower. */
const SAMPLED = { small: 48, longest: 2, largestAnswers: 2 };
/** Shrinking may use this many runs, of which an input counts one for each so many records. */
const SHRINKING = { runs: 120, recordsPerRun: 5000 };

const en = {
  warning: (what: string): string =>
    `${what} The answers were right here, but this is undefined behaviour, so they may not be on the judge.`,
  dependsOnBuild:
    "Built with other compiler settings, your program gives a wrong answer, so it may on the judge too. Look for a variable that is read before it is set, or a missing return.",
  question:
    "The answer to this input could not be compared, but the program does something that the language leaves undefined. Is that meant?",
  isBug: "If not, fix that line. For an overflow, use a wider type, such as long long.",
  isMeant: "If an overflow is meant, as in a hash, use an unsigned type, which may wrap.",
};

const ko = {
  warning: (what) =>
    `${what} 여기서는 답이 맞았지만 정의되지 않은 동작(UB)이라 채점 서버에서는 틀릴 수 있습니다.`,
  dependsOnBuild:
    "컴파일 옵션을 바꾸면 틀린 답이 나오므로 채점 서버에서도 틀릴 수 있습니다. 초기화하지 않고 읽는 변수나 빠뜨린 return이 있는지 확인하세요.",
  question:
    "이 입력의 답은 비교하지 못했지만, 프로그램에서 정의되지 않은 동작(UB)이 일어납니다. 의도한 것인가요?",
  isBug: "아니라면 그 줄을 고치세요. 오버플로라면 long long처럼 더 큰 타입을 쓰세요.",
  isMeant: "해시처럼 의도한 오버플로라면 unsigned 타입을 쓰세요.",
} satisfies typeof en;

const messages = { en, ko };

const QUESTION: Question = {
  doubt: "undefined-behaviour",
  text: phrase(messages, (m) => m.question),
  choices: [
    { label: phrase(messages, (m) => m.isBug) },
    { label: phrase(messages, (m) => m.isMeant) },
  ],
};

/** Runs some small inputs that passed, and the largest ones, under the sanitizers. */
export async function findUndefinedBehaviour(
  context: CheckContext,
  passed: readonly Trial[],
): Promise<SanitizerFindings> {
  const { harness } = context;
  if (!harness.program.sanitize) return {};
  context.onActivity("sanitizing");

  let harmless: Crash | undefined;
  let dependsOnBuild = false;
  for (const trial of sample(context, passed)) {
    // One warning is enough, so from then on only an answer that is not known can add anything.
    if (harmless && trial.expected !== undefined) continue;
    const { crash: caught, stdout } = await harness.sanitize(trial.testCase);
    dependsOnBuild ||= await isWrongAnswer(harness, trial, stdout);
    // What happens with right answers too is no reason to doubt this one.
    if (!caught || (harmless && isSamePlace(caught, harmless))) continue;
    if (trial.expected === undefined) return investigate(context, trial, caught);
    harmless = caught;
  }
  if (harmless) return { warning: warningOn(harmless) };
  return dependsOnBuild ? { warning: phrase(messages, (m) => m.dependsOnBuild) } : {};
}

async function isWrongAnswer(
  harness: Harness,
  { testCase, expected }: Trial,
  stdout: string | undefined,
): Promise<boolean> {
  if (stdout === undefined || expected === undefined) return false;
  return !(await harness.accepts(testCase, stdout, expected));
}

/** Those with a known answer come first. */
function sample(context: CheckContext, passed: readonly Trial[]): Trial[] {
  const valid = passed.filter(({ testCase }) => !context.harness.isGuess(testCase));
  const small = valid.filter(({ testCase }) => isSmall(context, testCase));
  const large = valid.filter(({ testCase }) => !isSmall(context, testCase));
  const top = (count: number, weigh: (trial: Trial) => number): Trial[] =>
    large.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, count);
  const chosen = new Set([
    ...thinnedOut(small, SAMPLED.small),
    ...top(SAMPLED.longest, ({ testCase }) => testCase.text.length),
    // A number that has overflowed is seldom near zero.
    ...top(SAMPLED.largestAnswers, ({ run }) => largestNumberIn(run.stdout)),
  ]);
  const isUnknown = ({ expected }: Trial): number => Number(expected === undefined);
  return [...chosen].sort((a, b) => isUnknown(a) - isUnknown(b));
}

function largestNumberIn(text: string): number {
  return (text.match(/\d+/g) ?? []).reduce((most, digits) => Math.max(most, Number(digits)), 0);
}

/** A smaller input may be within the reference's reach, which would settle the matter. */
async function investigate(
  context: CheckContext,
  found: Trial,
  caught: Crash,
): Promise<SanitizerFindings> {
  const { harness } = context;
  context.onActivity("shrinking");
  const { testCase, sanitized } = await shrunk(context, found.testCase, caught);
  const trial = await harness.tryAgain(testCase);
  const hasPassed = harness.verdictOf(trial) === "passed";
  const isValid = !harness.isGuess(testCase);
  if (!hasPassed && isValid && !(await harness.problem.review?.(trial))) return { failure: trial };
  const isOpen = hasPassed && trial.expected === undefined;
  const shown = isOpen && isValid ? { ...trial, sanitized } : { ...found, sanitized: caught };
  return { doubtful: { trial: shown, question: QUESTION } };
}

async function shrunk(
  { harness }: CheckContext,
  from: TestCase,
  caught: Crash,
): Promise<{ testCase: TestCase; sanitized: Crash }> {
  let smallest = { testCase: from, sanitized: caught };
  let spent = 0;
  const tester: Tester = {
    isSpent: () => spent >= SHRINKING.runs,
    isCostly: () => true,
    async firstFailing([testCase]) {
      spent += 1 + testCase.size / SHRINKING.recordsPerRun;
      const { crash: sanitized } = await harness.sanitize(testCase);
      if (!sanitized || !isSamePlace(sanitized, caught)) return undefined;
      if ((await harness.problem.admits?.(testCase)) === false) return undefined;
      smallest = { testCase, sanitized };
      return testCase;
    },
  };
  await new GreedyShrinker(harness.problem, tester, from).shrink();
  return smallest;
}

function isSamePlace(one: Crash, other: Crash): boolean {
  return one.kind === other.kind && one.line === other.line;
}

function warningOn({ explanation, line }: Crash): Note {
  return { ...phrase(messages, (m, language) => m.warning(explanation[language])), line };
}
