import { withParticle } from "../../../support/korean.js";
import { capitalised } from "../../../support/sentence.js";

const en = {
  afterInput: "just after the input is read",
  afterTurn: (clock: string): string => `after ${clock.toLowerCase()}`,
  inTurn: (clock: string, phase: string): string => `${phase} in ${clock.toLowerCase()}`,
  stopped: (when: string): string => `the program stops too soon: ${when}`,
  standsStill: (when: string): string => `the board stops changing too soon: ${when}`,
  is: (cell: string, value: string): string => `\`${cell}\` is ${value}`,
  has: (variable: string, row: number, column: number, value: string = "nothing"): string =>
    `\`${variable}\` has ${value} at (${row}, ${column})`,
  shouldBe: (value: string): string => ` and should be ${value}.`,
  shouldBeEmpty: ", but there should be nothing there.",
  shouldNotBeEmpty: ", but there should be something there.",
  shouldHold: (cells: string, expected: number, actual: number | undefined): string =>
    `. The board holds ${cells}, and that cell should hold ${expected}${actual === undefined ? "" : `, not ${actual}`}.`,
  sentence: (when: string, state: string, due: string): string =>
    `${capitalised(when)}, ${state}${due}`,

  lines: (ranges: readonly string[]): string =>
    `${/^\d+$/.test(ranges.join()) ? "line" : "lines"} ${listed(ranges)}`,
  partsOfLines: (ranges: readonly string[]): string => `parts of lines ${listed(ranges)}`,
  ranSince: (line: number, lines: string): string =>
    `It was still right at line ${line}; ${lines} ran since.`,
  ranUntilThen: (lines: string): string => `${capitalised(lines)} had run by then.`,
};

function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export type Messages = typeof en;

const ko = {
  afterInput: "입력을 읽은 직후",
  afterTurn: (clock) => `${clock} 종료 후`,
  inTurn: (clock, phase) => `${clock}, ${phase}`,
  stopped: (when) => `프로그램이 너무 일찍 멈춥니다. ${when}`,
  standsStill: (when) => `격자가 더 바뀌어야 하는데 그대로입니다. ${when}`,
  is: (cell, value) => `\`${cell}\`의 값은 ${value}입니다.`,
  has: (variable, row, column, value) =>
    value === undefined
      ? `\`${variable}\`의 (${row}, ${column}) 위치에는 아무것도 없습니다.`
      : `\`${variable}\`의 (${row}, ${column}) 위치에 있는 것은 ${value}입니다.`,
  shouldBe: (value) => `올바른 값은 ${value}입니다.`,
  shouldBeEmpty: "이 칸은 비어 있어야 합니다.",
  shouldNotBeEmpty: "이 칸은 비어 있으면 안 됩니다.",
  shouldHold: (cells, expected, actual) =>
    `이 칸의 ${withParticle(cells, "은/는")} ${actual === undefined ? "" : `${withParticle(actual, "이/가")} 아니라 `}${withParticle(expected, "이/가")} 되어야 합니다.`,
  sentence: (when, state, due) => `${when} ${state} ${due}`,

  lines: (ranges) => `${ranges.join(", ")}번 줄이`,
  partsOfLines: (ranges) => `${ranges.join(", ")}번 줄의 일부가`,
  ranSince: (line, lines) => `${line}번 줄에서는 아직 맞았고, 그 뒤로 ${lines} 실행됐습니다.`,
  ranUntilThen: (lines) => `그때까지 ${lines} 실행됐습니다.`,
} satisfies Messages;

export const messages = { en, ko };
