import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { prepareProgram } from "../../src/languages/prepare/prepare.js";
import { Confinement } from "../../src/run/confine/confinement.js";
import { gridtrace } from "../support/cli.js";
import { DEMANDS_EVERY_TOOL, lacks } from "../support/compilers.js";
import { CONTEST, PATIENT, useDesk } from "./desk.js";

const desk = useDesk();
const isMissing = !DEMANDS_EVERY_TOOL && (await Confinement.find()) === undefined;
const confined = async () => ({ ...PATIENT, warm: true, confinement: await Confinement.find() });

/** Runs each line of its input, and prints whether that worked. */
const TRIES = `import os, socket, sys
for line in sys.stdin:
    try:
        exec(line)
        print("done")
    except (OSError, KeyError):
        print("refused")`;

describe.skipIf(isMissing || lacks("python"))("a confined program", () => {
  test("has its scratch folder and nothing else, fresh or warm", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { port } = server.address() as { port: number };
    vi.stubEnv("CLASS_PASSWORD", "1234");
    const other = desk.write("other.py", "print(7)");
    const input = [
      `open("notes", "w").write("x")`,
      `open("${other}").read()`,
      `open("${other}", "a").write("")`,
      `open("${desk.cache}/left", "w")`,
      `socket.create_connection(("127.0.0.1", ${port}))`,
      `os.environ["CLASS_PASSWORD"]`,
    ].join("\n");

    const program = await desk.load("a.py", TRIES, await confined());
    const runs = [await program.run(input), await program.run(input), await program.run(input)];
    for (const run of runs) expect(run.stdout).toBe(`done\n${"refused\n".repeat(5)}`);
    expect(runs[2].isWarm).toBe(true);
    expect((await (await desk.load("a.py", TRIES)).run(input)).stdout).toBe("done\n".repeat(6));
  });

  test("cannot make us follow a link that it leaves", async () => {
    const secret = desk.write("secret", "42");
    const program = await desk.load("a.py", TRIES, { ...(await confined()), warm: false });
    const link = (name: string, to: string) =>
      `os.remove("../${name}"); os.symlink("${to}", "../${name}")\n`;
    const run = await program.run(link("stdout", secret) + link("stdin", `${desk.home}/new`));
    expect(run.stdout).toBe("");
    expect((await program.run("pass")).stdout).toBe("done\n");
    expect([readFileSync(secret, "utf8"), existsSync(`${desk.home}/new`)]).toEqual(["42", false]);
  });

  test("keeps its limits, and stops when it is aborted", async () => {
    const options = { ...(await confined()), overrides: { seconds: 0.3, megabytes: 100 } };
    const program = await desk.load("a.py", TRIES, options);
    expect((await program.run("while 1: pass")).ending).toBe("timed-out");
    const hog = "a = b'x' * 150_000_000; __import__('time').sleep(9)";
    expect((await program.run(hog, { seconds: 60 })).ending).toBe("too-much-memory");
    const busy = await program.run("while os.times()[0] < 0.1: pass", { fresh: true });
    expect(busy.seconds).toBeGreaterThanOrEqual(0.09);
    const signal = AbortSignal.timeout(100);
    await expect(program.run("while 1: pass", { seconds: 60, signal })).rejects.toThrow();
  });
});

describe.skipIf(isMissing || lacks("c"))("a confined compiler", () => {
  test("reads the source's own headers, but no other source", async () => {
    desk.write("mine.h", "#define N 0");
    desk.write("other.c", "int main() {}");
    const text = '#include "mine.h"\nint main() { int *p = N; return *p; }';
    const program = await desk.load("a.c", text, await confined());
    expect(await program.run("")).toMatchObject({ ending: "crashed", stderr: "" });
    expect((await program.sanitize!("")).crash?.line).toBe(2);
    const copier = { source: desk.write("b.c", '#include "other.c"') };
    expect((await prepareProgram(copier, await confined())).kind).toBe("compile-error");
  });

  test("that does not work there is not the source's fault", async () => {
    const settings = desk.write("settings", "");
    const script = `#!/bin/sh\ncat "${settings}" && exec cc "$@"`;
    vi.stubEnv("GRIDTRACE_CC", desk.write("wrapper", script, 0o755));
    const options = { limits: CONTEST, confinement: await Confinement.find() };
    await expect(desk.load("a.c", "int main() {}", options)).rejects.toThrow(/--no-confine/);
  });
});

describe("grade", () => {
  const grade = (env = {}) => gridtrace(["grade", "rut", desk.home, "--json"], { env });

  test.skipIf(isMissing)("confines a submission and its copies, unless told not to", () => {
    const mark = `${desk.temporary}/../mark`;
    desk.write(
      "a.js",
      `try { require("fs").writeFileSync("${mark}", ""); } catch {}\nconsole.log(0);`,
    );
    const { stdout, stderr } = grade();
    expect([JSON.parse(stdout).submissions[0].verdict, stderr]).toEqual(["wrong-answer", ""]);
    expect(existsSync(mark)).toBe(false);
    gridtrace(["grade", "rut", desk.home, "--no-confine", "--no-locate"]);
    expect(existsSync(mark)).toBe(true);
  });

  test("says in one line when it cannot", () => {
    desk.write("a.js", "(");
    expect(grade({ PATH: desk.home }).stderr).toMatch(
      /^[^\n]*not confined[^\n]*bubblewrap[^\n]*\n$/,
    );
  });
});
