import type { Trial } from "../harness.js";
import { wordsOf } from "../output/lenient.js";

/** How a program shows that it computes nothing yet. */
export type Unfinished = "silent" | "constant" | "echoing";

const FEWEST_OUTPUTS = 8;
/** A program that prints more is computing something, and its words would be slow to go through. */
const LONGEST_OUTPUT = 100_000;

/** No mistake explains such a program better than that it is unfinished. */
export function unfinishedKind(trials: readonly Trial[]): Unfinished | undefined {
  const judged = trials.filter(({ expected }) => expected !== undefined);
  if (judged.some(({ run }) => run.stdout.length > LONGEST_OUTPUT)) return undefined;
  const answers = new Set(judged.map(({ expected }) => expected));
  if (judged.length < FEWEST_OUTPUTS || answers.size < 2) return undefined;

  const outputs = judged.map(({ run }) => wordsOf(run.stdout));
  const vocabulary = new Set(outputs.flat());
  if (vocabulary.size === 0) return "silent";
  if (vocabulary.size === 1 || new Set(outputs.map((words) => words.join())).size === 1) {
    return "constant";
  }
  const isEcho = ({ testCase }: Trial, at: number): boolean =>
    ` ${wordsOf(testCase.text).join(" ")}`.endsWith(["", ...outputs[at]].join(" "));
  const isLonger = ({ expected }: Trial, at: number): boolean =>
    outputs[at].length > wordsOf(expected!).length;
  return judged.every(isEcho) && judged.some(isLonger) ? "echoing" : undefined;
}
