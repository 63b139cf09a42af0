import type { Program, Run } from "../../../run/program.js";
import type { Evidence } from "../../evidence.js";
import type { Trial } from "../../harness.js";
import type { TestCase } from "../../test-case.js";
import { type Entry, readLog } from "../variables/log.js";
import { argumentsFor, isSameRun, secondsFor } from "../variables/recorded-copy.js";
import type { RunRoles } from "./parting.js";
import { spreadOver } from "../../../support/thin-out.js";

/** The recorded copies of the two programs. */
export interface Copies {
  readonly own: Program;
  readonly reference: Program;
  readonly signal?: AbortSignal;
}

/** Each program's log of every run. */
export interface Logs extends RunRoles {
  readonly own: readonly (readonly Entry[])[];
  readonly reference: readonly (readonly Entry[])[];
}

interface BothRuns {
  readonly own: Run;
  readonly reference: Run;
}

/** The start of a run is enough for a proof. */
const PASSES = { counterexample: 60, proof: 14 };
const SIDE = { least: 12, most: 32, padding: 4 };
const LONGEST_INPUT = 1200;
const MOST_RUNS = { agreeing: 40, failing: 8, newInputs: 48 };
const BATCH = 8;
const SECONDS = 2;

/** Nothing, if either copy does not behave as its original did on the counterexample. */
export async function recordBoth(
  copies: Copies,
  counterexample: Trial,
  evidence: Evidence,
): Promise<Logs | undefined> {
  const { testCase, run, expected = "" } = counterexample;
  const real = await runBoth(copies, testCase, PASSES.counterexample, secondsFor(run));
  if (!isSameRun(run, real.own) || !isSameAnswer(real.reference, expected)) return undefined;

  const tried = async (cases: readonly TestCase[]): Promise<BothRuns[]> => {
    const runs: BothRuns[] = [];
    for (let at = 0; at < cases.length; at += BATCH) {
      const batch = cases.slice(at, at + BATCH).filter(isShort);
      runs.push(...(await Promise.all(batch.map((one) => runBoth(copies, one, PASSES.proof)))));
    }
    return runs.filter(({ reference }) => reference.ending === "finished");
  };
  const agrees = ({ own, reference }: BothRuns): boolean => isSameAnswer(own, reference.stdout);

  const passing = varied(evidence.passing, MOST_RUNS.agreeing);
  const agreeing = (await tried(passing)).filter(agrees);
  for (let asked = 0; asked < MOST_RUNS.newInputs; asked += BATCH) {
    if (agreeing.length >= MOST_RUNS.agreeing) break;
    agreeing.push(
      ...(await tried(await evidence.near([testCase, ...passing], BATCH))).filter(agrees),
    );
  }
  const others = evidence.failing.filter(
    (trial) => trial.testCase.text !== testCase.text && trial.run.ending === "finished",
  );
  const failing = (await tried(varied(others, MOST_RUNS.failing))).filter((one) => !agrees(one));

  const all = [real, ...agreeing, ...failing];
  return {
    own: all.map(({ own }) => readLog(own.stderr)),
    reference: all.map(({ reference }) => readLog(reference.stderr)),
    counterexample: 0,
    agreeing: agreeing.map((one) => all.indexOf(one)),
    failing: failing.map((one) => all.indexOf(one)),
  };
}

async function runBoth(
  { own, reference, signal }: Copies,
  { text }: TestCase,
  passes: number,
  ownSeconds = SECONDS,
): Promise<BothRuns> {
  const args = argumentsFor({ side: sideFor(text), passes });
  return {
    own: await own.run(text, { signal, args, seconds: ownSeconds }),
    reference: await reference.run(text, { signal, args, seconds: Math.max(SECONDS, ownSeconds) }),
  };
}

/** A board's size is given on the first line, or shows in the width of a line. */
function sideFor(input: string): number {
  const lines = input.split("\n").map((line) => line.trim().split(/\s+/));
  const sizes = lines[0].slice(0, 2).map((word) => Number(word) || 0);
  const widths = lines.map((words) => Math.max(words.length, words[0].length));
  const widest = [...sizes, ...widths].reduce((most, one) => Math.max(most, one));
  return Math.min(Math.max(widest + SIDE.padding, SIDE.least), SIDE.most);
}

/**
 * Short inputs of all sizes, with as many different answers as can be. Nothing happens on most
 * inputs that a faulty program passes, and those share one answer, such as 0.
 */
export function varied(trials: readonly Trial[], count: number): TestCase[] {
  const largestFirst = trials.filter(({ testCase }) => isShort(testCase)).toReversed();
  const timesSeen = new Map<string | undefined, number>();
  const repeats = largestFirst.map(({ expected }) => {
    const times = timesSeen.get(expected) ?? 0;
    timesSeen.set(expected, times + 1);
    return times;
  });
  const length = Math.min(count, largestFirst.length);
  const mostRepeats = repeats.toSorted((a, b) => a - b)[length - 1];
  const kept = largestFirst.filter((_, at) => repeats[at] <= mostRepeats);
  return spreadOver(kept, length).map(({ testCase }) => testCase);
}

function isShort({ text }: TestCase): boolean {
  return text.length <= LONGEST_INPUT;
}

function isSameAnswer({ ending, stdout }: Run, answer: string): boolean {
  const wordsOf = (text: string): string => text.trim().split(/\s+/).join(" ");
  return ending === "finished" && wordsOf(stdout) === wordsOf(answer);
}
