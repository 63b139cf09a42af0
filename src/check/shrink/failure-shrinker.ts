import { shrinkBySimulation } from "../built-in/simulated-shrinking.js";
import { freshInputs, isSmall, type CheckContext } from "../context.js";
import type { Hypothesis } from "../diagnose/hypothesis.js";
import { commonTraits, likeliestFirst } from "../diagnose/likeness.js";
import type { Harness, Trial } from "../harness.js";
import { bySimplicity, type TestCase } from "../test-case.js";
import { GreedyShrinker, type Tester } from "./greedy.js";
import { shrinkWithRestarts } from "./restarts.js";

/** Budgets are in the harness's effort, which is about one for each run. */
const BUDGETS = {
  quick: { records: 200, all: 400, shortlist: 40 },
  slow: { records: 150, all: 200, shortlist: 16 },
};
/** Shrinking leaves this many of the spare runs to the diagnosis. */
const RESERVED_RUNS = 70;
/** A failure that was found late still gets this many. */
const FEWEST_RUNS = 70;
const BATCH = 8;
/** How many of the smallest failures are offered to a mistaken simulator. */
const FREE_STARTS = 16;
const FREE_DRAWS = 200;
/** For each restart. Without a simulator to choose the best, only the first few are ever run. */
const DRAWS = { toChooseFrom: 1000, toTry: 300 };
/** In a simulator's steps, for choosing among drawn inputs. */
const SHORTLIST_STEPS = 1_500_000;

/** Shrinks the program's failures, and keeps to one kind of failure. */
export class FailureShrinker {
  private readonly harness: Harness;
  readonly #budget: (typeof BUDGETS)["quick"];
  readonly #reserve: number;

  constructor(
    private readonly context: CheckContext,
    private readonly failure: Trial,
  ) {
    const harness = (this.harness = context.harness);
    this.#budget = BUDGETS[harness.runsAreCostly ? "slow" : "quick"];
    this.#reserve = Math.min(RESERVED_RUNS, harness.spareRuns - FEWEST_RUNS);
  }

  /** The smallest failure of this kind that has been seen. */
  get smallest(): Trial {
    return this.#failures()[0] ?? this.failure;
  }

  async dropRecords(): Promise<void> {
    await this.#shrinker(this.#tester(this.#budget.records)).dropRecords();
  }

  async shrinkGreedily(): Promise<void> {
    await this.#shrinker(this.#tester(this.#budget.all)).shrink();
  }

  /** With only the program to ask, the search tries inputs in which the same things happen. */
  async shrinkWithRestarts(): Promise<void> {
    const { harness, random, simulator } = this.context;
    const shortlist = (candidates: TestCase[]): TestCase[] => {
      const fresh = candidates.filter((candidate) => !harness.hasTried(candidate));
      if (!simulator) return fresh.slice(0, this.#budget.shortlist);
      const failing = this.#failures().map(({ testCase }) => testCase);
      const common = commonTraits(
        simulator,
        failing.filter((one) => simulator.isObservable(one)),
      );
      const observed = simulator.affordable(fresh, SHORTLIST_STEPS);
      return likeliestFirst(simulator, observed, common).slice(0, this.#budget.shortlist);
    };
    const [smallest, ...others] = this.#failures().map(({ testCase }) => testCase);
    // The next smallest are steps on the way to the smallest, and would only lead back to it.
    const starts = [
      smallest,
      ...others.filter((_, at) => at > 0 && at % Math.ceil(others.length / 3) === 0),
    ];
    const draws = simulator ? DRAWS.toChooseFrom : DRAWS.toTry;
    const restarts = { random, starts: 3, draws, shortlist };
    await shrinkWithRestarts(harness.problem, this.#tester(this.#budget.all), starts, restarts);
  }

  /** The mistaken simulator does the search for free, and the program only confirms its find. */
  async shrinkBy(hypothesis: Hypothesis): Promise<void> {
    const { harness, random } = this.context;
    const fails = (testCase: TestCase): boolean =>
      hypothesis.failsOn(testCase) && harness.mayExplore(testCase);
    const failures = this.#failures().map(({ testCase }) => testCase);
    const seen = failures
      .filter((testCase) => isSmall(this.context, testCase))
      .slice(0, FREE_STARTS)
      .filter(fails);
    if (seen.length === 0) return this.shrinkWithRestarts();

    // Of two mistakes, the one that has shown less so far may need fewer records.
    const fewest = seen[0].size;
    const others = [...hypothesis.simulator.examples(), ...freshInputs(this.context, FREE_DRAWS)];
    const smaller = others.filter(({ size }) => size < fewest);
    const starts = [
      ...seen,
      ...hypothesis.simulator.affordable(smaller, SHORTLIST_STEPS).filter(fails),
    ];
    const proposal = await shrinkBySimulation(hypothesis.simulator, fails, starts, random);
    await harness.explore([proposal]);
    await this.shrinkGreedily();
    if (this.smallest.testCase.text !== proposal.text) await this.shrinkWithRestarts();
  }

  #failures(): Trial[] {
    const { harness, failure } = this;
    return harness.trials
      .filter((trial) => harness.failsAlike(trial, failure))
      .sort((a, b) => bySimplicity(a.testCase, b.testCase));
  }

  #shrinker(tester: Tester): GreedyShrinker {
    return new GreedyShrinker(this.harness.problem, tester, this.smallest.testCase);
  }

  #tester(budget: number): Tester {
    const { harness, failure } = this;
    const most = harness.effort + budget;
    const isSpent = (): boolean => harness.effort >= most || harness.spareRuns <= this.#reserve;
    return {
      isSpent,
      isCostly: (testCase) => !harness.hasTried(testCase),
      async firstFailing(candidates) {
        for (let at = 0; at < candidates.length && !isSpent(); at += BATCH) {
          const trials = await harness.explore(candidates.slice(at, at + BATCH));
          const failing = trials.find((trial) => harness.failsAlike(trial, failure));
          if (failing) return failing.testCase;
        }
        return undefined;
      },
    };
  }
}
