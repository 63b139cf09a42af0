import type { Trial } from "../harness.js";
import { isNumber, LAST_WORDS, lenientReadings, wordsOf } from "./lenient.js";
import type { ProgramOutput } from "./lenient.js";
import { PLAIN, type AnswerReading } from "./reading.js";
import { commonest } from "../../support/commonest.js";

const FEWEST_FIXED = 3;
const LEAST_SHARE = 0.3;
/** A fault of form that shows in this share of the outputs is there, however poor the logic is. */
const PLAIN_TO_SEE = 0.5;
/** Each reading goes through every output, and a longer answer shows no more than a short one. */
const LONGEST_ANSWER = 20_000;

/** How to find the answer in the program's outputs. It is `PLAIN` unless their form is at fault. */
export function chooseReading(trials: readonly Trial[]): AnswerReading {
  // A judge may take another layout than the expected one, and then there is nothing to fix.
  const outputs = trials.flatMap(({ run, expected, isRejected }) =>
    expected === undefined || expected.length > LONGEST_ANSWER
      ? []
      : [{ stdout: isRejected ? run.stdout : expected, expected }],
  );
  return mostOftenRight(outputs) ?? (endWithAnswers(outputs) ? LAST_WORDS : PLAIN);
}

/** The reading that finds the most right answers in wrong outputs, if chance cannot explain it. */
function mostOftenRight(outputs: readonly ProgramOutput[]): AnswerReading | undefined {
  // The commonest answer is often 0, which any print may hold.
  const [usual] = commonest(outputs.map(({ expected }) => expected));
  const telling = outputs.filter((output) => output.expected !== usual && !isRight(PLAIN, output));

  const plain = telling.map(({ stdout, expected }) => PLAIN.read(stdout, expected));
  const isPlainToSee = outputs.filter(isOutOfForm).length >= PLAIN_TO_SEE * outputs.length;
  let best: AnswerReading | undefined;
  let mostFixed = FEWEST_FIXED - 1;
  for (const reading of lenientReadings(outputs)) {
    const changed = telling.filter(
      ({ stdout, expected }, at) => reading.read(stdout, expected) !== plain[at],
    );
    const fixed = changed.filter((output) => isRight(reading, output));
    const isVaried = new Set(fixed.flatMap(({ expected }) => wordsOf(expected))).size > 1;
    // One word for every answer is a stand-in, and no spelling of the judge's.
    const answers = changed.flatMap(({ stdout, expected }) =>
      wordsOf(reading.read(stdout, expected)),
    );
    const isComputed = answers.some((word) => word !== answers[0]);
    const isConvincing = isPlainToSee
      ? isComputed
      : isVaried && fixed.length >= LEAST_SHARE * changed.length;
    if (!isConvincing || fixed.length <= mostFixed) continue;
    best = reading;
    mostFixed = fixed.length;
  }
  return best;
}

/**
 * Where the logic is nearly always wrong, no reading finds right answers. But if every answer is
 * one number, a last line of one number after lines of another shape is still the answer.
 */
function endWithAnswers(outputs: readonly ProgramOutput[]): boolean {
  const isOneNumber = (text: string): boolean => isNumber(text.trim());
  const printed = outputs.map(({ stdout }) => stdout.trim().split("\n"));
  const lastLines = printed.map((lines) => lines.at(-1)!.trim());
  const withPrints = printed.filter((lines) => !lines.every(isOneNumber));
  return (
    outputs.every(({ expected }) => isOneNumber(expected)) &&
    lastLines.every(isOneNumber) &&
    new Set(lastLines).size > 1 &&
    withPrints.length >= FEWEST_FIXED
  );
}

/** Whether it has more words than the answer, or a word that is no number and not the judge's. */
export function isOutOfForm({ stdout, expected }: ProgramOutput): boolean {
  const printed = wordsOf(stdout);
  const wanted = wordsOf(expected);
  return (
    printed.length > wanted.length ||
    printed.some((word) => !isNumber(word) && !wanted.includes(word))
  );
}

function isRight(reading: AnswerReading, { stdout, expected }: ProgramOutput): boolean {
  return reading.read(stdout, expected) === expected;
}
