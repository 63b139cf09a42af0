import { applied } from "../../../languages/syntax/change.js";
import type { Program } from "../../../run/program.js";
import type { Evidence } from "../../evidence.js";
import type { Counterexample } from "../../findings.js";
import type { TestCase } from "../../test-case.js";
import type { Budget } from "../budget.js";
import { NEW_CODE } from "../edits/edit.js";
import type { BuildContext, Candidate } from "./edit-runner.js";
import { FreshInputs } from "./fresh-inputs.js";
import { allowed, type Screen } from "./screen.js";
import { median, stepsIn, stepsOf } from "./steps.js";

/** The inputs that a candidate has passed, or else one that it fails, where there is one. */
export type ProofResult =
  { readonly passed: readonly TestCase[] } | { readonly refutation?: TestCase };

export interface ProofContext extends BuildContext {
  readonly evidence: Evidence;
  readonly counterexample: Counterexample;
  readonly budget: Budget;
}

const FRESH_INPUTS = 1500;
/** With fewer, only the guessed inputs can tell a fix from an edit that merely fits the tests. */
const FEWEST_WITHOUT_GUESSES = 100;
/** Among thousands of new tests and terms, one may fit fewer fresh inputs by luck. */
const FEWEST_FOR_NEW_CODE = 200;
/** So many of the smallest guessed inputs that failed are tried before the fresh ones. */
const FIRST_GUESSES = 12;
const MOST_DRAWN = 4 * FRESH_INPUTS;
/** The first round of fresh inputs is small, since most wrong edits fail on it. */
const ROUNDS = { first: 30, later: 500, spare: 1.1 };
/** A real dialogue takes two processes, and a replayed one more, so there are few fresh ones. */
const FRESH_DIALOGUES = 40;
/** The longest is so generous that no right edit is stopped: only a hang costs that much, once. */
const MILLISECONDS = { longest: 1000, hard: 100, steered: 20, original: 5, cheap: 1 };
/** An input is costly if it takes this many times the usual steps. */
const COSTLY = 5;
/** So many costly inputs are run to the end anyway. */
const COSTLY_SAMPLE = 4;
/** What a run of the whole search counts as, in the budget. */
const MILLISECONDS_PER_PLAIN_RUN = 2;

/** Decides whether an edit fixes the program. Nothing is reported that has not passed here. */
export class Proof {
  #fresh: FreshInputs | undefined;
  #dialogues: TestCase[] | undefined;
  /** What stopped earlier candidates is likely to stop the next. */
  readonly #hardInBatches: TestCase[];
  readonly #hardInSearch: TestCase[];

  constructor(
    private readonly context: ProofContext,
    private readonly failing: readonly TestCase[],
  ) {
    const { evidence, counterexample } = context;
    const guesses = evidence.failing
      .map((trial) => trial.testCase)
      .filter((one) => evidence.isGuess(one));
    this.#hardInBatches = guesses.slice(0, FIRST_GUESSES);
    this.#hardInSearch = [counterexample.testCase];
  }

  /** Those of the candidates that are worth an attempt. */
  async promising(screen: Screen, candidates: readonly Candidate[]): Promise<Candidate[]> {
    return screen.survivors(candidates, allowed(this.#hardInBatches, this.#steps("hard")));
  }

  /** Whether an input that may be invalid has stopped a candidate. */
  get hasReliedOnAGuess(): boolean {
    return this.#hardInBatches.some((testCase) => this.context.evidence.isGuess(testCase));
  }

  async attempt(screen: Screen, candidate: Candidate): Promise<ProofResult> {
    const { budget, evidence } = this.context;
    if (evidence.interactor) return this.#inRealDialogues(candidate);
    const fresh = await budget.withOvertime(async () => {
      const drawn = await this.#onFreshInputs(screen, candidate);
      return "passed" in drawn ? this.#onSteeredInputs(screen, candidate, drawn.passed) : drawn;
    });
    if ("passed" in fresh) {
      const isNewCode = candidate.some(({ cost }) => cost >= NEW_CODE);
      const mayBeLuck = isNewCode && fresh.passed.length < FEWEST_FOR_NEW_CODE;
      return mayBeLuck ? {} : this.#asPlainCopy(candidate, fresh.passed);
    }
    if (fresh.refutation) this.#hardInBatches.unshift(fresh.refutation);
    return fresh;
  }

  /** A right program may fail on a guessed input, so many that the user vouches for are enough. */
  async attemptWithoutGuesses(screen: Screen, candidate: Candidate): Promise<ProofResult> {
    const isVouchedFor = (testCase: TestCase): boolean => !this.context.evidence.isGuess(testCase);
    const hard = allowed(this.#hardInBatches.filter(isVouchedFor), this.#steps("hard"));
    if ((await screen.survivors([candidate], hard)).length === 0) return {};
    const result = await this.#asPlainCopy(candidate, []);
    if (!("passed" in result)) return result;
    const passed = result.passed.filter(isVouchedFor);
    return passed.length >= FEWEST_WITHOUT_GUESSES ? { passed } : {};
  }

  async #inRealDialogues(candidate: Candidate): Promise<ProofResult> {
    const { evidence } = this.context;
    this.#dialogues ??= [
      ...(await evidence.near(this.failing, FRESH_DIALOGUES / 2)),
      ...(await evidence.fresh(FRESH_DIALOGUES / 2)),
    ];
    return this.#asPlainCopy(candidate, [], this.#dialogues);
  }

  /** Rare inputs, which drawing does not find. One on which the candidate runs long proves nothing. */
  async #onSteeredInputs(
    screen: Screen,
    candidate: Candidate,
    earlier: readonly TestCase[],
  ): Promise<ProofResult> {
    const cases = await this.context.evidence.steered();
    const grades = await screen.gradeEach(candidate, allowed(cases, this.#steps("steered")));
    const refutation = cases.find(
      (_, at) => grades[at].isRight === false && !grades[at].ending.startsWith("out-of"),
    );
    if (refutation) return { refutation };
    return { passed: [...earlier, ...cases.filter((_, at) => grades[at].isRight)] };
  }

  async #asPlainCopy(
    candidate: Candidate,
    earlier: readonly TestCase[],
    extra: readonly TestCase[] = [],
  ): Promise<ProofResult> {
    const { source, copies, evidence, budget, pace, signal } = this.context;
    const changes = candidate.flatMap((edit) => edit.changes);
    const text = applied(source.text, changes);
    const searched = await copies.plain(
      text,
      (program) => this.#inWholeSearch(evidence.interactor?.partnered(program) ?? program, extra),
      signal,
    );
    if (!searched || !("passed" in searched)) {
      budget.spend(pace.millisecondsPerBuild);
      return searched ?? {};
    }
    const passed = [...earlier, ...searched.passed];
    return { passed: [...new Map(passed.map((one) => [one.text, one])).values()] };
  }

  /** An input that takes far longer than most is put aside, and another is drawn in its place. */
  async #onFreshInputs(screen: Screen, candidate: Candidate): Promise<ProofResult> {
    const { evidence } = this.context;
    this.#fresh ??= await FreshInputs.around(
      this.failing,
      evidence,
      screen,
      this.#steps("original"),
    );
    const first = await this.#fresh.slice(0, ROUNDS.first);
    const [grades] = await screen.grade([candidate], allowed(first, this.#steps("longest")));
    const refutation = first.find((_, at) => grades[at].isRight === false);
    if (refutation) return { refutation };

    const steps = COSTLY * median(grades.map(stepsOf)) + this.#steps("cheap");
    const passed = first.filter((_, at) => grades[at].isRight);
    const costly: TestCase[] = [];
    for (let from = first.length; passed.length < FRESH_INPUTS && from < MOST_DRAWN;) {
      const missing = Math.ceil(ROUNDS.spare * (FRESH_INPUTS - passed.length)) + ROUNDS.first;
      const cases = await this.#fresh.slice(from, Math.min(ROUNDS.later, missing));
      if (cases.length === 0) break;
      from += cases.length;
      const results = await screen.gradeEach(candidate, allowed(cases, steps));
      for (const [at, { ending, isRight }] of results.entries()) {
        if (ending === "out-of-steps") costly.push(cases[at]);
        else if (isRight === false) return { refutation: cases[at] };
        else if (isRight) passed.push(cases[at]);
      }
    }

    // The candidate may hang on them: most likely where the program itself does not run as long.
    const own = await screen.gradeEach([], allowed(costly, steps));
    const suspects = costly.filter(
      (_, at) => at < COSTLY_SAMPLE || own[at].ending !== "out-of-steps",
    );
    const [last] = await screen.grade([candidate], allowed(suspects, this.#steps("longest")));
    const hang = suspects.find((_, at) => last[at].isRight === false);
    return hang ? { refutation: hang } : { passed };
  }

  /** With no probe or switch in the source, and from a fresh process for the counterexample. */
  async #inWholeSearch(program: Program, extra: readonly TestCase[]): Promise<ProofResult> {
    const { evidence, counterexample, budget, signal } = this.context;
    const first = [...this.#hardInSearch, ...extra];
    for (const testCase of first) {
      const { ending, stdout, ruling } = await program.run(testCase.text, { fresh: true });
      const isRight =
        ending === "finished" && (ruling?.isRight ?? (await evidence.accepts(testCase, stdout)));
      if (isRight !== false) continue;
      if (extra.includes(testCase)) this.#hardInBatches.unshift(testCase);
      return { refutation: testCase };
    }
    // Any edit that moves the variables about can hide a write past the end of an array.
    const { testCase, sanitized } = counterexample;
    if (sanitized && (await program.sanitize?.(testCase.text, { signal }))?.crash) return {};

    const { failure, passed } = await evidence.search(program);
    const testCases = [...passed.values()].flat().map((trial) => trial.testCase);
    if (!failure) return { passed: [...testCases, ...first] };
    this.#hardInSearch.unshift(failure.testCase);
    if (failure.run.ending === "finished") this.#hardInBatches.push(failure.testCase);
    budget.spend(MILLISECONDS_PER_PLAIN_RUN * testCases.length);
    return { refutation: failure.testCase };
  }

  #steps(time: keyof typeof MILLISECONDS): number {
    return stepsIn(MILLISECONDS[time], this.context.pace);
  }
}
