import type { Program } from "../../run/program.js";
import { phrase } from "../../support/phrase.js";
import { checkProgram, type SearchSettings } from "../check-program.js";
import type { Checkable } from "../checkable.js";
import type { Evidence } from "../evidence.js";
import type { Counterexample, FindingsWithEvidence } from "../findings.js";
import { Harness, type Trial } from "../harness.js";
import { TestCase } from "../test-case.js";
import { batchesOf, drawBatches, type Batch } from "./batches.js";
import { answersIn, framedOutput, onSingleCases } from "./framing.js";
import { messages } from "./messages.js";
import { NAMED_STATE_NOT_RESET } from "./state-not-reset.js";

/**
 * Checks a program that reads T cases and prints `#1 answer`: first on one case at a time, where
 * every mistake can be named, and then on several of those that passed.
 */
export async function checkMulti(
  problem: Checkable,
  program: Program,
  settings: SearchSettings,
): Promise<FindingsWithEvidence> {
  const alone = await checkAlone(problem, program, settings);
  if (alone.counterexample && !alone.question) return alone;

  const light = [...alone.passed].flatMap(([step, trials]) =>
    step === "heavy" || step === "beyond" ? [] : trials,
  );
  const given = alone.passed.get("given")?.map(({ testCase }) => testCase) ?? [];
  const valid = light.filter(({ testCase }) => problem.isVouchedFor?.(testCase.input) ?? true);
  const batches = drawBatches(valid, given, {
    seed: settings.seed,
    seconds: program.limits.seconds,
  });
  const together = await checkProgram(batchesOf(problem, batches), program, {
    seed: settings.seed,
    jobs: settings.jobs,
    signal: settings.signal,
    isFramed: true,
    emit(event) {
      if (event.event === "progress") settings.emit?.({ ...event, runs: alone.runs + event.runs });
    },
  });
  const runs = alone.runs + together.runs;
  const passed = new Map(alone.passed).set("together", together.passed.get("together") ?? []);
  const { counterexample } = together;
  if (!counterexample) return { ...alone, runs, passed };

  const batch = counterexample.testCase.input as Batch;
  const harness = new Harness(problem, onSingleCases(program), settings);
  const cases = await harness.tryAll(batch, { fresh: true });
  // Shrinking may have come upon a fault that needs no second case.
  const failing = cases.find((trial) => harness.verdictOf(trial) !== "passed");
  if (failing) {
    const first = [{ input: failing.testCase.input }, ...(settings.cases ?? [])];
    const again = await checkAlone(problem, program, { ...settings, cases: first });
    if (again.counterexample && !again.question)
      return { ...again, runs: runs + harness.runs + again.runs };
  }

  const isMislabelled = lacksLabels(counterexample, batch.length);
  const isLeftOver =
    !failing && batch.length > 1 && !isMislabelled && together.verdict !== "too-much-output";
  return {
    ...together,
    counterexample: { ...counterexample, cases },
    mistakes: isLeftOver ? [NAMED_STATE_NOT_RESET] : [],
    notes: isMislabelled ? [...alone.notes, phrase(messages, (m) => m.labels)] : alone.notes,
    runs: runs + harness.runs,
    passed,
  };
}

/** The findings show inputs and outputs as the program had them, with T and the label. */
async function checkAlone(
  problem: Checkable,
  program: Program,
  settings: SearchSettings,
): Promise<FindingsWithEvidence> {
  const batches = batchesOf(problem);
  const frame = (testCase: TestCase): TestCase => new TestCase(batches, [testCase]);
  const framed = <Failure extends Trial>(
    trial: Failure,
  ): Failure & Pick<Counterexample, "cases"> => ({
    ...trial,
    testCase: frame(trial.testCase),
    run: { ...trial.run, stdout: trial.run.printed ?? trial.run.stdout },
    expected: trial.expected === undefined ? undefined : framedOutput([trial.expected]),
    cases: [trial],
  });
  const findings = await checkProgram(problem, onSingleCases(program), {
    ...settings,
    isFramed: true,
    emit(event) {
      if (event.event !== "counterexample") settings.emit?.(event);
      else settings.emit?.({ ...event, counterexample: framed(event.counterexample) });
    },
  });
  if (!findings.counterexample) return findings;

  const counterexample = framed(findings.counterexample);
  const original = findings.original && framed(findings.original);
  const evidence = findings.evidence && framedEvidence(findings.evidence, frame, framed);
  if (!lacksLabels(counterexample, 1)) return { ...findings, counterexample, original, evidence };
  const notes = [...findings.notes, phrase(messages, (m) => m.labels)];
  return {
    ...findings,
    counterexample,
    original,
    evidence,
    notes,
    unfinished: undefined,
    isFormAtFault: true,
  };
}

function framedEvidence(
  evidence: Evidence,
  frame: (testCase: TestCase) => TestCase,
  framed: (trial: Trial) => Trial,
): Evidence {
  const single = ({ input }: TestCase): TestCase => (input as Batch)[0];
  return {
    failing: evidence.failing.map(framed),
    passing: evidence.passing.map(framed),
    reading: evidence.reading,
    isGuess: (testCase) => evidence.isGuess(single(testCase)),
    fresh: async (count) => (await evidence.fresh(count)).map(frame),
    steered: async () => (await evidence.steered()).map(frame),
    near: async (around, count) => (await evidence.near(around.map(single), count)).map(frame),
    accepts: (testCase, stdout, reading) =>
      evidence.accepts(single(testCase), answersIn(stdout, 1)?.[0] ?? "", reading),
    async search(program, reading) {
      const found = await evidence.search(onSingleCases(program), reading);
      return { ...found, failure: found.failure && framed(found.failure) };
    },
  };
}

function lacksLabels({ run }: Trial, count: number): boolean {
  return run.ending === "finished" && !answersIn(run.stdout, count);
}
