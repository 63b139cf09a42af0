import type { TurnAndLine } from "../../../problem/paired-runs.js";
import { withParticle } from "../../../support/korean.js";

/** As many as the fields of a record that are compared. */
const ORDINALS = {
  en: ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"],
  ko: ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟"],
};

const en = {
  when({ turn, line, isBetweenTurns }: TurnAndLine): string {
    if (!isBetweenTurns) return `In turn ${turn}, at line ${line}`;
    return `${turn === 0 ? "Before the first turn" : `After turn ${turn}`} of the loop at line ${line}`;
  },
  differs: (when: string, own: string, actual: string, reference: string, value: string): string =>
    `${when}, \`${own}\` is ${actual} here; the reference's \`${reference}\` is ${value}.`,
  inOwnCodes: (expected: string): string =>
    `The two use different codes, and yours should be ${expected}.`,
  value: (actual: number, expected: number): string =>
    `Yours should be ${expected}, not ${actual}.`,
  field: (at: number, actual: number, expected: number): string =>
    `The ${ORDINALS.en[at]} value in yours should be ${expected}, not ${actual}.`,
  sum: (actual: number, expected: number): string =>
    `Your values add up to ${actual}, but should add up to ${expected}.`,
  count: (actual: number, expected: number): string =>
    `The number of items is ${actual}, and should be ${expected}.`,
};

const ko = {
  when({ turn, line, isBetweenTurns }) {
    if (!isBetweenTurns) return `${turn}번째 턴의 ${line}번 줄에서`;
    return `${line}번 줄 반복문의 ${turn === 0 ? "첫 턴이 시작되기 전" : `${turn}번째 턴이 끝난 후`}`;
  },
  differs: (when, own, actual, reference, value) =>
    `${when} 내 코드의 \`${own}\` 값은 ${actual}이고, 정답 코드의 \`${reference}\` 값은 ${value}입니다.`,
  inOwnCodes: (expected) =>
    `두 코드는 값을 나타내는 방식이 다르며, 내 코드에서의 올바른 값은 ${expected}입니다.`,
  value: (actual, expected) => `내 코드의 값은 ${correctionInKorean(actual, expected)}`,
  field: (at, actual, expected) =>
    `내 코드의 ${ORDINALS.ko[at]} 번째 값은 ${correctionInKorean(actual, expected)}`,
  sum: (actual, expected) => `값의 합이 ${actual}인데, 올바른 합은 ${expected}입니다.`,
  count: (actual, expected) => `항목이 ${actual}개인데, ${expected}개여야 합니다.`,
} satisfies typeof en;

function correctionInKorean(actual: number, expected: number): string {
  return `${withParticle(actual, "이/가")} 아니라 ${withParticle(expected, "이/가")} 되어야 합니다.`;
}

export const messages = { en, ko };
