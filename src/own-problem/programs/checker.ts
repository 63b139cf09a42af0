import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { remove, temporaryFolder } from "../../run/process/workspace.js";
import type { Run } from "../../run/program.js";
import { fileError } from "../../system/file-error.js";
import { trimmedLines } from "../compare/rule.js";
import { ICPC_EXIT, isPlainExit, reasonOf, type Convention, type Helper } from "./helper.js";

export interface Ruling {
  readonly isRight: boolean;
  /** What the checker said. */
  readonly reason: string;
}

interface Texts {
  readonly input: string;
  readonly output: string;
  readonly answer: string;
}

/** A checker's run, with its ruling unless it failed. */
interface Call {
  readonly run: Run;
  readonly ruling?: Ruling;
}

/** testlib's codes for a wrong answer, a wrong form, too much output and too little. */
const TESTLIB_WRONG = [1, 2, 4, 8];
/** Of testlib's `quitp`, which gives points. */
const TESTLIB_POINTS = 7;
const FEEDBACK = "feedback";

/** A program that judges an output. */
export class Checker {
  #convention: Promise<Convention> | undefined;

  /** Without a convention, the first use shows which one it follows. */
  constructor(
    private readonly helper: Helper,
    convention?: Convention,
  ) {
    this.#convention = convention && Promise.resolve(convention);
  }

  get file(): string {
    return this.helper.file;
  }

  /** Throws if the checker itself fails. */
  async check(input: string, output: string, answer: string): Promise<Ruling> {
    const convention = await (this.#convention ??= this.#findConvention(input, answer));
    const { run, ruling } = await this.#call(convention, { input, output, answer });
    if (ruling) return ruling;
    if (run.exitCode !== TESTLIB_POINTS) throw this.helper.failureOn(input, run);
    const own = await this.#call(convention, { input, output: answer, answer });
    return { isRight: pointsOf(run) >= pointsOf(own.run), reason: reasonOf(run) };
  }

  /** Only a checker that is called in its own way accepts the answer itself. */
  async #findConvention(input: string, answer: string): Promise<Convention> {
    const texts = { input, output: answer, answer };
    if ((await this.#call("icpc", texts)).ruling?.isRight) return "icpc";
    return "testlib";
  }

  async #call(convention: Convention, texts: Texts): Promise<Call> {
    const folder = temporaryFolder();
    try {
      const call = convention === "icpc" ? callAsIcpc : callAsTestlib;
      return await call(this.helper, texts, folder);
    } catch (error) {
      throw fileError("write", folder, error);
    } finally {
      remove(folder);
    }
  }
}

/** `checker input output answer` exits with 0 for right. */
async function callAsTestlib(helper: Helper, texts: Texts, folder: string): Promise<Call> {
  // Judges ignore blanks at the end of a line, so these checkers are written never to meet them.
  const args = [
    written(folder, "input", texts.input),
    written(folder, "output", trimmedLines(texts.output)),
    written(folder, "answer", trimmedLines(texts.answer)),
  ];
  const run = await helper.run("", { args });
  return { run, ruling: testlibRuling(run) };
}

/** Nothing, if the run is the program's own failure. */
export function testlibRuling(run: Run): Ruling | undefined {
  const isRight = run.ending === "finished";
  // An exception exits with 1 too, but only a failed assertion is meant as a verdict.
  const isWrong = isPlainExit(run)
    ? TESTLIB_WRONG.includes(run.exitCode!)
    : run.crash?.kind.startsWith("Assertion");
  return isRight || isWrong ? { isRight, reason: reasonOf(run) } : undefined;
}

/** `validator input answer feedback/ < output` exits with 42 for right, and 43 for wrong. */
async function callAsIcpc(helper: Helper, texts: Texts, folder: string): Promise<Call> {
  const run = await helper.run(texts.output, {
    args: icpcArguments(folder, texts.input, texts.answer),
  });
  return { run, ruling: icpcRuling(run, folder) };
}

export function icpcArguments(folder: string, input: string, answer: string): string[] {
  const feedback = join(folder, FEEDBACK);
  mkdirSync(feedback, { recursive: true });
  return [written(folder, "input", input), written(folder, "answer", answer), feedback + sep];
}

/** Nothing, if the run is the program's own failure. */
export function icpcRuling(run: Run, folder: string): Ruling | undefined {
  if (run.exitCode !== ICPC_EXIT.yes && run.exitCode !== ICPC_EXIT.no) return undefined;
  const message = join(folder, FEEDBACK, "judgemessage.txt");
  const stdout = existsSync(message) ? readFileSync(message, "utf8") : "";
  const reason = reasonOf(stdout.trim() === "" ? run : { ...run, stdout, stderr: "" });
  return { isRight: run.exitCode === ICPC_EXIT.yes, reason };
}

/** The input that an ICPC validator has left for another pass. It is removed, as the format requires. */
export function takeNextPass(folder: string): string | undefined {
  const file = join(folder, FEEDBACK, "nextpass.in");
  if (!existsSync(file)) return undefined;
  const input = readFileSync(file, "utf8");
  remove(file);
  return input;
}

export function written(folder: string, name: string, text: string): string {
  const path = join(folder, `${name}.txt`);
  writeFileSync(path, text);
  return path;
}

/** Where the answer itself is simply accepted, any number of points is less. */
function pointsOf({ stderr, exitCode }: Run): number {
  return exitCode === TESTLIB_POINTS ? Number(/points ([\d.]+)/.exec(stderr)?.[1]) : Infinity;
}
