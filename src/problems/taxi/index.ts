import { defineSimulation, GLYPHS, WALL as WALL_FILL } from "../../problem/kit/index.js";
import type { Figure, Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { layout, WALL, type TaxiInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { rules, simulation, type City, type CityEvent } from "./rules.js";
import { en, ko } from "./words.js";

const TAXI = { glyph: { ...GLYPHS.square, sign: "T" }, tone: "primary" } as const;
const PASSENGER = { glyph: { ...GLYPHS.disc, sign: "p" }, tone: "secondary" } as const;
const GOAL = { glyph: GLYPHS.diamond, tone: "good" } as const;

const look: Look<City, CityEvent> = {
  grid: ({ grid }) => grid,
  fill: ({ cells }, cell) => (cells[cell] === WALL ? WALL_FILL : undefined),
  *figures({ at, aboard, waiting, hasFailed }): Generator<Figure> {
    yield { ...TAXI, id: 0, cell: at, label: aboard?.number, tone: hasFailed ? "bad" : TAXI.tone };
    for (const { number, start } of waiting)
      yield { ...PASSENGER, id: number, cell: start, label: number };
    for (const { number: label, goal: cell } of aboard ? [aboard] : waiting)
      yield { ...GOAL, id: -label, cell, label, scale: aboard ? 1 : 0.7 };
  },
  *effects(event) {
    if (event.kind === "dry") yield { path: event.path, tone: "bad" };
    else if (event.kind !== "cut-off") yield { path: event.path, tone: TAXI.tone, mover: 0 };
    if (event.kind === "pickup") yield { outline: event.tied, tone: PASSENGER.tone };
  },
  legend: {
    taxi: { tone: TAXI.tone, sample: TAXI.glyph },
    passenger: { tone: PASSENGER.tone, sample: PASSENGER.glyph },
    goal: { tone: GOAL.tone, sample: GOAL.glyph },
    wall: { tone: WALL_FILL.tone, sample: "area", sign: WALL_FILL.sign },
    path: { tone: TAXI.tone, sample: "line" },
    tied: { tone: PASSENGER.tone, sample: "outline" },
  },
};

const goalIsAnothers = (end: "start" | "goal") => (input: TaxiInput) => {
  const { waiting } = simulation.start(input, rules);
  return waiting.some((one) => waiting.some((other) => other !== one && other[end] === one.goal));
};

export const taxi = defineSimulation({
  ...simulation,
  id: "taxi",
  unit: "ride",
  judgeLimits: { seconds: 1, megabytes: 512, judge: BAEKJOON, exactSeconds: {} },
  layout,
  samples,
  families,
  mistakes,
  look,
  words: { en, ko },
  board({ cells, waiting }) {
    const board = cells.slice();
    for (const { number, start } of waiting) board[start] = WALL + number;
    return board;
  },
  afterPhase: {
    pickup: { en: "after the pickup", ko: "승객을 태운 후" },
    ride: { en: "after the drop-off", ko: "승객을 내려 준 후" },
  },
  cost: ({ header }) => 4 * header.passengers * header.size ** 2,
  situations: {
    events: {
      "last-drop": (event) => event.kind === "ride" && event.left === 0,
      underfoot: (event) => event.kind === "pickup" && event.steps === 0,
      tie: (event) => event.kind === "pickup" && event.tied.length > 0,
      "goal-cut-off": (event) => event.kind === "cut-off" && event.leg === "ride",
      "dry-ride": (event) => event.kind === "dry" && event.leg === "ride",
    },
    inputs: { "shared-goal": goalIsAnothers("goal"), "goal-on-start": goalIsAnothers("start") },
  },
});
