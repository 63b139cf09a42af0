// suite: quick
import { describe, expect, test } from "vitest";
import { editsOf, LAST_RESORT, USUAL } from "../../src/check/locate/edits/catalogue.js";
import { NEW_CODE, type Clues } from "../../src/check/locate/edits/edit.js";
import { applied } from "../../src/languages/syntax/change.js";
import { Probes } from "../../src/check/locate/instrument/probes.js";
import { sitesOf } from "../../src/check/locate/instrument/sites.js";
import { SwitchedSource } from "../../src/check/locate/instrument/switched-source.js";
import { LANGUAGES, programWith, treeOf, type SourceLanguage } from "./sources.js";

/** Code in which `«wrong|right»` marks a bug. `braces` stands for each language but Python. */
type Bug = Partial<Record<SourceLanguage | "braces", string>>;

/** For a statement that is written alike everywhere. */
const everywhere = (line: string): Bug => ({ python: line, braces: `${line};` });

const BUGS: Record<string, Bug> = {
  "a constant": everywhere("x = (x + «1|3») % 4"),
  "a constant's sign": everywhere("board[x][y] = «1|-1»"),
  "a limit": everywhere("n = «100|1000»"),
  "a truth value": { python: "g(«True|False»)", braces: "g(«true|false»);" },
  "a character": everywhere("g('L', «'L'|'D'», 'D')"),
  "a comparison": { python: "if 0 «<|<=» x < n: g()", braces: "if (0 «<|<=» x && x < n) g();" },
  "a connective": {
    python: "if x < 0 «and|or» y < 0: g()",
    braces: "if (x < 0 «&&|||» y < 0) g();",
  },
  "an arithmetic operator": everywhere("x = n «+|-» y"),
  "a remainder for a sum": everywhere("x = n «%|+» y"),
  "a plus for a minus sign": everywhere("x = «+|-»y"),
  "an assignment that should add": everywhere("board[x][y] «=|+=» n"),
  "a true division": { python: "x = n «/|//» 5" },
  "a bound that is one short": {
    python: "for i in range(«n|n + 1»): g(i)",
    braces: "for (int i = 0; i < «n|n + 1»; i++) g(i);",
  },
  "an index that is one over, in brackets where it needs them": everywhere("x = «y|(y - 1)» * 2"),
  "a term too many": everywhere("x = n« - 1|»"),
  "a bound too many": {
    python: "if «0 <= |»x < n: g()",
    braces: "if («0 <= x && |»x < n) g();",
  },
  "a missing negation": { python: "if «|not »g(x): g()", braces: "if («|!»g(x)) g();" },
  "a truth test that -1 passes": {
    python: "if board[x][y]«| > 0»: g()",
    c: "if (board[x][y]«| > 0») g();",
    cpp: "if (board[x][y]«| > 0») g();",
    javascript: "if (board[x][y]«| > 0») g();",
  },
  "another name": everywhere("x = y % «n|m»"),
  "another board": everywhere("«board|seen»[x][y] = board[y][x] + seen[x][x]"),
  "another parameter of an arrow function": { javascript: "g((a, b) => a.c - «a|b».c);" },
  "a name that is not defined": { python: "g(«size|n»)", javascript: "g(«size|n»);" },
  "a loop's variable": { python: "for «i|j» in range(n): g(j)" },
  "a number for a name": everywhere("x = y % «4|n»"),
  "a fixed result": { python: "best = g()\ng(best[0])\nreturn «(-1, -1)|best»" },
  "swapped indices": everywhere("n = board«[y][x]|[x][y]»"),
  "swapped arguments": everywhere("g(«y, x|x, y»)"),
  "the wrong cell": everywhere("seen«[x][y]|[n][m]» = board[n][m]"),
  "the other library call": {
    python: "ages.«pop|popleft»()",
    javascript: "ages.«pop|shift»();",
    java: "x = Math.«min|max»(x, y);",
    cpp: "x = ages.«back|front»();",
    c: "x = «floor|ceil»(y);",
  },
  "numbers sorted as text": { javascript: "ages.sort(«|(a, b) => a - b»);" },
  "a value that has been used up": {
    python: "s = board[x][y]\ns -= 1\ns = s % n\ng(«s|board[x][y]»)",
    braces: "int s = board[x][y];\ns--;\ng(«s|board[x][y]»);",
  },
  "a board that is shared": {
    python: "seen = «board|[row[:] for row in board]»\ng(seen[x][y])",
    javascript: "seen = «board|structuredClone(board)»;\ng(seen[x][y]);",
    java: "seen = «board|board.clone()»;",
  },
  "rows that are shared": {
    python: "seen = «[[0] * m] * n|[[0] * m for _ in range(n)]»",
    java: "board = new int[n][m];\nseen = «board.clone()|new int[n][m]»;",
  },
  "a list that changes under its loop": { python: "for age in «ages|ages[:]»: ages.remove(age)" },
  "a product that overflows": { c: "g(«|1LL * »n * m);", cpp: "g(«|1LL * »n * m);" },
  "a statement too many": { python: "g(x)\n«x = 0|»", braces: "g(x);\n«x = 0;|»" },
  "a statement in the wrong block": {
    python: "while x:\n  g(x)\n«  |»g(y)",
    braces: "while (x > 0) {\ng(x);\n«g(y);\n}|}\ng(y);»",
  },
  "a block that ends too late": {
    python: "while x:\n  g(x)\n«  g(y)\n  |g(y)\n»g(n)",
    braces: "while (x > 0) {\ng(x);\n«g(y);\ng(n);\n}|}\ng(y);\ng(n);»",
  },
  "two statements in the wrong order": {
    python: "«g(x)\ng(y)|g(y)\ng(x)»",
    braces: "«g(x);\ng(y);|g(y);\ng(x);»",
  },
  "a missing reset": {
    python: "k = 0\nwhile x:\n«|  k = 0\n»  k += g()",
    braces: "int k = 0;\nwhile (x > 0) {\n«|k = 0;\n»k += g();\n}",
  },
  "the wrong way out": {
    python: "while x:\n  if y: «break|continue»\n  g()",
    braces: "while (x > 0) {\nif (y > 0) «break|continue»;\ng();\n}",
  },
  "a missing way out": {
    python: "while x:\n  if y:\n    g()«|\n    break»",
    braces: "while (x > 0) {\nif (y > 0) {\ng();«|\nbreak;»\n}\n}",
  },
  "a case that falls through": {
    braces: "switch (x) {\ncase 0:\ng();«|\nbreak;»\ncase 1:\ng(y);\n}",
  },
  "a missing else": {
    python: "if x: g()\n«if|elif» y: g()",
    braces: "if (x > 0) g();\n«|else »if (y > 0) g();",
  },
  "once for as long as": {
    python: "«if|while» x < 0: x += n",
    braces: "«if|while» (x < 0) x += n;",
  },
  "a start that is not marked": {
    python: "«|seen[x][y] = 1\n»g(x, y)\nseen[n][m] = 1",
    braces: "«|seen[x][y] = 1;\n»g(x, y);\nseen[n][m] = 1;",
  },
  "a mark that is a variable": {
    python: "seen[n][m] = x\n«|seen[x][y] = x\n»g(x, y)",
    braces: "seen[n][m] = x;\n«|seen[x][y] = x;\n»g(x, y);",
  },
  "a step that another branch has": {
    python: "if x:\n  g(x)\n«|  n -= y\n»  return\nif y:\n  g(y)\n  n -= y",
    braces: "if (x > 0) {\ng(x);\n«|n -= y;\n»return;\n}\nif (y > 0) {\ng(y);\nn -= y;\n}",
  },
  "values that are read the other way round": { cpp: "cin >> n >> «y >> x|x >> y»;" },
  "several prints from debugging": {
    python: "g()\nwhile x:\n  «print(x)|pass»\n  «print(y, n)|pass»\nprint(n)",
    java: "«System.out.println(x);|»\ng();\n«System.out.print(y);|»\nSystem.out.println(n);",
    cpp: '«cout << x;|»\ng();\n«printf("%d", y);|»\ncout << n;',
  },
  "a bug beside a word that only Java's modules reserve": { java: "int to = x;\ng(«to|y»);" },
  "a bug beside a nested generic type": {
    java: "Map<Integer, List<int[]>> a = null, b = null;\ng(«a|b»);",
  },
  "the old cell for the new, twice": {
    python: "nx = ny = 0\ng(nx, ny)\ng(seen«[y][x]|[ny][nx]»)\nseen«[y][x]|[ny][nx]» = 0",
    braces:
      "int nx = 0, ny = 0;\ng(nx, ny);\ng(seen«[y][x]|[ny][nx]»);\nseen«[y][x]|[ny][nx]» = 0;",
  },
  "a limit in two unlike places": {
    python: "while x < «1000|1001»: g()\ng(x >= «1000|1001»)",
    braces: "while (x < «1000|1001») g();\ng(x >= «1000|1001»);",
  },
  "a missing test": {
    python: "if board[x][y] < n«| and board[x][y] > 0»: g()",
    braces: "if (board[x][y] < n«| && board[x][y] > 0») g();",
  },
  "a test that its neighbour has": {
    python: "if x < n: g()\nif y < m«| and x < n»: g()",
    braces: "if (x < n) g();\nif (y < m«| && x < n») g();",
  },
  "nothing left after a division": {
    python: "while x:\n  y = n // 5\n«|  if y == 0: continue\n»  g(y)",
    braces: "while (x > 0) {\ny = n / 5;\n«|if (y == 0) continue;\n»g(y);\n}",
  },
  "a missing sort": {
    python: "ages.append(x)\n«|ages.sort()\n»g(ages[0])",
    javascript: "ages.push(x);\n«|ages.sort((a, b) => a - b);\n»g(ages[0]);",
    java: "ages.add(x);\n«|java.util.Collections.sort(ages);\n»g(ages.get(0));",
    cpp: "ages.push_back(x);\n«|sort(ages.begin(), ages.end());\n»g(ages[0]);",
  },
  "a decrement on the wrong side": { braces: "while («--n|n--» > 0) g();" },
  "a loop that counts from 1": { braces: "for (int i = «1; i <=|0; i <» n; i++) g(i);" },
  "a loop that runs the wrong way": {
    braces: "for (int i = «0; i < n; i++|n - 1; i >= 0; i--») g(i);",
  },
  "missing brackets": everywhere("x = «n + 1|(n + 1)» % m"),
  "a division that rounds down": { braces: "x = «n|(n + m - 1)» / m;" },
  "a result that may be negative": {
    python: "print(«n - m|max(0, n - m)»)",
    c: 'printf("%d", «n|(n < 0 ? 0 : n)»);',
    java: "System.out.println(«n - m|Math.abs(n - m)»);",
  },
  "a missing remainder": everywhere("g(x % 10007); y = «n + m|(n + m) % 10007»"),
  "a missing case": {
    python: "if x % 2 == 0«| or x == 1»: g()",
    braces: "if (x % 2 == 0«| || x == 1») g();",
  },
  "a missing guard": {
    python: "while «|x > 0 and »g(x): g()",
    braces: "while («|x > 0 && »g(x)) g();",
  },
  "missing braces": { braces: "if (x > 0) «g(x);\ng(y);|{ g(x); g(y); }»" },
  "a program that goes on after its answer": { python: "if x:\n  print(0)«|\n  exit()»\ng()" },
  "another branch's text": {
    python: 'print(«"NO"|"YES"»)\nprint("YES")',
    c: 'puts(«"NO"|"YES"»);\nputs("YES");',
  },
  "a label before the answer": { c: 'printf("«sum: %d|%d\\n»", n);' },
  "a product that overflows its format": { c: 'printf("%d «%d", x, |%lld", x, 1LL * »n * m);' },
  "an infinity that is too small": everywhere("n = «10|2000000000»"),
  "a test of one number for its parity": { braces: "if («n|n % 2» == 1) g();" },
  "a value for its position": everywhere("g(«board[x][y]|y»)"),
  "a bound copied from a sample": everywhere("g(board[x][y + «3|(n - 1)»])"),
  "the opposite of a neighbour's test": { braces: "if (x < n) g();\nif (y < m«| || x >= n») g();" },
  "differences for distances": {
    python: "if «x - n|abs(x - n)» == «y - m|abs(y - m)»: g()",
    java: "if («x - n|Math.abs(x - n)» == «y - m|Math.abs(y - m)») g();",
    c: "if («x - n|(x - n < 0 ? -(x - n) : x - n)» > 1) g();",
  },
  "a step that does nothing": { c: "x«| += 1»;", python: "x«| += 1»" },
  "a stray semicolon": { braces: "if (x > 0)«;|» g();" },
  "every connective of a condition": {
    python: "if x < 0 «and|or» y < 0 «and|or» n < 0: g()",
    braces: "if (x < 0 «&&|||» y < 0 «&&|||» n < 0) g();",
  },
  "a negative remainder": everywhere("x = «(x - y) % n|((x - y) % n + n) % n»"),
  "an infinity where nothing was meant": everywhere("n = «9999|0»"),
  "a character that is read with the space before it": { c: 'scanf("%d«| »%c", &n, &x);' },
  "a number that is read without its address": { c: 'scanf("%d", «|&»board[x][y]);' },
  "an inner loop with the outer one's counter": {
    c: "for (x = 0; x < n; x++) {\nfor («|int »x = 0; x < m; x++) g(x);\n}",
    python:
      "for r in range(n):\n  g(r)\n  while ages:\n    «r|inner_r» = ages.pop()\n    g(«r|inner_r»)\n  g(r)",
  },
  "a bug on twin lines": {
    python: "if x «>|>=» n: g()\nif y «>|>=» m: g()",
    braces: "if (x «>|>=» n) g();\nif (y «>|>=» m) g();",
  },
};

const BUG = /«(.*?)\|(.*?)»/gs;
/** Bugs that take new code. */
const OMISSIONS: Record<string, Bug> = {
  "a missing test": {
    python: "if x > 5«| or y < n»: g(y, n)",
    braces: "if (x > 5«| || y < n») g(y, n);",
  },
  "a wrong test": { python: "if «g()|x > y»: g(x, y)", braces: "if («g()|x > y») g(x, y);" },
  "a step too many in one case": {
    python: "«|if x != y: »g(x, y)",
    braces: "«|if (x != y) »g(x, y);",
  },
  "a missing term": everywhere("x = board[x][y«| - n»] + n"),
  "a wrong factor": everywhere("x = «y|(m + 1)» * n + m"),
  "a position on a ring": everywhere("x = «y + m|((y + m) - 1) % n + 1»; g(n)"),
  "a missing factor": everywhere("x = y«| * 2»"),
  "a missing count": {
    python: "while x:\n  g(y)«|\n  y += 1»",
    braces: "while (x > 0) {\ng(y);«|\ny += 1;»\n}",
  },
  "a missing bound": {
    python: "g(«x|min(x, n)», n)",
    java: "g(«x|Math.min(x, n)», n);",
    javascript: "g(«x|Math.min(x, n)», n);",
    braces: "g(«x|(n > x ? x : n)», n);",
  },
  "the smallest case": {
    python: "print(«x|(7 if n == 1 else x)», n)",
    c: 'printf("%d %d", «x|(n == 1 ? 7 : x)», n);',
  },
};

const withoutBlankLines = (text: string) => text.replace(/\n\s*\n/g, "\n");

const cluesOf = (printed: string, expected: string, answer = expected): Clues => ({
  input: "",
  answer,
  mismatch: { printed, expected },
});

async function fixOf(code: string, language: SourceLanguage, kinds = USUAL, clues?: Clues) {
  const [wrong, right] = ["$1", "$2"].map((side) => programWith(code.replace(BUG, side), language));
  const source = await treeOf(wrong, language);
  const edit = (await editsOf(source, kinds, clues)).find(
    ({ changes }) => withoutBlankLines(applied(wrong, changes)) === withoutBlankLines(right),
  );
  return { source, edit };
}

describe.each(LANGUAGES)("in %s", (language) => {
  const among = (bugs: Record<string, Bug>) =>
    Object.entries(bugs).flatMap(([name, bug]) => {
      const code = bug[language] ?? (language === "python" ? undefined : bug.braces);
      return code ? [[name, code]] : [];
    });

  test.each(among(OMISSIONS))("a last resort fixes %s", async (_, code) => {
    const { source, edit } = await fixOf(code, language, LAST_RESORT, cluesOf("0", "7"));
    expect(edit!.cost).toBeGreaterThanOrEqual(NEW_CODE);
    if (source.isCompiled) expect(sitesOf(edit!, source)).toBeDefined();
  });

  test.each(among(BUGS))("one edit fixes %s", async (_, code) => {
    const { source, edit } = await fixOf(code, language);
    expect(edit).toBeDefined();
    if (source.isCompiled)
      expect(sitesOf(edit!, source), "needs no build of its own").toBeDefined();
  });

  test("names in Korean are names like any other", async () => {
    const code =
      language === "python"
        ? "가로 = x\n세로 = y\ng(«가로|세로»)"
        : "int 가로 = x, 세로 = y;\ng(«가로|세로»);";
    expect((await fixOf(code, language)).edit).toBeDefined();
  });

  test("comments and texts are left alone", async () => {
    const remark = language === "python" ? "# x < 1" : "// x < 1";
    const text = programWith(`g("x < 1"); ${remark}`, language);
    for (const { changes } of await editsOf(await treeOf(text, language), USUAL)) {
      expect(applied(text, changes)).toContain(remark);
      expect(applied(text, changes)).not.toMatch(/"(?!x < 1").*"/);
    }
  });
});

test.each(["c", "cpp", "java"] as const)(
  "a wider type gets a build of its own in %s",
  async (id) => {
    const { source, edit } = await fixOf("«short|int» total = 0;", id);
    expect(sitesOf(edit!, source)).toBeUndefined();
  },
);

test.each([
  ["a first value", "int «sum|sum = 0»;\nsum += x;"],
  ["a larger array", "char word[«20|40»];\ng(word);"],
  ["a wider type with its format", '«int|long long» k = 1;\nprintf("%d «%d|%lld»", x, k);'],
])("%s gets a build of its own in C", async (_, code) => {
  const { source, edit } = await fixOf(code, "c");
  expect(sitesOf(edit!, source)).toBeUndefined();
});

test("a loop that is a macro has its bounds edited", async () => {
  const code = "#define rep(i, a, b) for (int i = a; i < b; i++)\nrep(i, 1, n« - 1|») { g(i); }";
  const { source, edit } = await fixOf(code, "cpp");
  expect(sitesOf(edit!, source)).toMatchObject([{ form: "value" }]);
});

test("a misspelt word is taken from the right output", async () => {
  const source = await treeOf(programWith('puts("in Octobar");', "c"), "c");
  const edits = await editsOf(source, USUAL, {
    input: "",
    mismatch: { printed: "Octobar", expected: "October" },
  });
  expect(applied(source.text, edits.find(({ form }) => form === "respelt")!.changes)).toContain(
    '"in October"',
  );
});

test.each([
  ["c", 'puts("I win«|.»");', cluesOf("win", "win.")],
  ["c", 'printf("%d« |/»%d", x, y);', cluesOf("1", "1/2")],
  ["c", 'printf("-1«| -1»\\n");', cluesOf("", "-1", "-1 -1")],
  ["c", '«|puts("YES");\n»printf("%d", x);', cluesOf("3", "YES")],
  [
    "java",
    'if (x > 0) System.out.println(x);«| else System.out.println("NA");»',
    cluesOf("", "NA"),
  ],
  ["python", 'if x: print(x)«|\nelse: print("NA")»', cluesOf("", "NA")],
  ["python", "print(«4461|4862»)", cluesOf("4461", "4862")],
] as const)("in %s, the right output suggests the fix of %s", async (language, code, clues) => {
  expect((await fixOf(code, language, USUAL, clues)).edit).toBeDefined();
});

test("a label for goto is never copied behind a switch", async () => {
  const source = await treeOf(programWith("while (x > 0) {\ng();\nagain: x--;\n}", "c"), "c");
  const edits = (await editsOf(source, USUAL)).filter((edit) => sitesOf(edit, source));
  const { text } = new SwitchedSource(source, new Probes(source), edits);
  expect(edits.length).toBeGreaterThan(10);
  expect(text.match(/again:/g)).toHaveLength(1);
});

test("a statement after a branch is tried though the branch never ran", async () => {
  const code = "while (x > 0) {\nif (y > 0) {\ng();\n}«|\ny -= 1;»\n}";
  const { source, edit } = await fixOf(code, "c", LAST_RESORT);
  const probes = new Probes(source);
  const counts = new Map(probes.bodies.map(({ parent }, at) => [at, parent!.is("if") ? 0 : 1]));
  expect(probes.reaches(edit!, counts)).toBe(true);
});

test("argc is never offered for a number, though it happens to be 1", async () => {
  const text = "int main(int argc, char **argv) { int n = 5, j = 2; return j * j < n; }";
  const edits = await editsOf(await treeOf(text, "c"), USUAL);
  const texts = edits.flatMap(({ changes }) => changes.map((one) => one.text));
  expect(texts).toContain("n");
  expect(texts).not.toContain("argc");
});

test("a real variable in place of an integer does not share its switch", async () => {
  const { source, edit } = await fixOf("double half = 0;\ng(«n|half» / 2);", "c");
  expect(sitesOf(edit!, source)).toMatchObject([{ form: "statement" }]);
});

test.each([
  "float part = 0;\nx = «n|part»;",
  "double part = 0;\nlong long sum = 0;\nsum = «n|part»;",
])("an integer does not pass through a real that would round it: %s", async (code) => {
  const { source, edit } = await fixOf(code, "c");
  expect(sitesOf(edit!, source)).toMatchObject([{ form: "statement" }]);
});

test.each([
  "deque<pair<pair<int,int>,int>> q;",
  "vector<vector<int>> q(3);",
  "Heap<Shark> q;",
  "Shark *q;",
  "cin.tie(0);",
])("no edit puts %s behind a switch, where it would not compile", async (line) => {
  const source = await treeOf(programWith(`${line}\ng(x);`, "cpp"), "cpp");
  const sites = (await editsOf(source, USUAL)).flatMap((edit) => sitesOf(edit, source) ?? []);
  expect(sites).not.toEqual([]);
  const at = source.text.indexOf(line);
  expect(sites.filter(({ from, to }) => from <= at + 8 && at < to)).toEqual([]);
});

test.each([
  [
    "java",
    "for (int i = 0; i < n; i++) {\ng(i);\n}\nfor (int i = 0; i < m; i++) {\ng();\n}",
    /for[^}]*for/,
  ],
  ["java", "final int most = 9;\nx = most;\nx++;", /\nmost ?[=+]/],
  ["java", 'g(x + " " + y);', /" " [-*/%]|[-*/%] " "/],
  ["java", "for (int age : board[x]) g(age);", /board\[age\]/],
  ["java", "List<int[]> cells = null;\ncells.add(null);\ng(cells);", /sort/],
  ["c", "while (x > 0) {\ng();\nif (y > 0) break;\n}", /\}\s*if \(y > 0\) break/],
] as const)("no edit is offered that %s would refuse", async (language, body, refused) => {
  const text = programWith(body, language);
  const edited = (await editsOf(await treeOf(text, language), USUAL)).map(({ changes }) =>
    applied(text, changes),
  );
  expect(edited.filter((one) => refused.test(one))).toEqual([]);
});

test.each([
  ["python", "todo.append(x)\nseen.append(x)\ng(todo.popleft())", "appendleft"],
  ["java", "todo.addLast(x);\nseen.addLast(x);\ng(todo.poll());", "addFirst"],
  ["javascript", "todo.push(x);\nseen.push(x);\ng(todo.shift());", "unshift"],
  [
    "cpp",
    "deque<int> todo;\ntodo.push_back(x);\nseen.push_back(x);\ntodo.pop_back();",
    "push_front",
  ],
] as const)("in %s, only a queue is filled from the front", async (language, body, inFront) => {
  const text = programWith(body, language);
  const edits = await editsOf(await treeOf(text, language), USUAL);
  const edited = edits.map(({ changes }) => applied(text, changes));
  expect(edited.some((one) => one.includes(`todo.${inFront}(`))).toBe(true);
  expect(edited.filter((one) => one.includes(`seen.${inFront}(`))).toEqual([]);
});
