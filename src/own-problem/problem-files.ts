import type { JudgeLimits } from "../run/judge.js";
import type { Phrase } from "../support/phrase.js";
import type { Rule } from "./compare/rule.js";
import type { Passes } from "./interactive/passes.js";
import type { HelperSource } from "./programs/helper.js";

/** An input that is not drawn at random: a file, a text within a file, or what a program prints. */
export interface FixedInput {
  readonly from: string | { readonly text: string; readonly file: string } | HelperSource;
  readonly answerFile?: string;
  /** An answer that has no file of its own. */
  readonly answer?: string;
}

/** The files that make up a problem. */
export interface ProblemFiles {
  /** Empty where there is no folder and no reference to take one from. */
  readonly name: string;
  /** Whether they are a folder that was made for a judge. */
  readonly isFolder?: boolean;
  /** An ICPC package: its tests are all that its judge uses, and its programs may be too old to run. */
  readonly isPackage?: boolean;
  /** The memory limit, where only the time limit is not stated. */
  readonly megabytes?: number;
  /** Absent where the problem does not state them. */
  readonly limits?: JudgeLimits;
  /** The first that builds gives the answers, and the others confirm them. */
  readonly references: readonly HelperSource[];
  /** Whether the references are accepted solutions, which keep the limits, or a brute force. */
  readonly areAccepted: boolean;
  readonly generators: readonly HelperSource[];
  readonly fixed: readonly FixedInput[];
  readonly format?: string;
  /** An input must pass them all. */
  readonly validators: readonly HelperSource[];
  /** One in a language that we do not run. The others then prove no input valid. */
  readonly unusableValidator?: string;
  readonly interactor?: HelperSource;
  /** For a multi-pass problem, whose judge is `interactor`. */
  readonly passes?: Passes;
  readonly checker?: HelperSource;
  /** How its judge compares outputs, where that is known. */
  readonly rule?: Rule;
  readonly hasManyAnswers?: boolean;
  readonly hasNoInput?: boolean;
  /** What a checked source must read, if not what its file holds. */
  readonly textOf?: (path: string, text: string) => string;
  readonly notes?: readonly Phrase[];
}
