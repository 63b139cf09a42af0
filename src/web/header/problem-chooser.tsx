import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ListedProblem } from "../../problem/problem.js";
import { searchListings, tagOf } from "../../problems/names.js";
import { clamp } from "../../support/geometry.js";
import { usePage } from "../context.js";
import { Icon } from "../controls/button.js";
import { useKeys } from "../keys.js";
import { chooseProblem } from "./choose-problem.js";

/** The problem's name. A click on it opens a search of all the page's problems. */
export function ProblemChooser(): VNode {
  const { state, problems, language, m } = usePage();
  const { problem } = state.source;
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const show = (): void => setOpen(true);
  // The search box must be there first, to be given the focus.
  useLayoutEffect(() => (isOpen ? dialog.current?.showModal() : undefined), [isOpen]);
  const close = (): void => {
    dialog.current?.close();
    setOpen(false);
  };
  useKeys({ "/": show });
  const name = (
    <>
      <span class="faint">{tagOf(problem, language)}</span>
      <strong>{problem.title[language]}</strong>
    </>
  );
  if (problems.length === 1) return <p class="row problem">{name}</p>;
  return (
    <>
      <button class="problem" aria-label={m.chooseProblem} title={m.chooseProblem} onClick={show}>
        {name}
        <Icon name="down" />
      </button>
      <dialog
        ref={dialog}
        class="chooser"
        aria-label={m.chooseProblem}
        onClick={({ target }) => target === dialog.current && close()}
        onClose={() => setOpen(false)}
      >
        {isOpen && <Search onDone={close} />}
      </dialog>
    </>
  );
}

function Search({ onDone }: { onDone: () => void }): VNode {
  const { state, update, problems, language, m } = usePage();
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(problems.indexOf(state.source.problem));
  const found = searchListings(problems, query);
  const choose = (problem: ListedProblem): void => {
    onDone();
    // The dialog hands the focus back to its button, where Space would open it again.
    (document.activeElement as HTMLElement | null)?.blur();
    update((now) => chooseProblem(now, problem));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (by === undefined || event.isComposing || found.length === 0) return;
    event.preventDefault();
    if (by === 0) choose(found[active]);
    else setActive(clamp(active + by, 0, found.length - 1));
  };
  return (
    <div>
      <input
        type="search"
        autofocus
        aria-label={m.searchProblems}
        placeholder={m.searchProblems}
        value={query}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setActive(0);
        }}
      />
      <ul>
        {found.map((problem, at) => (
          <li key={problem.id} ref={at === active ? reveal : undefined}>
            <button aria-current={at === active} onClick={() => choose(problem)}>
              <span class="faint">{tagOf(problem, language)}</span>
              <strong>{problem.title[language]}</strong>
              <span class="faint">{problem.title[language === "en" ? "ko" : "en"]}</span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="faint">{m.noProblemFound}</p>}
    </div>
  );
}

function reveal(row: Element | null): void {
  row?.scrollIntoView({ block: "nearest" });
}
