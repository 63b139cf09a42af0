import { defineSimulation, endOf, GLYPHS } from "../../problem/kit/index.js";
import type { Figure, Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { layout, type NewGameInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { PHASES, simulation, type Game, type GameEvent } from "./rules.js";
import { en, ko } from "./words.js";

const RED = { tone: "bad", strength: 0.35, sign: "r" } as const;
const BLUE = { tone: "primary", strength: 0.45, sign: "#" } as const;
const PIECE = { glyph: GLYPHS.pointer, tone: "secondary" } as const;

const look: Look<Game, GameEvent> = {
  grid: ({ grid }) => grid,
  fill: ({ colours }, cell) => [undefined, RED, BLUE][colours[cell]],
  // A stack rises from the bottom left of its cell.
  figures: ({ stacks, ways }) =>
    stacks.flatMap((stack, cell) =>
      stack.map((id, height): Figure => {
        const rise = (height / (stack.length - 1) - 0.5) * Math.min(0.62, 0.2 * stack.length);
        const seat = stack.length > 1 && {
          nudge: { x: rise, y: -rise },
          scale: 1.3 / stack.length ** 0.85,
        };
        return { ...PIECE, ...seat, id, cell, label: id + 1, heading: ways[id].heading };
      }),
    ),
  effects: (event) => (event.kind === "step" ? [{ path: event.path }] : []),
  legend: {
    piece: { tone: PIECE.tone, sample: PIECE.glyph, heading: "right" },
    red: { ...RED, sample: "area" },
    blue: { ...BLUE, sample: "area" },
  },
};

const isAtTheLimit = (input: NewGameInput): boolean => endOf(simulation, input, 1001) >= 1000;

export const newGame = defineSimulation({
  ...simulation,
  id: "new-game",
  unit: "turn",
  judgeLimits: { seconds: 0.5, megabytes: 512, judge: BAEKJOON },
  layout,
  samples,
  families,
  mistakes,
  look,
  sampleToOpen: 4,
  words: { en, ko },
  isBeyondJudge: isAtTheLimit,
  board: ({ stacks }) => stacks.map(({ length }) => length),
  cellsHold: { en: "counts of pieces", ko: "말의 수" },
  otherBoards: [0, 1].map((from) => ({
    en: `top pieces, from ${from}`,
    ko: `맨 위의 말(${from}번부터)`,
    of: ({ stacks }) => stacks.map((stack) => (stack.at(-1) ?? -1) + from),
  })),
  afterPhase: Object.fromEntries(
    PHASES.map((id, at) => [
      id,
      { en: `after piece ${at + 1}'s move`, ko: `${at + 1}번 말이 이동한 후` },
    ]),
  ),
  cost: ({ header }) => 1000 * header.pieces,
  situations: {
    events: {
      five: (event) => event.kind === "step" && event.stack.length > 4,
      reversal: (event) => event.kind === "step" && event.isRed && event.load > 1,
      "blue-ahead": (event) => event.kind === "turn" && event.obstacle === "blue",
    },
    inputs: { "at-the-limit": isAtTheLimit, endless: (_input, turn) => turn < 0 },
  },
});
