import type { AnswerReading } from "./reading.js";
import { commonest } from "../../support/commonest.js";

/** The words of an output: all, those alone on their lines, and those that end a line. */
type Words = Readonly<Record<"all" | "alone" | "last", string[]>>;

/** Picks the `count` words that may be the answer. */
type Pick = (words: Words, count: number) => string[];

const lastWords: Pick = ({ all }, count) => all.slice(-count);

/** Where an answer is found among other prints. */
const PICKS: readonly Pick[] = [
  lastWords,
  ({ all }, count) => all.slice(0, count),
  ({ alone }, count) => alone.slice(-count),
  ({ alone }, count) => alone.slice(0, count),
  ({ last }, count) => last.slice(-count),
];

/** One word too many is enough to show that all of them are not the answer. */
const everything: Pick = ({ all }, count) => all.slice(0, count + 1);

/** A pick applied to an output. */
type Finder = (stdout: string, count: number) => string[];

const SEPARATORS = /[\s,:=()[\]'"]+/;
const NUMBER = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i;
/** A spelling is the program's own if it stands in this share of the places of a word. */
const CONSISTENT = 0.7;
const FEWEST_WORDS = 5;

export interface ProgramOutput {
  readonly stdout: string;
  readonly expected: string;
}

/** The answer is what is printed last. */
export const LAST_WORDS: AnswerReading = {
  faults: ["debug-output"],
  read: reader((stdout, count) => lastWords(split(stdout), count)),
};

/** Every way to look past the form of these outputs, the simplest first. */
export function lenientReadings(outputs: readonly ProgramOutput[]): AnswerReading[] {
  const known = new Map(outputs.map(({ stdout }) => [stdout, split(stdout)]));
  const finder =
    (pick: Pick): Finder =>
    (stdout, count) =>
      pick(known.get(stdout) ?? split(stdout), count);
  const finders = PICKS.map(finder);
  const respelling = (find: Finder): AnswerReading["read"] =>
    reader(find, spellings(find, outputs));
  return [
    { faults: ["output-spelling"], read: respelling(finder(everything)) },
    ...finders.map((find): AnswerReading => ({ faults: ["debug-output"], read: reader(find) })),
    ...finders.map((find): AnswerReading => ({
      faults: ["debug-output", "output-spelling"],
      read: respelling(find),
    })),
  ];
}

export function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter((word) => word !== "");
}

export function isNumber(word: string): boolean {
  return NUMBER.test(word);
}

function split(stdout: string): Words {
  const lines = stdout.split("\n").map(wordsOf);
  return {
    all: lines.flat(),
    alone: lines.filter((words) => words.length === 1).flat(),
    last: lines.flatMap((words) => words.slice(-1)),
  };
}

/** `meanings` maps the program's spellings to the judge's. Without it, words stay as they are. */
function reader(find: Finder, meanings?: ReadonlyMap<string, string>): AnswerReading["read"] {
  return (stdout, expected) => {
    const wanted = wordsOf(expected);
    const words = find(stdout, wanted.length).map((word, index) => {
      if (!meanings || word === wanted[index]) return word;
      return meanings.get(word) ?? (isNumber(word) ? String(Number(word)) : word);
    });
    if (words.length !== wanted.length) return `${words.join("\n")}\n`;
    let next = 0;
    return expected.replace(/\S+/g, () => words[next++]);
  };
}

/** What the program prints, time after time, where the judge has a word that is no number. */
function spellings(find: Finder, outputs: readonly ProgramOutput[]): Map<string, string> {
  const printedFor = new Map<string, string[]>();
  for (const { stdout, expected } of outputs) {
    const wanted = wordsOf(expected);
    const words = find(stdout, wanted.length);
    if (words.length !== wanted.length) continue;
    wanted.forEach((word, index) => {
      if (isNumber(word)) return;
      if (!printedFor.has(word)) printedFor.set(word, []);
      printedFor.get(word)!.push(words[index]);
    });
  }

  const meanings = new Map<string, string>();
  for (const [word, printed] of printedFor) {
    // Wrong logic puts numbers in its place, so a word is compared only with other words.
    const words = printed.filter((one) => !isNumber(one));
    const rivals = words.length >= FEWEST_WORDS ? words : printed;
    const [usual, count] = commonest(rivals);
    // NO for YES is a wrong answer, however consistent.
    const isOwn = !printed.includes(word) && !printedFor.has(usual);
    const isConsistent = count >= CONSISTENT * rivals.length;
    if (isConsistent && isOwn && !isFixedNote(usual, outputs)) meanings.set(usual, word);
  }
  return meanings;
}

/**
 * Whether a word is printed equally often whatever the answer is, as a note such as "done" is.
 * A word of the answer comes and goes between answers of one length.
 */
function isFixedNote(word: string, outputs: readonly ProgramOutput[]): boolean {
  const countByLength = new Map<number, number>();
  return outputs.every(({ stdout, expected }) => {
    const { length } = wordsOf(expected);
    const count = wordsOf(stdout).filter((printed) => printed === word).length;
    if (!countByLength.has(length)) countByLength.set(length, count);
    return countByLength.get(length) === count;
  });
}
