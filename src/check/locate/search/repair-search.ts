import type { TestCase } from "../../test-case.js";
import { overlap, type Edit } from "../edits/edit.js";
import { baselineOf, type Baseline, type KnownInput } from "./baseline.js";
import type { Candidate, EditRunner } from "./edit-runner.js";
import { Proof, type ProofContext } from "./proof.js";
import { Screen, type Allowance } from "./screen.js";
import { stepsIn, stepsOf } from "./steps.js";

export interface Repair {
  readonly candidate: Candidate;
  readonly inputs: number;
}

export interface SearchContext extends ProofContext {
  readonly known: readonly KnownInput[];
  readonly onProgress?: (stage: "trying-edits" | "proving-edit", edits: number) => void;
}

/** An edit that fixes some inputs and breaks none: perhaps one of two that are needed. */
interface Lead {
  readonly screen: Screen;
  readonly candidate: Candidate;
  /** The share of the known failures that it fixes. */
  readonly share: number;
  readonly stillFailing: readonly TestCase[];
}

/** Edits are screened a round at a time, so that a likely one is proved before the unlikely run. */
interface Round {
  readonly screen: Screen;
  readonly baseline: Baseline;
  readonly candidates: readonly Candidate[];
}

const ROUND = { fewest: 25, most: 700, milliseconds: 1000 };
const MOST_LEADS = 4;
const MOST_SECOND_CHANCES = 3;
/** Each costs a whole search. More than this, and the inputs are too weak to tell them apart. */
const MOST_PLACES = 8;
/** The likeliest edits that ran out of steps get a second try. Most of those just never end. */
const SLOW = { edits: 32, patience: 30 };

/** Looks for edits, and pairs of them, that make a program right. */
export class RepairSearch {
  /** How many edits and pairs have been tried. */
  tried = 0;
  /** Whether a build with switches got every input right, so that its edits could not be tried. */
  hasLostFailure = false;
  readonly #repairs: Repair[] = [];
  readonly #proof: Proof;
  readonly #leads: Lead[] = [];
  readonly #followed: Lead[] = [];
  /** Those that fixed every known failure. */
  readonly #attempted: Pick<Lead, "screen" | "candidate">[] = [];
  readonly #singles: Round[] = [];
  readonly #pairs: Round[] = [];
  /** The single edits that ran out of steps. */
  readonly #stopped: Round[] = [];

  constructor(private readonly context: SearchContext) {
    const failing = context.known.filter(({ hasFailed }) => hasFailed);
    this.#proof = new Proof(
      context,
      failing.map(({ testCase }) => testCase),
    );
  }

  /** The likeliest first. */
  get repairs(): Repair[] {
    const costOf = ({ candidate }: Repair): number =>
      candidate.reduce((sum, { cost }) => sum + cost, 0);
    return this.#repairs.toSorted((a, b) => costOf(a) - costOf(b));
  }

  get hasRepair(): boolean {
    return this.#repairs.length > 0;
  }

  /** Whether it would name a line that is not named yet. */
  isWorthTrying(candidate: Candidate): boolean {
    const named = this.#repairs.flatMap((repair) => this.#linesOf(repair.candidate));
    if (this.#repairs.length >= MOST_PLACES) return false;
    return !this.hasRepair || !this.#linesOf(candidate).some((line) => named.includes(line));
  }

  /** Gives `singles` a runner's edits to try. */
  async add(runner: EditRunner): Promise<void> {
    const screen = this.#screenOf(runner);
    const baseline = await baselineOf(screen, [], this.context.known, this.context.pace);
    if (baseline) this.#singles.push(...this.#roundsOf(screen, [], baseline));
    else this.hasLostFailure = true;
  }

  /** Tries each edit alone. Like `pairs`, it goes on from the round in which it was stopped. */
  async singles(): Promise<void> {
    for (; this.#singles.length > 0; this.#singles.shift()) {
      const { screen, baseline } = this.#singles[0];
      const { fixing, stopped } = await this.#onFirstInput(this.#singles[0]);
      const harmless = await screen.survivors(fixing, baseline.passing);
      await this.#prove(screen, await this.#fixingAll(screen, harmless, baseline));
      this.#stopped.push({ screen, baseline, candidates: stopped });
    }
  }

  /** For an edit that is built in for good. */
  async alone(runner: EditRunner): Promise<void> {
    const screen = this.#screenOf(runner);
    const failing = await baselineOf(screen, runner.edits, this.context.known, this.context.pace);
    this.#count(1);
    if (!failing) await this.#prove(screen, [runner.edits]);
  }

  /** Tries every edit on top of each of the best leads, unless one edit has been enough. */
  async pairs(): Promise<void> {
    while (!this.hasRepair && (this.#pairs.length > 0 || (await this.#followNextLead()))) {
      if (this.#pairs.length === 0) continue;
      const { screen, baseline } = this.#pairs[0];
      const { fixing } = await this.#onFirstInput(this.#pairs[0]);
      const others = [...baseline.failing.slice(1), ...baseline.passing];
      await this.#prove(screen, await screen.survivors(fixing, others));
      this.#pairs.shift();
    }
  }

  /** A second chance for the likeliest edits, if nothing else works and a guess has stopped some. */
  async withoutGuesses(): Promise<void> {
    if (this.hasRepair || !this.#proof.hasReliedOnAGuess) return;
    for (const { screen, candidate } of this.#attempted.slice(0, MOST_SECOND_CHANCES)) {
      if (!this.isWorthTrying(candidate)) continue;
      const result = await this.#proof.attemptWithoutGuesses(screen, candidate);
      if ("passed" in result) this.#repairs.push({ candidate, inputs: result.passed.length });
    }
  }

  /** A right program may need far more steps than one that gives up early. */
  async slowOnes(): Promise<void> {
    const patient = (one: Allowance): Allowance => ({ ...one, steps: SLOW.patience * one.steps });
    let left = SLOW.edits;
    for (const { screen, baseline, candidates } of this.#stopped) {
      if (this.hasRepair) return;
      const likeliest = candidates.slice(0, left);
      left -= likeliest.length;
      const cases = [...baseline.failing, ...baseline.passing].map(patient);
      await this.#prove(screen, await screen.survivors(likeliest, cases));
    }
  }

  /** Gives `pairs` the best lead, on a new line if it can. False if there is no more to follow. */
  async #followNextLead(): Promise<boolean> {
    const lineOf = ({ candidate }: Lead): number => this.#linesOf(candidate)[0];
    const lines = this.#followed.map(lineOf);
    const waiting = this.#leads
      .filter((one) => !this.#followed.includes(one))
      .toSorted((a, b) => b.share - a.share);
    const lead = waiting.find((one) => !lines.includes(lineOf(one))) ?? waiting.at(0);
    if (!lead || this.#followed.length === MOST_LEADS) return false;
    const { screen, candidate, stillFailing } = lead;
    const first = stillFailing.slice(0, 1).map((testCase) => ({ testCase }));
    const known = [...first, ...this.context.known];
    const baseline = await baselineOf(screen, candidate, known, this.context.pace);
    if (baseline) this.#pairs.push(...this.#roundsOf(screen, candidate, baseline));
    this.#followed.push(lead);
    return true;
  }

  /** `base` with each other edit of the screen that the failing input comes to. */
  #roundsOf(screen: Screen, base: Candidate, baseline: Baseline): Round[] {
    const { probes, pace } = this.context;
    const suits = (edit: Edit): boolean =>
      probes.reaches(edit, baseline.counts) && !base.some((made) => overlap(made, edit));
    const all = screen.runner.edits.filter(suits).map((edit) => [...base, edit]);
    const stepsOfOne = Math.min(stepsOf(baseline), baseline.failing[0].steps);
    const affordable = Math.floor(stepsIn(ROUND.milliseconds, pace) / stepsOfOne);
    const size = Math.max(ROUND.fewest, Math.min(ROUND.most, affordable));
    return Array.from({ length: Math.ceil(all.length / size) }, (_, at) => ({
      screen,
      baseline,
      candidates: all.slice(at * size, (at + 1) * size),
    }));
  }

  async #onFirstInput(round: Round): Promise<Record<"fixing" | "stopped", Candidate[]>> {
    const candidates = round.candidates.filter((one) => this.isWorthTrying(one));
    const grades = (
      await round.screen.grade(candidates, round.baseline.failing.slice(0, 1))
    ).flat();
    this.#count(candidates.length);
    return {
      fixing: candidates.filter((_, at) => grades[at].isRight),
      stopped: candidates.filter((_, at) => grades[at].ending === "out-of-steps"),
    };
  }

  /** Those that fix every known failure. The others become leads. */
  async #fixingAll(
    screen: Screen,
    candidates: readonly Candidate[],
    { failing }: Baseline,
  ): Promise<Candidate[]> {
    const rest = failing.slice(1);
    const rows = await screen.grade(candidates, rest);
    return candidates.filter((candidate, at) => {
      const stillFailing = rest
        .filter((_, index) => rows[at][index].isRight === false)
        .map(({ testCase }) => testCase);
      if (stillFailing.length === 0) return true;
      const share = 1 - stillFailing.length / failing.length;
      this.#leads.push({ screen, candidate, share, stillFailing });
      return false;
    });
  }

  async #prove(screen: Screen, candidates: readonly Candidate[]): Promise<void> {
    this.#attempted.push(...candidates.map((candidate) => ({ screen, candidate })));
    let waiting = await this.#proof.promising(screen, candidates);
    while (waiting.length > 0) {
      const candidate = waiting.shift()!;
      this.context.onProgress?.("proving-edit", this.tried);
      const result = await this.#proof.attempt(screen, candidate);
      if ("passed" in result) {
        this.#repairs.push({ candidate, inputs: result.passed.length });
        waiting = waiting.filter((other) => this.isWorthTrying(other));
      } else {
        const stillFailing = result.refutation ? [result.refutation] : [];
        if (candidate.length === 1) this.#leads.push({ screen, candidate, share: 1, stillFailing });
        waiting = await this.#proof.promising(screen, waiting);
      }
    }
  }

  #screenOf(runner: EditRunner): Screen {
    return new Screen(runner, this.context.evidence, this.context.signal);
  }

  #count(tried: number): void {
    this.tried += tried;
    this.context.onProgress?.("trying-edits", this.tried);
  }

  #linesOf(candidate: Candidate): number[] {
    return candidate.flatMap(({ changes }) =>
      changes.map(({ from }) => this.context.source.positionOf(from).line),
    );
  }
}
