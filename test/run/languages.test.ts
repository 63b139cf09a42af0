// suite: quick
import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { compilerLines } from "../../src/cli/check/compiler-lines.js";
import { prepareProgram } from "../../src/languages/prepare/prepare.js";
import { UserError } from "../../src/support/user-error.js";
import { lacks } from "../support/compilers.js";
import { DIVIDERS } from "../support/dividers.js";
import { CONTEST, PATIENT, useDesk } from "./desk.js";

const desk = useDesk();

describe.for(DIVIDERS)("$id", ({ id, name, limits, text }) => {
  const target = (content: string) => ({ source: desk.write(name, content), pypy: id === "pypy" });

  test.skipIf(lacks(id))("runs with its allowance, and explains a crash", async () => {
    vi.stubEnv("FORCE_COLOR", "1");
    const program = await desk.ready(target(text), { limits: CONTEST });
    expect(program).toMatchObject({ language: id, notes: [] });
    expect([program.limits.seconds, program.limits.megabytes]).toEqual(limits);
    const right = await program.run("42 6\n", { seconds: 60 });
    expect(right).toMatchObject({ ending: "finished", stdout: "7\n" });

    const wrong = await program.run("42 0\n", { seconds: 60 });
    const crash = (await program.sanitize?.("42 0\n"))?.crash ?? wrong.crash;
    expect(crash?.line).toBe(2);
    expect(crash?.explanation.en).toContain("divided by zero");
    expect(wrong.stderr).not.toContain(desk.cache);
    expect(readdirSync(desk.home)).toEqual([name]);
  });

  test.skipIf(lacks(id))("reports a syntax error at the user's file and line", async () => {
    const prepared = await prepareProgram(target(`${text}\n) oops (\n`), PATIENT);
    const output = prepared.kind === "compile-error" ? prepared.output : "";
    expect(compilerLines(output, name).join("\n")).toContain(`${name}:3:`);
    expect(output).not.toContain("draft-");
    expect(readdirSync(`${desk.cache}/builds`)).toEqual([]);
  });
});

test("overrides are exact, each on its own", async () => {
  const program = await desk.load("a.js", "", { limits: CONTEST, overrides: { seconds: 0.5 } });
  expect(program.limits).toEqual({ seconds: 0.5, megabytes: 1024 });
});

describe("what cannot be run", () => {
  const refusal = (source: string, pypy = false) => prepareProgram({ source, pypy }, PATIENT);

  test("a missing file, a folder, an unknown extension, PyPy for another language", async () => {
    await expect(refusal("nowhere.cpp")).rejects.toThrow(/no file nowhere\.cpp/);
    await expect(refusal(desk.home)).rejects.toThrow(/not a source file/);
    await expect(refusal(desk.write("a.rb", ""))).rejects.toThrow(/\.cpp .*\.py/);
    await expect(refusal(desk.write("a.c", ""), true)).rejects.toThrow(/only Python/);
  });

  test("a missing compiler comes with how to install it", async () => {
    vi.stubEnv("PATH", desk.home);
    vi.stubEnv("CXX", undefined);
    const refused = refusal(desk.write("a.cpp", ""));
    await expect(refused).rejects.toBeInstanceOf(UserError);
    await expect(refused).rejects.toThrow(/needs g\+\+[^]*install[^]*GRIDTRACE_CXX/);
  });

  test("a stub that only fails counts as missing", async () => {
    desk.write("python3", "#!/bin/sh\nexit 1\n", 0o755);
    vi.stubEnv("PATH", desk.home);
    await expect(refusal(desk.write("a.py", ""))).rejects.toThrow(/needs python3/);
  });

  test("a broken compiler is not the program's fault", async () => {
    vi.stubEnv("GRIDTRACE_NODE", desk.write("node", "#!/bin/sh\nexec /nowhere/node\n", 0o755));
    await expect(refusal(desk.write("a.js", ""))).rejects.toThrow(/Cannot start .*nowhere/);
  });

  test("an override that leads nowhere is named", async () => {
    vi.stubEnv("GRIDTRACE_JAVAC", "/nowhere/javac");
    await expect(refusal(desk.write("a.java", ""))).rejects.toThrow(/GRIDTRACE_JAVAC is set/);
  });
});
