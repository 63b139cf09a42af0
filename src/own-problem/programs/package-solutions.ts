import { UserError } from "../../support/user-error.js";
import type { OutputJudge } from "../compare/judge.js";
import type { VouchedInput } from "../input.js";
import type { Helper, HelperSource } from "./helper.js";

export interface SolutionTrial {
  /** How many are wanted from the start. */
  readonly most: number;
  readonly build: (source: HelperSource) => Promise<Helper>;
  /** The package's first test, which a solution must pass. */
  readonly test?: VouchedInput;
  /** Absent where a solution that has finished has also been judged. */
  readonly judge?: OutputJudge;
}

export interface Solutions {
  readonly references: Helper[];
  /** The others, each built on its first use. */
  readonly reserves: (() => Promise<Helper | undefined>)[];
}

/**
 * Those of a package's accepted submissions that work here. An old one may not compile any more, or
 * be in Python 2, and would then seem to refuse every input.
 */
export async function workingSolutions(
  sources: readonly HelperSource[],
  trial: SolutionTrial,
): Promise<Solutions> {
  const reserves = sources.map((source) => {
    let helper: Promise<Helper | undefined> | undefined;
    return () => (helper ??= ifWorking(source, trial));
  });
  const references: Helper[] = [];
  while (references.length < trial.most && reserves.length > 0) {
    const helper = await reserves.shift()!();
    if (helper) references.push(helper);
  }
  return { references, reserves };
}

async function ifWorking(
  source: HelperSource,
  { build, test, judge }: SolutionTrial,
): Promise<Helper | undefined> {
  let helper: Helper;
  try {
    helper = await build(source);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  if (!test) return helper;
  const run = await helper.run(test.text);
  if (run.ending !== "finished") return undefined;
  if (!judge || test.answer === undefined) return helper;
  return (await judge.accepts(test.text, run.stdout, test.answer)) ? helper : undefined;
}
