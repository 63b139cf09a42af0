import { END, flood, Grid, NoAnswer } from "../../problem/kit/index.js";
import type { Place, Simulation, Turn } from "../../problem/kit/index.js";
import { BLACK, RAINBOW, type BlockGroupsInput } from "./layout.js";

export const EMPTY = -2;

export interface Stack {
  readonly grid: Grid;
  blocks: Int32Array;
  /** The cell in which each block began, by which a picture follows it. */
  origins: Int32Array;
  picked?: Group;
  score: number;
}

export interface Group {
  readonly colour: number;
  /** In the order found. */
  readonly cells: readonly number[];
  readonly rainbows: number;
  readonly anchor: number;
}

export type StackEvent =
  | {
      kind: "pick";
      blocks: number;
      rainbows: number;
      anchor: Place;
      cells: Place[];
      tie: Tie;
      wonBy?: TieBreak;
    }
  | { kind: "remove"; blocks: number; score: number }
  | { kind: "fall"; block: number; from: Place; to: Place }
  | { kind: "rotate"; isClockwise: boolean }
  | { kind: "stop"; coloured: number };

/** What the picked group has in common with its nearest rival. */
type Tie = "none" | "blocks" | "blocks-and-rainbows";
/** The rule of the statement that settles a tie. A mistaken pick may follow neither. */
type TieBreak = "rainbows" | "anchor";
export type StackPhase = "pick" | "remove" | "fall" | "rotate" | "settle";

export const rules = {
  leastColour: 1,
  sharesRainbows: true,
  members: (found: number[]): number[] => found,
  anchorOf: (cells: readonly number[], { blocks }: Stack): number =>
    Math.min(...cells.filter((cell) => blocks[cell] !== RAINBOW)),
  isGroup: ({ cells }: Group, _round: number): boolean => cells.length >= 2,
  /** 1 if more rainbows win a tie between groups of one size, and -1 if fewer do. */
  weightOfRainbow: 1,
  /** Whether a group beats one that was found earlier, when only their anchors can decide. */
  winsTie: (anchor: number, earlier: number, _grid: Grid): boolean => anchor > earlier,
  /** What happens when no coloured block is left. */
  withoutBlocks: "stops" as "stops" | NoAnswer["ending"],
  isFixed: (block: number): boolean => block === BLACK,
  isClockwise: false,
};

export type StackRules = typeof rules;
type Round = Turn<StackRules, StackEvent>;

export type StackSimulation = Simulation<
  BlockGroupsInput,
  Stack,
  StackRules,
  StackEvent,
  StackPhase
>;

/** `statement` holds the right rules, by which a caption explains a tie even in a mistaken run. */
export function simulationOf(statement: StackRules): StackSimulation {
  return {
    rules: statement,
    start({ header, body }) {
      const grid = new Grid(header.size);
      return { grid, blocks: body.blocks.slice(), origins: Int32Array.from(grid.cells), score: 0 };
    },
    turns: ({ header }) => header.size ** 2 + 1,
    endsByItself: true,
    phases: {
      pick: (stack, round) => pick(stack, round, statement),
      remove,
      fall,
      rotate,
      settle: fall,
    },
    answer: ({ score }) => score,
  };
}

export const simulation = simulationOf(rules);

function groupsOf(stack: Stack, rules: StackRules): Group[] {
  const { grid, blocks } = stack;
  const seen = new Uint8Array(grid.size);
  const groups: Group[] = [];
  blocks.forEach((colour, start) => {
    if (seen[start] || colour < rules.leastColour) return;
    const found = flood(grid, start, seen, (to) => blocks[to] === colour || blocks[to] === RAINBOW);
    const rainbows = found.filter((cell) => blocks[cell] === RAINBOW);
    if (rules.sharesRainbows) for (const cell of rainbows) seen[cell] = 0;
    const anchor = colour === RAINBOW ? start : rules.anchorOf(found, stack);
    groups.push({ colour, cells: rules.members(found), rainbows: rainbows.length, anchor });
  });
  return groups;
}

function pick(
  stack: Stack,
  { number, rules, tell }: Round,
  statement: StackRules,
): typeof END | void {
  const { grid, blocks } = stack;
  const groups = groupsOf(stack, rules).filter((group) => rules.isGroup(group, number));
  if (groups.length === 0) {
    const coloured = blocks.filter((block) => block > RAINBOW).length;
    if (coloured === 0 && rules.withoutBlocks !== "stops") throw new NoAnswer(rules.withoutBlocks);
    tell?.({ kind: "stop", coloured });
    return END;
  }
  const { cells, rainbows, anchor } = (stack.picked = groups.reduce((best, group) => {
    const byRainbows = rules.weightOfRainbow * (group.rainbows - best.rainbows);
    const lead = group.cells.length - best.cells.length || byRainbows;
    return lead > 0 || (lead === 0 && rules.winsTie(group.anchor, best.anchor, grid))
      ? group
      : best;
  }));
  if (!tell) return;
  const rivals = groups.filter((one) => one.cells !== cells && one.cells.length === cells.length);
  const isLevel = rivals.some((rival) => rival.rainbows === rainbows);
  const tie = isLevel ? "blocks-and-rainbows" : rivals.length > 0 ? "blocks" : "none";
  const places = { anchor: grid.placeOf(anchor), cells: grid.placesOf(cells) };
  const wonBy = tieBreakOf(stack.picked, rivals, statement, grid);
  tell({ kind: "pick", blocks: cells.length, rainbows, tie, wonBy, ...places });
}

function tieBreakOf(
  { rainbows, anchor }: Group,
  rivals: readonly Group[],
  { weightOfRainbow, winsTie }: StackRules,
  grid: Grid,
): TieBreak | undefined {
  const level = rivals.filter((rival) => weightOfRainbow * (rival.rainbows - rainbows) >= 0);
  if (level.length === 0) return rivals.length > 0 ? "rainbows" : undefined;
  const wins = level.every(
    (rival) => rival.rainbows === rainbows && winsTie(anchor, rival.anchor, grid),
  );
  return wins ? "anchor" : undefined;
}

function remove(stack: Stack, { tell }: Round): void {
  const { cells } = stack.picked!;
  for (const cell of cells) stack.blocks[cell] = EMPTY;
  stack.score += cells.length ** 2;
  stack.picked = undefined;
  tell?.({ kind: "remove", blocks: cells.length, score: cells.length ** 2 });
}

function fall({ grid, blocks, origins }: Stack, { rules, tell }: Round): void {
  for (let bottom = grid.size - grid.columns; bottom < grid.size; bottom++) {
    for (let from = bottom, to = bottom; from >= 0; from -= grid.columns) {
      const block = blocks[from];
      if (block === EMPTY) continue;
      if (rules.isFixed(block)) to = from;
      if (to !== from) {
        blocks[to] = block;
        origins[to] = origins[from];
        blocks[from] = EMPTY;
        tell?.({ kind: "fall", block, from: grid.placeOf(from), to: grid.placeOf(to) });
      }
      to -= grid.columns;
    }
  }
}

function rotate(stack: Stack, { rules: { isClockwise }, tell }: Round): void {
  const { size, columns } = stack.grid;
  const rotated = (values: Int32Array): Int32Array =>
    values.map((_, cell) => {
      const from = ((cell % columns) + 1) * columns - 1 - Math.floor(cell / columns);
      return values[isClockwise ? size - 1 - from : from];
    });
  stack.blocks = rotated(stack.blocks);
  stack.origins = rotated(stack.origins);
  tell?.({ kind: "rotate", isClockwise });
}
