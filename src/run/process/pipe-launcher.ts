import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Partner, RunOptions } from "../program.js";
import { type CommandLine, spawnable } from "./capture.js";
import type { Exit, Launcher } from "./launcher.js";
import { type Outcome, Runner, type RunSpec } from "./runner.js";
import { endOfStatus, GROUP_SETUP, secondsIn } from "./shell-launcher.js";
import { type Snapshot, snapshot } from "./snapshot.js";
import { family, killTree, send, WINDOWS } from "./tree.js";
import type { Workspace } from "./workspace.js";

/**
 * The shell sets the limits of any run, and tells the program's processor time on descriptor 4. It
 * lets go of standard output, so that the partner can see the program close it.
 */
const SCRIPT = `${GROUP_SETUP}shift
exec 5<&0
"$@" <&5 4>&- 5<&- &
exec >&-
wait $!
status=$?
times >&4
exit $status`;

/** Runs a program once, with a partner in place of its input and output files. */
export async function runWithPartner(
  job: RunSpec,
  partner: Partner,
  options?: RunOptions,
): Promise<Outcome> {
  class Joined extends PipeLauncher {
    constructor(workspace: Workspace, env: NodeJS.ProcessEnv) {
      super(workspace, env, partner);
    }
  }
  const runner = new Runner(job, Joined);
  try {
    return await runner.run("", options);
  } finally {
    await runner.dispose();
  }
}

/** Starts one program, whose standard input and output are pipes to us. */
class PipeLauncher implements Launcher {
  readonly usable = false;
  #child: ChildProcess | undefined;
  #gone: Promise<Exit> | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly env: NodeJS.ProcessEnv,
    private readonly partner: Partner,
  ) {}

  async start(command: CommandLine): Promise<Exit> {
    const child = (this.#child = this.#spawn(command));
    const stdin = child.stdin!.on("error", () => {});
    const stdout = child.stdout!.on("data", (bytes: Uint8Array) => this.partner.hear(bytes));
    stdout.on("end", () => this.partner.hearEnd?.());
    const timesPipe = child.stdio.at(4);
    let times = "";
    timesPipe?.on("data", (text) => (times += String(text)));
    this.partner.connect({
      send: (bytes) => void stdin.write(bytes),
      close: () => void stdin.end(),
      isAsleep: async () => (await this.look())?.processor?.asleep,
    });

    const drained = [stdout, timesPipe].flatMap((pipe) =>
      pipe ? [new Promise((done) => pipe.on("close", done))] : [],
    );
    this.#gone = new Promise<Exit>((resolve) => {
      child.on("error", (error) => resolve({ cannotStart: error.message }));
      child.on("exit", (code, signal) => {
        resolve(signal ? { signal } : WINDOWS ? { code: code ?? 1 } : endOfStatus(code ?? 1));
      });
    });
    const exit = await this.#gone;
    if ("cannotStart" in exit) return exit;
    // What the program has left running holds the pipes open.
    if (!WINDOWS) killTree(child.pid!);
    await Promise.all(drained);
    const ofChildren = times.split("\n").at(1);
    return ofChildren ? { ...exit, seconds: secondsIn(ofChildren) } : exit;
  }

  async look(): Promise<Snapshot | undefined> {
    const pid = this.#child?.pid;
    return pid === undefined ? undefined : snapshot(pid);
  }

  async close(): Promise<void> {
    const child = this.#child;
    if (child?.pid === undefined) return;
    if (child.exitCode === null && child.signalCode === null) {
      const descendants = WINDOWS ? [] : family(child.pid).slice(1);
      killTree(child.pid);
      for (const descendant of descendants) send(descendant, "SIGKILL");
    }
    await this.#gone;
    for (const stream of child.stdio) stream?.destroy();
  }

  #spawn(command: CommandLine): ChildProcess {
    const { root, cwd, stderr } = this.workspace;
    const { file, args, shell } = spawnable(
      WINDOWS ? command : ["/bin/sh", "-c", SCRIPT, "sh", root, ...command],
    );
    const errors = openSync(stderr, "w");
    try {
      return spawn(file, args, {
        cwd,
        env: this.env,
        shell,
        detached: !WINDOWS,
        windowsHide: true,
        stdio: WINDOWS ? ["pipe", "pipe", errors] : ["pipe", "pipe", errors, "pipe", "pipe"],
      });
    } finally {
      closeSync(errors);
    }
  }
}
