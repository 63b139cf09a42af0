import type { Evidence } from "../../evidence.js";
import type { Trial } from "../../harness.js";
import { ranAway } from "../../runs.js";
import type { TestCase } from "../../test-case.js";
import type { Pace } from "../../../languages/editing.js";
import type { Counts } from "../copies.js";
import type { Candidate } from "./edit-runner.js";
import type { Allowance, Graded, Screen } from "./screen.js";
import { median, stepsIn, stepsOf } from "./steps.js";
import { spreadOver } from "../../../support/thin-out.js";

/** An input that the check has run. */
export interface KnownInput {
  readonly testCase: TestCase;
  readonly isEndless?: boolean;
  readonly hasFailed?: boolean;
}

/** How the program fares, in a batch, before the edit that is searched for. */
export interface Baseline {
  /** The cheapest first. The very first is the one that every edit is tried on. */
  readonly failing: readonly Allowance[];
  readonly passing: readonly Allowance[];
  /** The probes' counts on the first failing input. */
  readonly counts: Counts;
  /** And on each input that was run. */
  readonly allCounts: readonly Counts[];
  /** Whether any run came to its end. */
  readonly hasFinished: boolean;
}

const MILLISECONDS = {
  /** The program's own time on the first input, which nothing can replace. */
  first: 1000,
  /** The same on another. Hundreds of edits may run on it, and a short input can be a huge board. */
  other: 5,
  /** What any edit may take on the first failing input, and on the others, which fewer reach. */
  leastOnFirst: 1,
  least: 15,
};
/** An edit may take this many times the program's own steps. */
const LEEWAY = 8;
/** Of failing inputs, and of passing ones: how many are run, and how many of those are kept. */
const MOST_KNOWN = 24;
const MOST_KEPT = 12;
/** What a right program needs on such an input is unknown, so only the smallest are safe. */
const MOST_ENDLESS = 3;

/** The counterexample first, and then some of the other inputs that failed and that passed. */
export function knownInputs(counterexample: Trial, evidence: Evidence): KnownInput[] {
  // Guessed inputs are left to the proof, which can do without them.
  const takesGuesses = evidence.isGuess(counterexample.testCase);
  const counts = ({ testCase }: Trial): boolean => takesGuesses || !evidence.isGuess(testCase);
  const failing = evidence.failing.filter(counts);
  const passing = evidence.passing.filter(counts);
  const others = failing.filter(({ testCase }) => testCase.text !== counterexample.testCase.text);
  const trials = [
    counterexample,
    ...spreadOver(others, MOST_KNOWN - 1),
    ...spreadOver(passing, MOST_KNOWN),
  ];
  return trials.map((trial) => ({
    testCase: trial.testCase,
    isEndless: ranAway(trial.run),
    hasFailed: !passing.includes(trial) || trial === counterexample,
  }));
}

/** Undefined if no input fails here, as when a fault shows only in optimised code. */
export async function baselineOf(
  screen: Screen,
  base: Candidate,
  known: readonly KnownInput[],
  pace: Pace,
): Promise<Baseline | undefined> {
  const steps = (time: keyof typeof MILLISECONDS): number => stepsIn(MILLISECONDS[time], pace);
  const grades = await screen.gradeEach(
    base,
    known.map(({ testCase, isEndless }, at) => ({
      testCase,
      steps: steps(at === 0 && !isEndless ? "first" : "other"),
    })),
  );
  const runs = known.map((input, at) => ({ ...input, ...grades[at] }));
  const ended = runs
    .filter(({ ending }) => ending !== "out-of-steps")
    .toSorted((a, b) => stepsOf(a) - stepsOf(b));
  const endless = runs
    .filter(({ ending, isEndless }, at) => ending === "out-of-steps" && (isEndless || at === 0))
    .slice(0, MOST_ENDLESS);
  const failed = ended.filter(({ isRight }) => isRight === false);
  const passed = ended.filter(({ isRight }) => isRight);
  const wrong = [...spreadOver(failed, MOST_KEPT), ...endless];
  // The shrunk input runs the fewest lines, and so rules out the most edits.
  const first = wrong.includes(runs[0]) ? runs[0] : wrong[0];
  if (!first) return undefined;

  const usual = median(ended.map(stepsOf));
  const allowance = (run: KnownInput & Graded): Allowance => ({
    testCase: run.testCase,
    steps:
      LEEWAY * Math.max(endless.includes(run) ? 0 : stepsOf(run), usual) +
      steps(run === first ? "leastOnFirst" : "least"),
  });
  return {
    failing: [first, ...wrong.filter((run) => run !== first)].map(allowance),
    passing: spreadOver(passed, MOST_KEPT).map(allowance),
    counts: first.counts,
    hasFinished: runs.some(({ ending }) => ending === "finished"),
    allCounts: runs.map(({ counts }) => counts),
  };
}
