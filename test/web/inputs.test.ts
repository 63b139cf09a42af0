import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { playgroundPage } from "../../src/draw/page/page.js";
import { writeLink } from "../../src/web/storage/link.js";
import { lacksBrowser, useBrowser } from "../support/browser.js";
import { gridtrace } from "../support/cli.js";
import {
  answers,
  chooseProblem,
  click,
  inputOf,
  pageOf,
  paste,
  press,
  soon,
  textOf,
} from "./driver.js";
import { PINNED_LINKS } from "./pinned-links.js";

const visit = useBrowser();

async function save(page: Page, item: string) {
  await page.getByText("Save", { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, item)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

describe.skipIf(lacksBrowser)("inputs", () => {
  test("picks a sample and a problem, and generates what the command would", async () => {
    const page = await visit(playgroundPage("en"));
    await click(page, "4");
    await soon(() => answers(page)).toEqual(["4"]);
    await chooseProblem(page, "silver");
    await soon(() => answers(page)).toEqual(["0 0 1 2 1 0"]);

    await page.getByLabel("Kind of input").selectOption("crowded");
    await page.getByLabel("Size").fill("9");
    await click(page, "Generate");
    await soon(() => textOf(page, ".title")).toContain("gridtrace gen rut-blame");
    const input = await inputOf(page);
    expect(input).toBe(gridtrace((await textOf(page, ".title")).split(" ").slice(1)).stdout);

    await chooseProblem(page, "20652");
    const solved = gridtrace(["solve", "rut"], { input }).stdout;
    await soon(() => answers(page)).toEqual([solved.trim().replaceAll("\n", " ")]);

    await chooseProblem(page, "색깔 폭탄");
    await soon(() => textOf(page, "button.problem")).toBe("CodetreeColored Bomb");
  });

  test("marks an error at its line, shows no stale answer, and recovers", async () => {
    const page = await visit(playgroundPage("en"));
    await page.locator("textarea").fill("2 2 2\n1 1 0 1 5\n2 9 0 1 7\n");
    await soon(() => textOf(page, "[role=alert]")).toMatch(/line 3/i);
    expect(await textOf(page, ".text-box .marked")).toBe("3");
    expect(await answers(page)).toEqual([]);

    await paste(page, "2\nE 0 5\nN 4 3\n");
    await soon(() => textOf(page, "[role=alert]")).toContain('looks like an input for "rut"');

    await page.locator("textarea").fill("2 2 2\n1 1 0 1 5\n2 2 0 1 5\n");
    await soon(() => answers(page)).toEqual(["10"]);
    expect(await textOf(page, ".remark")).toMatch(/contest's limits.*line 3/is);
  });

  test("says whether an answer noted in pasted text agrees", async () => {
    const page = await visit(playgroundPage("en"));
    await paste(page, "2 2 1\n1 1 0 1 5\nanswer: 5\n\n2 2 1\n2 2 0 1 7\nanswer: 9\n");
    await soon(() => textOf(page, ".remark")).toBe("The answer noted on line 3 agrees with ours.");
    await click(page, "Next case");
    await soon(() => textOf(page, ".remark")).toMatch(/line 7 differs.*says "9", and we get "7"/);
  });

  test("takes several pasted cases, a file in UTF-16, and one with CR line ends", async () => {
    const page = await visit(playgroundPage("en"));
    await paste(page, "// first\n2 2 1\n1 1 0 1 5\n\n// second\n2 2 1\n2 2 0 1 7\n");
    await soon(() => answers(page)).toEqual(["5"]);
    await click(page, "Next case");
    await soon(() => answers(page)).toEqual(["7"]);

    const buffer = Buffer.from("\ufeff예제 입력\r\n2 2 1\r\n1 2 0 1 9\r\n", "utf16le");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await soon(() => answers(page)).toEqual(["9"]);
    expect(await inputOf(page)).toContain("예제 입력");

    const lines = Buffer.from("2 2 2\r1 1 0 1 5\r2 9 0 1 7\r");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: lines });
    await soon(() => textOf(page, ".text-box .marked")).toBe("3");
    await page.locator("[type=file]").setInputFiles({
      name: "c.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("2 2 2\r1 1 0 1 5\r2 2 0 1 7\r"),
    });
    await soon(() => answers(page)).toEqual(["12"]);
    expect(await textOf(page, ".text-box li")).toBe("1\n2\n3");
  });

  test("saves the input and the figure", async () => {
    const page = await visit(pageOf("rut", "2\ne 0 5\nn 4 3\n"));
    expect(await save(page, "Input (.in)")).toEqual({ name: "rut.in", text: "2\nE 0 5\nN 4 3\n" });
    await press(page, "ArrowRight");
    const { name, text } = await save(page, "Figure of this step (.svg)");
    expect(name).toBe("rut-1.svg");
    expect(text).toMatch(/<svg.*Hour 4.*<\/svg>/s);
    expect(text).not.toContain("Mistaken");

    await page.getByLabel("Mistake", { exact: true }).selectOption("earlier-cow-stops");
    const mistaken = await save(page, "Figure of the mistaken run (.svg)");
    expect(mistaken.text).toMatch(/>Mistaken run: \w.*<\/text>/);
    expect((await save(page, "Image of this step (.png)")).text).toMatch(/^.PNG/);
  });

  test("a title stays text, and the page may not use the network", async () => {
    const title = `</script><!--<b id="made">$& 낚시</b>.txt`;
    const page = await visit(pageOf("fishing", undefined, { title }));
    expect(await textOf(page, ".title")).toBe(title);
    expect(await page.locator("#made").count()).toBe(0);
    const policy = await page
      .locator("[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
    expect(policy).toMatch(/^default-src 'none'/);
    expect(policy).not.toMatch(/connect-src|https?:|unsafe|\*/);
  });
});

describe.skipIf(lacksBrowser)("links", () => {
  test("an edit and a mistake survive a reload", async () => {
    const page = await visit(playgroundPage("en"));
    expect(page.url()).not.toContain("#");
    await page.locator("textarea").fill("2 2 2\n1 1 0 1 5\n2 1 0 1 7\n");
    await page.getByLabel("Mistake", { exact: true }).selectOption("catches-whole-column");
    await soon(() => page.url()).toContain("#v=1&problem=fishing&mistake=catches-whole-column");
    await page.reload();
    await soon(() => answers(page)).toEqual(["5", "12"]);
  });

  test("every pinned link opens", async () => {
    const page = await visit(playgroundPage("en"));
    for (const { link, stored, answers: expected } of PINNED_LINKS) {
      await page.evaluate((hash) => (location.hash = hash), link);
      await soon(() => answers(page)).toEqual(expected);
      expect(await inputOf(page)).toBe(stored.input);
    }
  });

  test("one that cannot be opened says why, and leaves a working page", async () => {
    const page = await visit(playgroundPage("en"), { link: PINNED_LINKS[0].link.slice(0, -5) });
    expect(await textOf(page, ".notice")).toContain("damaged");
    const unknown = writeLink({ problem: "chess", input: "1\n", mistakes: [] })!;
    for (const [link, reason] of [
      ["#v=2", "newer gridtrace"],
      [unknown, '"chess"'],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), link);
      await soon(() => textOf(page, ".notice")).toContain(reason);
    }
    expect(await answers(page)).toEqual(["22"]);
  });
});
