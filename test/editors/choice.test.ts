// suite: quick
import { join } from "node:path";
import { expect, test } from "vitest";
import { SourceFile } from "../../editors/vscode/src/source-file.js";
import { suggestedProblems } from "../../editors/vscode/src/suggestions.js";
import { WITH_CODETREE } from "../../src/problems/codetree.js";
import { folderWith } from "../support/cli.js";

test.each([
  ["boj17143.cpp", "", ["fishing"]],
  ["240925/색깔 폭탄/main.py", "", ["colored-bomb"]],
  ["BOJ_16236_아기상어.java".normalize("NFD"), "", ["baby-shark"]],
  ["Gold\\17144. 미세먼지 안녕！\\Main.java", "", ["dust"]],
  ["BabyShark.kt", "", ["baby-shark"]],
  ["rut_blame.py", "", ["rut-blame", "rut"]],
  ["main.cpp", "#include <cstdio>\n// https://www.acmicpc.net/problem/3190\n", ["snake"]],
  ["main.py", '"""\r\n낚시왕 풀이\r\n"""', ["fishing"]],
  ["brute.py", "# in the industry\nsnake = 17143", []],
  ["171430.cpp", "#define N 17143", []],
])("%s with %j suggests %j", (path, text, ids) => {
  expect(suggestedProblems(WITH_CODETREE, path, text).map(({ id }) => id)).toEqual(ids);
});

test("a source is checked from the nearest folder that remembers it, or else from the workspace", () => {
  const stored = (sources: object) => JSON.stringify({ version: 1, sources });
  const root = folderWith({
    ".gridtrace/problems.json": stored({ "week/a.py": { builtIn: "rut" }, "week/b.py": {} }),
    "week/.gridtrace/problems.json": `\ufeff${stored({ "a.py": { builtIn: "dust" } })}`,
    "broken/.gridtrace/problems.json": "{",
  });
  const factsOf = (path: string) => {
    const source = new SourceFile(join(root, path), root);
    return [source.folder, source.remembered()];
  };
  expect(factsOf("week/a.py")).toEqual([join(root, "week"), { builtIn: "dust" }]);
  expect(factsOf("week/b.py")).toEqual([root, {}]);
  expect(factsOf("broken/c.py")).toEqual([root, undefined]);
});

test("a file's name is never taken for a flag", () => {
  const source = new SourceFile(join(folderWith({}), "--watch.py"));
  expect(source.operand(source.path)).toBe("./--watch.py");
});
