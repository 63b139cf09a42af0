import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { gridtrace } from "../support/cli.js";
import { lacks } from "../support/compilers.js";
import { desk } from "./own-problem.js";

/** Guess a number from 1 to 8, in three questions "is it at most this?". */
const INTERACTOR = `#include <cstdio>
int main(int, char **argv) {
  int secret, guess;
  char kind;
  if (fscanf(fopen(argv[1], "r"), "%d", &secret) != 1 || secret > 8) return 3;
  for (int asked = 0; scanf(" %c %d", &kind, &guess) == 2; asked++) {
    if (kind == '!' && guess == secret) return 0;
    if (kind == '!' || asked == 3) break;
    puts(secret <= guess ? "yes" : "no");
    fflush(stdout);
  }
  fputs("not the secret", stderr);
  return 1;
}`;

const guesser = ({ high = 8, flush = "fflush(stdout);", last = "" } = {}) => `#include <stdio.h>
int main(void) {
  int low = 1, high = ${high};
  while (low < high) {
    char reply[8] = "y";
    printf("? %d\\n", (low + high) / 2); ${flush}
    scanf("%s", reply);
    if (reply[0] == 'y') high = (low + high) / 2; else low = (low + high) / 2 + 1;
  }
  ${last}
  printf("! %d\\n", low);
}`;

function checkGuesser(source: string, format = "secret 1..8", ...flags: string[]) {
  const at = desk({ "interactor.cpp": INTERACTOR, "a.c": source, "format.txt": format });
  const args = [
    "check",
    "a.c",
    "--interactor",
    "interactor.cpp",
    "--format",
    "format.txt",
    ...flags,
  ];
  const env = { TMPDIR: at() };
  const result = gridtrace(args, { cwd: at(), env });
  // Both sides have the scratch folder in their command lines.
  expect(execFileSync("ps", ["-ewwo", "args"], { encoding: "utf8" })).not.toContain(at());
  return result;
}

describe.skipIf(lacks("cpp"))("an interactive problem", () => {
  test("a right program passes with no reference", () => {
    const { status, stdout } = checkGuesser(guesser());
    expect([status, stdout]).toEqual([0, expect.stringContaining("accepted every dialogue")]);
  });

  test("a wrong one gets the dialogue on the smallest input", () => {
    const { counterexample, notes, locations } = JSON.parse(
      checkGuesser(guesser({ high: 4 }), undefined, "--json").stdout,
    );
    expect(counterexample).toMatchObject({
      input: "5\n",
      actual: "> ? 2\n< no\n> ? 3\n< no\n> ! 4\n",
    });
    expect(notes[0]).toBe("interactor.cpp says: not the secret");
    expect(locations).toMatchObject([{ line: 3, evidence: "edit", edit: { from: "4", to: "8" } }]);
  });

  test("a program that does not flush is told so, and is not too slow", () => {
    const { verdict, notes, lineSearch } = JSON.parse(
      checkGuesser(guesser({ flush: "" }), undefined, "--json").stdout,
    );
    expect([verdict, notes[0]]).toEqual([
      "wrong-answer",
      expect.stringContaining("Flush the output"),
    ]);
    expect(lineSearch).toBeUndefined();
  });

  test("a crash and an endless loop are the program's own", () => {
    const verdictOf = (last: string) =>
      JSON.parse(
        checkGuesser(
          guesser({ last }),
          "secret 1..2",
          "--json",
          "--time-limit",
          "0.3",
          "--no-locate",
        ).stdout,
      ).verdict;
    expect(verdictOf("*(volatile int *)0 = 1;")).toBe("crashed");
    expect(verdictOf("for (volatile int i = 1; i; );")).toBe("too-slow");
  });

  test("an interactor that fails ends the check, with no verdict", () => {
    const { status, stderr } = checkGuesser(guesser(), "secret 9..9");
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("interactor interactor.cpp crashed"),
    ]);
  });

  test("a program that looks interactive gets a hint", () => {
    const at = desk({ "a.c": guesser() });
    expect(gridtrace(["check", "a.c"], { cwd: at() }).stderr).toContain("--interactor");
  });
});
