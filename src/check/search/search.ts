import { setImmediate } from "node:timers/promises";
import type { RunOptions } from "../../run/program.js";
import type { SearchPart } from "../checkable.js";
import type { SearchStep } from "../result.js";
import type { Harness, Trial } from "../harness.js";
import { moreUrgent, type DoubtfulTrial } from "../question.js";
import { breaksALimit } from "../runs.js";
import { smallestInput } from "../shrink/greedy.js";
import { TestCase } from "../test-case.js";
import { spareParts, type Tally } from "./spare.js";

export interface Search {
  readonly failure?: Trial;
  /** The most urgent of the differences that prove nothing, where there is no failure. */
  readonly doubtful?: DoubtfulTrial;
  /** A time-out on an advisory input. */
  readonly overrun?: Trial;
  /** The inputs that passed, by step. */
  readonly passed: ReadonlyMap<SearchStep, readonly Trial[]>;
}

export interface SearchOptions {
  /** Whether a broken limit only ends its step, and is no failure. */
  readonly isLenient?: boolean;
  /** With it, a quick program gets more inputs than the parts hold. */
  readonly spareSeed?: number;
  /** Gives further inputs, once it knows which have passed. */
  readonly guided?: (passed: readonly Trial[]) => AsyncIterable<unknown>;
  readonly onStep?: (step: SearchStep) => void;
}

/**
 * Batches grow to this size, so an early failure costs few runs. Steps that may hang get small
 * ones, and those that are timed run alone.
 */
const LARGEST_BATCH: Readonly<Record<SearchStep, number>> = {
  given: 1,
  samples: 1,
  generated: 8,
  guessed: 16,
  guided: 8,
  directed: 32,
  crowded: 32,
  boundary: 4,
  heavy: 1,
  beyond: 4,
  together: 4,
};
/** A program that gets spare inputs will very likely pass them, so they go in large batches. */
const SPARE_BATCH = 256;
/** Most wrong programs fail sooner. After this many passes, the sanitizers will probably be needed. */
const PASSES_BEFORE_SANITIZER_BUILD = 150;

/**
 * Goes through the parts in order, up to the first failure that is proved. It goes on past a
 * difference that only raises a question. What a judge would not try comes last.
 */
export async function search(
  harness: Harness,
  parts: readonly SearchPart[],
  { isLenient, spareSeed, guided, onStep }: SearchOptions = {},
): Promise<Search> {
  const { problem } = harness;
  const passed = new Map<SearchStep, Trial[]>();
  const seen = new Set<string>();
  const deferred: unknown[] = [];
  async function* newCases(part: SearchPart): AsyncGenerator<TestCase> {
    const { step, inputs } = part;
    let left = part.spareRuns ?? Infinity;
    for await (const input of inputs) {
      const testCase = new TestCase(problem, input);
      if (seen.has(testCase.text)) continue;
      if (step !== "beyond" && problem.isBeyondJudge?.(input)) {
        if (part.spareRuns === undefined) deferred.push(input);
        continue;
      }
      seen.add(testCase.text);
      yield testCase;
      if (--left === 0) return;
    }
  }
  function* allParts(): Generator<SearchPart> {
    yield* parts;
    const tally: Tally = {
      drawn: () => seen.size,
      passedIn: (step) => passed.get(step)?.length ?? 0,
    };
    if (spareSeed !== undefined) yield* spareParts(harness, spareSeed, tally);
    if (guided) yield { step: "guided", inputs: guided([...passed.values()].flat()) };
    yield { step: "beyond", inputs: deferred };
  }

  let overrun: Trial | undefined;
  let doubtful: DoubtfulTrial | undefined;
  let passes = 0;
  let hasWaitedInVain = false;
  // After a time-out that proved nothing, only an input whose answer is known can prove more.
  const isWorthRunning = async (testCase: TestCase): Promise<boolean> =>
    !hasWaitedInVain || (await problem.expected(testCase)) !== undefined;
  for (const part of allParts()) {
    const { step, isAdvisory } = part;
    if (step === "guessed" && doubtful?.question.doubt === "input") continue;
    onStep?.(step);
    const trials = passed.get(step) ?? [];
    passed.set(step, trials);
    for await (const first of trialsOf(harness, part, newCases(part), isWorthRunning)) {
      const isLate = first.run.ending === "timed-out";
      if (isLate && isAdvisory) {
        overrun = first;
        break;
      }
      const timed = isLate ? await confirmTimeOut(harness, first) : first;
      if (isLenient && breaksALimit(timed.run)) break;

      const hasPassed = harness.verdictOf(timed) === "passed";
      const trial = hasPassed ? timed : await harness.confirm(timed);
      const review = await problem.review?.(trial);
      if (!hasPassed && !review) return { failure: trial, passed };
      if (typeof review === "object") doubtful = moreUrgent(doubtful, { trial, question: review });
      if (hasPassed) {
        trials.push(trial);
        if (++passes === PASSES_BEFORE_SANITIZER_BUILD) harness.prepareSanitizer();
        continue;
      }
      harness.forget(trial);
      // The rest of a part of guesses could only raise the same question.
      if (harness.isGuess(trial.testCase)) break;
      hasWaitedInVain ||= breaksALimit(trial.run);
    }
  }
  return { passed, doubtful, overrun };
}

/** Nothing is under way while the caller looks at a trial, so it can run another alone. */
async function* trialsOf(
  harness: Harness,
  part: SearchPart,
  testCases: AsyncIterable<TestCase>,
  isWorthRunning: (testCase: TestCase) => Promise<boolean>,
): AsyncGenerator<Trial> {
  const isSpare = part.spareRuns !== undefined;
  const batches = batchesOf(part, testCases);
  const nextBatch = async (): Promise<TestCase[] | undefined> => (await batches.next()).value;
  /** Makes the next batch and its answers, once the program has been handed this one. */
  async function prepareNext(): Promise<TestCase[] | undefined> {
    await setImmediate();
    const batch = await nextBatch();
    for (const testCase of batch ?? []) await harness.problem.expected(testCase);
    return batch;
  }

  try {
    let waiting = await nextBatch();
    let prepared: TestCase[] | undefined;
    while (waiting) {
      const areWorthIt = await Promise.all(waiting.map(isWorthRunning));
      const worthIt = waiting.filter((_, at) => areWorthIt[at]);
      const running = harness.tryUntilRunaway(worthIt, optionsFor(harness, part.step));
      if (isSpare && !prepared) [prepared] = await Promise.all([prepareNext(), running]);
      const trials = await running;
      if (isSpare) harness.releasePasses(trials);
      yield* trials;

      waiting = worthIt.slice(trials.length);
      if (waiting.length > 0) continue;
      waiting = prepared ?? (await nextBatch());
      prepared = undefined;
    }
  } finally {
    // A part that is left early may have processes of its own to end.
    await batches.return(undefined);
  }
}

async function* batchesOf(
  { step, spareRuns }: SearchPart,
  testCases: AsyncIterable<TestCase>,
): AsyncGenerator<TestCase[], undefined> {
  let batch: TestCase[] = [];
  let taken = 0;
  for await (const testCase of testCases) {
    batch.push(testCase);
    const size = spareRuns ? SPARE_BATCH : Math.min(LARGEST_BATCH[step], taken / 2);
    if (batch.length < size) continue;
    taken += batch.length;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** What outruns the leash is run again with the whole limit, so a hang costs little more than one. */
function optionsFor(harness: Harness, step: SearchStep): RunOptions {
  if (step === "heavy") return { measureMemory: true };
  if (step === "given" || step === "samples") return { fresh: true };
  return step === "boundary" || step === "together" ? {} : harness.leash();
}

/** A first start and a busy machine are slow for reasons that are not the program's. */
async function confirmTimeOut(harness: Harness, { testCase }: Trial): Promise<Trial> {
  if (harness.startSeconds === Infinity) {
    const smallest = await smallestInput(harness.problem, testCase);
    const isAdmitted = harness.mayExplore(smallest) && (await harness.problem.admits?.(smallest));
    const warmUp = await harness.tryAgain(isAdmitted === false ? testCase : smallest);
    if (warmUp.run.ending === "timed-out") {
      const again = await harness.tryAgain(warmUp.testCase);
      if (again.run.ending === "timed-out") return again;
    }
  }
  return harness.tryAgain(testCase, { measureMemory: true });
}
