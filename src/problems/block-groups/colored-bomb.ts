import { defineSimulation, play, type Mistakes } from "../../problem/kit/index.js";
import { definition } from "./definition.js";
import { familiesFor } from "./inputs.js";
import { RAINBOW } from "./layout.js";
import { mistakesBesideTies } from "./mistakes.js";
import { rules as contestRules, simulationOf, type Stack, type StackRules } from "./rules.js";
import { englishWords, koreanWords, type StackWords } from "./words.js";

const colouredOf = (cells: readonly number[], { blocks }: Stack): number[] =>
  cells.filter((cell) => blocks[cell] !== RAINBOW);

const winsTie: StackRules["winsTie"] = (anchor, earlier, grid) => {
  const rowsLower = grid.placeOf(anchor).row - grid.placeOf(earlier).row;
  return rowsLower > 0 || (rowsLower === 0 && anchor < earlier);
};

const rules: StackRules = {
  ...contestRules,
  weightOfRainbow: -1,
  anchorOf: (cells, stack) =>
    colouredOf(cells, stack).reduce((best, cell) =>
      winsTie(cell, best, stack.grid) ? cell : best,
    ),
  winsTie,
};

/** The lowest row and the leftmost column, even if no block of the group is in both. */
function cornerOf(cells: readonly number[], stack: Stack): number {
  const { columns } = stack.grid;
  const coloured = colouredOf(cells, stack);
  const row = Math.floor(Math.max(...coloured) / columns);
  const column = Math.min(...coloured.map((cell) => cell % columns));
  return row * columns + column;
}

const mistakes: Mistakes<StackRules> = {
  ...mistakesBesideTies,
  "more-rainbows-win": {
    en: `More rainbows win a tie
      Of equally large groups, the one with the most rainbows is picked, not the one with the fewest.
      Look at the direction of the comparison after the size.`,
    ko: `무지개 블록이 많은 그룹을 고름
      크기가 같은 그룹 가운데 무지개 블록이 가장 적은 것이 아니라 가장 많은 것을 고릅니다.
      크기 다음에 비교하는 조건의 부등호 방향을 살펴보세요.`,
    change: { weightOfRainbow: 1 },
  },
};

const simulation = simulationOf(rules);

/** Codetree's 색깔 폭탄, which settles a tie between groups in another way. */
export const coloredBomb = defineSimulation({
  ...definition,
  ...simulation,
  id: "colored-bomb",
  samples: ["4 3\n1 1 0 2\n3 -1 2 3\n3 3 1 2\n2 0 -1 2\n"],
  families: familiesFor(simulation),
  mistakes,
  isBeyondJudge: undefined,
  isDisputed: (input) =>
    play(simulation, input, rules).answer !==
    play(simulation, input, { ...rules, anchorOf: cornerOf }).answer,
  words: {
    en: fromCodetree(
      englishWords({
        anchor: "Its anchor is its coloured block with the largest row, then the smallest column.",
        order: "the fewest rainbows, then the largest anchor row, then the smallest anchor column",
        byRainbows: "It wins a tie by having fewer rainbows.",
        byAnchor: "It wins a tie by its anchor: lowest, then leftmost.",
      }),
      "Codetree's version of a Samsung problem",
      [
        "Codetree's bombs are called blocks here, its red bombs rainbows, and its stones black blocks.",
        "Codetree has also accepted an anchor column taken from any row of the group, so `check` tries no board on which that matters.",
        "The limits are those that accepted programs rely on, and the sample is our own.",
      ],
    ),
    ko: fromCodetree(
      koreanWords({
        anchor: "기준 블록은 그룹의 일반 블록 중 행이 가장 크고, 그중 열이 가장 작은 것입니다.",
        order: "무지개 블록이 적은 것, 기준 블록의 행이 큰 것, 열이 작은 것",
        byRainbows: "크기가 같은 그룹 중 무지개 블록이 가장 적습니다.",
        byAnchor: "동점인 그룹 중 기준 블록의 행이 가장 크고, 그중 열이 가장 작습니다.",
      }),
      "삼성 기출문제의 코드트리 버전",
      [
        "코드트리의 폭탄을 여기서는 블록, 빨간색 폭탄을 무지개 블록, 돌을 검은색 블록이라고 부릅니다.",
        "기준 블록의 열을 행과 상관없이 가장 작은 값으로 잡는 풀이도 코드트리에서 통과했으므로, `check`는 그 차이로 답이 달라지는 입력을 쓰지 않습니다.",
        "제한은 통과한 풀이들이 전제하는 범위이고, 예제는 직접 만든 것입니다.",
      ],
    ),
  },
});

function fromCodetree(words: StackWords, origin: string, open: string[]): StackWords {
  return { ...words, statement: { ...words.statement, origin, open } };
}
