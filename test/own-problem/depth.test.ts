import { describe, expect, test } from "vitest";
import { gridtrace } from "../support/cli.js";
import { lacks } from "../support/compilers.js";
import { desk } from "./own-problem.js";

const reading = (body: string) =>
  `#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  ${body}\n}\n`;
const generator = (body: string) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {\n  int seed = atoi(argv[1]);\n  ${body}\n}\n`;
const ECHO = reading('printf("%d\\n", n);');

function checkWith(files: Record<string, string>, ...flags: string[]) {
  const args = ["check", "a.c", "--against", "ref.c", ...flags, "--no-locate", "--json"];
  const { status, stdout } = gridtrace(args, { cwd: desk({ "ref.c": ECHO, ...files })() });
  return { status, ...JSON.parse(stdout) };
}

describe.skipIf(lacks("c"))("a compiled generator gets more seeds", () => {
  test("so a bug beyond the planned ones is found", () => {
    const files = {
      "gen.c": generator('printf("%d\\n", seed % 1000);'),
      "a.c": reading('printf("%d\\n", n < 500 ? n : 0);'),
    };
    expect(checkWith(files, "--gen", "gen.c").verdict).toBe("wrong-answer");
  });

  test("and its crash on one of them does not withhold the result", () => {
    const files = {
      "gen.c": generator('if (seed > 128) abort();\n  printf("%d\\n", seed);'),
      "a.c": reading('printf("%d\\n", n + 0);'),
    };
    expect(checkWith(files, "--gen", "gen.c").verdict).toBe("passed");
  });
});

test.skipIf(lacks("c"))("a bug at one plain value of a small range is found", () => {
  const files = {
    "format.txt": "n 1..1000",
    // No branch and no constant leads to it.
    "a.c": reading('printf("%d\\n", n + !(n ^ 11 * 67));'),
  };
  expect(checkWith(files, "--format", "format.txt").counterexample.input).toBe("737\n");
});

describe.skipIf(lacks("c"))("an answer that depends on the build", () => {
  const FORMAT = { "format.txt": "n 1..9" };

  test("is a warning in the program, here for a sum that was never set", () => {
    const sum = reading('int sum;\n  while (n--) sum++;\n  printf("%d\\n", sum);');
    const { status, notes } = checkWith({ ...FORMAT, "a.c": sum }, "--format", "format.txt");
    expect([status, notes.join()]).toEqual([0, expect.stringContaining("read before it is set")]);
  });

  test("is a question in the reference", () => {
    const files = {
      ...FORMAT,
      "a.c": ECHO,
      "ref.c": reading(`\n#ifdef __OPTIMIZE__\nn = 0;\n#endif\nprintf("%d\\n", n);`),
    };
    expect(checkWith(files, "--format", "format.txt")).toMatchObject({
      status: 3,
      doubt: "reference",
    });
  });
});
