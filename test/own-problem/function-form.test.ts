import { describe, expect, test } from "vitest";
import { check } from "../../src/node.js";
import { gridtrace } from "../support/cli.js";
import { lacks } from "../support/compilers.js";
import { desk } from "./own-problem.js";

const FORMAT = "n 1..20, limit 1..9\nrow n: people 1..9\n";
const RIGHT = "def solution(people, limit):\n    return [p for p in people if p <= limit]\n";

/** Each has `<` for `<=` in its third line, and prints something that does not count. */
const WRONG = {
  python: [
    "a.py",
    "def solution(limit, people):\n    print('debug')\n    return [p for p in people if p < limit]\nprint(solution(1, [2]))",
  ],
  javascript: [
    "a.js",
    "const solution = (people, limit) => {\n  console.log('debug');\n  return people.filter((p) => p < limit);\n}",
  ],
  java: [
    "Solution.java",
    `class Solution { public int[] solution(int[] people, int limit) {
  int n = 0; System.out.print("debug");
  for (int p : people) if (p < limit) people[n++] = p;
  return java.util.Arrays.copyOf(people, n); }
  public static void main(String[] args) {} }`,
  ],
  cpp: [
    "a.cpp",
    `#include <vector>
std::vector<int> solution(const std::vector<int> &people, int limit) { std::vector<int> kept;
  for (int p : people) if (p < limit) kept.push_back(p);
  return kept; }
int main() { solution({1}, 2); }`,
  ],
};

describe.skipIf(lacks("python"))("a source that only defines solution", () => {
  for (const [language, [name, text]] of Object.entries(WRONG)) {
    test.skipIf(lacks(language))(`is called in ${language}, and keeps its lines`, async () => {
      const at = desk({ "format.txt": FORMAT, "ref.py": RIGHT, [name]: text });
      const result = await check({ against: at("ref.py"), format: at("format.txt") }, at(name));
      const call = language === "python" ? "solution(1, [1])" : "solution([1], 1)";
      expect(result.counterexample).toMatchObject({ call, expected: "[1]\n", actual: "[]\n" });
      expect(result.locations[0]).toMatchObject({ line: 3, edit: { to: "<=" } });
    });
  }

  test.skipIf(lacks("java") || lacks("cpp"))(
    "gets and returns the same in typed languages",
    async () => {
      const at = desk({
        "format.txt":
          'n 1..2, m 1..2, flag "true" "false", word s 1..3 "ab"\nchars n x m: map ".#"\nlines n: u 1..2, v 1..2',
        "ref.py":
          "def solution(map, s, flag, edges):\n    return [[map[-1], s], [str(flag).lower(), str(edges[-1][1])]]",
        "Solution.java": `class Solution { String[][] solution(char[][] map, String s, boolean flag, long[][] edges) {
  return new String[][] {{new String(map[map.length - 1]), s}, {"" + flag, "" + edges[edges.length - 1][1]}}; } }`,
        "a.cpp": `#include <string>\n#include <vector>\nusing namespace std;
vector<vector<string>> solution(vector<string> map, string s, bool flag, vector<vector<int>> edges) {
  return {{map.back(), s}, {string(flag ? "true" : "false"), to_string(edges.back()[1])}}; }`,
      });
      for (const name of ["Solution.java", "a.cpp"]) {
        const result = await check({ against: at("ref.py"), format: at("format.txt") }, at(name));
        expect([name, result.verdict]).toEqual([name, "passed"]);
      }
    },
  );

  test("can be checked against an ordinary program, and the report shows the call", () => {
    const program =
      "n, limit = map(int, input().split())\nprint(*[p for p in map(int, input().split()) if p <= limit])";
    const at = desk({
      "format.txt": FORMAT,
      "ref.py": program,
      "right.py": RIGHT,
      "a.py": WRONG.python[1],
    });
    const run = (source: string) =>
      gridtrace(["check", source, "--against", "ref.py", "--format", "format.txt", "--no-locate"], {
        cwd: at(),
      });
    expect(run("right.py").status).toBe(0);
    expect(run("a.py").stdout).toMatch(/Call +Expected +Returned\n +solution\(1, \[1\]\)/);
  });

  test("a long call is shown whole, and a default value yields to the format's", () => {
    const at = desk({
      "format.txt": "limit 5..5\nrow 30: people 101..101",
      "ref.py": "def solution(people, limit): return limit",
      "a.py": "def solution(people, limit=1, seen: dict = {}): return limit + 1",
    });
    const args = ["check", "a.py", "--against", "ref.py", "--format", "format.txt", "--no-locate"];
    const { stdout } = gridtrace(args, { cwd: at() });
    expect(stdout.match(/101/g)).toHaveLength(30);
    expect(stdout).toMatch(/101\], 5\)\n +Expected +5\n +Returned +6\n/);
  });

  test.for([
    [
      "def solution(weights, limit): return 0",
      { format: "format.txt" },
      /parameter weights.*It names n, limit, people/,
    ],
    [RIGHT, { gen: "gen.py" }, /needs --format/],
    ["print(input())", { format: "format.txt" }, /a\.py does not/],
  ] as const)("what cannot be called gets its cause: %#", async ([source, inputs, cause]) => {
    const at = desk({ "format.txt": FORMAT, "ref.py": RIGHT, "a.py": source });
    const [[flag, file]] = Object.entries(inputs);
    await expect(check({ against: at("ref.py"), [flag]: at(file) }, at("a.py"))).rejects.toThrow(
      cause,
    );
  });
});
