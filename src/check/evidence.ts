import type { SourceTarget } from "../languages/prepare/plan.js";
import type { Program } from "../run/program.js";
import type { Interaction, SearchPart } from "./checkable.js";
import { isSmall, type CheckContext } from "./context.js";
import type { Explanation } from "./findings.js";
import type { Trial } from "./harness.js";
import { InputSupply, type BulkAnswers } from "./locate/input-supply.js";
import { PLAIN, type AnswerReading } from "./output/reading.js";
import { search, type Search, type SearchOptions } from "./search/search.js";
import { bySimplicity, TestCase } from "./test-case.js";

/** What a later stage may build on, for as long as the problem's own programs are alive. */
export interface Evidence {
  /** Both are in order of size, the smallest first. */
  readonly failing: readonly Trial[];
  readonly passing: readonly Trial[];
  /** How `accepts` and `search` take the answer from an output, unless they are told another way. */
  readonly reading: AnswerReading;
  readonly interactor?: Interaction;
  readonly referenceSource?: SourceTarget;
  /** Whether the input is valid only by our guess. */
  isGuess(testCase: TestCase): boolean;
  /** Up to this many small valid inputs that the program has not seen. None is given twice. */
  fresh(count: number, inBulk?: BulkAnswers): Promise<TestCase[]>;
  /** Unless told `PLAIN`, it looks past the output faults found. Undefined where the answer is not known. */
  accepts(
    testCase: TestCase,
    stdout: string,
    reading?: AnswerReading,
  ): Promise<boolean | undefined>;
  /** Like `fresh`, but each is a few changes away from one of these. */
  near(around: readonly TestCase[], count: number, inBulk?: BulkAnswers): Promise<TestCase[]>;
  /** The inputs that steering finds, starting from all that were tried. They are made once. */
  steered(): Promise<TestCase[]>;
  /** The same search on another program, with no shrinking. It looks past the same output faults. */
  search(program: Program, reading?: AnswerReading): Promise<Search>;
}

/** Where the check's search got its inputs. */
interface InputSources extends Pick<SearchOptions, "guided"> {
  readonly parts: () => SearchPart[];
}

export function evidenceOf(
  context: CheckContext,
  { reading = PLAIN, isStuck }: Explanation,
  { parts, guided }: InputSources,
): Evidence {
  const { harness } = context;
  const { problem } = harness;
  const isLookedPast = (stdout: string, expected?: string): boolean =>
    reading !== PLAIN && expected !== undefined && reading.read(stdout, expected) === expected;
  const hasPassed = (trial: Trial): boolean =>
    harness.verdictOf(trial) === "passed" || isLookedPast(trial.run.stdout, trial.expected);
  const trials = harness.trials.sort((a, b) => bySimplicity(a.testCase, b.testCase));
  const small = trials.map(({ testCase }) => testCase).filter((one) => isSmall(context, one));
  const supply = new InputSupply(context);
  let steered: Promise<TestCase[]> | undefined;
  async function steer(): Promise<TestCase[]> {
    const found: TestCase[] = [];
    for await (const input of guided?.(trials) ?? []) found.push(new TestCase(problem, input));
    return found;
  }

  return {
    failing: trials.filter(
      (trial) => !hasPassed(trial) && (isStuck || !harness.wasCutShort(trial)),
    ),
    passing: trials.filter(hasPassed),
    reading,
    isGuess: (testCase) => harness.isGuess(testCase),
    interactor: problem.interactor,
    referenceSource: problem.interactor ? undefined : problem.referenceSource,
    steered: () => (steered ??= steer()),
    fresh: (count, inBulk) => supply.fresh(small, count, inBulk),
    near: (around, count, inBulk) => supply.near(around, count, inBulk),
    search(program, chosen = reading) {
      const other = harness.forProgram(program);
      other.reading = chosen;
      return search(other, parts(), { isLenient: chosen !== PLAIN });
    },
    async accepts(testCase, stdout, chosen = reading) {
      if (problem.interactor)
        return (await problem.interactor.replay(testCase.text, stdout)).isRight;
      const expected = await problem.expected(testCase);
      if (expected === undefined) return undefined;
      return (
        (chosen !== PLAIN && isLookedPast(stdout, expected)) ||
        harness.accepts(testCase, stdout, expected)
      );
    },
  };
}
