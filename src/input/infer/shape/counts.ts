import { isSingleLine, type Formula, type Place, type Section } from "./shape.js";

/** A part of a shape. Of the shapes that fit, the one that costs the least is believed. */
export interface Guess<Part> {
  readonly part: Part;
  readonly cost: number;
}

interface Form extends Pick<Formula, "value" | "text"> {
  readonly cost: number;
}

/** The rarer a form is in real problems, the more it costs. */
const OF_ONE_NUMBER: readonly Form[] = [
  { cost: 0.25, value: ([n]) => n, text: ([n]) => n },
  { cost: 1.05, value: ([n]) => n - 1, text: ([n]) => `${n}-1` },
  { cost: 1.8, value: ([n]) => n + 1, text: ([n]) => `${n}+1` },
  { cost: 1.6, value: ([n]) => 2 * n, text: ([n]) => `2*${n}` },
  { cost: 2.8, value: ([n]) => 3 * n, text: ([n]) => `3*${n}` },
  { cost: 3, value: ([n]) => 2 * n - 1, text: ([n]) => `2*${n}-1` },
  { cost: 2.8, value: ([n]) => n * n, text: ([n]) => `${n}^2` },
  { cost: 2.8, value: ([n]) => 2 ** n, text: ([n]) => `2^${n}` },
  { cost: 3, value: ([n]) => (n * (n - 1)) / 2, text: ([n]) => `${n}*(${n}-1)/2` },
];

const OF_TWO_NUMBERS: readonly Form[] = [
  { cost: 2.8, value: ([n, m]) => n * m, text: ([n, m]) => `(${n}*${m})` },
  { cost: 3.2, value: ([n, m]) => n + m - 1, text: ([n, m]) => `${n}+${m}-1` },
];

/** Only for a row. As many lines are read as two lists, each of which may have rules of its own. */
const SUM: Form = { cost: 2.4, value: ([n, m]) => n + m, text: ([n, m]) => `${n}+${m}` };

/** The rows of a triangle. */
export const LINE_NUMBER: Guess<Formula> = {
  part: { kind: "formula", places: [], value: (_, line) => line, text: () => "i" },
  cost: 1,
};

/** A number more often counts one thing than two. */
const REUSE_COST = 0.1;
/** Small enough only to break a tie between numbers that are equal in every sample. */
const ORDER_COST = 0.001;

/** The counts that the single values of these sections could give. */
export function countsAfter(
  sections: readonly Section[],
  preferred: "first" | "last",
  counted: "lines" | "values" = "values",
): Guess<Formula>[] {
  const places = sections.flatMap((one, section) =>
    isSingleLine(one) ? placesOf(section, one.width) : [],
  );
  const used = sections
    .flatMap(({ lines, row }) => [lines, row])
    .flatMap((count) => (count?.kind === "formula" ? count.places : []));
  const isUsed = ({ section, position }: Place): boolean =>
    used.some((place) => place.section === section && place.position === position);
  if (preferred === "last") places.reverse();

  const ofOne = places.flatMap((place, rank) => {
    const extra = rank * ORDER_COST + (isUsed(place) ? REUSE_COST : 0);
    return OF_ONE_NUMBER.map((form) => guessOf(form, [place], extra));
  });
  const forms = counted === "lines" ? OF_TWO_NUMBERS : [...OF_TWO_NUMBERS, SUM];
  const ofTwo = places
    .slice(1)
    .flatMap((place, at) => forms.map((form) => guessOf(form, [places[at], place], 0)));
  return [...ofOne, ...ofTwo];
}

/** The counts that the first `width` values of a line could give for the rest of that line. */
export function ownCounts(section: number, width: number): Guess<Formula>[] {
  return placesOf(section, width).flatMap((place) =>
    OF_ONE_NUMBER.map((form) => guessOf(form, [place], 0)),
  );
}

function placesOf(section: number, width: number): Place[] {
  return Array.from({ length: width }, (_, position) => ({ section, position }));
}

function guessOf({ value, text, cost }: Form, places: Place[], extra: number): Guess<Formula> {
  return { part: { kind: "formula", places, value, text }, cost: cost + extra };
}
