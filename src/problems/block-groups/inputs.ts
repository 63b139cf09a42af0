import { boundary, crowded, directed, familiesOf, heavy } from "../../problem/kit/families.js";
import { play, weighted, type Family, type Recipes } from "../../problem/kit/index.js";
import { layout, type BlockGroupsInput } from "./layout.js";
import type { StackRules, StackSimulation } from "./rules.js";

export const samples = [
  "5 3\n2 2 -1 3 1\n3 3 2 0 -1\n0 0 0 1 2\n-1 3 1 3 2\n0 3 2 2 1\n",
  "6 4\n2 3 1 0 -1 2\n2 -1 4 1 3 3\n3 0 4 2 2 1\n-1 4 -1 2 3 4\n3 -1 4 2 0 3\n1 2 2 2 2 1\n",
  "4 3\n1 1 1 3\n3 2 3 3\n1 2 -1 3\n-1 -1 1 1\n",
];

const MIXED = { colours: 4, blocks: weighted({ "-1": 2, 0: 3, 1: 3, 2: 3, 3: 3, 4: 1 }) };
const MUCH_BLACK = weighted({ "-1": 5, 0: 3, 1: 3, 2: 1, 5: 3 });
const MUCH_RAINBOW = weighted({ "-1": 3, 0: 8, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1 });

/** By chance, the score seldom depends on who wins a tie. */
function dependsOnTies(simulation: StackSimulation, input: BlockGroupsInput): boolean {
  const { rules } = simulation;
  const reversed: StackRules = {
    ...rules,
    winsTie: (anchor, earlier, grid) => rules.winsTie(earlier, anchor, grid),
  };
  return play(simulation, input, rules).answer !== play(simulation, input, reversed).answer;
}

const recipes = {
  crowded: crowded({ size: [1, 4], colours: [1, 3] }),
  mixed: crowded({ ...MIXED, size: [5, 9] }),
  ledges: boundary({ size: [3, 8], colours: 5, blocks: MUCH_BLACK }),
  rainbows: boundary({ size: [2, 7], colours: 5, blocks: MUCH_RAINBOW }),
  largest: heavy({ size: 20, colours: 5 }),
  "small-groups": heavy({ size: 20, colours: 5, blocks: [1, 5] }),
  "one-group": heavy({ size: 20, colours: 2, blocks: weighted({ 0: 30, 1: 30, 2: 1 }) }),
} satisfies Recipes<BlockGroupsInput>;

export function familiesFor(simulation: StackSimulation): Family<BlockGroupsInput>[] {
  const prefer = (input: BlockGroupsInput): boolean => dependsOnTies(simulation, input);
  const ties = directed<BlockGroupsInput>({ ...MIXED, size: [3, 6] }, { prefer });
  return familiesOf(
    layout,
    { ties, ...recipes },
    {
      ties: ["Ties that change the score", "우선순위에 따라 점수가 갈리는 격자"],
      crowded: ["Tiny boards of few colours", "색이 적은 아주 작은 격자"],
      mixed: ["Many rounds, with rainbows", "무지개 블록이 섞인 긴 게임"],
      ledges: ["Black blocks over gaps", "공중에 뜬 검은색 블록"],
      rainbows: ["Mostly rainbows", "대부분 무지개 블록인 격자"],
      largest: ["The largest board, with any blocks", "무작위로 채운 가장 큰 격자"],
      "small-groups": ["The most groups and rounds", "그룹과 턴이 가장 많은 격자"],
      "one-group": ["One group over most of the board", "격자를 거의 덮는 그룹"],
    },
  );
}
