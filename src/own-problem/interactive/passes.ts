import { remove, temporaryFolder } from "../../run/process/workspace.js";
import type { Run } from "../../run/program.js";
import { takeNextPass } from "../programs/checker.js";
import { say } from "./messages.js";

/** In a multi-pass problem, the judge may have the program run again, on an input that it writes. */
export interface Passes {
  readonly most: number;
  /** If not, the program reads each input itself, and the judge gets its whole output. */
  readonly isInteractive: boolean;
}

/** One run of the program on a test. */
export interface Pass {
  readonly input: string;
  readonly answer: string | undefined;
  /** The judge keeps what it must remember here, for all the passes of the test. */
  readonly folder: string;
}

/** Plays as many passes of a test as the judge asks for, and gives them as one run. */
export async function playPasses(
  test: Omit<Pass, "folder">,
  most: number,
  play: (pass: Pass) => Promise<Run>,
): Promise<Run> {
  const folder = temporaryFolder();
  const runs: Run[] = [];
  try {
    let input: string | undefined = test.input;
    while (input !== undefined && runs.length < most) {
      const run = await play({ ...test, input, folder });
      runs.push(run);
      const mayGoOn = run.ruling?.isRight && !run.ruling.hasInteractorFailed;
      input = mayGoOn ? takeNextPass(folder) : undefined;
    }
    if (input === undefined) return asOne(runs);
    const reason = say((m) => m.tooManyPasses(most));
    return { ...asOne(runs), ruling: { isRight: true, reason, hasInteractorFailed: true } };
  } finally {
    remove(folder);
  }
}

/** The last pass decides, and each has the whole time limit. ICPC's samples put `---` between them. */
function asOne(passes: readonly Run[]): Run {
  const dialogues = passes.map(({ stdout }) => stdout);
  return {
    ...passes.at(-1)!,
    stdout: dialogues.reduce((all, one) => `${all.trimEnd()}\n---\n${one}`),
    seconds: Math.max(...passes.map(({ seconds }) => seconds)),
    isWarm: passes.find(({ isWarm }) => isWarm)?.isWarm,
  };
}
