import type {
  BoardInPair,
  PairedRuns,
  PairedVariable,
  TurnAndLine,
} from "../../problem/paired-runs.js";
import { escaped } from "../../support/markup.js";
import { counted, type HumanLanguage } from "../../support/phrase.js";
import { hashSource } from "./template.js";

const en = {
  own: "Your program",
  reference: "The reference",
  input: "Input",
  at({ turn, line, isBetweenTurns }: TurnAndLine): string {
    if (!isBetweenTurns) return `Turn ${turn}, line ${line}`;
    return turn === 0 ? `Before the first turn, line ${line}` : `After turn ${turn}, line ${line}`;
  },
  same: "The tables match.",
  different: (cells: number): string => `They differ in ${counted(cells, "cell")}.`,
  back: "Back",
  forward: "Forward",
  play: "Play",
  toFirst: "First difference",
  step: "Step",
  key: "A boxed cell differs. A shaded cell has changed since the step before.",
};

const ko = {
  own: "내 코드",
  reference: "정답 코드",
  input: "입력",
  at({ turn, line, isBetweenTurns }) {
    if (!isBetweenTurns) return `${turn}번째 턴, ${line}번 줄`;
    return turn === 0 ? `첫 턴 전, ${line}번 줄` : `${turn}번째 턴 후, ${line}번 줄`;
  },
  same: "두 표가 같습니다.",
  different: (cells) => `${cells}칸이 다릅니다.`,
  back: "이전",
  forward: "다음",
  play: "재생",
  toFirst: "처음 달라지는 곳",
  step: "단계",
  key: "테두리가 있는 칸은 서로 다른 칸이고, 색칠한 칸은 이전 단계에서 바뀐 칸입니다.",
} satisfies typeof en;

const words = { en, ko };

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { margin: 2rem auto; padding: 0 1rem; max-width: 72rem; word-break: keep-all; }
h1 { font-size: 1.3rem; }
h2 { font-size: 1rem; }
nav { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; }
nav input { flex: 1; }
button { font: inherit; padding: 0.3rem 0.8rem; }
button[aria-pressed="true"] { font-weight: 700; }
code, pre, td, th { font-family: ui-monospace, monospace; }
.both { display: flex; flex-wrap: wrap; gap: 1rem 3rem; }
figure { margin: 0; max-width: 100%; overflow-x: auto; }
figcaption { margin-bottom: 0.5rem; }
table { border-collapse: collapse; }
th { padding: 0 0.5rem; font-weight: 400; opacity: 0.65; }
td { min-width: 1.6rem; max-width: 12rem; padding: 0.35rem; border: 1px solid #8886; text-align: center; }
.changed { background: #2f81f733; }
.differs { outline: 3px solid #d9531e; outline-offset: -3px; font-weight: 700; }
small { opacity: 0.75; }`;

const PLAYER = `
const byId = (id) => document.getElementById(id);
const steps = document.querySelectorAll("section");
const slider = byId("step");
let timer;
function show(step) {
  slider.value = step;
  steps.forEach((section, at) => (section.hidden = at !== slider.valueAsNumber));
}
function stop() {
  timer = clearInterval(timer);
  byId("play").ariaPressed = false;
}
function goTo(step) {
  stop();
  show(step);
}
function play() {
  if (slider.value === slider.max || slider.value === slider.defaultValue) show(0);
  byId("play").ariaPressed = true;
  timer = setInterval(() => (slider.value === slider.max ? stop() : show(slider.valueAsNumber + 1)), 900);
}
byId("back").onclick = () => goTo(slider.valueAsNumber - 1);
byId("forward").onclick = () => goTo(slider.valueAsNumber + 1);
byId("first").onclick = () => goTo(slider.defaultValue);
byId("play").onclick = () => (timer ? stop() : play());
slider.oninput = () => goTo(slider.value);
onkeydown = ({ key, target }) => {
  if (target !== slider) byId({ ArrowLeft: "back", ArrowRight: "forward" }[key])?.click();
};
show(slider.value);`;

/** One offline page that plays a program's table beside the reference's, on one input. */
export function pairedPage(runs: PairedRuns, input: string, language: HumanLanguage): string {
  const m = words[language];
  const sections = runs.steps.map((step, at) => {
    const figure = (side: "own" | "reference"): string =>
      `<figure><figcaption><b>${m[side]}</b> ${nameOf(runs[side])}<br>${m.at(step[side])}</figcaption>
${tableOf(step[side], runs.steps[at - 1]?.[side])}</figure>`;
    const differing = step.own.differing.length;
    return `<section${at === runs.wrongStep ? "" : " hidden"}>
<h2>${differing > 0 ? m.different(differing) : m.same}</h2>
<div class="both">${figure("own")}${figure("reference")}</div></section>`;
  });
  const sentence = escaped(runs.sentence[language]).replace(/`([^`]*)`/g, "<code>$1</code>");

  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(PLAYER)}">
<title>${escaped(runs.own.file)}</title>
<style>${STYLE}</style>
<h1>${escaped(runs.own.file)}</h1>
<p>${sentence}</p>
<nav>
<button id="back">${m.back}</button>
<button id="play" aria-pressed="false">${m.play}</button>
<button id="forward">${m.forward}</button>
<input id="step" type="range" aria-label="${m.step}" max="${runs.steps.length - 1}" value="${runs.wrongStep}">
<button id="first">${m.toFirst}</button>
</nav>
<main aria-live="polite">${sections.join("\n")}</main>
<p><small>${m.key}</small></p>
<h2>${m.input}</h2>
<pre>${escaped(input)}</pre>
<script>${PLAYER}</script>
</html>
`;
}

function nameOf({ file, variable }: PairedVariable): string {
  return `${escaped(file)}, <code>${escaped(variable)}</code>`;
}

function tableOf({ top, left, cells, differing }: BoardInPair, before?: BoardInPair): string {
  const cellOf = (text: string, y: number, x: number): string => {
    const differs = differing.some(([row, column]) => row === top + y && column === left + x);
    const hasChanged = before !== undefined && before.cells[y]?.[x] !== text;
    const classes = [differs && "differs", hasChanged && "changed"].filter(Boolean).join(" ");
    return `<td${classes && ` class="${classes}"`}>${escaped(text)}</td>`;
  };
  const width = Math.max(0, ...cells.map(({ length }) => length));
  const headings = Array.from({ length: width }, (_, x) => `<th>${left + x}</th>`);
  const rows = cells.map(
    (row, y) => `<tr><th>${top + y}</th>${row.map((text, x) => cellOf(text, y, x)).join("")}</tr>`,
  );
  return `<table>${width > 1 ? `<tr><th></th>${headings.join("")}</tr>` : ""}${rows.join("")}</table>`;
}
