import { counted, grouped, placeName, withParticle, type Words } from "../../problem/kit/index.js";
import type { Stack, StackEvent, StackPhase } from "./rules.js";

export type StackWords = Words<Stack, StackEvent, StackPhase>;

/** How a tie between groups is settled, which is all that Codetree's variant changes. */
interface TieWords {
  readonly anchor: string;
  readonly order: string;
  readonly byRainbows: string;
  readonly byAnchor: string;
}

export const englishWords = (ties: TieWords): StackWords => ({
  statement: {
    setting: `An N by N board (row 1 is the top) is full of black, rainbow and coloured blocks. A group is two or more blocks joined by their sides: at least one of one colour, and any rainbows. ${ties.anchor} While there is a group:`,
    steps: [
      `Pick the group with the most blocks, then ${ties.order}.`,
      "Remove its B blocks, and score B squared.",
      "All but the black blocks fall, until they rest on a block or the floor.",
      "The whole board turns 90 degrees anticlockwise, and the blocks fall again.",
    ],
    input: "N M, then N rows of N blocks: -1 is black, 0 a rainbow, and 1 to M are colours.",
    output: "The total score.",
    open: [
      "A rainbow may be in groups of several colours at once. An empty cell joins nothing.",
      "The board may run out of coloured blocks, though the judge may not test that.",
    ],
  },
  clock: (round) => `Round ${round}`,
  phases: {
    pick: ["pick", "No group is picked."],
    remove: ["remove", "Nothing is removed."],
    fall: ["fall", "No block falls.", ({ length }) => `${length} blocks fall.`],
    rotate: ["turn", "The board does not turn."],
    settle: ["fall again", "No block falls.", ({ length }) => `${length} blocks fall.`],
  },
  events: {
    pick({ blocks, rainbows, anchor, tie, wonBy }) {
      const picked = `the largest group found is picked: ${counted(blocks, "block")} with ${counted(rainbows, "rainbow")}, and its anchor at ${placeName(anchor)}.`;
      if (tie === "none") return picked;
      if (wonBy === "rainbows") return `${picked} ${ties.byRainbows}`;
      if (wonBy === "anchor") return `${picked} ${ties.byAnchor}`;
      return `${picked} Another group is just as large.`;
    },
    remove: ({ blocks, score }) =>
      `removing ${counted(blocks, "block")} scores ${blocks} x ${blocks} = ${score}.`,
    fall: ({ from, to }) => `the block at ${placeName(from)} falls to ${placeName(to)}.`,
    rotate: ({ isClockwise }) =>
      `the board turns 90 degrees ${isClockwise ? "clockwise" : "anticlockwise"}.`,
    stop: () => "no group is found, and the game ends.",
  },
  opening: () => "Adjacent blocks of one colour form a group, and rainbows can join any group.",
  status: ({ score }) => `Score ${grouped(score)}`,
  answer: (score) => `The score is ${score}.`,
  legend: {
    colour: "coloured block",
    rainbow: "rainbow",
    black: "black: never falls",
    picked: "picked",
  },
  situations: {
    "no-colours-left": "no coloured block is left at the end",
    "anchor-decides": "two groups tie in blocks and in rainbows for the pick",
    tie: "two groups tie for the most blocks",
    "rainbow-falls": "a rainbow falls",
    "with-rainbow": "a group with a rainbow is picked",
    fall: "a block falls",
    "several-rounds": "two or more groups are removed",
    "no-group": "there is no group at all",
  },
});

export const koreanWords = (ties: TieWords): StackWords => ({
  statement: {
    setting: `N×N 격자(1행이 맨 위)가 검은색, 무지개, 일반 블록으로 차 있습니다. 블록 그룹은 상하좌우로 이어진 2개 이상의 블록으로, 한 가지 색의 일반 블록이 하나 이상 있고 무지개 블록은 몇 개든 들어갑니다. ${ties.anchor} 그룹이 있는 동안 다음을 반복합니다.`,
    steps: [
      `가장 큰 그룹을 고릅니다. 여럿이면 ${ties.order} 순입니다.`,
      "그 그룹의 블록 B개를 없애고 B×B점을 얻습니다.",
      "검은색을 뺀 모든 블록이 다른 블록이나 바닥에 닿을 때까지 떨어집니다.",
      "격자 전체가 반시계 방향으로 90도 돌고, 블록이 다시 떨어집니다.",
    ],
    input: "첫 줄에 N M, 이어서 N개의 줄에 블록 N개. -1은 검은색, 0은 무지개, 1~M은 색입니다.",
    output: "점수의 합.",
    open: [
      "무지개 블록은 색이 다른 여러 그룹에 동시에 속할 수 있습니다. 빈칸은 그룹을 잇지 않습니다.",
      "일반 블록이 하나도 남지 않을 수 있습니다. 채점 데이터에는 이런 경우가 없을 수도 있습니다.",
    ],
  },
  clock: (round) => `${round}번째 턴`,
  phases: {
    pick: ["그룹 선택", "고른 그룹이 없습니다."],
    remove: ["제거", "없어지는 블록이 없습니다."],
    fall: ["중력", "떨어지는 블록이 없습니다.", ({ length }) => `블록 ${length}개가 떨어집니다.`],
    rotate: ["회전", "격자가 그대로입니다."],
    settle: [
      "다시 중력",
      "떨어지는 블록이 없습니다.",
      (all) => `블록 ${all.length}개가 떨어집니다.`,
    ],
  },
  events: {
    pick({ blocks, rainbows, anchor, tie, wonBy }) {
      const picked = `찾은 그룹 중 가장 큰 것을 고릅니다(블록 ${blocks}개, 그중 무지개 ${rainbows}개, 기준 블록 ${placeName(anchor)}).`;
      if (tie === "none") return picked;
      if (wonBy === "rainbows") return `${picked} ${ties.byRainbows}`;
      if (wonBy === "anchor") return `${picked} ${ties.byAnchor}`;
      return `${picked} 크기가 같은 그룹이 더 있습니다.`;
    },
    remove: ({ blocks, score }) =>
      `블록 ${blocks}개를 없애고 ${blocks}×${blocks}=${score}점을 얻습니다.`,
    fall: ({ from, to }) =>
      `${placeName(from)}의 블록이 ${withParticle(placeName(to), "으로/로")} 떨어집니다.`,
    rotate: ({ isClockwise }) => `격자가 ${isClockwise ? "시계" : "반시계"} 방향으로 90도 돕니다.`,
    stop: () => "그룹을 찾지 못해 게임이 끝납니다.",
  },
  opening: () => "이웃한 같은 색 블록이 그룹이 되고, 무지개 블록은 어느 그룹에나 들어갑니다.",
  status: ({ score }) => `점수 ${grouped(score)}`,
  answer: (score) => `점수의 합은 ${score}입니다.`,
  legend: {
    colour: "일반 블록",
    rainbow: "무지개 블록",
    black: "검은색 블록",
    picked: "고른 그룹",
  },
  situations: {
    "no-colours-left": "끝에 일반 블록이 하나도 남지 않을",
    "anchor-decides": "고른 그룹과 크기도 무지개 블록 수도 같은 그룹이 있을",
    tie: "가장 큰 그룹이 여럿일",
    "rainbow-falls": "무지개 블록이 떨어질",
    "with-rainbow": "무지개 블록이 든 그룹을 고를",
    fall: "블록이 떨어질",
    "several-rounds": "그룹을 두 번 이상 제거할",
    "no-group": "그룹이 하나도 없을",
  },
});

export const en = englishWords({
  anchor: "Its anchor is its coloured block with the smallest row, then column.",
  order: "the most rainbows, then the largest anchor row, then the largest anchor column",
  byRainbows: "It wins a tie by having more rainbows.",
  byAnchor: "It wins a tie by its anchor: lowest, then rightmost.",
});

export const ko = koreanWords({
  anchor: "기준 블록은 그룹의 일반 블록 중 행, 그다음 열이 가장 작은 것입니다.",
  order: "무지개 블록이 많은 것, 기준 블록의 행이 큰 것, 열이 큰 것",
  byRainbows: "크기가 같은 그룹 중 무지개 블록이 가장 많습니다.",
  byAnchor: "동점인 그룹 중 기준 블록의 행, 열이 가장 큽니다.",
});
