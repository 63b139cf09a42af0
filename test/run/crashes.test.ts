// suite: quick
import { describe, expect, test } from "vitest";
import { explainCrash } from "../../src/languages/crash/explain.js";
import { messages } from "../../src/languages/crash/messages.js";
import type { PreparedProgram } from "../../src/languages/prepare/prepare.js";
import { lacks } from "../support/compilers.js";
import { PATIENT, useDesk } from "./desk.js";

const desk = useDesk();

/** Each program takes the number of a line, and fails there for the cause in that line's comment. */
async function expectCauses(text: string, crashAt: (input: string) => Promise<unknown>) {
  const marked = [...text.split("\n").entries()].filter(([, line]) => /(\/\/|#) \w+$/.test(line));
  expect(marked.length).toBeGreaterThan(3);
  for (const [index, line] of marked) {
    const cause = messages.en.causes[line.split(" ").at(-1) as "index"];
    expect.soft(await crashAt(`${index + 1}\n`), line).toMatchObject({
      line: index + 1,
      explanation: { en: expect.stringContaining(cause) },
    });
  }
}

const crashOf = (program: PreparedProgram) => async (input: string) =>
  (await program.run(input)).crash;

test.skipIf(lacks("cpp"))("the sanitizers find the line in C++", async () => {
  const text = `#include <cassert>
    #include <cstdio>
    #include <vector>
    int n, board[4][4]; std::vector<int> v(2);
    int f() { if (!n) return 1; } // noReturn
    int main() { scanf("%d", &n); if (n == 5) f();
      if (n == 7) board[n][0] = 1; // index
      if (n == 8) v[n] = 1; // index
      if (n == 9) v.at(n) = 1; // index
      if (n == 10) *(int *)0 = 1; // missing
      if (n == 11) n *= 1000000000; // overflow
      if (n == 12) { int &r = v[0]; v.resize(99); n = r; } // freed
      assert(n != 13); // assertion
      if (n == 14) (new int[2])[2] = 1; // index
      if (n == 15) { v.clear(); v.back() = 1; } // empty
      if (n == 16) *(int *)0x12340 = 1; // memory
      new int; }`;
  const program = await desk.load("a.cpp", text);
  await expectCauses(text, async (input) => (await program.sanitize!(input)).crash);
  expect((await program.sanitize!("0\n")).crash).toBeUndefined();
  expect((await program.run("9\n")).crash?.kind).toBe("std::out_of_range");
  expect((await program.run("16\n")).crash?.kind).toBe("SIGSEGV");
});

test.skipIf(lacks("python"))("Python", async () => {
  const text = `import heapq; n = int(input())
def f(): f() # recursion
if n == 2: f()
if n == 4: [1][n] # index
if n == 5: {}[n] # key
if n == 6: None[n] # missing
if n == 7: input() # empty
if n == 8: a, b = "1 2 ".split(" ") # value
if n == 9: import nowhere # module
if n == 10: bytearray(1 << 60)`;
  const program = await desk.load("a.py", text);
  await expectCauses(text, crashOf(program));
  expect((await program.run("10\n")).ending).toBe("too-much-memory");
});

test.skipIf(lacks("java"))("Java", async () => {
  const text = `import java.util.*; public class Main { public static void main(String[] args) {
    Scanner in = new Scanner(System.in); int n = in.nextInt(); String none = null;
    if (n == 3) new ArrayList<Integer>().get(n); // index
    if (n == 4) none.length(); // missing
    if (n == 5) in.nextInt(); // empty
    if (n == 6) args = new String[-n]; // size
    if (n == 7) args = new String[2000000000]; } }`;
  const program = await desk.load("a.java", text);
  await expectCauses(text, crashOf(program));
  expect((await program.run("7\n")).ending).toBe("too-much-memory");
});

test.skipIf(lacks("java"))(
  "endless recursion in Java is a crash, though it outlasts the limit",
  async () => {
    const text = "public class Main { public static void main(String[] args) { main(args); } }";
    const program = await desk.load("a.java", text, { ...PATIENT, overrides: { seconds: 2 } });
    expect((await program.run("")).crash?.kind).toBe("StackOverflowError");
  },
);

test("JavaScript", async () => {
  const text = `const n = +require("fs").readFileSync(0);
    if (n == 2) [][0][0]; // missing
    if (n == 3) nowhere; // name
    if (n == 4) require("nowhere"); // module
    if (n == 5) Array(-1); // size
    if (n == 6) throw new Error("mine"); // exception
    process.exit(n);`;
  const program = await desk.load("a.js", text);
  await expectCauses(text, crashOf(program));
  expect((await program.run("7\n")).crash?.kind).toBe("exit 7");
});

describe("other systems", () => {
  test.for([
    [{ code: 0xc00000fd }, "", "recursion"],
    [{ code: 0xc0000005 }, "", "memory"],
    [
      { code: 1 },
      'Traceback (most recent call last):\r\n  File "a.py", line 1\r\nKeyError: 1\r\n',
      "key",
    ],
    [
      { signal: "SIGABRT" },
      "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
      "index",
    ],
    [{ signal: "SIGSEGV" }, "Error: my own debugging line\n", "memory"],
  ] as const)("%o with %j", ([exit, stderr, cause]) => {
    expect(explainCrash(exit, stderr, "a.py").cause).toBe(cause);
  });
});
