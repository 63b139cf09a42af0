import type { OnProgress } from "../support/progress.js";
import type { Diagnosing } from "./diagnosing.js";
import type { Mistake } from "./mistake.js";
import type { JudgeLimits } from "../run/judge.js";
import type { Shrinking } from "../input/shrink/shrinking.js";
import type { Tracing } from "./tracing.js";
import type { Editing } from "./editing.js";
import type { Picturing } from "./picturing.js";
import type { Family } from "../input/generate/family.js";
import type { Layout, Table } from "../input/layout/layout.js";
import type { HumanLanguage, Localized, Phrase } from "../support/phrase.js";

/** The problem in our own words. Its limits are in the layout. */
export interface Statement {
  /** Where the contest problem was set, without its number. */
  readonly origin: string;
  readonly setting: string;
  /** What happens in each turn, in order. */
  readonly steps: readonly string[];
  readonly input: string;
  readonly output: string;
  /** How we read what the statement leaves open, a point each. */
  readonly open?: readonly string[];
  /** How the solver settles what the contest's limits rule out. */
  readonly beyond: string;
}

/** What it takes to read an input and answer it. */
export interface Solver<Input extends Table = Table, Answer = unknown, Rules = unknown> {
  /** Its entry in the catalogue has its number and titles. */
  readonly id: string;
  readonly layout: Layout;
  /** The true rules, in the pieces that a mistake can replace. */
  readonly rules: Rules;

  /** The fast engine. */
  solve(input: Input, onProgress?: OnProgress): Answer;
  /** The engine that reads like the statement, under the given rules. */
  solveNaively(input: Input, rules: Rules, onProgress?: OnProgress): Answer;
  /** The judge's output, in chunks of ASCII. */
  format(answer: Answer): Iterable<Uint8Array>;
  /** The fields of `solve --json`. A long list may be any iterable, and is then streamed. */
  story(input: Input, answer: Answer): Readonly<Record<string, unknown>>;
  /** Where the answer rests on something that the statement leaves open. */
  warnings?(answer: Answer): readonly Phrase[];
}

/** All that the rest of gridtrace knows about a problem. Each part lives beside its user. */
export interface Problem<
  Input extends Table = Table,
  Answer = unknown,
  Rules = unknown,
> extends Solver<Input, Answer, Rules> {
  readonly statement: Localized<Statement>;
  readonly judgeLimits: JudgeLimits;
  /** The official sample inputs. */
  readonly samples: readonly string[];
  readonly families: readonly Family<Input>[];
  readonly shrinking: Shrinking<Input>;
  readonly mistakes: readonly Mistake<Rules>[];
  readonly diagnosing: Diagnosing<Input>;
  readonly tracing: Tracing<Input>;
  readonly picturing: Picturing<Input, Rules>;
  readonly editing?: Editing;
  /** Whether accepted programs answer this input differently. No program is called wrong on it. */
  isDisputed?(input: Input): boolean;
  /** Whether the judge's data seems to have nothing like it. Such inputs are tried last. */
  isBeyondJudge?(input: Input): boolean;
  /** The judge's largest inputs are not known, so a time-out on any of ours gets only a note. */
  readonly isLenientOnTime?: true;
}

/** What the catalogue says of a problem, without loading it. Each of these names it. */
export interface Listing {
  readonly id: string;
  /** At the online judge. */
  readonly number: number;
  readonly title: Phrase;
  readonly aliases?: readonly string[];
  /** Set for another site's version, which does not answer to the number. */
  readonly site?: Phrase;
}

export interface ListedProblem extends Problem, Listing {}

/** Where the problem was set, and its number at the judge. */
export function originOf({ statement, number }: ListedProblem, language: HumanLanguage): string {
  return `${statement[language].origin}, BOJ ${number}`;
}
