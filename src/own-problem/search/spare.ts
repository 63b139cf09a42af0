import type { SpareInputs } from "../../check/checkable.js";
import type { SearchStep } from "../../check/result.js";
import type { ProblemParts } from "../parts.js";
import type { Helper } from "../programs/helper.js";

/** More small inputs, as many as the problem's programs can afford. A checker would start for each. */
export function spareInputs(parts: ProblemParts): SpareInputs | undefined {
  const { formatFile, generators, judge } = parts;
  const steps: SearchStep[] = [];
  if (generators.length > 0) steps.push("generated");
  if (formatFile) steps.push("crowded", "boundary");
  if (steps.length === 0 || judge.checker) return undefined;
  const mostRuns = (): number =>
    Math.min(
      ...generators.map((generator) => generator.spareRuns),
      ...helpersAsked(parts).map(({ program }) => program.spareRuns?.() ?? 0),
    );
  return { steps, mostRuns };
}

/** Gives these inputs to the validators and the reference in batches, before each is asked about. */
export async function runAhead(
  { validity, reference }: ProblemParts,
  inputs: readonly { readonly text: string }[],
): Promise<void> {
  const texts = inputs.map(({ text }) => text);
  for (const helper of validity.helpers) await helper.runAhead(texts);
  await reference?.runAhead(texts);
}

/** The programs that each input is given to. */
function helpersAsked({ validity, reference }: ProblemParts): Helper[] {
  return [...validity.helpers, ...(reference?.helpers ?? [])];
}
