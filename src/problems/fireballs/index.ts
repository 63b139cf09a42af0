import { COMPASS, defineSimulation, GLYPHS, sumOf } from "../../problem/kit/index.js";
import type { Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { massLeft } from "./fast.js";
import { families, samples } from "./inputs.js";
import { layout } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { simulation, type BallEvent, type Field } from "./rules.js";
import { en, ko } from "./words.js";

const BALL = { glyph: GLYPHS.pointer, tone: "secondary" } as const;

const look: Look<Field, BallEvent> = {
  grid: ({ grid }) => grid,
  figures: ({ balls }) =>
    balls.map(({ id, cell, mass, speed, heading }) => {
      return {
        ...BALL,
        id,
        cell,
        label: mass,
        name: `s${speed}`,
        heading: COMPASS[heading].heading,
      };
    }),
  effects: (event) => [
    event.kind === "fly"
      ? { ...event, tone: "muted", mover: event.ball }
      : { outline: [event.at], tone: "bad" },
  ],
  legend: {
    ball: { tone: BALL.tone, sample: BALL.glyph, heading: "right" },
    speed: { tone: "muted", sample: "name", sign: "s" },
    flight: { tone: "muted", sample: "line" },
    meeting: { tone: "bad", sample: "outline" },
  },
};

export const fireballs = defineSimulation({
  ...simulation,
  id: "fireballs",
  unit: "round",
  judgeLimits: { seconds: 1, megabytes: 512, judge: BAEKJOON },
  layout,
  samples,
  families,
  mistakes,
  solveFast: massLeft,
  look,
  sampleToOpen: 2,
  words: { en, ko },
  board: ({ grid, balls }) => grid.tally(balls, ({ mass }) => mass),
  cellsHold: { en: "sums of masses", ko: "질량의 합" },
  otherBoards: [
    {
      en: "counts of balls",
      ko: "파이어볼 수",
      of: ({ grid, balls }) => grid.count(balls),
    },
    {
      en: "sums of speeds",
      ko: "속력의 합",
      of: ({ grid, balls }) => grid.tally(balls, (ball) => ball.speed),
    },
  ],
  afterPhase: {
    fly: { en: "after the flight", ko: "파이어볼이 날아간 후" },
    merge: { en: "after the merge", ko: "파이어볼이 합쳐진 후" },
  },
  // A ball weighs at least 1, and a cell keeps at most four.
  cost: ({ header, body }) => header.rounds * Math.min(4 * header.size ** 2, sumOf(body.mass) + 1),
  situations: {
    events: { "three-meet": (event) => event.kind !== "fly" && event.masses.length > 2 },
    inputs: {
      fast: ({ header, body }) => body.speed.some((speed) => speed >= header.size),
      "several-rounds": ({ header }) => header.rounds > 1,
      "no-ball": ({ header }) => header.balls === 0,
    },
  },
});
