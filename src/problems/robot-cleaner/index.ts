import { defineSimulation, GLYPHS, WALL } from "../../problem/kit/index.js";
import type { Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { FLOOR, layout } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { rules, simulation, type Room, type RoomEvent } from "./rules.js";
import { en, ko } from "./words.js";

const DIRT = { tone: "secondary", strength: 0.35, sign: "~" } as const;

const look: Look<Room, RoomEvent> = {
  grid: ({ grid }) => grid,
  fill: ({ cells }, cell) => [DIRT, WALL].at(cells[cell]),
  figures: ({ at, way: { heading } }) => [
    { id: 0, cell: at, glyph: GLYPHS.pointer, tone: "primary", heading },
  ],
  effects(event) {
    if (event.kind === "stop") return [{ outline: [event.behind], tone: "bad" }];
    return event.kind === "clean" ? [] : [{ path: [event.from, event.to], tone: "primary" }];
  },
  legend: {
    robot: { tone: "primary", sample: GLYPHS.pointer },
    dirty: { tone: DIRT.tone, sample: "area", sign: DIRT.sign },
    wall: { tone: WALL.tone, sample: "area", sign: WALL.sign },
    behind: { tone: "bad", sample: "outline" },
  },
};

export const robotCleaner = defineSimulation({
  ...simulation,
  id: "robot-cleaner",
  unit: "round",
  judgeLimits: { seconds: 2, megabytes: 512, judge: BAEKJOON },
  layout,
  samples,
  families,
  mistakes,
  look,
  sampleToOpen: 1,
  words: { en, ko },
  board: ({ cells }) => cells,
  afterPhase: {
    clean: { en: "after the cleaning", ko: "청소한 후" },
    move: { en: "after the move", ko: "이동한 후" },
  },
  cost: (input) => 2 * simulation.turns(input, rules),
  situations: {
    events: { "full-circle": (event) => event.kind === "advance" && event.quarters === 4 },
    inputs: {
      "east-west": ({ header }) => header.heading % 2 === 1,
      "not-north": ({ header }) => header.heading !== 0,
      "dirt-left": ({ body }, count) => count < body.cells.filter((cell) => cell === FLOOR).length,
      oblong: ({ header }) => header.rows !== header.columns,
    },
  },
});
