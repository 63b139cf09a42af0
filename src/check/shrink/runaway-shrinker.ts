import { isSmall, type CheckContext } from "../context.js";
import { gather } from "./neighbours.js";
import type { Trial } from "../harness.js";
import { breaksALimit } from "../runs.js";
import { bySimplicity, type TestCase } from "../test-case.js";
import { GreedyShrinker, type Tester } from "./greedy.js";

/** Shrinking may take this many time limits of the program's time, or this many seconds. */
const BUDGET = { limits: 1.5, seconds: 2, runs: 250 };
const TINY = { inputs: 24, mostRecords: 6 };
/** A loop may need more records than that to start, but no large values. */
const AS_MANY = { inputs: 4, mostRecords: 16 };

/**
 * Shrinks an input on which a limit is broken, where every failing run is costly. A short leash
 * stands in for the time limit, so a result counts only if it breaks the real one too.
 */
export class RunawayShrinker {
  #seconds = 0;
  #runs = 0;

  constructor(
    private readonly context: CheckContext,
    private readonly failure: Trial,
  ) {}

  /** Nothing in a tiny input is large, so a program that is stopped on one is stuck, not slow. */
  findTinyFailure(): Promise<TestCase | undefined> {
    const { harness, random } = this.context;
    const { shrinking } = harness.problem;
    const tiny = (): unknown => shrinking.tiny?.(random, random.int(1, TINY.mostRecords));
    const drawn = gather(harness.problem, TINY.inputs, tiny).sort(bySimplicity);
    const records = Math.min(this.failure.testCase.size, AS_MANY.mostRecords);
    const withAsMany = (): unknown => shrinking.tiny?.(random, records);
    if (records > TINY.mostRecords)
      drawn.push(...gather(harness.problem, AS_MANY.inputs, withAsMany));
    return this.#tester(true).firstFailing(drawn);
  }

  /** With `keepsValues`, it only drops records. */
  async shrink(from: TestCase, keepsValues: boolean): Promise<Trial> {
    const { harness } = this.context;
    const { failure } = this;
    // A larger input that is slow may be slow just because it is large.
    const isFromSmall = isSmall(this.context, from);
    if (keepsValues && !isFromSmall) return failure;
    const tester = this.#tester(isFromSmall);
    const shrinker = new GreedyShrinker(harness.problem, tester, from);
    const fewer = await shrinker.dropRecords();
    const simpler = keepsValues ? fewer : await shrinker.shrink();
    for (const testCase of new Set([simpler, fewer])) {
      if (bySimplicity(testCase, failure.testCase) >= 0) break;
      const trial = await harness.tryAgain(testCase, { measureMemory: true });
      // A loop that prints or allocates for ever breaks whichever limit comes first.
      const isSameLoop = isFromSmall && breaksALimit(trial.run) && breaksALimit(failure.run);
      if (isSameLoop || harness.failsAlike(trial, failure)) return trial;
    }
    return failure;
  }

  #tester(areSmall: boolean): Tester {
    const { harness } = this.context;
    const { failure } = this;
    const { ending } = failure.run;
    // On a small input, what outruns the leash is on its way to fill the memory, stack or output.
    const isLeashed = ending === "timed-out" || areSmall;
    const how = isLeashed ? harness.leash((one) => isSmall(this.context, one)) : {};
    const most = Math.max(BUDGET.seconds, BUDGET.limits * harness.program.limits.seconds);
    const isSpent = (): boolean => this.#seconds >= most || this.#runs >= BUDGET.runs;
    const fails = async (testCase: TestCase): Promise<boolean> => {
      const isNew = !harness.hasTried(testCase);
      const trial = (await harness.explore([testCase], how)).at(0);
      if (trial && isNew) {
        const { seconds, waitedSeconds = 0 } = trial.run;
        this.#seconds += Math.min(seconds, how.seconds ?? seconds) + waitedSeconds;
        this.#runs++;
      }
      return (
        trial !== undefined &&
        (harness.failsAlike(trial, failure) || (isLeashed && harness.wasCutShort(trial)))
      );
    };
    return {
      isSpent,
      isCostly: (testCase) => !harness.hasTried(testCase),
      async firstFailing(candidates) {
        for (const testCase of candidates)
          if (!isSpent() && (await fails(testCase))) return testCase;
        return undefined;
      },
    };
  }
}
