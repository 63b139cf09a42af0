import { GLYPHS, play } from "../../problem/kit/index.js";
import type { Figure, Look } from "../../problem/kit/index.js";
import type { SimulationDefinition } from "../../problem/kit/definition.js";
import { BAEKJOON } from "../judges.js";
import { familiesFor, samples } from "./inputs.js";
import { BLACK, layout, RAINBOW, type BlockGroupsInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { EMPTY, rules, simulation, type Stack, type StackEvent, type StackRules } from "./rules.js";
import { en, ko } from "./words.js";

const TONES = ["primary", "secondary", "good", "bad", "focus"] as const;
const SQUARE = { ...GLYPHS.square, sign: "#" };
const STAR = { path: "M0 -44L12 -12L44 0L12 12L0 44L-12 12L-44 0L-12 -12Z", sign: "*" };

function shapeOf(block: number): Omit<Figure, "id" | "cell"> {
  if (block === BLACK) return { glyph: SQUARE, tone: "muted" };
  if (block === RAINBOW) return { glyph: STAR, tone: "ink" };
  return { glyph: GLYPHS.disc, tone: TONES[(block - 1) % TONES.length], label: block };
}

const look: Look<Stack, StackEvent> = {
  grid: ({ grid }) => grid,
  fill: ({ picked }, cell) =>
    picked?.cells.includes(cell) ? { tone: "focus", strength: 0.25 } : undefined,
  figures: ({ grid, blocks, origins }) =>
    grid.cells
      .filter((cell) => blocks[cell] !== EMPTY)
      .map((cell) => ({ id: origins[cell], cell, ...shapeOf(blocks[cell]) })),
  effects(event) {
    if (event.kind === "pick") return [{ outline: event.cells, tone: "focus" }];
    return event.kind === "fall" ? [{ path: [event.from, event.to], tone: "muted" }] : [];
  },
  legend: {
    colour: { tone: "primary", sample: GLYPHS.disc },
    rainbow: { tone: "ink", sample: STAR },
    black: { tone: "muted", sample: SQUARE },
    picked: { tone: "focus", sample: "area" },
  },
};

/** Codetree's variant builds on it too. */
export const definition: SimulationDefinition<BlockGroupsInput, Stack, StackRules, StackEvent> = {
  ...simulation,
  id: "block-groups",
  unit: "round",
  judgeLimits: { seconds: 1, megabytes: 1024, judge: BAEKJOON, exactSeconds: {} },
  layout,
  samples,
  families: familiesFor(simulation),
  mistakes,
  look,
  words: { en, ko },
  board: ({ blocks }) => blocks,
  afterPhase: {
    pick: { en: "after a group is picked", ko: "그룹을 고른 후" },
    remove: { en: "after the removal", ko: "블록을 제거한 후" },
    fall: { en: "after the first fall", ko: "첫 번째 중력이 작용한 후" },
    rotate: { en: "after the rotation", ko: "회전한 후" },
    settle: { en: "after the second fall", ko: "두 번째 중력이 작용한 후" },
  },
  cost: ({ header }) => 2 * header.size ** 4,
  isBeyondJudge: (input) =>
    play(simulation, input, rules).state.blocks.every((block) => block <= RAINBOW),
  situations: {
    events: {
      "no-colours-left": (event) => event.kind === "stop" && event.coloured === 0,
      "anchor-decides": (event) => event.kind === "pick" && event.tie === "blocks-and-rainbows",
      tie: (event) => event.kind === "pick" && event.tie !== "none",
      "rainbow-falls": (event) => event.kind === "fall" && event.block === RAINBOW,
      "with-rainbow": (event) => event.kind === "pick" && event.rainbows > 0,
      "several-rounds": (event, round) => event.kind === "remove" && round > 1,
    },
    inputs: { "no-group": (_input, score) => score === 0 },
  },
};
