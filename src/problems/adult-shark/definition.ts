import { endOf, GLYPHS, type Look } from "../../problem/kit/index.js";
import type { SimulationDefinition } from "../../problem/kit/definition.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { layout, WAYS, type AdultSharkInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { scentAt, simulation, type Sea, type SeaEvent, type SeaRules } from "./rules.js";
import { en, ko } from "./words.js";

const SHARK = { glyph: GLYPHS.fish, tone: "primary" } as const;

const look: Look<Sea, SeaEvent> = {
  grid: ({ grid }) => grid,
  fill(sea, cell) {
    const left = scentAt(sea, cell);
    if (left === 0) return undefined;
    const isCovered = sea.sharks.some((shark) => shark.cell === cell);
    const label = isCovered ? undefined : `${sea.owners[cell]}:${left}`;
    return { tone: "secondary", strength: 0.1 + 0.35 * Math.min(1, left / sea.lifetime), label };
  },
  figures: ({ sharks }) =>
    sharks.map(({ number, cell, heading }) => {
      return { ...SHARK, id: number, cell, label: number, heading: WAYS[heading].heading };
    }),
  effects(event) {
    if (event.kind === "move") return [{ path: event.path }];
    return event.kind === "expel" ? [{ outline: [event.at], tone: "bad" }] : [];
  },
  legend: {
    shark: { tone: SHARK.tone, sample: SHARK.glyph, heading: "right" },
    scent: { tone: "secondary", sample: "area" },
    meeting: { tone: "bad", sample: "outline" },
  },
};

const scents = (sea: Sea): number[] => sea.grid.cells.map((cell) => scentAt(sea, cell));
const owners = (sea: Sea): number[] => scents(sea).map((left, cell) => left && sea.owners[cell]);

/** Codetree's variant builds on it too. */
export const definition: SimulationDefinition<AdultSharkInput, Sea, SeaRules, SeaEvent> = {
  ...simulation,
  id: "adult-shark",
  unit: "second",
  judgeLimits: { seconds: 1, megabytes: 512, judge: BAEKJOON },
  layout,
  samples,
  families,
  mistakes,
  look,
  words: { en, ko },
  board({ grid, sharks }) {
    const cells = new Int32Array(grid.size);
    for (const { cell, number } of sharks) cells[cell] ||= number;
    return cells;
  },
  cellsHold: { en: "shark numbers", ko: "상어 번호" },
  otherBoards: [
    { en: "scents' owners", ko: "냄새의 주인", of: owners },
    { en: "scents' seconds", ko: "냄새의 남은 시간", of: scents },
  ],
  afterPhase: {
    move: { en: "after the move", ko: "이동한 후" },
    meet: { en: "after the collisions", ko: "충돌을 처리한 후" },
    scent: { en: "after the scents are updated", ko: "냄새를 갱신한 후" },
  },
  cost: ({ header }) => 4000 * header.sharks,
  situations: {
    events: { "own-scent": (event) => event.kind === "move" && event.isOwn },
    inputs: {
      "at-the-limit": (input) => endOf(simulation, input, 1001) >= 1000,
      "three-sharks": ({ header }) => header.sharks > 2,
      endless: (_input, second) => second < 0,
    },
  },
};
