import type { PrepareOptions } from "../../languages/prepare/prepare.js";
import type { WrongCell } from "../../problem/tracing.js";
import { readSource } from "../../system/read-source.js";
import { tableOf } from "../built-in/simulator.js";
import type { Checkable } from "../checkable.js";
import type { Evidence } from "../evidence.js";
import type { FindingsWithEvidence } from "../findings.js";
import type { Trial } from "../harness.js";
import { compareWithReference } from "./reference/compare.js";
import { canRecord, type Source } from "./variables/recorded-copy.js";
import { watchBoard } from "./variables/watch-board.js";

interface Failure {
  readonly counterexample: Trial;
  readonly evidence: Evidence;
}

const LONGEST_PROOF_INPUT = 1500;

/** Whether the boards of such a program can be had without prints, and compared with right ones. */
export function canFindWrongCell(problem: Checkable, source: string): boolean {
  const { builtIn, referenceSource: reference, hasManyAnswers } = problem;
  if (!canRecord(source)) return false;
  if (builtIn) return "trace" in builtIn.tracing;
  // Where many answers are right, so are many boards.
  return reference !== undefined && canRecord(reference.source) && !hasManyAnswers;
}

/** The first wrong cell of a check's counterexample. An abort gives none. */
export async function findWrongCell(
  problem: Checkable,
  source: Source,
  options: PrepareOptions,
  findings: FindingsWithEvidence,
): Promise<WrongCell | undefined> {
  const failure = failureOfLogic(findings);
  if (!failure || !canFindWrongCell(problem, source.source)) return undefined;
  try {
    const cellOf = (one: Failure): Promise<WrongCell | undefined> =>
      compare(problem, source, options, one);
    const cell = await cellOf(failure);
    return cell && (await holdsOnValidInput(cell, failure, cellOf)) ? cell : undefined;
  } catch (error) {
    if (!options.signal?.aborted) throw error;
    return undefined;
  }
}

/**
 * Right programs may differ on an input that is not valid. So a cell on a guessed input counts only
 * if a valid input goes wrong first in the same table, at the same line.
 */
async function holdsOnValidInput(
  cell: WrongCell,
  { counterexample, evidence }: Failure,
  cellOf: (failure: Failure) => Promise<WrongCell | undefined>,
): Promise<boolean> {
  if (!evidence.isGuess(counterexample.testCase)) return true;
  const valid = evidence.failing.find(({ testCase }) => !evidence.isGuess(testCase));
  if (!valid || valid.testCase.text.length > LONGEST_PROOF_INPUT) return false;
  const other = await cellOf({ counterexample: valid, evidence });
  return other !== undefined && placeOf(other) === placeOf(cell);
}

function placeOf({ facts }: WrongCell): string {
  return "line" in facts ? `${facts.variable}:${facts.line}` : facts.variable;
}

/** Nothing, if the program may well have its boards right. */
function failureOfLogic(findings: FindingsWithEvidence): Failure | undefined {
  const { counterexample, evidence, verdict, growth, isStuck, isFormAtFault } = findings;
  if (!counterexample || !evidence || verdict === "unconfirmed") return undefined;
  if (counterexample.cases || growth || isFormAtFault) return undefined;
  const { testCase, run } = counterexample;
  const isOnlyCostly = !["finished", "crashed"].includes(run.ending) && !isStuck;
  const isOnlyMisprinted = evidence.passing.some((trial) => trial.testCase.text === testCase.text);
  return isOnlyCostly || isOnlyMisprinted ? undefined : { counterexample, evidence };
}

async function compare(
  { builtIn, referenceSource }: Checkable,
  own: Source,
  options: PrepareOptions,
  failure: Failure,
): Promise<WrongCell | undefined> {
  if (!builtIn) {
    const text = referenceSource!.text ?? readSource(referenceSource!.source);
    return compareWithReference(
      { own, reference: { ...referenceSource!, text } },
      options,
      failure,
    );
  }
  const { testCase, run } = failure.counterexample;
  const passing = failure.evidence.passing
    .filter((trial) => trial.testCase.text.length <= LONGEST_PROOF_INPUT)
    .map((trial) => tableOf(trial.testCase));
  const known = { input: tableOf(testCase), run, passing };
  return (await watchBoard(builtIn, own, options, known))?.wrongCell;
}
