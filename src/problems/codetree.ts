// Codetree hosts the same Samsung problems under other titles. A title is listed here only after
// three programs that Codetree accepted have passed under it.
import type { Problem } from "../problem/problem.js";
import { CATALOGUE, type CatalogueEntry } from "./catalogue.js";
import { CODETREE } from "./judges.js";

/** By the id of the problem that has the same rules and input. */
const SAME_RULES: Readonly<Record<string, string>> = {
  "baby-shark": "전투 로봇",
  fishing: "생명과학부 랩 인턴",
  fireballs: "원자 충돌",
  taxi: "자율주행 전기차",
  "robot-cleaner": "자율주행 자동차",
  population: "토스트 계란틀",
  trees: "바이러스 실험",
  dust: "시공의 돌풍",
  "new-game": "이상한 윷놀이",
};

const SITE = { en: "Codetree", ko: "코드트리" };

/** Each has an id of its own, since the same input has another answer there. */
const OTHER_RULES: readonly CatalogueEntry[] = [
  {
    id: "tree-tycoon",
    number: 21610,
    site: SITE,
    title: { en: "Tree Tycoon", ko: "나무 타이쿤" },
    load: async () => atCodetree((await import("./rain-clouds/tree-tycoon.js")).treeTycoon),
  },
  {
    id: "monopoly",
    number: 19237,
    site: SITE,
    title: { en: "Winner-Takes-All Monopoly", ko: "승자독식 모노폴리" },
    load: async () => atCodetree((await import("./adult-shark/monopoly.js")).monopoly),
  },
  {
    id: "colored-bomb",
    number: 21609,
    site: SITE,
    title: { en: "Colored Bomb", ko: "색깔 폭탄" },
    load: async () => atCodetree((await import("./block-groups/colored-bomb.js")).coloredBomb),
  },
];

/** Every name that a command takes. Under a title of Codetree's, a check has Codetree's limits. */
export const WITH_CODETREE: readonly CatalogueEntry[] = [
  ...CATALOGUE,
  ...OTHER_RULES,
  ...CATALOGUE.filter(({ id }) => id in SAME_RULES).map((entry) => ({
    ...entry,
    site: SITE,
    aliases: [SAME_RULES[entry.id]],
    load: async (): Promise<Problem> => atCodetree(await entry.load()),
  })),
];

/** One entry for each set of rules, for the page, where a judge's limits do not matter. */
export const BY_RULES: readonly CatalogueEntry[] = [
  ...CATALOGUE.map((entry) =>
    entry.id in SAME_RULES ? { ...entry, aliases: [SAME_RULES[entry.id]] } : entry,
  ),
  ...OTHER_RULES,
];

/** Codetree accepts programs that are far too slow for the contest's largest inputs. */
function atCodetree(problem: Problem): Problem {
  const { seconds, megabytes } = problem.judgeLimits;
  return {
    ...problem,
    judgeLimits: { seconds: Math.max(1, seconds), megabytes, judge: CODETREE },
    isLenientOnTime: true,
    diagnosing: { ...problem.diagnosing, growths: [] },
  };
}
