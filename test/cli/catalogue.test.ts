// suite: quick
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { playgroundPage } from "../../src/draw/page/page.js";
import { CATALOGUE } from "../../src/problems/catalogue.js";
import { loadProblem, withHint } from "../../src/problems/find.js";
import { namesOf, numberIn, searchListings } from "../../src/problems/names.js";
import { readCases } from "../../src/problems/read.js";
import { CLI, gridtrace, scratchFolder } from "../support/cli.js";
import { findProblem, PROBLEMS } from "../support/problems.js";
import { pageOf } from "../web/driver.js";

test.each(CATALOGUE)("the entry of $id loads that problem", async ({ id, load }) => {
  expect((await load()).id).toBe(id);
});

test("no name belongs to two problems", () => {
  const names = CATALOGUE.flatMap((entry) => [...new Set(namesOf(entry))]);
  expect(new Set(names).size).toBe(names.length);
});

test.each([
  ["17143", "fishing"],
  ["낚시왕".normalize("NFD"), "fishing"],
  ["낚시 왕", "fishing"],
  ["Fishing King", "fishing"],
  ["rutBlame", "rut-blame"],
])("%s names %s", async (name, id) => {
  expect((await loadProblem(name)).id).toBe(id);
});

test("a typo gets a suggestion, and another problem's number none", async () => {
  await expect(loadProblem("fihsing")).rejects.toThrow('Did you mean "fishing"?');
  await expect(loadProblem("낚시")).rejects.toThrow('Did you mean "fishing"?');
  await expect(loadProblem("17142")).rejects.toThrow(/"17142"\. `gridtrace list`/);
});

test.each([
  "16236번",
  "백준 16236",
  "백준16236번",
  "BOJ 16236",
  "16236번: 아기 상어",
  "[백준] 16236번 아기 상어 (Python)",
  "16236 아기상어".normalize("NFD"),
  "https://www.acmicpc.net/problem/16236",
  "boj.kr/16236",
  "아기 상어 16236",
  "[Gold III] 아기 상어 - 16236",
])("%s is a name in the command and in a search", async (name) => {
  expect((await loadProblem(name)).id).toBe("baby-shark");
  expect(searchListings(CATALOGUE, name).map(({ id }) => id)).toEqual(["baby-shark"]);
});

test.each([
  ["14502번: 연구소", 14502],
  ["https://www.acmicpc.net/problem/1000?language=1", 1000],
  ["1008번: A/B", 1008],
  ["3190 뱀", undefined],
  ["2048 (Easy)", undefined],
  ["새로운 게임 2", undefined],
  ["SWEA 3190번", undefined],
  ["https://example.com/problem/3190", undefined],
  ["boj/16236", undefined],
  ["16236.cpp", undefined],
  ["16236_shark/a", undefined],
])("the number in %s is %s", (name, number) => {
  expect(numberIn(name)).toBe(number);
});

test("a short number names a problem together with its title, and not with another's", async () => {
  expect((await loadProblem("3190 뱀")).id).toBe("snake");
  await expect(loadProblem("17143번: 아기 상어")).rejects.toThrow("There is no problem");
});

test.each([
  "마법사 상어와 토네이도",
  "마법사 상어와 파이어스톰",
  "상어 초등학교",
  "청소년 상어",
  "새로운 게임",
  "아기 상어 2",
  "로봇",
  "배",
])("%s is another problem, and gets no suggestion", async (name) => {
  await expect(loadProblem(name)).rejects.toThrow(/^(?![^]*Did you mean)[^]*--against/);
});

test.each([
  ["아기 상오", "baby-shark"],
  ["나무 제테크", "trees"],
  ["rain-cloud", "rain-clouds"],
])("the typo %s gets a suggestion, and the advice on other problems too", async (name, id) => {
  await expect(loadProblem(name)).rejects.toThrow(new RegExp(`Did you mean "${id}"[^]*--against`));
});

test.each(["백준 16236", "16236번: 아기 상어", "아기 상어", "Baby Shark", "16236 -"])(
  "the command takes %s without quotes",
  (name) => {
    const { stdout } = gridtrace(["solve", ...name.split(" ")], { input: "2\n9 0\n0 1\n" });
    expect(stdout).toBe("2\n");
  },
);

test("the title of a problem that is not built in needs no quotes after a colon", () => {
  const env = { GRIDTRACE_PROBLEMS: "" };
  const { stderr } = gridtrace(["check", "14889번:", "스타트와", "링크", "missing.cpp"], { env });
  expect(stderr).toContain("14889 is not built in");
});

test("a missing file after a number is not taken for a title", () => {
  const { status, stderr } = gridtrace(["solve", "16236번", "missing"], { input: "2\n9 0\n0 1\n" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^(?!.*no problem).*missing/);
});

test("check takes a URL for a name, not for a folder", () => {
  const url = "https://www.acmicpc.net/problem/16236";
  const { stdout } = gridtrace(["check", url, "--json", "--", process.execPath, "-p", "7"], {
    cwd: scratchFolder(),
  });
  expect(JSON.parse(stdout)).toMatchObject({ problem: "baby-shark", verdict: "wrong-answer" });
});

test("list gives the number and both titles, and searches them", () => {
  expect(gridtrace(["list"]).stdout).toMatch(/fishing +17143 +낚시왕 +Fishing King\n/);
  expect(gridtrace(["list", "rut silver"]).stdout.match(/\d{5}/g)).toEqual(["20649"]);
  expect(gridtrace(["list", "no such thing"]).status).toBe(2);
});

describe("the hint that an input is another problem's", () => {
  async function complaint(id: string, text: string) {
    try {
      readCases(findProblem(id), text);
      return "";
    } catch (error) {
      return ((await withHint(error)) as Error).message;
    }
  }

  test("reaches the user of solve", () => {
    const { stderr } = gridtrace(["solve", "fishing"], { input: findProblem("rut").samples[0] });
    expect(stderr).toContain('This looks like an input for "rut" or "rut-blame".');
  });

  test.each(PROBLEMS)("always includes $id for a sample of its own", async ({ id, samples }) => {
    for (const other of PROBLEMS) {
      const hint = /This looks like.*/.exec(await complaint(other.id, samples[0]));
      if (hint) expect(hint[0]).toContain(`"${id}"`);
    }
  });

  test("is not given for a text that only opens like one", async () => {
    expect(await complaint("fishing", "3\nE 3 5\nN 5 3\n")).toMatch(/^line 1(?!.*looks like)/);
  });
});

describe("on demand", () => {
  const held = (code: string) =>
    PROBLEMS.filter(({ statement }) => code.includes(longestRun(statement.en.setting))).map(
      ({ id }) => id,
    );
  /** Of letters and spaces, which no minifier escapes. */
  const longestRun = (text: string) =>
    text
      .match(/[A-Za-z ]+/g)!
      .sort((a, b) => b.length - a.length)[0]
      .trim();

  test.each([
    ["dust", "188\n", ["dust"]],
    ["fishing", "22\n", []],
  ])("solve %s compiles no other problem, and of a large one no statement", (id, answer, ids) => {
    const script = `const { Script } = (vm = require("node:vm"));
      vm.Script = class extends Script {
        constructor(source, options) { super(source, options); console.error(source); }
      };
      process.argv = ["node", "gridtrace", "solve", "${id}"];
      require(${JSON.stringify(CLI)});`;
    const options = { input: findProblem(id).samples[0], encoding: "utf8" } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ["-e", script], options);
    expect([stdout, held(stderr)]).toEqual([answer, ids]);
  });

  test("a saved page holds its own problem alone, and the playground all", () => {
    const [saved, playground] = [pageOf("fishing"), playgroundPage("en")];
    expect(held(saved)).toEqual(["fishing"]);
    expect(held(playground)).toHaveLength(PROBLEMS.length);
  });
});
