import { amount, type Look } from "../../problem/kit/index.js";
import type { SimulationDefinition } from "../../problem/kit/definition.js";
import { BAEKJOON } from "../judges.js";
import { familiesFor, samples } from "./inputs.js";
import { layout, type RainCloudsInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { simulation, type RainEvent, type Sky, type RainRules } from "./rules.js";
import { en, ko } from "./words.js";

const CLOUD = {
  path: "M-26 26C-50 26 -52 -6 -29 -8C-30 -34 8 -42 17 -17C32 -22 40 -12 38 -2C52 4 48 26 30 26Z",
  sign: "~",
};

const WET = { tone: "good", sign: "*" } as const;

const look: Look<Sky, RainEvent> = {
  grid: ({ grid }) => grid,
  fill({ water, wet }, cell) {
    const shade = amount(water[cell], 40, "primary");
    return shade && wet.includes(cell) ? { ...shade, ...WET } : shade;
  },
  figures: ({ clouds }) =>
    clouds.map((cell, id) => ({ id, cell, glyph: CLOUD, tone: "muted", isBadge: true })),
  effects(event) {
    if (event.kind === "drift") return [{ ...event, tone: "muted", mover: event.cloud }];
    return event.kind === "copy" ? event.from.map((from) => ({ path: [from, event.at] })) : [];
  },
  legend: {
    water: { tone: "primary", sample: "area" },
    wet: { ...WET, sample: "area" },
    cloud: { tone: "muted", sample: CLOUD },
  },
};

/** Codetree's variant builds on it too. */
export const definition: SimulationDefinition<RainCloudsInput, Sky, RainRules, RainEvent> = {
  ...simulation,
  id: "rain-clouds",
  unit: "move",
  judgeLimits: { seconds: 1, megabytes: 1024, judge: BAEKJOON, exactSeconds: {} },
  layout,
  samples,
  families: familiesFor(layout),
  mistakes,
  look,
  words: { en, ko },
  board: ({ water }) => water,
  afterPhase: {
    drift: { en: "after the clouds move", ko: "구름이 이동한 후" },
    rain: { en: "after the rain", ko: "비가 내린 후" },
    copy: { en: "after the copying", ko: "물복사 후" },
    gather: { en: "after the new clouds form", ko: "새 구름이 생긴 후" },
  },
  cost: ({ header }) => 2 * header.size ** 2 * header.moves,
  situations: {
    events: {
      "diagonal-drift": (event) =>
        event.kind === "drift" && event.way.rows * event.way.columns !== 0,
      "exactly-two": (event) => event.kind === "cloud" && event.water === 0,
    },
    inputs: {
      "long-move": ({ header, body }) => body.distance.some((steps) => steps > header.size),
      "several-moves": ({ header }) => header.moves > 1,
    },
  },
};
