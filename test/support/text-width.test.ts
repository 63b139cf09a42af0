// suite: quick
import { expect, test } from "vitest";
import { truncate, widthOf, wrap } from "../../src/support/text-width.js";

const red = (text: string) => `\x1b[31m${text}\x1b[0m`;

test.each([
  ["a.cpp", 5],
  ["✗ 낚시왕", 8],
  ["낚시왕.py".normalize("NFD"), 9],
  [red("상어"), 4],
])("%j takes %i columns", (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test.each([
  ["abcde", 5, "abcde"],
  ["abcdef", 5, "abcd…"],
  ["가나다라", 6, "가나…"],
  [red("abcdef"), 4, red("abc…")],
  ["abc", 0, ""],
])("%j is cut to %i columns", (text, width, cut) => {
  expect(truncate(text, width)).toBe(cut);
});

test("Hangul wraps by its width", () => {
  expect(wrap("상어가 먹이를 먹는다", 13)).toEqual(["상어가 먹이를", "먹는다"]);
});
