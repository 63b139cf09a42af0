import { amount, defineSimulation, GLYPHS } from "../../problem/kit/index.js";
import type { Figure, Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { layout } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { countOf, simulation, type Forest, type ForestEvent } from "./rules.js";
import { en, ko } from "./words.js";

const TREE = {
  path: "M-7 46L-7 30C-48 32 -46 -8 -28 -16C-30 -52 30 -52 28 -16C46 -8 48 32 7 30L7 46Z",
  sign: "T",
};

const FOOD = { ...GLYPHS.square, sign: "f" };

/** With more ages than this in a cell, one tree stands for them all. */
const MOST_AGES = 4;

function* figures({ trees, food, dead }: Forest): Generator<Figure> {
  for (const [cell, cohorts] of trees.entries()) {
    const shown = cohorts.length > MOST_AGES ? [{ age: 0, count: countOf(cohorts) }] : cohorts;
    for (const [rank, { age, count }] of shown.entries()) {
      const tree = { cell, glyph: TREE, tone: "good", label: age || undefined } as const;
      yield { ...tree, id: `${cell} ${rank}`, scale: 0.8, note: count > 1 ? count : undefined };
    }
    if (dead[cell] > 0) yield { id: `${cell} dead`, cell, glyph: GLYPHS.cross, tone: "bad" };
    if (shown.length + dead[cell] === 0) continue;
    // The trees hide the cell's own label.
    yield {
      id: cell,
      cell,
      glyph: FOOD,
      tone: "secondary",
      label: food[cell],
      isBadge: true,
    };
  }
}

const look: Look<Forest, ForestEvent> = {
  grid: ({ grid }) => grid,
  fill({ food, trees, dead }, cell) {
    const shade = amount(food[cell], 200, "secondary");
    return shade && trees[cell].length + dead[cell] > 0 ? { ...shade, label: undefined } : shade;
  },
  figures,
  effects(event) {
    if (event.kind === "compost") return [{ outline: [event.at], tone: "bad" }];
    if (event.kind !== "breed") return [];
    return event.to.map((to) => ({ path: [event.at, to], tone: "good" }));
  },
  legend: {
    food: { tone: "secondary", sample: "area" },
    foodUnder: { tone: "secondary", sample: FOOD },
    tree: { tone: "good", sample: TREE },
    many: { tone: "good", sample: "note" },
    dead: { tone: "bad", sample: GLYPHS.cross },
    compost: { tone: "bad", sample: "outline" },
  },
};

export const trees = defineSimulation({
  ...simulation,
  id: "trees",
  unit: "year",
  judgeLimits: {
    seconds: 0.3,
    megabytes: 512,
    judge: BAEKJOON,
    exactSeconds: { python: 1.3, pypy: 1.3 },
  },
  layout,
  samples,
  families,
  mistakes,
  look,
  sampleToOpen: 4,
  words: { en, ko },
  board: ({ food }) => food,
  cellsHold: { en: "amounts of food", ko: "양분의 양" },
  otherBoards: [
    { en: "counts of trees", ko: "나무의 수", of: ({ trees }) => trees.map(countOf) },
    {
      en: "sums of ages",
      ko: "나이의 합",
      of: ({ trees }) =>
        trees.map((cohorts) => cohorts.reduce((sum, { age, count }) => sum + age * count, 0)),
    },
  ],
  afterPhase: {
    spring: { en: "after spring", ko: "봄이 지난 후" },
    summer: { en: "after summer", ko: "여름이 지난 후" },
    autumn: { en: "after autumn", ko: "가을이 지난 후" },
    winter: { en: "after winter", ko: "겨울이 지난 후" },
  },
  cost: ({ header }) => 10 * header.size ** 2 * header.years + header.trees,
  situations: {
    events: {
      // A sapling dies too, though it leaves no food.
      compost: (event) => event.kind === "feed" && event.died > 0,
      "some-starve": (event) => event.kind === "feed" && event.grown > 0 && event.died > 0,
      "mixed-ages": (event) => event.kind === "feed" && event.ages > 1,
      "exactly-enough": (event) => event.kind === "feed" && event.food === 0,
    },
    inputs: {
      "several-years": ({ header }) => header.years > 1,
      "several-trees": ({ header }) => header.trees > 1,
    },
  },
});
