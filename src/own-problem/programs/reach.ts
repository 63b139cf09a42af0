import type { Crash } from "../../run/program.js";
import { countValues } from "../../input/infer/shape/text.js";

/** What makes an input hard: how much it holds, and how large its numbers are. */
interface Bulk {
  readonly values: number;
  readonly longest: number;
}

/** A run that takes longer than this is paid for from the budget. */
const QUICK_SECONDS = 0.1;
const BUDGET_SECONDS = 8;
/** A brute force that crashes on fewer values than this has a fault, not a limit. */
const FEW_VALUES = 100;
const DEEP_RECURSION = /Recursion|StackOverflow|RangeError/;

/** Learns which inputs a brute force can manage, so that little time goes on the others. */
export class Reach {
  readonly #quick: Bulk[] = [];
  readonly #managed: Bulk[] = [];
  readonly #beyond: Bulk[] = [];
  #spent = 0;
  #startSeconds = Infinity;

  /** Whether it has failed on an easier input, and managed no harder one. */
  isBeyond(text: string): boolean {
    if (this.#beyond.length === 0) return false;
    const bulk = bulkOf(text);
    return (
      !isWithin(bulk, this.#managed) && this.#beyond.some((failed) => isWithin(failed, [bulk]))
    );
  }

  /** Whether the search can still afford it. */
  isAffordable(text: string): boolean {
    return this.#spent < BUDGET_SECONDS || isWithin(bulkOf(text), this.#quick);
  }

  /** Whether a crash is for the input's size alone: a deep recursion, or an array far too short. */
  excuses(text: string, crash: Crash): boolean {
    const values = countValues(text);
    const margin = DEEP_RECURSION.test(crash.kind) ? 1 : 2;
    const isLarger = this.#managed.every((one) => margin * one.values < values);
    return values > FEW_VALUES && this.#managed.length > 0 && isLarger;
  }

  record(text: string, seconds: number, isManaged: boolean): void {
    const bulk = bulkOf(text);
    if (isManaged) this.#managed.push(bulk);
    else this.#beyond.push(this.#isTooMany(bulk) ? { ...bulk, longest: 0 } : bulk);
    if (isManaged) this.#startSeconds = Math.min(this.#startSeconds, seconds);
    const isQuick = seconds <= QUICK_SECONDS + Math.min(this.#startSeconds, 2 * QUICK_SECONDS);
    if (isManaged && isQuick) this.#quick.push(bulk);
    else this.#spent += seconds;
  }

  /** Whether it has managed numbers as long, but never as many values. Then shorter ones won't help. */
  #isTooMany({ values, longest }: Bulk): boolean {
    const managed = this.#managed;
    return (
      managed.some((one) => one.longest >= longest) && managed.every((one) => one.values < values)
    );
  }
}

function isWithin(bulk: Bulk, bounds: readonly Bulk[]): boolean {
  return bounds.some(({ values, longest }) => bulk.values <= values && bulk.longest <= longest);
}

function bulkOf(text: string): Bulk {
  let longest = 0;
  for (let at = 0, length = 0; at < text.length; at++) {
    length = text.charCodeAt(at) > 32 ? length + 1 : 0;
    longest = Math.max(longest, length);
  }
  return { values: countValues(text), longest };
}
