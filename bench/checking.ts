import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { loadProblem } from "../src/problems/find.js";
import { pastShim } from "../src/run/build/past-shim.js";
import { findTool } from "../src/run/build/tool.js";
import { limitsFor } from "../src/languages/prepare/limits.js";
import { languageWithId } from "../src/languages/registry.js";
import type { CommandLine } from "../src/run/process/capture.js";
import {
  compare,
  type Comparison,
  env,
  FOLDER,
  gridtrace,
  type Job,
  lastOutput,
  type Row,
  summarize,
  time,
} from "./measure.js";
import { compiled } from "./solving.js";

const SAMPLE = join(FOLDER, "sample.in");
const LOOP = 'n=$1 input=$2; shift 2; while [ $((n -= 1)) -ge 0 ]; do "$@" < "$input"; done';
/** A loop of JVMs takes most of a minute. */
const SLOW_PAIRS = 3;
const PAIRS = 7;
/** Long enough for a first check's precompiled header to be finished. */
const EDITING_MILLISECONDS = 10_000;

export async function* checkRows(): AsyncGenerator<Row> {
  if (process.platform === "win32") return;
  writeFileSync(SAMPLE, (await loadProblem("rut")).samples[0]);
  yield rateRow();

  const java = copyOf("rut-crossings.java");
  execFileSync("javac", ["-d", FOLDER, java]);
  yield warmRow("Java", java, "//", ["java", "-cp", FOLDER, "Main"]);

  const python = copyOf("rut-crossings.py");
  const interpreter = await pastShim((await findTool(languageWithId("python").compiler)).command);
  yield warmRow("Python", python, "#", [...interpreter, python]);

  yield await counterexampleRow();
  if (process.env.TESTLIB) yield await newFolderRow(process.env.TESTLIB);
  yield await runawayRow("prints", "print(len(cows))");
  yield await runawayRow("allocates", "seen.append([0] * 9)");
}

function rateRow(): Row {
  const check = gridtrace("check", "rut", copyOf("rut-pair-events.cpp"), "--json");
  const { ratio, figures } = againstLoop(check, [compiled("rut-pair-events")], PAIRS);
  const figure = `${(1 / ratio).toFixed(2)}× the rate (${figures})`;
  return ["`check`, runs per second of a small right C++ program", "a shell loop", figure, ""];
}

/** The source is edited before each check, so that its build is not in the cache. */
function warmRow(language: string, source: string, comment: string, start: CommandLine): Row {
  const script = `echo "${comment} $0 $$" >> "$0"; exec "$@"`;
  const check = ["sh", "-c", script, source, ...gridtrace("check", "rut", source, "--json")];
  const { ratio, figures } = againstLoop(check, start, SLOW_PAIRS);
  const work = `\`check\` of a right ${language} program, after an edit`;
  return [work, "as many fresh starts", `${ratio.toFixed(2)}× (${figures})`, ""];
}

function againstLoop(
  check: CommandLine,
  start: CommandLine,
  pairs: number,
): { ratio: number; figures: string } {
  time({ command: check });
  const { runs } = JSON.parse(lastOutput().toString()) as { runs: number };
  const loop: Job = {
    command: ["sh", "-c", LOOP, "sh", `${runs}`, SAMPLE, ...start],
    input: SAMPLE,
  };
  const comparison = compare({ command: check }, loop, pairs);
  return { ratio: comparison.ratio, figures: `${runs} runs: ${bothTimes(comparison)}` };
}

async function counterexampleRow(): Promise<Row> {
  const source = copyOf("rut-ties-stop.cpp");
  const figure = await againstCompiler(["-O2", source], () => {
    edit(source);
    return secondsToCounterexample("rut", source);
  });
  const work = "`check` of a wrong C++ program after an edit, to the counterexample";
  return [work, "`g++ -O2`", figure, ""];
}

/** Each of the folder's programs is edited before each check, so that none is in the cache. */
async function newFolderRow(testlib: string): Promise<Row> {
  const folder = join(FOLDER, "max-sum");
  cpSync(join("bench", "baselines", "max-sum"), folder, { recursive: true });
  copyFileSync(testlib, join(folder, "testlib.h"));
  const sources = readdirSync(folder).filter((name) => name.endsWith(".cpp"));
  const figure = await againstCompiler(["-O0", join(folder, "validator.cpp")], () => {
    for (const name of sources) edit(join(folder, name));
    forgetSavedCases();
    return secondsToCounterexample(folder, join(folder, "rejected.cpp"));
  });
  const work = "`check` in a new testcase.ac folder, to the counterexample";
  return [work, "`g++ -O0` on its validator", figure, ""];
}

async function againstCompiler(args: string[], timeOurs: () => Promise<number>): Promise<string> {
  const compile = { command: [process.env.CXX ?? "g++", ...args] };
  await timeOurs();
  await delay(EDITING_MILLISECONDS);
  const times: number[][] = [];
  while (times.length < PAIRS) times.push([await timeOurs(), time(compile)]);
  const comparison = summarize(times);
  return `${comparison.ratio.toFixed(2)}× (${bothTimes(comparison)})`;
}

/** A saved case would be tried first, and spare the search. */
function forgetSavedCases(): void {
  rmSync(join(FOLDER, ".gridtrace"), { recursive: true, force: true });
}

function edit(source: string): void {
  appendFileSync(source, `// ${source} ${performance.now()}\n`);
}

/** The program is right, but for a loop that never ends once there are over six cows. */
async function runawayRow(does: string, statement: string): Promise<Row> {
  const source = copyOf("rut-crossings.py");
  appendFileSync(source, `seen = []\nwhile len(cows) > 6: ${statement}\n`);
  forgetSavedCases();
  const seconds = await secondsToCounterexample("rut", source);
  const work = `\`check\` of a Python loop that ${does} for ever, to the counterexample`;
  const { limits } = limitsFor(languageWithId("python"), (await loadProblem("rut")).judgeLimits);
  const figure = `${(seconds / limits.seconds).toFixed(2)}× (${seconds.toFixed(2)} s)`;
  return [work, "its time limit", figure, ""];
}

/** The verdict and the input are the first thing that is printed. */
async function secondsToCounterexample(problem: string, source: string): Promise<number> {
  const [node, ...args] = gridtrace("check", problem, source, "--no-locate");
  const start = performance.now();
  const check = spawn(node, args, { cwd: FOLDER, env, stdio: ["ignore", "pipe", "inherit"] });
  let seconds = NaN;
  check.stdout.once("data", () => (seconds = (performance.now() - start) / 1000));
  await once(check, "close");
  if (check.exitCode !== 1) throw new Error(`${source} was not found wrong`);
  return seconds;
}

function copyOf(baseline: string): string {
  const copy = join(FOLDER, baseline);
  copyFileSync(join("bench", "baselines", baseline), copy);
  return copy;
}

function bothTimes({ seconds, theirSeconds }: Comparison): string {
  return `${seconds.toFixed(2)} s, ${theirSeconds.toFixed(2)} s`;
}
