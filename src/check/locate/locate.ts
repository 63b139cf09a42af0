import type { Pace } from "../../languages/editing.js";
import type { SourceTree } from "../../languages/syntax/source-tree.js";
import type { Evidence } from "../evidence.js";
import type { Counterexample } from "../findings.js";
import type { LineSearchEnding, LocateStep, Location } from "../result.js";
import { breaksALimit } from "../runs.js";
import type { Budget } from "./budget.js";
import type { Copies, Refusal } from "./copies.js";
import { editsOf } from "./edits/catalogue.js";
import type { Clues, Edit } from "./edits/edit.js";
import { codeInUse } from "./instrument/code-in-use.js";
import { Probes } from "./instrument/probes.js";
import { locationOf, type SearchOutcome } from "./location.js";
import { baselineOf, knownInputs, type Baseline, type KnownInput } from "./search/baseline.js";
import { EditRunner } from "./search/edit-runner.js";
import { RepairSearch } from "./search/repair-search.js";
import { Screen } from "./search/screen.js";
import { Stages } from "./search/stages.js";
import { stuckLoop } from "./search/stuck-loop.js";

/** The user's source, and how to make copies of it. */
export interface EditableSource {
  readonly file: string;
  readonly lines: readonly string[];
  /** The text that runs: the user's, but for a few lines such as a data file's path. */
  readonly source: SourceTree;
  readonly copies: Copies;
  readonly pace: Pace;
}

export interface Failure {
  readonly counterexample: Counterexample;
  readonly evidence: Evidence;
  readonly isStuck?: boolean;
}

export interface LocateControl {
  readonly budget: Budget;
  readonly signal: AbortSignal;
  readonly onProgress?: (stage: LocateStep, edits: number) => void;
}

/** Listing the edits of more code in use would take minutes. */
const MOST_NODES = 20_000;

/** Names the lines whose change makes a failing program right, and the loop that it hangs in. */
export async function locate(
  editable: EditableSource,
  { counterexample, evidence, isStuck }: Failure,
  control: LocateControl,
): Promise<SearchOutcome> {
  const { file, source, pace } = editable;
  const { signal } = control;

  // See which code runs, and whether a copy fails as the program does.
  control.onProgress?.("building-edits", 0);
  const probed = await withProbes(editable, signal);
  if ("errors" in probed) return notBuilt(probed, []);
  const { probes, runner } = probed;
  const known = knownInputs(counterexample, evidence);
  const baseline = await baselineOf(new Screen(runner, evidence, signal), [], known, pace);
  if (baseline && !isFaithful(baseline, known, counterexample)) {
    return { locations: [], ending: "copy-differs" };
  }
  const context = { ...editable, ...control, probes, counterexample, evidence, known };
  const hangs = isStuck && breaksALimit(counterexample.run);
  const loop = hangs ? await stuckLoop(context, runner, counterexample.testCase.text) : undefined;
  const loops: Location[] = loop
    ? [{ file, ...source.positionOf(loop.from), evidence: "hang" }]
    : [];

  // Try the edits of that code.
  const runs = baseline?.allCounts ?? [];
  const inUse = runs.length > 0 ? codeInUse(source, probes, runs) : source;
  if (inUse.nodes.length > MOST_NODES) return { locations: loops, ending: "source-too-long" };
  const search = new RepairSearch(context);
  let ending: LineSearchEnding = "interrupted";
  try {
    const stages = new Stages(context, search, async (kinds) => {
      const edits = await editsOf(inUse, kinds, cluesOf(counterexample), signal);
      return edits.filter(isInUsersText(editable)).filter(isReached(probes, baseline));
    });
    ending = (await stages.run()) ? "no-edit-works" : "out-of-time";
    if (search.hasLostFailure) ending = "copy-differs";
    if (stages.refusal && !search.hasRepair) return notBuilt(stages.refusal, loops);
  } catch (error) {
    if (!signal.aborted) throw error;
  }

  const { repairs, tried } = search;
  if (repairs.length === 0) return { locations: loops, ending, edits: tried };
  const places = repairs.map(({ candidate }) =>
    locationOf(
      candidate.flatMap(({ changes }) => changes),
      file,
      source,
    ),
  );
  const inputs = Math.min(...repairs.map((repair) => repair.inputs));
  return { locations: [...places, ...loops], ending: "found", edits: tried, inputs };
}

/** Builds the unedited program with its probes, and again without those that the compiler refuses. */
async function withProbes(
  editable: EditableSource,
  signal: AbortSignal,
  refusedLines?: readonly number[],
): Promise<{ probes: Probes; runner: EditRunner } | Refusal> {
  const probes = new Probes(editable.source, refusedLines);
  const built = await EditRunner.plain({ ...editable, probes, signal }, []);
  if (built instanceof EditRunner) return { probes, runner: built };
  return refusedLines ? built : withProbes(editable, signal, built.lines);
}

function notBuilt({ errors }: Refusal, locations: readonly Location[]): SearchOutcome {
  const lines = errors.trim().split("\n");
  const detail = lines.find((line) => /error|undefined/i.test(line)) ?? lines[0];
  return { locations, ending: "copy-not-built", detail };
}

/** A copy that the guard or the driver has broken never comes to an end. */
function isFaithful(
  { hasFinished }: Baseline,
  known: readonly KnownInput[],
  { run }: Counterexample,
): boolean {
  const shouldFinish = run.ending === "finished" || known.some(({ hasFailed }) => !hasFailed);
  return hasFinished || !shouldFinish;
}

function cluesOf({ testCase, run, answer = run.stdout, expected = "" }: Counterexample): Clues {
  const printed = answer.trim().split(/\s+/);
  const right = expected.trim().split(/\s+/);
  const at = right.findIndex((word, index) => word !== printed[index]);
  const mismatch = at >= 0 ? { printed: printed[at] ?? "", expected: right[at] } : undefined;
  return { input: testCase.text, answer: expected.trim(), mismatch };
}

function isInUsersText({ source, lines }: EditableSource): (edit: Edit) => boolean {
  const copied = source.text.split("\n");
  return ({ changes }) =>
    changes.every(({ from }) => {
      const at = source.positionOf(from).line - 1;
      return copied[at] === lines[at];
    });
}

function isReached(probes: Probes, baseline: Baseline | undefined): (edit: Edit) => boolean {
  // A run that took its process with it has no counts, and may have come anywhere.
  if (!baseline || baseline.counts.size === 0) return () => true;
  const passed = new Map(baseline.allCounts.flatMap((counts) => [...counts]));
  return (edit) => probes.reaches(edit, passed);
}
