import { describe, expect, test } from "vitest";
import { lacksBrowser, useBrowser } from "../support/browser.js";
import { answers, click, pageOf, press, soon, stepOf, textOf } from "./driver.js";

const visit = useBrowser();

describe.skipIf(lacksBrowser)("comparing with a mistake", () => {
  test("opens where the runs part, and they agree a step before", async () => {
    const page = await visit(pageOf("fishing", "2 3 2\n1 2 0 1 5\n2 2 0 1 7\n"));
    await page.getByLabel("Mistake", { exact: true }).selectOption("catches-whole-column");
    await soon(() => answers(page)).toEqual(["5", "12"]);
    expect(await textOf(page, ".clock")).toBe("Second 2\nSecond 2");
    expect(await textOf(page, ".status")).toBe("Total 5\nTotal 12");
    expect(await textOf(page, ".told")).toMatch(
      /mistaken run, the angler catches shark 2.*right run/,
    );

    await press(page, "ArrowLeft");
    await soon(() => textOf(page, ".status")).toBe("Total 0\nTotal 0");
    await click(page, "First difference: Second 2");
    await soon(() => stepOf(page)).toBe(6);
    await click(page, "Stop comparing");
    await soon(() => answers(page)).toEqual(["5"]);
  });

  test("a page made with two mistakes opens on both together", async () => {
    const mistake = [
      { id: "blames-self", variant: "everyone" },
      { id: "direct-blame-only", variant: "direct" },
    ];
    const page = await visit(pageOf("rut-blame", undefined, { mistake }));
    expect(await answers(page)).toEqual(["0 0 1 2 1 0", "1 1 2 2 2 1"]);
    expect(await textOf(page, ".mistaken .differs")).toBe("1\n1\n2\n2\n1");
    expect(await page.locator(".mistake-note p:not(.told)").count()).toBe(2);
  });

  test("plays a program's own boards, until the input changes", async () => {
    const board = (step, last) => ({
      step,
      expected: [5, null, null, 7],
      actual: [5, null, null, last],
    });
    const sentence = { en: "`<b>a</b>[1][1]` is 0 and should be 7.", ko: "" };
    const own = { name: "<b>a</b>", sentence, wrongStep: 4, boards: [board(0, 7), board(4, 0)] };
    const page = await visit(pageOf("fishing", "2 2 1\n2 2 0 1 7\n", { own }));
    expect(await stepOf(page)).toBe(4);
    expect(await textOf(page, ".mistaken h2, .told")).toBe(
      "<b>a</b>[1][1] is 0 and should be 7.\n✕ Your program: <b>a</b>",
    );
    expect(await textOf(page, ".told code")).toBe("<b>a</b>[1][1]");
    expect(await textOf(page, ".mistaken .status")).toBe("1 cell wrong");
    await press(page, "ArrowLeft");
    await soon(() => textOf(page, ".mistaken .status")).toBe("All cells right");

    await page.locator("textarea").fill("2 2 0\n");
    await soon(() => page.locator(".run").count()).toBe(1);
    await press(page, "Control+z");
    await soon(() => page.locator(".run").count()).toBe(2);
  });

  test("lists the mistaken run's own events", async () => {
    const mistake = [{ id: "ghost-blocker", variant: "always" }];
    const page = await visit(pageOf("rut", undefined, { mistake }));
    expect(await answers(page)).toEqual(["5 3 Infinity Infinity 2 5", "5 3 7 Infinity 2 5"]);
    await press(page, "Home");
    await click(page, "Mistaken");
    await page
      .locator(".event-page")
      .getByText(/cow 3 is stopped/)
      .click();
    await soon(() => textOf(page, ".mistaken .clock")).toBe("Hour 7");
  });

  test("after a choice in a menu, the playing keys still play", async () => {
    const page = await visit(pageOf("fishing"));
    const menu = page.getByLabel("Mistake", { exact: true });
    await menu.focus();
    await menu.selectOption("catches-whole-column");
    await soon(() => answers(page)).toHaveLength(2);
    await press(page, "End");
    await soon(() => stepOf(page)).toBe(24);
    await press(page, "Home Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    expect(await menu.inputValue()).toBe("catches-whole-column");
  });

  test("a scene that throws at one step costs only its panel, and only there", async () => {
    const page = await visit(pageOf("fishing"));
    const breakPainting = (isBroken: boolean) =>
      page.locator(".board canvas").evaluateAll((_, broken) => {
        const { prototype } = CanvasRenderingContext2D;
        if (!broken) return void (prototype.fillText = Reflect.get(window, "fillText"));
        Reflect.set(window, "fillText", Reflect.get(prototype, "fillText"));
        prototype.fillText = () => {
          throw new Error("No such shark");
        };
      }, isBroken);
    await breakPainting(true);
    await press(page, "ArrowRight");
    await soon(() => textOf(page, ".stage [role=alert]")).toMatch(
      /bug in gridtrace.*No such shark/,
    );
    await breakPainting(false);
    await press(page, "ArrowRight");
    await soon(() => textOf(page, ".phases [aria-current]")).toBe("catch");
  });

  test("a scene that throws at every step while playing leaves the page whole", async () => {
    const page = await visit(pageOf("fishing"));
    // Captions are the only part of the page that looks for `true` in a list.
    await page.evaluate(() => {
      const indexOf = Reflect.get(Array.prototype, "indexOf");
      Reflect.set(window, "isBroken", true);
      Reflect.set(Array.prototype, "indexOf", function (this: unknown[], ...args) {
        if (args[0] === true && Reflect.get(window, "isBroken")) throw new Error("No such step");
        return indexOf.apply(this, args);
      });
    });
    await press(page, "] ] ] Space");
    await soon(() => stepOf(page)).toBe(24);
    expect(await textOf(page, ".stage [role=alert]")).toContain("bug in gridtrace");
    await page.evaluate(() => Reflect.set(window, "isBroken", false));
    await press(page, "Home");
    await soon(() => textOf(page, ".clock")).toBe("Start");
  });

  test("a mistaken run that crashes says so, and plays to the end", async () => {
    const mistake = [{ id: "wraps-once", variant: "usual" }];
    const page = await visit(pageOf("fireballs", "4 1 1\n1 1 1 5 0\n", { mistake }));
    expect(await textOf(page, ".mistaken :is(.failure, .clock, .caption p)")).toBe(
      "crashes\nRound 1\nThe program crashes here, and gives no answer.",
    );
    await press(page, "] ] ] Space");
    await soon(() => textOf(page, ".mistaken .caption p")).toMatch(/^This run has crashed/);
  });

  test("says when a mistake does no harm, and finds an input where it does", async () => {
    const mistake = [{ id: "catches-whole-column", variant: "all" }];
    const page = await visit(pageOf("fishing", "2 2 0\n", { mistake }));
    expect(await textOf(page, ".verdict")).toContain("no difference");
    await click(page, "Find an input that it gets wrong");
    await soon(async () => new Set(await answers(page)).size).toBe(2);
  });
});
