import { flood, type Mistakes } from "../../problem/kit/index.js";
import { BLACK, RAINBOW } from "./layout.js";
import type { Stack, StackRules } from "./rules.js";

const firstCell = (cells: readonly number[]): number => Math.min(...cells);

/** The group is searched from each of its coloured blocks, and the largest anchor counts. */
function diagonalAnchor(cells: readonly number[], { grid, blocks }: Stack): number {
  const isAboveLeft = (cell: number, anchor: number): boolean =>
    cell % grid.columns < anchor % grid.columns && cell < anchor - (anchor % grid.columns);
  const anchorFrom = (start: number): number =>
    flood(grid, start, new Uint8Array(grid.size), (to) => cells.includes(to)).reduce(
      (anchor, cell) => (isAboveLeft(cell, anchor) ? cell : anchor),
    );
  return Math.max(...cells.filter((cell) => blocks[cell] !== RAINBOW).map(anchorFrom));
}

const mistakesInGroups: Mistakes<StackRules> = {
  "hangs-without-blocks": {
    en: `Fails when no coloured block is left
      The program gives no answer once no coloured block is left.
      Look at what the test for the end does when the search finds nothing at all.`,
    ko: `일반 블록이 없으면 실패함
      일반 블록이 하나도 남지 않으면 답을 내지 못합니다.
      탐색에서 아무것도 찾지 못했을 때 종료 조건이 어떻게 되는지 살펴보세요.`,
    change: { withoutBlocks: "timed-out" },
    forms: { crash: { en: "it crashes", ko: "런타임 에러", change: { withoutBlocks: "crashed" } } },
  },
  "rainbow-stays-visited": {
    en: `A rainbow serves only one group
      A rainbow that touches several groups counts for only one of them.
      Look at whether the marks on rainbows are cleared after each search.`,
    ko: `무지개 블록이 한 그룹에만 들어감
      여러 그룹에 닿아 있는 무지개 블록이 그중 한 그룹에만 들어갑니다.
      그룹 하나를 찾은 뒤 무지개 블록의 방문 표시를 되돌리는지 살펴보세요.`,
    change: { sharesRainbows: false },
  },
  "rainbow-only-group": {
    en: `Rainbows alone form a group
      Rainbows with no coloured block among them are removed for a score.
      Look at the cells from which a search may start.`,
    ko: `무지개 블록만으로 그룹을 만듦
      일반 블록 없이 무지개 블록만 모여 있어도 제거하고 점수를 얻습니다.
      어떤 칸에서 탐색을 시작하는지 살펴보세요.`,
    change: { leastColour: RAINBOW },
  },
  "start-block-left-out": {
    en: `A group is one block short
      One of a group's blocks is not counted and not removed.
      Look at whether the block where the search starts is put in the group.`,
    ko: `그룹에서 블록 하나가 빠짐
      그룹의 블록 하나를 세지도 제거하지도 않습니다.
      탐색 전에 시작 칸을 그룹 목록에 넣는지 살펴보세요.`,
    change: { members: (found) => found.slice(1) },
  },
  "lone-block-scores": {
    en: `A lone block scores
      A board with no group can still score, for a single block.
      Look at whether the size is tested before the first removal.`,
    ko: `블록 하나도 점수가 됨
      그룹이 하나도 없는 격자에서도 블록 하나로 점수를 얻습니다.
      처음 제거하기 전에도 그룹의 크기를 검사하는지 살펴보세요.`,
    change: { isGroup: ({ cells }, round) => cells.length >= (round === 1 ? 1 : 2) },
  },
  "needs-two-coloured": {
    en: `Misses a group with one coloured block
      One coloured block with rainbows does not count as a group.
      Look at whether rainbows count toward the minimum size.`,
    ko: `일반 블록이 하나인 그룹을 놓침
      일반 블록 하나와 무지개 블록으로 된 그룹을 그룹으로 보지 않습니다.
      크기가 2 이상인지 볼 때 무지개 블록도 세는지 살펴보세요.`,
    change: { isGroup: ({ cells, rainbows }) => cells.length - rainbows >= 2 },
  },
};

const mistakesInTies: Mistakes<StackRules> = {
  "rainbows-not-counted": {
    en: `More rainbows do not win a tie
      Of equally large groups, one with fewer rainbows can be picked.
      Look at what is compared after the size, and then at whether any block may act as the anchor.`,
    ko: `무지개 블록이 많은 그룹을 놓침
      크기가 같은 그룹 가운데 무지개 블록이 더 적은 것을 고르기도 합니다.
      크기 다음에 무엇을 비교하는지, 아무 블록이나 기준 블록이 되지는 않는지 살펴보세요.`,
    change: { weightOfRainbow: 0, anchorOf: (cells) => Math.max(...cells) },
    forms: {
      "true-anchor": {
        en: "the anchor is right",
        ko: "기준 블록은 맞음",
        change: { weightOfRainbow: 0 },
      },
    },
  },
  "anchor-may-be-rainbow": {
    en: `A rainbow's position decides a tie
      Tied groups are ranked by their first block in reading order, even if that is a rainbow.
      Look at which blocks take part when the anchor is chosen.`,
    ko: `무지개 블록의 위치로 우선순위가 정해짐
      조건이 같은 그룹을, 무지개 블록까지 포함해 행과 열이 가장 작은 블록으로 비교한 결과가 나옵니다.
      기준 블록을 고를 때 무지개 블록을 빼는지 살펴보세요.`,
    change: { anchorOf: firstCell },
    forms: {
      "later-wins": {
        en: "of two groups with one anchor, the later wins",
        ko: "기준 블록이 같으면 나중 그룹을 고름",
        change: { anchorOf: firstCell, winsTie: (anchor, earlier) => anchor >= earlier },
      },
    },
  },
  "anchor-is-last-block": {
    en: `A group's last block decides a tie
      Tied groups are ranked by their last coloured block in reading order, not by their first.
      Look at how the anchor is chosen, and whether a group is searched again from its other blocks.`,
    ko: `마지막 블록의 위치로 우선순위가 정해짐
      조건이 같은 그룹을, 행과 열이 가장 작은 일반 블록이 아니라 가장 큰 것으로 비교한 결과가 나옵니다.
      기준 블록을 고르는 곳과, 같은 그룹을 다른 칸에서 또 탐색하는지 살펴보세요.`,
    change: {
      anchorOf: (cells, { blocks }) => Math.max(...cells.filter((at) => blocks[at] !== RAINBOW)),
    },
  },
  "anchor-wrong": {
    en: `The wrong block decides a tie
      Tied groups are not always ranked by their topmost, and then leftmost, coloured block.
      Look at how the anchor is chosen: the column matters only between equal rows.`,
    ko: `엉뚱한 블록의 위치로 우선순위가 정해짐
      조건이 같은 그룹을, 가장 위의 가장 왼쪽 일반 블록이 아닌 블록으로 비교하기도 합니다.
      기준 블록을 고르는 조건식을 살펴보세요. 열은 행이 같을 때만 비교해야 합니다.`,
    change: { anchorOf: diagonalAnchor },
  },
  "first-group-wins-tie": {
    en: `Ties go to the upper group
      Of groups with as many blocks and rainbows, one whose anchor comes earlier is picked, not the last.
      Look at what happens when a later group ties with the best so far.`,
    ko: `조건이 같으면 위쪽 그룹을 고름
      크기와 무지개 블록 수가 같으면 기준 블록의 행과 열이 더 작은 그룹을 고릅니다.
      나중에 찾은 그룹이 지금까지 고른 그룹과 조건이 같을 때 어떻게 하는지 살펴보세요.`,
    change: { winsTie: (anchor, earlier) => anchor < earlier },
  },
  "tie-smallest-column": {
    en: `Ties in one row go to the left
      Of tied groups whose anchors share a row, the rightmost is not always picked.
      Look at the last comparison between two groups.`,
    ko: `행까지 같으면 왼쪽 그룹을 고름
      기준 블록의 행까지 같을 때 가장 오른쪽이 아닌 그룹을 고르기도 합니다.
      두 그룹을 비교하는 마지막 조건을 살펴보세요.`,
    change: { winsTie: (one, other, grid) => grid.placeOf(one).row > grid.placeOf(other).row },
  },
  "tie-column-first": {
    en: `Ties go by column before row
      Of tied groups, one whose anchor is further right can beat one whose anchor is lower.
      Look at which coordinate is the row.`,
    ko: `행보다 열이 우선함
      조건이 같을 때, 기준 블록이 더 아래인 그룹 대신 더 오른쪽인 그룹을 고르기도 합니다.
      두 좌표 중 어느 쪽이 행인지 살펴보세요.`,
    change: {
      winsTie: (one, other, { columns }) =>
        ((one % columns) - (other % columns) || one - other) > 0,
    },
  },
};

const mistakesInMoves: Mistakes<StackRules> = {
  "rainbow-does-not-fall": {
    en: `Rainbows do not fall
      Rainbows stay in the air, as black blocks do.
      Look at how gravity treats the value 0.`,
    ko: `무지개 블록이 떨어지지 않음
      무지개 블록이 검은색 블록처럼 공중에 남습니다.
      중력을 적용할 때 0을 어떻게 다루는지 살펴보세요.`,
    change: { isFixed: (block) => block === BLACK || block === RAINBOW },
  },
  "turns-clockwise": {
    en: `Turns the wrong way
      The board turns clockwise.
      The right column must become the top row: look at the indices of the turn.`,
    ko: `반대 방향으로 회전함
      격자를 시계 방향으로 돌립니다.
      맨 오른쪽 열이 맨 윗줄이 되어야 합니다. 회전할 때의 인덱스를 살펴보세요.`,
    change: { isClockwise: true },
  },
};

export const mistakes = { ...mistakesInGroups, ...mistakesInTies, ...mistakesInMoves };
export const mistakesBesideTies = { ...mistakesInGroups, ...mistakesInMoves };
