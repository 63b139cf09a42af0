import { existsSync, readFileSync } from "node:fs";
import type { Interaction, Replay } from "../../check/checkable.js";
import { remove, temporaryFolder } from "../../run/process/workspace.js";
import type { Program, Run, RunOptions } from "../../run/program.js";
import type { Phrase } from "../../support/phrase.js";
import { icpcArguments, icpcRuling, testlibRuling, written } from "../programs/checker.js";
import type { Checker, Ruling } from "../programs/checker.js";
import type { Convention, Helper } from "../programs/helper.js";
import { Dialogue, repliesIn } from "./dialogue.js";
import { say } from "./messages.js";
import { playPasses, type Pass, type Passes } from "./passes.js";
import { untilStalled } from "./stall.js";

/** A query such as `"? "` in a source that flushes its output. */
const QUERY = /["'`]\? ?["'`%{$]/;
const FLUSH = /flush|\bendl\b/i;
const ONE_PASS: Passes = { most: 1, isInteractive: true };

/** An interactor may not expect its input to end, as it does in a replay. */
const REPLAY_LIMITS = { seconds: 1, outputMegabytes: 1 };

/** The interactor's run, with its ruling unless it failed. */
interface Judged {
  readonly run: Run;
  readonly ruling?: Ruling;
}

export interface InteractorSettings {
  readonly convention: Convention;
  /** Judges the file that a testlib interactor writes. */
  readonly checker?: Checker;
  readonly passes?: Passes;
  /** The answer file of each of the problem's own inputs. Any other gets an empty one. */
  readonly answers: ReadonlyMap<string, string>;
}

/** The judge's side of an interactive problem. */
export class Interactor implements Interaction {
  readonly repliesIn = repliesIn;
  readonly #replays = new Map<string, Promise<Replay>>();

  constructor(
    private readonly helper: Helper,
    private readonly settings: InteractorSettings,
  ) {}

  get file(): string {
    return this.helper.file;
  }

  /** A replay stands for one pass only. */
  get canReplay(): boolean {
    return this.settings.passes === undefined;
  }

  /** The program as a check sees it: an input goes to the interactor, and the dialogue comes out. */
  partnered(program: Program): Program {
    const run = (input: string, options?: RunOptions): Promise<Run> =>
      this.#play(program, input, options);
    // Nothing else may give the program the interactor's input.
    const alone = { sanitize: undefined, prepareSanitizer: undefined, runAhead: undefined };
    return { ...program, ...alone, run, runsWarm: undefined, spareRuns: undefined };
  }

  /** An accepted solution as a witness: an input on which it does not win looks as if it had crashed. */
  witness<P extends Program>(program: P): P {
    const run = async (input: string, options?: RunOptions): Promise<Run> => {
      const played = await this.#play(program, input, options);
      const { isRight, hasInteractorFailed, reason } = played.ruling!;
      if (played.ending !== "finished" || (isRight && !hasInteractorFailed)) return played;
      return { ...played, ending: "crashed", crash: { kind: "rejected", explanation: reason } };
    };
    return { ...program, ...this.partnered(program), run };
  }

  replay(input: string, output: string): Promise<Replay> {
    const key = `${input}\0${output}`;
    if (!this.#replays.has(key)) this.#replays.set(key, this.#replay(input, output));
    return this.#replays.get(key)!;
  }

  async #replay(input: string, output: string): Promise<Replay> {
    const pass = { input, answer: this.settings.answers.get(input), folder: temporaryFolder() };
    try {
      const { run, ruling } = await this.#judge(pass, (args) =>
        this.helper.run(output, { ...REPLAY_LIMITS, args }),
      );
      const hasHung = run.ending === "timed-out";
      return { replies: run.stdout, isRight: ruling?.isRight === true, hasHung };
    } finally {
      remove(pass.folder);
    }
  }

  #play(program: Program, input: string, options: RunOptions = {}): Promise<Run> {
    const { answers, passes = ONE_PASS } = this.settings;
    return playPasses({ input, answer: answers.get(input) }, passes.most, (pass) =>
      passes.isInteractive
        ? this.#converse(program, pass, options)
        : this.#runThenJudge(program, pass, options),
    );
  }

  async #runThenJudge(program: Program, pass: Pass, options: RunOptions): Promise<Run> {
    const own = await program.run(pass.input, options);
    const run = { ...own, stdout: Dialogue.textOf(pass.input, own.stdout) };
    if (own.ending !== "finished") return unfinished(run);
    const judged = await this.#judge(pass, (args) => this.helper.run(own.stdout, { args }));
    return this.#ruled(run, pass.input, judged);
  }

  /** Both sides have ended when it settles. */
  async #converse(program: Program, pass: Pass, options: RunOptions): Promise<Run> {
    const dialogue = new Dialogue();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    options.signal?.addEventListener("abort", abort);
    // Waiting for the interactor would use up a shortened limit.
    const seconds = Math.max(options.seconds ?? 0, program.limits.seconds);

    let atStall: { sent: number; text: string } | undefined;
    const watching = untilStalled(dialogue, seconds, stop.signal).then((hasStalled) => {
      if (!hasStalled) return;
      // A judge that has closed its output means the program to read to the end.
      if (!dialogue.hasClosed.judge) atStall = { sent: dialogue.sent.program, text: dialogue.text };
      dialogue.hangUpOn("program");
    });
    const playing = program.converse!(dialogue.partnerOf("program"), {
      ...options,
      seconds,
      signal: stop.signal,
    }).finally(() => dialogue.hangUpOn("judge"));
    const judging = this.#judge(pass, (args) =>
      this.helper.converse(dialogue.partnerOf("judge"), { args, signal: options.signal }),
    );
    // A program that has lost gets no end of input to crash on.
    judging.then(({ ruling }) => (ruling?.isRight ? dialogue.hangUpOn("program") : abort()), abort);

    const [played] = await Promise.allSettled([playing, judging]);
    const wasStopped = stop.signal.aborted;
    abort();
    await watching;
    options.signal?.removeEventListener("abort", abort);
    options.signal?.throwIfAborted();
    const judged = await judging;
    if (played.status === "rejected" && !wasStopped) throw played.reason;

    const own = played.status === "fulfilled" ? played.value : undefined;
    const run = { stderr: "", seconds: 0, ...own, stdout: dialogue.text };
    const rejected = (reason: Phrase, isUnflushed?: true): Run => ({
      ...run,
      ending: "finished",
      // What came after the stall shows only how the program took the end of its input.
      stdout: atStall!.text,
      stderr: "",
      crash: undefined,
      exitCode: undefined,
      ruling: { isRight: false, reason, isUnflushed },
    });
    const hasSentLate = atStall !== undefined && dialogue.sent.program > atStall.sent;
    if (hasSentLate)
      return rejected(
        say((m) => m.notFlushed),
        true,
      );
    const hasStalled = atStall !== undefined && !judged.ruling?.isRight;
    // Where sleep cannot be seen, a program that computes in silence looks the same.
    if (hasStalled && !own?.timedByClock) return rejected(say((m) => m.stalled));
    if (own && own.ending !== "finished") return unfinished({ ...run, ending: own.ending });
    return this.#ruled({ ...run, ending: "finished" }, pass.input, judged);
  }

  #ruled(run: Run, input: string, judged: Judged): Run {
    if (!judged.ruling) {
      const failure = this.helper.failureOn(input, judged.run).text;
      const isTestlib = this.settings.convention === "testlib";
      const reason = isTestlib
        ? say((m, language) => `${failure[language]}\n${m.convention}`)
        : failure;
      return { ...run, ruling: { isRight: true, reason, hasInteractorFailed: true } };
    }
    const { isRight, reason } = judged.ruling;
    return { ...run, ruling: { isRight, reason: say((m) => m.says(this.file, reason)) } };
  }

  async #judge(
    { input, answer, folder }: Pass,
    start: (args: string[]) => Promise<Run>,
  ): Promise<Judged> {
    const { convention, checker } = this.settings;
    if (convention === "icpc") {
      const args = icpcArguments(folder, input, answer ?? "");
      const run = await start(args);
      return { run, ruling: icpcRuling(run, folder) };
    }
    const outputFile = written(folder, "output", "");
    const answerFiles = answer === undefined ? [] : [written(folder, "answer", answer)];
    const args = [written(folder, "input", input), outputFile, ...answerFiles];
    const run = await start(args);
    const ruling = testlibRuling(run) ?? icpcRuling(run, folder);
    if (!checker || !ruling?.isRight || !existsSync(outputFile)) return { run, ruling };
    const output = readFileSync(outputFile, "utf8");
    return { run, ruling: await checker.check(input, output, answer ?? output) };
  }
}

function unfinished(run: Run): Run {
  return { ...run, ruling: { isRight: false, reason: say((m) => m.unfinished) } };
}

/** A hint, for a source that seems to be meant for an interactor. */
export function hintOnInteraction(
  sourceText: string,
  isKnown: boolean = false,
): Phrase | undefined {
  const seemsSo = isKnown || (QUERY.test(sourceText) && FLUSH.test(sourceText));
  return seemsSo ? say((m) => m.looksInteractive) : undefined;
}
