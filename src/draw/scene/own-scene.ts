import type { Mark } from "../../problem/marks.js";
import type { OwnBoard, OwnRun } from "../../problem/own-run.js";
import type { LegendEntry, Scene, Step } from "../../problem/scene.js";
import { boxAround, sizeOf, type Point } from "../../support/geometry.js";
import { counted, grouped, phrase } from "../../support/phrase.js";
import { momentOf } from "./captions.js";

const en = {
  unseen: "The board has not been seen yet.",
  seen: (when: string): string => `Your board, as it was last seen (${when}).`,
  right: "All cells right",
  wrong: (cells: number): string => `${counted(cells, "cell")} wrong`,
  shouldBe: "what your cell should hold",
};

const ko = {
  unseen: "아직 확인된 격자가 없습니다.",
  seen: (when) => `마지막으로 확인된 격자입니다(${when}).`,
  right: "모든 칸이 맞음",
  wrong: (cells) => `${grouped(cells)}칸 틀림`,
  shouldBe: "그 칸에 있어야 할 값",
} satisfies typeof en;

const words = { en, ko };
const EMPTY = "–";
const NO_TEXT = { en: "", ko: "" };
const NO_SHAPE = { path: "" };

const SHOULD_BE: LegendEntry = {
  label: phrase(words, (m) => m.shouldBe),
  tone: "ink",
  sample: "note",
};

export interface OwnScene extends Scene {
  readonly name: string;
  readonly wrongStep: number;
  wrongPlaces(step: number): Point[];
}

/** A program's boards in plain numbers, on the steps and the grid of the right run. */
export function ownScene(right: Scene, own: OwnRun): OwnScene {
  const { preferredView: rightView } = right;
  const columns = sizeOf(rightView.board ?? rightView.bounds).width;
  const placeOf = (cell: number): Point => ({
    x: 1 + (cell % columns),
    y: 1 + Math.floor(cell / columns),
  });
  // A last turn can leave phases out.
  const shown = (step: number): number => Math.min(step, right.steps - 1);
  const boardAt = (position: number): OwnBoard | undefined =>
    own.boards.findLast(({ step }) => shown(step) <= position);

  function step(index: number): Step {
    const { clock, phase } = right.step(index);
    const board = boardAt(index);
    if (!board) return { clock, phase, status: NO_TEXT, caption: phrase(words, (m) => m.unseen) };
    const then = right.step(shown(board.step));
    const wrong = wrongCells(board).length;
    const caption = phrase(words, (m, language) => m.seen(momentOf(then, language)));
    return {
      clock,
      phase,
      caption,
      status: phrase(words, (m) => (wrong ? m.wrong(wrong) : m.right)),
    };
  }

  function* marks({ position }: { position: number }): Generator<Mark> {
    const { actual = [], expected = [] } = boardAt(position) ?? {};
    for (const [cell, value] of actual.entries()) {
      const place = placeOf(cell);
      const isWrong = value !== expected[cell];
      const tint = isWrong
        ? { tone: "bad" as const, strength: 0.3 }
        : { tone: "muted" as const, strength: value ? 0.15 : 0 };
      yield { kind: "area", box: boxAround(place), label: value ?? undefined, ...tint };
      if (isWrong)
        yield {
          kind: "token",
          ...place,
          glyph: NO_SHAPE,
          tone: "bad",
          note: expected[cell] ?? EMPTY,
        };
    }
  }

  const view = { ...rightView, spacing: 1, marks };
  return {
    ...right,
    step,
    views: [view],
    preferredView: view,
    legend: [SHOULD_BE],
    describe: undefined,
    name: own.name,
    wrongStep: shown(own.wrongStep),
    wrongPlaces: (index) => wrongCells(boardAt(index)).map(placeOf),
  };
}

function wrongCells(board: OwnBoard | undefined): number[] {
  return board?.actual.flatMap((value, cell) => (value === board.expected[cell] ? [] : cell)) ?? [];
}
