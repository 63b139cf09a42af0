import { MAX_SEED } from "../../support/random.js";
import { freshInputs, inputsNear, isSmall, type CheckContext } from "../context.js";
import { TestCase } from "../test-case.js";

/** Once their answers have taken this much processor time, no more inputs are given. */
const MOST_SECONDS_OF_ANSWERS = 15;

/** Answers many inputs at once, and tells which it could. */
export type BulkAnswers = (testCases: readonly TestCase[]) => Promise<ReadonlySet<TestCase>>;

/** Small valid inputs that the program has not seen, each given once. */
export class InputSupply {
  readonly #given = new Set<string>();
  #secondsSpent = 0;
  /** The problem's total at the last look. What other stages add between two draws is not counted. */
  #secondsSeen = 0;
  #answered = 0;
  #isTooCostly = false;

  constructor(private readonly context: CheckContext) {}

  near(around: readonly TestCase[], count: number, inBulk?: BulkAnswers): Promise<TestCase[]> {
    return this.#admitted(inputsNear(this.context, around, 3 * count), count, inBulk);
  }

  /** A problem of a few numbers soon runs out of tiny inputs, and goes on with those of other searches. */
  async fresh(
    known: readonly TestCase[],
    count: number,
    inBulk?: BulkAnswers,
  ): Promise<TestCase[]> {
    const { context } = this;
    const drawn = [...freshInputs(context, 2 * count), ...inputsNear(context, known, count / 2)];
    const found = await this.#admitted(drawn, count, inBulk);
    const isShort = found.length < count / 2;
    while (isShort && found.length < count && !this.#isTooCostly) {
      const more = await this.#ofAnotherSearch(count - found.length);
      if (more.length === 0) break;
      found.push(...more);
    }
    return found;
  }

  async #admitted(drawn: TestCase[], count: number, inBulk?: BulkAnswers): Promise<TestCase[]> {
    const { harness, random } = this.context;
    const found: TestCase[] = [];
    this.#secondsSeen = this.#secondsOfAnswers();
    const waiting = random.shuffle(drawn);
    while (found.length < count && waiting.length > 0 && !this.#isTooCostly) {
      const some = waiting.splice(0, count - found.length).filter((one) => this.#isNew(one));
      const answered = await inBulk?.(some);
      for (const testCase of some) {
        if (this.#isTooCostly) break;
        const isAnswered = answered?.has(testCase);
        if ((await harness.problem.admits?.(testCase, isAnswered)) ?? true) found.push(testCase);
        if (!isAnswered) this.#countAnswer();
      }
    }
    return found;
  }

  async #ofAnotherSearch(count: number): Promise<TestCase[]> {
    const { harness, random } = this.context;
    const found: TestCase[] = [];
    for (const { step, inputs } of harness.problem.plan(random.int(1, MAX_SEED), false)) {
      if (step === "heavy") break;
      for await (const input of inputs) {
        this.#countAnswer();
        const testCase = new TestCase(harness.problem, input);
        const suits = isSmall(this.context, testCase) && harness.mayExplore(testCase);
        if (suits && !harness.hasTried(testCase) && this.#isNew(testCase)) found.push(testCase);
        if (found.length === count || this.#isTooCostly) return found;
      }
    }
    return found;
  }

  /** It decides only when the count has doubled, so that a little noise in the times changes nothing. */
  #countAnswer(): void {
    const seconds = this.#secondsOfAnswers();
    this.#secondsSpent += seconds - this.#secondsSeen;
    this.#secondsSeen = seconds;
    const hasDoubled = Number.isInteger(Math.log2(++this.#answered));
    if (hasDoubled) this.#isTooCostly = this.#secondsSpent > MOST_SECONDS_OF_ANSWERS;
  }

  #secondsOfAnswers(): number {
    return this.context.harness.problem.secondsOfAnswers?.() ?? 0;
  }

  /** True only the first time that it is asked. */
  #isNew({ text }: TestCase): boolean {
    return !this.#given.has(text) && Boolean(this.#given.add(text));
  }
}
