import type { SourceTarget } from "../languages/prepare/plan.js";
import type { Problem } from "../problem/problem.js";
import type { Call } from "../languages/function-form/call.js";
import type { Limits, Program } from "../run/program.js";
import type { Phrase } from "../support/phrase.js";
import type { Trial } from "./harness.js";
import type { Question } from "./question.js";
import type { SearchStep } from "./result.js";
import type { InputSpace, TestCase } from "./test-case.js";

/**
 * All that `check` needs of a problem: inputs to try, smaller inputs, and a judge.
 * A member that fails by its own fault rejects with a `UserError`, which ends the check.
 */
export interface Checkable<Input = unknown> extends InputSpace<Input> {
  /** Names the problem in the report, and the folder of its saved cases. */
  readonly id: string;
  /** What a report calls it, if not by its id. Empty for a problem that has no name. */
  readonly label?: string;
  readonly judgeLimits: Limits;
  /** For answers longer than the usual few megabytes. */
  readonly outputMegabytes?: number;
  /** A built-in problem adds mistakes, situations, growths and pictures. Its inputs are tables. */
  readonly builtIn?: Problem;
  /** The program that gives the right outputs. Its tables are compared with the learner's. */
  readonly referenceSource?: SourceTarget;

  /** The inputs of a search, in order. They depend on nothing but the arguments. */
  plan(seed: number, startsSlowly: boolean): readonly SearchPart<Input>[];
  /** Lets a quick program get more of the plan's small inputs. */
  readonly spare?: SpareInputs;
  /**
   * Lets the search vary the inputs that do something new. It gives such an input as one that counts
   * towards the verdict, or nothing if it may not.
   */
  adopt?(input: Input): Promise<Input | undefined>;
  /**
   * A costly test of validity, for inputs that `check` has made itself, just before their run.
   * The reference is not asked about one that a copy of it has answered.
   */
  admits?(testCase: TestCase<Input>, isAnswered?: boolean): Promise<boolean>;
  /** Whether the judge's data seems to have nothing like it. */
  isBeyondJudge?(input: Input): boolean;
  /** The right output. Where it cannot be had, only a crash or a broken limit counts. */
  expected(testCase: TestCase<Input>): Promise<string | undefined>;
  /**
   * False only for an output that is proved wrong. Without it, outputs must be equal but for white
   * space at the ends of their lines.
   */
  accepts?(testCase: TestCase<Input>, output: string, expected: string): Promise<boolean>;
  /** Whether an output with other values than the expected one may be right. */
  readonly hasManyAnswers?: boolean;
  /**
   * Looks again at a trial that failed, or whose output was accepted though it differs. A question
   * stands in for its verdict. "dismissed" says that the input turned out not to be allowed.
   */
  review?(trial: Trial<Input>): Promise<Question | "dismissed" | undefined>;
  /** False for an input whose validity is only our guess. */
  isVouchedFor?(input: Input): boolean;
  /** False where a smaller input than this failing one would be a wild guess. */
  mayShrink?(input: Input): boolean;
  /** False where too few answers are known to prove that an edit fixes a program. */
  readonly canProveEdits?: boolean;
  /** Each of the input's test cases as an input of its own, where it is known to hold several. */
  splitCases?(input: Input): readonly Input[] | undefined;
  /** What a source must read, where the problem fills in parts of it. Its lines stay in place. */
  readonly textOf?: (path: string, text: string) => string;
  /** How to call a source that only defines a function. Nothing, for an ordinary program. */
  callOf?(path: string, text: string): Promise<Call | undefined>;
  readonly interactor?: Interaction;
  /** The processor time that answers have taken so far, where they come from a user's program. */
  secondsOfAnswers?(): number;
  /** Has the last word, before anything is reported. */
  conclude?(outcome: Outcome<Input>): Promise<Conclusion>;
}

/** The judge's side of an interactive problem. */
export interface Interaction {
  /** The program, with each input given to the interactor instead. */
  partnered(program: Program): Program;
  /** What the interactor says if it is given a program's whole output at once. */
  replay(input: string, output: string): Promise<Replay>;
  /** The interactor's side of a dialogue. */
  repliesIn(dialogue: string): string;
}

export interface Replay {
  readonly replies: string;
  readonly isRight: boolean;
  /** The interactor did not expect its input to end, and had to be stopped. */
  readonly hasHung: boolean;
}

export interface SearchPart<Input = unknown> {
  readonly step: SearchStep;
  /** Made on demand, since most searches end early. Repeats are skipped. */
  readonly inputs: Iterable<Input> | AsyncIterable<Input>;
  /** A time-out on these is worth a note, but is no failure. */
  readonly isAdvisory?: boolean;
  /** Only on a part beyond the plan: it ends after this many new inputs. */
  readonly spareRuns?: number;
}

export interface SpareInputs {
  /** The steps whose inputs are cheap to make and to answer, and new with each seed. */
  readonly steps: readonly SearchStep[];
  /** How many the problem's own programs can afford. */
  mostRuns?(): number;
}

export interface Outcome<Input = unknown> {
  /** The failure as the search found it, and as shrinking left it. */
  readonly failure?: { readonly original: Trial<Input>; readonly smallest: Trial<Input> };
  /** Whether that failure only raises a question. */
  readonly isQuestion?: boolean;
  /** The text of the program that was checked, if it is a source. */
  readonly sourceText?: string;
  /** What passed in the search. A trial with no `expected` was not compared. */
  readonly passed: readonly Trial<Input>[];
}

export interface Conclusion {
  /** Takes the place of the verdict's usual words. */
  readonly headline?: Phrase;
  readonly notes: readonly Phrase[];
  /** Whether the original failure is kept too, since the shrunk one may not be a valid input. */
  readonly keepsOriginal?: boolean;
}

/** A case of the user's own, or one that an earlier check saved. */
export interface GivenCase<Input = unknown> {
  readonly input: Input;
  readonly isSaved?: boolean;
  /** Why it cannot count towards the verdict, with its file's name. It is run for a note only. */
  readonly objection?: Phrase;
  readonly note?: Phrase;
}

/** A problem that can also read the user's files: saved cases, and those of `--cases`. */
export interface CheckableWithFiles<Input = unknown> extends Checkable<Input> {
  casesIn(file: string): Promise<GivenCase<Input>[]>;
}
