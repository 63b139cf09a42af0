import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/node.js";
import { lacks } from "../support/compilers.js";
import { located, RARE } from "./largest-sum.js";

const python = (...steps: string[]) =>
  ["n, *a = open(0).read().split()", "a = list(map(int, a))", ...steps, "exit()"].join("\n");

/** Each has `>` for `<` in its fifth line. */
const BUGS = [
  [
    "python",
    "a.py",
    `input()
합, 답 = 0, -999
for x in map(int, input().split()):
\t# 손해면 버린다
\tif 합 > 0: 합 = 0
\t합 += x
\t답 = max(답, 합)
print(답)`,
  ],
  [
    "javascript",
    "a.js",
    `const [, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let 합 = 0, 답 = -999;
for (const x of a) {
\t// 손해면 버린다
\tif (합 > 0) 합 = 0;
\t답 = Math.max(답, (합 += x));
}
console.log(답);`,
  ],
  [
    "c",
    "a.c",
    `#include <stdio.h>
int n, x, 합, 답 = -999;
int main(void) {
\tfor (scanf("%d", &n); scanf("%d", &x) > 0;) {
\tif (합 > 0) 합 = 0;
\tif ((합 += x) > 답) 답 = 합;
\t}
\tprintf("%d\\n", 답);
}`,
  ],
  [
    "cpp",
    "a.cpp",
    `#include <cstdio>
int n, x, 합, 답 = -999;
int main() {
\tfor (std::scanf("%d", &n); std::scanf("%d", &x) > 0;) {
\tif (합 > 0) 합 = 0;
\tif ((합 += x) > 답) 답 = 합;
\t}
\tstd::printf("%d\\n", 답);
}`,
  ],
  [
    "java",
    "Main.java",
    `public class Main {
\tpublic static void main(String[] args) throws Exception {
\tvar 합 = 0; var 답 = -999; var in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
\tin.readLine(); for (String x : in.readLine().split(" ")) {
\tif (합 > 0) 합 = 0;
\t답 = Math.max(답, 합 += Integer.parseInt(x));
\t}
\tSystem.out.println(답);
}}`,
  ],
] as const;

/** Edits of these break the build, or the program, in ways that the compiler does not pin on a line. */
const TRAPS = [
  [
    "c",
    "a pointer of pointers and an assigned conditional",
    `#include <stdio.h>
int best(int **rows, int n) {
  int sum = 0, most = -999, at = 0;
  for (int i = 0; i < n; i++) {
    if (sum > 0) sum = 0;
    sum = sum + rows[at][i];
    most = sum-most >= 0 ? sum : most;
  }
  return most;
}
int main(void) {
  int n, row[99], *first = row;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", row + i);
  printf("%d", best(&first, n));
}`,
  ],
  [
    "cpp",
    "a macro among the names",
    `#include <cstdio>
#define endl "\\n"
int n, x, sum, most = -999;
void add() {
  if (sum > 0) sum = 0;
  sum += x;
  if (sum > most) most = sum;
}
int main() {
  for (std::scanf("%d", &n); std::scanf("%d", &x) > 0;) add();
  std::printf("%d%s", most, endl);
}`,
  ],
  [
    "java",
    "statics, an enum and branches that return",
    `public class Main {
  static final java.util.Scanner in = new java.util.Scanner(System.in);
  static int most = -999;
  enum Step {
    ADD(-1), SKIP(0);
    final int sign;
    Step(int sign) { this.sign = sign; }
  }
  static class Sum { static int value; }
  static int kept(int sum) {
    if (sum < 0) return 0;
    if (sum > 99999) return 99999;
    return sum;
  }
  public static void main(String[] args) {
    for (int n = in.nextInt(); n-- > 0; most = Math.max(most, Sum.value)) {
      switch (Step.ADD) { case ADD: Sum.value = kept(Sum.value) + Step.ADD.sign * in.nextInt(); }
    }
    System.out.println(most);
  }
}`,
  ],
] as const;

for (const [language, trap, program] of TRAPS) {
  test.skipIf(lacks(language))(`a bug beside ${trap}`, async () => {
    const { locations } = await located(`a.${language}`, program);
    const lines = language === "java" ? [5, 17] : [5];
    expect(locations.toSorted((a, b) => a.line - b.line)).toMatchObject(
      lines.map((line) => ({ line, evidence: "edit" })),
    );
  });
}

for (const [language, name, program] of BUGS) {
  test.skipIf(lacks(language))(
    `a bug in ${language}, with Korean names, tabs and CRLF`,
    async () => {
      const text = program.replaceAll("\n", "\r\n");
      const { source, locations, inputs } = await located(name, text);
      const column = language === "python" ? 7 : 8;
      const edit = { from: ">", to: "<" };
      expect(locations).toEqual([{ file: source, line: 5, column, evidence: "edit", edit }]);
      expect(inputs).toBeGreaterThan(1500);
      expect(readFileSync(source, "utf8")).toBe(text);
    },
  );
}

const withPython = test.skipIf(lacks("python"));
const SCAN = ["for i in range(1, len(a)):", "    a[i] += max(a[i - 1], 0)", "print(max(a))"];

withPython("a right program gets no line", async () => {
  expect(await located("a.py", python(...SCAN))).toMatchObject({
    verdict: "passed",
    locations: [],
  });
});

withPython("a hang gets its loop, after the line that causes it", async () => {
  const loop = ["i = 1", "while i < len(a):", SCAN[1], "    i += 0", SCAN[2]];
  const { verdict, locations } = await located("a.py", python(...loop), { seconds: 0.3 });
  expect(verdict).toBe("too-slow");
  expect(locations).toMatchObject([
    { evidence: "edit", line: 6, edit: { from: "0", to: "1" } },
    { evidence: "hang", line: 4 },
  ]);
});

withPython("a crash keeps its line, after the line that causes it", async () => {
  const { locations } = await located("a.py", python(...SCAN).replace("len(a)", "len(a) + 1"));
  expect(locations).toMatchObject([
    { evidence: "edit", line: 3 },
    { evidence: "crash", line: 4 },
  ]);
});

withPython("two bugs are fixed together", async () => {
  const text = python(...SCAN)
    .replace("range(1", "range(2")
    .replace("print(max(a))", "print(max(a) if len(a) < 6 else min(a))");
  const [first] = (await located("a.py", text)).locations;
  expect(new Set([first, ...first.with!].map(({ line }) => line))).toEqual(new Set([3, 5]));
});

withPython("an edit that fails one input of the whole search names no line", async () => {
  // No edit reaches into a text.
  const print = `exec("print(max(a) + (a == [${RARE[0]}]))")`;
  const text = python(SCAN[0], SCAN[1].replace("max", "min"), print);
  expect(await located("a.py", text)).toMatchObject({ verdict: "wrong-answer", locations: [] });
});

withPython("a fixed set of tests gets its line, with the true count", async () => {
  const only = [
    [1, 2],
    [3, -1, 4],
    [-5, 2, 2],
    [-3, -2],
    [4, -9, 1],
  ];
  const found = await located("a.py", python(...SCAN).replace("max(a[i", "min(a[i"), { only });
  expect(found).toMatchObject({ locations: [{ line: 4 }], inputs: only.length });
});

const KEEPS_LAST_RUN = python(
  "best = run = a[0]",
  "for x in a[1:]:",
  "    run = max(run + x, x)",
  "    best = run",
  "print(best)",
);

withPython("new code is written where no usual edit works", async () => {
  expect((await located("a.py", KEEPS_LAST_RUN)).locations).toMatchObject([
    { line: 6, edit: { from: "run", to: "max(run, best)" } },
  ]);
});

withPython("a few fixed tests cannot prove new code", async () => {
  const only = [
    [1, 2],
    [3, -1, 4, -2],
    [4, -9, 1],
    [-5, 7, -3, 1, -8],
    [-4, -2, -6],
    [2, 6, -9, 9],
  ];
  expect(await located("a.py", KEEPS_LAST_RUN, { only })).toMatchObject({
    verdict: "wrong-answer",
    locations: [],
  });
});

withPython("an edit that fails only a steered input names no line", async () => {
  const print = `exec("print(max(a) + (a == [888]))")`;
  const text = python(SCAN[0], SCAN[1].replace("max", "min"), print);
  const changes = { adopt: async () => [888] };
  expect(await located("a.py", text, { changes })).toMatchObject({
    verdict: "wrong-answer",
    locations: [],
  });
});

withPython(
  "a slow reference is asked for fewer fresh inputs, and the line is still found",
  async () => {
    let answers = 0;
    const changes = { admits: async () => ++answers > 0, secondsOfAnswers: () => answers / 10 };
    const found = await located("a.py", python(...SCAN).replace("max(a[i", "min(a[i"), { changes });
    expect(found.locations).toMatchObject([{ line: 4 }]);
    expect(found.inputs).toBeGreaterThan(256);
    expect(found.inputs).toBeLessThan(300);
  },
);

withPython(
  "a loop that overwrites the counters around it is named, and no innocent line",
  async () => {
    const source = join(import.meta.dirname, "programs", "population.reused-counters.py");
    const { locations } = await check("population", source);
    const lines = locations.flatMap((one) => [one, ...(one.with ?? [])]).map(({ line }) => line);
    expect(lines).toEqual([14, 15, 16, 23, 24]);
  },
);

withPython("debug prints do not hide a line whose logic is wrong", async () => {
  const text = python(SCAN[0], SCAN[1].replace("max", "min"), "print(a)", SCAN[2]);
  expect(await located("a.py", text)).toMatchObject({
    locations: [{ line: 4 }],
    looksPastOutput: true,
  });
});

withPython("a copy that the guard breaks is not passed over in silence", async () => {
  const text = python(
    "import sqlite3",
    "n = sqlite3.connect(':memory:').execute('select 0').fetchone()[0]",
    "print(n)",
  );
  expect(await located("a.py", text)).toMatchObject({ ending: "copy-differs", locations: [] });
});

test.skipIf(lacks("c"))("code that never runs gets no edits, however long it is", async () => {
  const [, , program] = BUGS[2];
  const unused = Array.from(
    { length: 600 },
    (_, at) =>
      `#define N${at} 5\nint f${at}(int a) { for (int i = 0; i < N${at}; i++) a += i * 2; return a; }\n`,
  ).join("");
  const short = await located("a.c", program);
  const long = await located("a.c", unused + program);
  expect(long).toMatchObject({ locations: [{ line: 1205 }], edits: short.edits });
});

test.skipIf(lacks("java"))("pairs are tried in Java, whose builds are slow", async () => {
  const text = `public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0, most = -999;
    for (int n = in.nextInt(); n > 0; n--) {
      if (sum < -1) sum = 0;
      most = Math.max(most, sum += in.nextInt());
    }
    System.out.println(most == 9 ? 8 : most);
  }
}`;
  const { ending, locations } = await located("Main.java", text);
  expect(ending).toBe("found");
  const [first] = locations;
  expect([first, ...first.with!].map(({ line }) => line).toSorted((a, b) => a - b)).toEqual([6, 9]);
});
