import { defineSimulation, GLYPHS, play, shrinkingOf } from "../../problem/kit/index.js";
import { RIGHT, SIDES, turned, type Figure, type Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples, tiny } from "./inputs.js";
import { layout, type SnakeInput } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { cellAhead, isOnStart, rules, simulation, type Game, type GameEvent } from "./rules.js";
import { en, ko } from "./words.js";

const APPLE = { ...GLYPHS.disc, sign: "*" };
const BODY = { ...GLYPHS.pointer, sign: "o" };

const CRASH = { ...GLYPHS.pointer, sign: "X" };

const look: Look<Game, GameEvent> = {
  grid: ({ grid }) => grid,
  *figures({ grid, apples, body, quarters, isOver }): Generator<Figure> {
    for (const cell of apples)
      yield { id: -1 - cell, cell, glyph: APPLE, tone: "good", scale: 0.6 };
    const { heading } = turned(RIGHT, quarters);
    const head = { id: 0, cell: body[0], heading };
    if (isOver) yield { ...head, glyph: CRASH, tone: "bad" };
    else yield { ...head, glyph: GLYPHS.pointer, tone: "primary" };
    for (let id = 1; id < body.length; id++) {
      const way = SIDES.find((side) => grid.step(body[id], side) === body[id - 1]);
      yield { id, cell: body[id], glyph: BODY, tone: "secondary", heading: way?.heading };
    }
  },
  effects: (event) => (event.kind === "bite" ? [{ outline: [event.at], tone: "bad" }] : []),
  legend: {
    head: { tone: "primary", sample: GLYPHS.pointer },
    body: { tone: "secondary", sample: BODY },
    apple: { tone: "good", sample: APPLE },
    crash: { tone: "bad", sample: CRASH },
  },
};

function bitesStart(input: SnakeInput): boolean {
  const { state } = play(simulation, input, rules);
  return cellAhead(state) === 0 && isOnStart(state);
}

/** An accepted program stops at second N + 1 if no turn is listed after it. */
function outlastsSide(input: SnakeInput): boolean {
  const limit = input.header.size + 1;
  return input.body.second.at(-1)! <= limit && play(simulation, input, rules).answer > limit;
}

export const snake = defineSimulation({
  ...simulation,
  id: "snake",
  unit: "second",
  judgeLimits: { seconds: 1, megabytes: 128, judge: BAEKJOON },
  layout,
  samples,
  families,
  shrinking: shrinkingOf(layout, { tiny }),
  mistakes,
  look,
  sampleToOpen: 2,
  words: { en, ko },
  isBeyondJudge: (input) => bitesStart(input) || outlastsSide(input),
  board: ({ grid, apples, body }) =>
    grid.cells.map((cell) => (body.includes(cell) ? 2 : Number(apples.has(cell)))),
  afterPhase: {
    move: { en: "after the move", ko: "이동한 후" },
    turn: { en: "after the turn", ko: "방향을 바꾼 후" },
  },
  cost: (input) =>
    (input.header.apples + input.header.size) *
    Math.min(simulation.turns(input, rules), (input.header.turns + 1) * input.header.size),
  situations: {
    events: {
      "bites-tail": (event) => event.kind === "bite" && event.isTail,
      "left-turn": (event) => event.kind === "turn" && event.side === "left",
    },
    inputs: {
      "bites-start": bitesStart,
      "outlives-turns": ({ body }, end) => end > body.second.at(-1)!,
      "unused-turn": ({ body }, end) => end <= body.second.at(-1)!,
    },
  },
});
