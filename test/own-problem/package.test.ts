import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { check } from "../../src/node.js";
import { readPackage } from "../../src/own-problem/packages/icpc/package.js";
import { say } from "../../src/own-problem/messages.js";
import { HelperBuilder } from "../../src/own-problem/programs/helper.js";
import { Patience } from "../../src/own-problem/programs/patience.js";
import { objectionOf } from "../../src/own-problem/programs/validity.js";
import { gridtrace, scratchFolder } from "../support/cli.js";
import { lacks } from "../support/compilers.js";

const WRONG = "submissions/wrong_answer/b.py";
const ALLOWS_MINUS_ONE = `import re, sys
sys.exit(42 if re.fullmatch(r"1\\n(-1|\\d)\\n|2\\n\\d \\d\\n", sys.stdin.read()) else 43)`;

/** A package on the largest of a row, with these files added. */
function packageWith(files: Record<string, string> = {}) {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL("package", import.meta.url)), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name = "") => join(folder, name);
}

describe.skipIf(lacks("python"))("an ICPC package", () => {
  test("its validators let the search go beyond its tests", async () => {
    const at = packageWith();
    const result = await check(at(), at(WRONG), { locate: false });
    expect(result).toMatchObject({ verdict: "wrong-answer", counterexample: { input: "1\n-1\n" } });
  });

  test("with a validator that cannot be run, its test gives the verdict and is kept", async () => {
    const original = "4\n-3 -7 -2 -5\n";
    const at = packageWith({
      "input_validators/v.ctd": "",
      "data/secret/g/1.in": original,
      "data/secret/g/1.ans": "-2\n",
    });
    const result = await check(at(), at(WRONG), { locate: false });
    expect(result).toMatchObject({ verdict: "wrong-answer", original: { input: original } });
    expect(result.notes.join()).toMatch(/v\.ctd cannot be used.*unconfirmed/);
  });

  test("its validators work alone too", async () => {
    const at = packageWith({ "format.txt": "n 1..2\nrow n: a -20..20" });
    const settings = {
      against: at("submissions/accepted/a.py"),
      format: at("format.txt"),
      validator: at("input_validators/v.py"),
      checker: at("output_validators/o.py"),
    };
    const { counterexample } = await check(settings, at(WRONG), { locate: false });
    expect(counterexample?.input).toBe("1\n-1\n");
  });

  test("an input of ours convicts only if every accepted submission agrees", async () => {
    // The statement has no negative numbers, which the validator forgets. Only d.py relies on that.
    const right = readFileSync(packageWith()("submissions/accepted/a.py"), "utf8");
    const at = packageWith({
      "submissions/accepted/0-python2.py": "print(max(map(int, raw_input().split())))",
      "submissions/accepted/b.py": right,
      "submissions/accepted/c.py": right,
      "submissions/accepted/d.py": "input()\nprint(max(0, *map(int, input().split())))",
      "input_validators/v.py": ALLOWS_MINUS_ONE,
    });
    expect((await check(at(), at(WRONG), { locate: false })).verdict).toBe("passed");
    rmSync(at("submissions/accepted/d.py"));
    expect((await check(at(), at(WRONG), { locate: false })).verdict).toBe("wrong-answer");
  });

  test("a validator that hangs on an input of ours only refuses it", async () => {
    const at = packageWith({ "input_validators/v.py": "while True: pass" });
    const builder = new HelperBuilder({ limits: { seconds: 1, megabytes: 256 } });
    const helper = await builder.build("validator", { source: at("input_validators/v.py") });
    const impatient = { run: (_, start) => start(0.3) } as Patience;
    const objection = await objectionOf({ helper, patience: impatient }, "0\n");
    await builder.dispose();
    expect(say(objection!).en).toContain("did not finish");
  });

  test("constants are filled in, but not in a contestant's source", async () => {
    const source = "input()\nprint({{answer}})";
    const at = packageWith({
      "problem.yaml": "problem_format_version: 2025-09\nconstants: { answer: 5.0, tolerance: 0.1 }",
      "data/test_group.yaml": "output_validator_args: [float_tolerance, {{tolerance}}]",
      "input_validators/v.ctd": "",
      "submissions/accepted/a.py": source,
      "contestant.py": source,
    });
    rmSync(at("output_validators"), { recursive: true });
    const verdictOf = async (name) => (await check(at(), at(name), { locate: false })).verdict;
    expect(readPackage(at()).references[0].text).toContain("print(5.0)");
    expect(await verdictOf("submissions/accepted/a.py")).toBe("passed");
    expect(await verdictOf("contestant.py")).toBe("crashed");
  });

  test("a part of a submission of several files gets no verdict", async () => {
    const at = packageWith({
      "submissions/accepted/two/main.py": "import part",
      "submissions/accepted/two/part.py": "",
    });
    await expect(check(at(), at("submissions/accepted/two/part.py"))).rejects.toThrow(
      /several sources/,
    );
  });

  test("a validator's build and run scripts are used, in a copy", async () => {
    const at = packageWith({
      "input_validators/v.ctd": "",
      "output_validators/build": "#!/bin/sh\necho built > stamp",
      "output_validators/run":
        '#!/bin/sh\ncat "$(dirname "$0")/stamp" > "$3/judgemessage.txt"\n[ "$(cat)" = 5 ] && exit 42\nexit 43',
      "six.py": "print(6)",
    });
    const { verdict, notes } = await check(at(), at("six.py"), { locate: false });
    expect([verdict, notes.join()]).toEqual([
      "wrong-answer",
      expect.stringContaining("says: built"),
    ]);
    expect(existsSync(at("output_validators/stamp"))).toBe(false);
  });

  test("an interactor that closes its output lets the program read to the end", async () => {
    const at = packageWith({
      "problem.yaml": "validation: custom interactive",
      "input_validators/v.ctd": "",
      "output_validators/o.py":
        "import os, sys\nos.write(1, b'2 3\\n')\nos.close(1)\nos._exit(42 if input() == '5' else 43)",
      "sum.py": "import sys\nprint(sum(map(int, sys.stdin.read().split())))",
    });
    expect((await check(at(), at("sum.py"), { locate: false })).verdict).toBe("passed");
  });

  test("a multi-pass problem runs the program again, on what its validator writes", async () => {
    const at = packageWith({
      "problem.yaml": "problem_format_version: 2025-09\ntype: multi-pass",
      "data/sample/1.in": "encode 3\n",
      "input_validators/v.ctd": "",
      "output_validators/o.py": `import os, sys
task, value = open(sys.argv[1]).read().split()
if task == "decode":
    sys.exit(42 if input() == open(sys.argv[3] + "secret").read() else 43)
open(sys.argv[3] + "secret", "w").write(value)
open(sys.argv[3] + "nextpass.in", "w").write("decode " + input() + "\\n")
sys.exit(42)`,
      "negates.py": "print(-int(input().split()[1]))",
      "adds.py": "print(1 + int(input().split()[1]))",
    });
    expect((await check(at(), at("negates.py"), { locate: false })).verdict).toBe("passed");
    expect((await check(at(), at("adds.py"), { locate: false })).counterexample).toMatchObject({
      actual: "< encode 3\n> 4\n---\n< decode 4\n> 5\n",
    });
  });

  test.skipIf(lacks("cpp"))("our own export is one", async () => {
    const cwd = scratchFolder();
    expect(gridtrace(["export", "rut", "--format", "icpc", "--out", "p"], { cwd }).status).toBe(0);
    const source = fileURLToPath(new URL("../programs/rut/tie-stops-both.c", import.meta.url));
    expect((await check(join(cwd, "p"), source, { locate: false })).verdict).toBe("wrong-answer");
  });
});

test("both versions give their limits, flags and generator calls", () => {
  const legacy = packageWith({
    "problem.yaml":
      "validator_flags: case_sensitive float_absolute_tolerance 1e-4\nlimits:\n  memory: 64",
    "domjudge-problem.ini": "timelimit='1.5'",
  });
  expect(readPackage(legacy())).toMatchObject({
    limits: { seconds: 1.5, megabytes: 64 },
    checker: undefined,
    rule: {
      spacing: "ignored",
      ignoresCase: false,
      tolerance: { absolute: 1e-4, relative: undefined },
    },
  });

  const recent = packageWith({
    "problem.yaml":
      "problem_format_version: 2025-09\nlimits: { time_limit: '3' }\nconstants: { top: 9 }",
    "generators/gen.py": "print({{top}})",
    "generators/generators.yaml": `test_group.yaml:
  output_validator_args: [float_tolerance, 1e-6]
data:
  secret:
    data:
      - "": gen.py 5 {seed:1}
      - "": { generate: "gen.py {count} {{top}}", count: 7..=8 }
      - "": gen.hs 3
      - one: { in: "1\\n7", ans: "7" }`,
  });
  rmSync(recent("output_validators"), { recursive: true });
  expect(readPackage(recent())).toMatchObject({
    limits: { seconds: 3 },
    rule: { ignoresCase: true, tolerance: { absolute: 1e-6, relative: 1e-6 } },
    notes: [{ en: expect.stringContaining("gen.hs gave no input") }],
    generators: [{ args: ["5", "{seed}"], text: "print(9)" }],
    fixed: [
      { from: recent("data/sample/1.in") },
      { from: { args: ["7", "9"] } },
      { from: { args: ["8", "9"] } },
      { from: { text: "1\n7\n" }, answer: "7" },
    ],
  });
});

test("a package of BAPCtools fills in a submission's constants only if an accepted one has some", () => {
  const filled = (accepted: string) => {
    const at = packageWith({
      "problem.yaml": "problem_format_version: 2025-09\nconstants: { top: 9 }",
      "generators/generators.yaml": "data: { secret: { data: { one: { in: '1' } } } }",
      "submissions/accepted/a.py": accepted,
    });
    return readPackage(at()).textOf!(at(WRONG), "{{top}}");
  };
  expect([filled("print(9)"), filled("print({{top}})")]).toEqual(["{{top}}", "9"]);
});

test("a program that has hung twice on short inputs is no longer waited for", async () => {
  const patience = new Patience();
  const given: (number | undefined)[] = [];
  const run = (text: string, ending: string) =>
    patience.run(text, async (seconds) => {
      given.push(seconds);
      return { ending, seconds: 0.25 } as never;
    });
  for (const ending of ["finished", "timed-out", "timed-out", "finished"]) await run("1", ending);
  await run("1".repeat(5000), "finished");
  expect(given).toEqual([undefined, undefined, undefined, 0.8, undefined]);
});

test.for([
  ["type: submit-answer", /uses submit-answer/],
  ["limits: { memory: lots }", /problem\.yaml: memory must be a number/],
  ["type:interactive", /"type:interactive" is not of the form/],
  ["limits:\n  time_limit:1", /"time_limit:1" is not of the form/],
  ["validator_flags: float_tolerance 0,001", /float_tolerance must be followed by a number/],
  ["name: [", /Cannot read .*problem\.yaml/],
] as const)("a package with %j is refused with its cause", ([yaml, cause]) => {
  expect(() => readPackage(packageWith({ "problem.yaml": yaml })())).toThrow(cause);
});
