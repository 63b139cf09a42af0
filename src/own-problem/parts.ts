import type { FormatDraft } from "../input/infer/draft-format.js";
import type { LearntInputs } from "../input/infer/learnt-inputs.js";
import type { Limits } from "../run/program.js";
import type { Phrase } from "../support/phrase.js";
import type { OutputJudge } from "./compare/judge.js";
import type { VouchedInput } from "./input.js";
import type { Interactor } from "./interactive/interactor.js";
import type { Generator } from "./programs/generator.js";
import type { Reference } from "./programs/reference.js";
import type { FormatFile, Validity } from "./programs/validity.js";

/** A problem's files, built and read. */
export interface ProblemParts {
  /** Without one, only the answers that came with the samples are known. */
  readonly reference?: Reference;
  /** With one, the reference only shows that an input can be won, and no answer is expected. */
  readonly interactor?: Interactor;
  /** Whether the reference only defines a function. */
  readonly isReferenceCalled?: boolean;
  readonly judge: OutputJudge;
  readonly validity: Validity;
  readonly generators: readonly Generator[];
  /** The problem's own input files. */
  readonly samples: readonly VouchedInput[];
  /** Each builds and runs a program that prints one large input. A package's may give none. */
  readonly largeInputs: readonly (() => Promise<VouchedInput[]>)[];
  /** For a note: the files of those that gave none. */
  readonly failedGenerators: Set<string>;
  readonly formatFile?: FormatFile;
  /** Guessed from the samples, where they and a reference are all that there is. */
  readonly draft?: FormatDraft;
  /** Stands in for a format file where there is none. */
  readonly learnt?: LearntInputs;
  /** Its inputs are all those that its judge uses. */
  readonly isWhole?: boolean;
  /** The limits that are used for want of the problem's own. */
  readonly assumedLimits?: Limits;
  /** Numbers in the sources, to be drawn more often. */
  readonly constants?: readonly number[];
  readonly notes: readonly Phrase[];
  /** For a note: the inputs that were left out, since the reference itself hardly keeps the limits. */
  readonly tooHeavy: Set<string>;
}
