import { amount, defineSimulation, eventsOf, type Look } from "../../problem/kit/index.js";
import { BAEKJOON } from "../judges.js";
import { families, samples } from "./inputs.js";
import { MOST_DAYS, withAnswerLimit } from "./layout.js";
import { mistakes } from "./mistakes.js";
import { countDays, simulation, type Land, type LandEvent } from "./rules.js";
import { en, ko } from "./words.js";

const NOBODY = { tone: "primary", strength: 0.05, label: 0 } as const;
const UNION = { tone: "good", sign: "*" } as const;

const look: Look<Land, LandEvent> = {
  grid: ({ grid }) => grid,
  fill({ people, unions }, cell) {
    const shade = amount(people[cell], 100, "primary") ?? NOBODY;
    return unions.some((cells) => cells.includes(cell)) ? { ...shade, ...UNION } : shade;
  },
  effects: (event) => (event.kind === "stop" ? [] : [{ outline: event.cells, tone: "ink" }]),
  legend: {
    people: { tone: "primary", sample: "area" },
    union: { ...UNION, sample: "area" },
  },
};

const hasZeroMean = (event: LandEvent): boolean => event.kind === "share" && event.each === 0;

export const population = defineSimulation({
  ...simulation,
  id: "population",
  unit: "day",
  judgeLimits: { seconds: 2, megabytes: 512, judge: BAEKJOON },
  layout: withAnswerLimit(countDays),
  samples,
  families,
  mistakes,
  look,
  sampleToOpen: 4,
  words: { en, ko },
  solveFast: countDays,
  board: ({ people }) => people,
  afterPhase: {
    open: { en: "after the borders open", ko: "국경선이 열린 후" },
    move: { en: "after the migration", ko: "인구가 이동한 후" },
  },
  // Few runs last as many days as the board has cells.
  cost: ({ body: { people } }) => 2 * people.length * Math.min(MOST_DAYS, people.length + 8),
  // A mean is never below the least population.
  isBeyondJudge: (input) =>
    input.body.people.includes(0) && eventsOf(simulation, input).some(hasZeroMean),
  situations: {
    events: {
      "zero-mean": hasZeroMean,
      remainder: (event) => event.kind === "share" && event.total % event.cells.length > 0,
      "large-union": (event) => event.kind === "union" && event.cells.length > 2,
      "several-unions": (event) => event.kind === "union" && event.number > 1,
    },
    inputs: { "several-days": (_, days) => days > 1, "no-move": (_, days) => days === 0 },
  },
});
