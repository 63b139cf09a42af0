import type { Hypotheses, Hypothesis } from "./hypothesis.js";
import {
  agreement,
  isNoAnswer,
  predicts,
  type Observation,
  type Observations,
} from "./observations.js";
import { spreadOver } from "../../support/thin-out.js";

export interface Ranking {
  readonly leader: Hypothesis;
  /** Those that the observations cannot yet tell from the leader. */
  readonly rivals: readonly Hypothesis[];
}

/** A second mistake must explain this many more answers to be worth its place. */
const PRICE_OF_A_PAIR = 1.5;
/** What a miss counts for on an input that the hypothesis leaves open. */
const OPEN_WEIGHT = 0.25;
/** A hypothesis is first tried on a few of the failures, and dropped if it misses most. */
const SCREEN = { failures: 9, mostMisses: 6 };
/** In a simulator's steps, for the pairs of one ranking. */
const BUDGET_OF_PAIRS = 15_000_000;

/** The simplest hypothesis with the fewest misses, unless all miss over a third of the failures. */
export function rank(hypotheses: Hypotheses, seen: Observations): Ranking | undefined {
  const { wrong, right, unanswered } = seen;
  const failures = wrong.length > 0 ? wrong : unanswered;
  if (failures.length === 0) return undefined;
  const firstHalf = failures.slice(0, Math.max(SCREEN.failures, failures.length / 2));
  const screen = spreadOver(firstHalf, SCREEN.failures);
  // The wrong ones come first, since they rule hypotheses out soonest.
  let answered = [...wrong, ...right];
  const mostMisses = Math.ceil(failures.length / 3) + PRICE_OF_A_PAIR;

  const scored: { hypothesis: Hypothesis; misses: number; cost: number }[] = [];
  let least = Infinity;
  const score = (hypothesis: Hypothesis): void => {
    const price = (hypothesis.parts.length - 1) * PRICE_OF_A_PAIR;
    const most = Math.min(least, mostMisses) - price;
    const screened = Math.min(SCREEN.mostMisses, most);
    if (countMisses(hypothesis, screen, screened) > screened) return;
    const ofAnswers = countMisses(hypothesis, answered, most);
    if (ofAnswers > most) return;
    // A crash or a hang may have a cause of its own, so it only decides between those that fit.
    const unexplained = unanswered.filter((one) => !predicts(hypothesis, one)).length;
    if (wrong.length === 0 && unexplained > unanswered.length / 3) return;
    const misses = ofAnswers + unexplained;
    scored.push({ hypothesis, misses, cost: misses + price });
    least = Math.min(least, misses + price);
  };

  hypotheses.singles.forEach(score);
  // No pair can beat a single mistake that misses less than the second one would cost.
  if (least >= PRICE_OF_A_PAIR) {
    // A pair must explain what the best single mistake does not, and few get past that.
    const single = scored.find(({ cost }) => cost === least)?.hypothesis;
    const isMissed = (one: Observation): boolean => single !== undefined && !predicts(single, one);
    answered = [...answered.filter(isMissed), ...answered.filter((one) => !isMissed(one))];
    let spent = 0;
    for (const pair of likeliestPairs(hypotheses, screen)) {
      if (spent > BUDGET_OF_PAIRS) break;
      const before = pair.steps;
      score(pair);
      spent += pair.steps - before;
    }
  }
  const best = scored.find(({ cost }) => cost === least);
  if (!best) return undefined;
  const rivals = scored.filter((other) => other !== best && other.misses <= best.misses);
  return { leader: best.hypothesis, rivals: rivals.map(({ hypothesis }) => hypothesis) };
}

/** Each of two mistakes explains by itself the failures in which the other plays no part. */
function likeliestPairs(
  { singles, pairs }: Hypotheses,
  screen: readonly Observation[],
): Hypothesis[] {
  const hits = new Map(
    singles.map((single) => [
      single.parts[0],
      screen.filter((one) => predicts(single, one)).length,
    ]),
  );
  const promise = ({ parts: [one, other] }: Hypothesis): number =>
    hits.get(one)! + hits.get(other)!;
  return pairs.toSorted((a, b) => promise(b) - promise(a));
}

/** A long answer that is nearly predicted is only part of a miss. Stops counting past `most`. */
function countMisses(hypothesis: Hypothesis, all: readonly Observation[], most: number): number {
  let misses = 0;
  for (let at = 0; at < all.length && misses <= most; at++) {
    const { testCase, answer, expected } = all[at];
    const prediction = hypothesis.predict(testCase);
    const miss = 1 - agreement(answer, prediction, expected);
    // Where the rule would crash, a program in C may go on and print anything.
    const isOpen = miss > 0 && (isNoAnswer(prediction) || hypothesis.isOpenOn(testCase));
    misses += isOpen ? OPEN_WEIGHT * miss : miss;
  }
  return misses;
}
