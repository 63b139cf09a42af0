import { defineSimulation, GLYPHS, type Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { EMPTY, layout } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { simulation, type Sea, type SeaEvent } from "./rules.js";
import { en, ko } from "./words.js";

const SHARK = { ...GLYPHS.fish, sign: "@" };

const look: Look<Sea, SeaEvent> = {
  grid: ({ grid }) => grid,
  fill({ fish, size }, cell) {
    if (fish[cell] === EMPTY) return undefined;
    const tone = fish[cell] < size ? "good" : fish[cell] === size ? "secondary" : "muted";
    return { tone, strength: 0.4, label: fish[cell] };
  },
  figures: ({ at, size }) => [{ id: 0, cell: at, glyph: SHARK, tone: "primary", label: size }],
  effects: (event) =>
    event.kind === "swim"
      ? [
          { path: event.path, tone: "primary", mover: 0 },
          { outline: event.tied, tone: "good" },
        ]
      : [],
  legend: {
    shark: { tone: "primary", sample: SHARK },
    edible: { tone: "good", sample: "area" },
    equal: { tone: "secondary", sample: "area" },
    larger: { tone: "muted", sample: "area" },
    path: { tone: "primary", sample: "line" },
    tied: { tone: "good", sample: "outline" },
  },
};

export const babyShark = defineSimulation({
  ...simulation,
  id: "baby-shark",
  unit: "hunt",
  judgeLimits: { seconds: 2, megabytes: 512, judge: BAEKJOON },
  layout,
  samples,
  families,
  mistakes,
  look,
  sampleToOpen: 2,
  words: { en, ko },
  board: ({ fish }) => fish,
  otherBoards: [
    { en: "fish and the shark", ko: "물고기와 상어", of: ({ fish, at }) => fish.with(at, 9) },
    { en: "fish and the start", ko: "물고기와 시작 칸", of: (sea) => sea.fish.with(sea.start, 9) },
  ],
  afterPhase: {
    swim: { en: "after the swim", ko: "이동한 후" },
    eat: { en: "after the meal", ko: "물고기를 먹은 후" },
  },
  cost: ({ body: { cells } }) => 2 * cells.length * cells.filter((cell) => cell !== EMPTY).length,
  situations: {
    events: {
      "row-tie": (event) =>
        event.kind === "swim" && event.tied.some(({ row }) => row === event.to.row),
      tie: (event) => event.kind === "swim" && event.tied.length > 0,
      detour: (event) => event.kind === "swim" && event.isDetour,
      "walled-off": (event) => event.kind === "stop" && event.smaller > 0,
      "size-10": (event) => event.kind === "grow" && event.size === 10,
    },
    inputs: { "no-meal": (_input, seconds) => seconds === 0 },
  },
});
