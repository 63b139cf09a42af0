import { setImmediate } from "node:timers/promises";
import type { SourceTree } from "../../../languages/syntax/source-tree.js";
import { inOrder } from "../../../languages/syntax/change.js";
import type { Clues, Edit, EditKind } from "./edit.js";
import { calls } from "./of-expressions/calls.js";
import { conditions, parities } from "./of-expressions/conditions.js";
import { constants } from "./of-expressions/constants.js";
import { coordinates } from "./of-expressions/coordinates.js";
import { copies } from "./of-expressions/copies.js";
import { grouping } from "./of-expressions/grouping.js";
import { increments } from "./of-expressions/increments.js";
import { names } from "./of-expressions/names.js";
import { offByOne } from "./of-expressions/off-by-one.js";
import { operands } from "./of-expressions/operands.js";
import { operators } from "./of-expressions/operators.js";
import { distances, results } from "./of-expressions/results.js";
import { texts } from "./of-expressions/texts.js";
import { values } from "./of-expressions/values.js";
import { widths } from "./of-expressions/widths.js";
import { newSteps } from "./last-resort/new-steps.js";
import { newTerms } from "./last-resort/new-terms.js";
import { newGuards, newTests } from "./last-resort/new-tests.js";
import { smallestCases } from "./last-resort/smallest-cases.js";
import { borrowings } from "./of-statements/borrowings.js";
import { branches } from "./of-statements/branches.js";
import { deletions } from "./of-statements/deletions.js";
import { firstValues } from "./of-statements/first-values.js";
import { guards } from "./of-statements/guards.js";
import { jumps } from "./of-statements/jumps.js";
import { loops } from "./of-statements/loops.js";
import { marks } from "./of-statements/marks.js";
import { missingPrints } from "./of-statements/missing-prints.js";
import { moves } from "./of-statements/moves.js";
import { prints } from "./of-statements/prints.js";
import { resets } from "./of-statements/resets.js";
import { reusedCounters } from "./of-statements/reused-counters.js";
import { sorts } from "./of-statements/sorts.js";
import { specialCases } from "./of-statements/special-cases.js";
import { twins } from "./twins.js";

export const USUAL: readonly EditKind[] = [
  operands,
  constants,
  operators,
  increments,
  texts,
  loops,
  offByOne,
  conditions,
  parities,
  names,
  coordinates,
  calls,
  values,
  copies,
  widths,
  grouping,
  results,
  distances,
  firstValues,
  deletions,
  prints,
  missingPrints,
  reusedCounters,
  moves,
  resets,
  jumps,
  branches,
  marks,
  borrowings,
  sorts,
  guards,
  specialCases,
];

/** These write new code. They are many, and could hide the fault of another line. */
export const LAST_RESORT: readonly EditKind[] = [
  newTests,
  newTerms,
  newSteps,
  newGuards,
  smallestCases,
];

const MILLISECONDS_BETWEEN_PAUSES = 50;

/** Every different edit of these kinds, the likeliest first. */
export async function editsOf(
  source: SourceTree,
  kinds: readonly EditKind[],
  clues: Clues = { input: "" },
  signal?: AbortSignal,
): Promise<Edit[]> {
  let single: Edit[] = [];
  for (const kind of kinds) single = single.concat(await listed(kind(source, clues), signal));
  const changing = single.filter(({ changes }) =>
    changes.some(({ from, to, text }) => source.text.slice(from, to) !== text),
  );
  const all = [...changing, ...twins(changing, source)].toSorted((a, b) => a.cost - b.cost);
  const seen = new Set<string>();
  return all.filter(({ changes }) => {
    const key = inOrder(changes)
      .map(({ from, to, text }) => `${from} ${to} ${text}`)
      .join("\0");
    return !seen.has(key) && seen.add(key);
  });
}

/** It pauses now and then, so that Ctrl-C is heard. */
async function listed(edits: Iterable<Edit>, signal?: AbortSignal): Promise<Edit[]> {
  const all: Edit[] = [];
  let pauseAt = 0;
  for (const edit of edits) {
    all.push(edit);
    if (performance.now() < pauseAt) continue;
    await setImmediate(undefined, { signal });
    pauseAt = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
  }
  return all;
}
