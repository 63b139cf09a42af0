import type { VNode } from "preact";
import { smallestExample } from "../../check/diagnose/mistake-example.js";
import { phrase, type HumanLanguage } from "../../support/phrase.js";
import { whileBusy } from "../busy.js";
import { usePage } from "../context.js";
import { useKeys } from "../keys.js";
import { messages } from "../messages.js";
import { variantName } from "../names.js";
import { chosenMistakes, hypothesisOf, type ShowInputs } from "../show.js";
import { jumpTo, open } from "../state.js";

/** What the chosen mistakes are, and where they first show. */
export function MistakeNote(): VNode | null {
  const { state, language } = usePage();
  const { source, show } = state;
  if (source.mistakes.length === 0 && !show.own) return null;
  return (
    <div class="row mistake-note">
      <div>
        {chosenMistakes(source).map(({ id, title, description, hint, variants }) => (
          <p>
            <strong class="name">
              {title[language]}
              {variants.length > 1 && ` (${formName(source, id, language)})`}
            </strong>
            {description[language]} <span class="faint">{hint[language]}</span>
          </p>
        ))}
        {show.difference && <p class="told">{withCode(show.difference.sentence[language])}</p>}
      </div>
      <div class="verdict">
        {show.refusal && <p>{show.refusal[language]}</p>}
        {show.runs.length > 1 && <Parting />}
        {show.runs[0].output === show.runs.at(1)?.output && <ExampleFinder />}
      </div>
    </div>
  );
}

/** A sentence has the program's own names in backticks. */
function withCode(sentence: string): (string | VNode)[] {
  return sentence.split("`").map((part, at) => (at % 2 === 1 ? <code>{part}</code> : part));
}

function formName({ problem, mistakes }: ShowInputs, id: string, language: HumanLanguage): string {
  const variant = mistakes.find((choice) => choice.id === id)?.variant ?? "";
  return variantName(problem, variant, language) ?? variant;
}

function Parting(): VNode | null {
  const { state, update, language, m } = usePage();
  const { difference, refusal } = state.show;
  const go = (): void => update((now) => jumpTo(now, now.show.timeline.parting ?? now.goal));
  useKeys({ D: go });
  if (!difference) return refusal ? null : <p>{m.noParting}</p>;
  return <button onClick={go}>{m.parting(difference.clock[language])}</button>;
}

/** Most mistakes pass the samples, so the user needs another input to see one fail. */
function ExampleFinder(): VNode {
  const { state, update, m } = usePage();
  const { problem, mistakes } = state.source;
  const find = async (): Promise<void> => {
    const example = await smallestExample(problem, hypothesisOf(problem, mistakes));
    const notice = phrase(messages, (words) => words.noExample);
    update((now) => (example ? open(now, { text: example.text }) : { ...now, notice }));
  };
  return (
    <button disabled={state.error !== undefined} onClick={() => whileBusy(find)}>
      {m.findExample}
    </button>
  );
}
