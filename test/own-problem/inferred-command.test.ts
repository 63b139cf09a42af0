import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { gridtrace, scratchFolder } from "../support/cli.js";
import { lacks } from "../support/compilers.js";
import { desk, reading, seeded } from "./own-problem.js";

function checkIn(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = gridtrace(["check", ...args, "--no-locate", "--json"], {
    cwd,
  });
  return { status, stderr, ...(stdout ? JSON.parse(stdout) : {}) };
}

function copyOf(name: string) {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL(`inferred/${name}`, import.meta.url)), folder, { recursive: true });
  return folder;
}

describe("format", () => {
  test("prints a draft that validate accepts the samples by", () => {
    const at = desk({ "samples/1.in": "3\r\n50 -7 50\r\n", "samples/2.in": "1\n12\n" });
    const draft = gridtrace(["format", "--cases", "samples", "--lang", "ko"], { cwd: at() });
    expect(draft.stdout).toMatch(/^row n: a -100\.\.100 +# 추측/m);
    const cwd = desk({ "f.txt": draft.stdout })();
    expect(gridtrace(["validate", "--format", "f.txt", at("samples/1.in")], { cwd }).status).toBe(
      0,
    );
  });

  test.skipIf(lacks("python"))("drafts from a generator that takes arguments", () => {
    const at = desk({
      "gen.py": seeded(
        "n = random.randint(2, int(sys.argv[2]))\nprint(n)\nprint(*random.sample(range(1, n + 1), n))",
      ),
    });
    const { stdout } = gridtrace(["format", "--gen", "gen.py {seed} 50"], { cwd: at() });
    expect(stdout).toMatch(/^n 1\.\.100 .*\nrow n: a 1\.\.n .*\ndistinct a /m);
  });

  test.each([
    [[], /--cases PATH/],
    [["--cases", "open.in"], /how many lines or values/],
    [["--cases", "missing.in"], /missing\.in/],
  ])("says why there is no draft for %j", (args, reason) => {
    const cwd = desk({ "open.in": "1 2\n3 4\n5 6\n0 0\n" })();
    expect(gridtrace(["format", ...args], { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(reason),
    });
  });
});

describe.skipIf(lacks("python") || lacks("c"))("a check with an inferred format", () => {
  const GEN = ["a.py", "--against", "ref.py", "--gen", "gen.py"];

  test("shrinks to words of the generator's shape", () => {
    const result = checkIn(copyOf("signed-words"), ...GEN);
    expect(result.counterexample.input).toMatch(/^1\n2 \+[a-z]{3} \+[a-z]{3}\n$/);
  });

  test("does not convict a right program on an input that breaks the generator's promise", () => {
    expect([0, 3]).toContain(checkIn(copyOf("cut-breaks-promise"), ...GEN).status);
  });

  /** The generator never prints a 5, which no inferred format can know. */
  const WITHOUT_FIVE = {
    "gen.py": seeded("print(random.choice([1, 2, 3, 4, *range(6, 60)]))"),
    "ref.py": "print(input())",
  };

  test("does not blame a line that crashes only on a guessed input", () => {
    const lines = ["n = int(input())", "a = 1 // (n - 5)", "b = 1 // (n < 6)", "print(n)"];
    const result = checkIn(desk({ ...WITHOUT_FIVE, "a.py": lines.join("\n") })(), ...GEN);
    expect(result.counterexample).toMatchObject({ input: "6\n", crash: { line: 3 } });
  });

  test("does not report what the sanitizers catch only on a guessed input", () => {
    const source = `#include <stdio.h>
int table[4];
int main(void) {
  int n;
  scanf("%d", &n);
  volatile int unused = n == 5 ? table[n - 1] : 0;
  printf("%d\\n", n < 5 ? n : 0);
}`;
    const result = checkIn(desk({ ...WITHOUT_FIVE, "a.c": source })(), "a.c", ...GEN.slice(1));
    expect(result.counterexample.input).toBe("5\n");
    expect(JSON.stringify(result)).not.toContain("outside its array");
  });

  test("does not blame a reference that is unsteady only on a guessed input", () => {
    const at = desk({
      "samples/1.in": "4\n",
      "samples/1.out": "4\n",
      "a.py": "print(input())",
      "ref.py": "import time\nn = int(input())\nprint(n if n == 4 else time.time_ns())",
    });
    expect(checkIn(at(), "a.py", "--against", "ref.py")).toMatchObject({
      status: 3,
      doubt: "input",
    });
  });

  test("raises the number of lines, though each has an answer", () => {
    const result = checkIn(copyOf("stays-small"), ".", "a.c", "--time-limit", "0.5");
    expect(result.verdict).toBe("too-slow");
  });

  test("says so when it could not make the largest inputs", () => {
    const at = desk({
      "gen.py": seeded(
        "n = random.randint(3, 9)\nprint(n)\nprint(*[x * x for x in random.sample(range(30), n)])",
      ),
      "validator.py": reading(
        "assert len(set(a)) == n > 2 and all(round(x ** 0.5) ** 2 == x for x in a)",
      ),
    });
    const flags = ["--against", "brute.py", "--gen", "gen.py", "--validator", "validator.py"];
    const result = checkIn(at(), "right.py", ...flags);
    expect(result.status).toBe(0);
    expect(result.notes.join()).toContain("could not try the largest sizes that validator.py");
  });
});
