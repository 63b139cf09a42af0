import { amountAt, shapeOf, type Columns, type Value } from "../input/columns/columns.js";
import { spell, type Field, type Layout, type Section } from "../input/layout/layout.js";
import type { Caller } from "../languages/function-form/call.js";
import type { Argument, Parameter } from "../languages/function-form/function-form.js";
import { phrase } from "../support/phrase.js";
import { ProblemFault } from "./messages.js";
import { UserError } from "../support/user-error.js";
import type { FormatFile } from "./programs/validity.js";

/** What a format can pass for a parameter. */
interface Supply {
  readonly dimensions: number;
  valueIn(data: Columns): Argument;
}

const en = {
  needsFormat: (file: string): string =>
    `${file} only defines solution(…). To call it, gridtrace needs --format FILE, with a value named after each parameter.`,
  hasCases: (file: string, format: string): string =>
    `${file} only defines solution(…), which takes one case. Remove the line "cases" from ${format}.`,
  unnamed: (file: string, name: string, format: string, names: string): string =>
    `solution(…) in ${file} has the parameter ${name}, which ${format} does not name. It names ${names}. Use one name in both.`,
  otherShape: (file: string, name: string, format: string, wanted: number, given: number): string =>
    `solution(…) in ${file} takes ${name} as ${en.shapes[wanted] ?? en.shapes[3]}, but in ${format} it is ${en.shapes[given]}.`,
  shapes: ["a single value", "an array", "an array of arrays", "a deeper array"],
};

const ko = {
  needsFormat: (file) =>
    `${file}에는 solution(…) 함수만 있습니다. 호출하려면 매개변수와 같은 이름으로 값을 적은 형식 파일을 --format FILE로 지정하세요.`,
  hasCases: (file, format) =>
    `${file}의 solution(…) 함수는 케이스를 하나씩 받습니다. ${format}에서 "cases" 줄을 지우세요.`,
  unnamed: (file, name, format, names) =>
    `${file}의 solution(…)에 있는 매개변수(${name})가 ${format}에 없습니다. 형식 파일에 있는 이름은 ${names}입니다. 양쪽의 이름을 맞춰 주세요.`,
  otherShape: (file, name, format, wanted, given): string =>
    `${file}의 solution(…)에서 ${name}의 타입은 ${ko.shapes[wanted] ?? ko.shapes[3]}인데, ${format}에서는 ${ko.shapes[given]}입니다.`,
  shapes: ["값 하나", "1차원 배열", "2차원 배열", "3차원 이상의 배열"],
} satisfies typeof en;

/** Gives `solution(…)` in `file` the format's values, matched to its parameters by name. */
export function callerOf(
  file: string,
  formatFile: FormatFile | undefined,
  isPlain: boolean,
): Caller {
  const refusal = (say: (m: typeof en) => string): UserError =>
    new UserError(phrase({ en, ko }, say));
  return {
    isPlain,
    argumentsFor(declared) {
      if (!formatFile) throw new ProblemFault(phrase({ en, ko }, (m) => m.needsFormat(file)));
      const { layout } = formatFile.format;
      if (layout.cases) throw refusal((m) => m.hasCases(file, formatFile.file));

      // A parameter with a default value gets the format's value, if there is one of its name.
      const firstOwn = declared.findIndex(
        ({ name, isOptional }) => isOptional && !fieldCalled(layout, name),
      );
      const parameters = firstOwn < 0 ? declared : declared.slice(0, firstOwn);
      const supplies = parameters.map((parameter) => {
        const { name, dimensions } = parameter;
        const supply = supplyFor(layout, parameter) ?? unusedRecords(layout, parameter, parameters);
        const names = layout.sections.flatMap(({ fields }) => fields.map((field) => field.name));
        if (!supply) throw refusal((m) => m.unnamed(file, name, formatFile.file, names.join(", ")));
        if (dimensions !== undefined && dimensions !== supply.dimensions) {
          throw refusal((m) =>
            m.otherShape(file, name, formatFile.file, dimensions, supply.dimensions),
          );
        }
        return supply;
      });
      return (input) => {
        const [data] = formatFile.format.read(input);
        return supplies.map((supply) => supply.valueIn(data));
      };
    },
  };
}

function supplyFor(layout: Layout, { name, dimensions }: Parameter): Supply | undefined {
  const found = fieldCalled(layout, name);
  if (!found) return undefined;
  const { section, field } = found;
  const valuesIn = (data: Columns): Argument[] =>
    data[field.name].map((value) => argumentOf(field, value));
  if (section.kind === "line") return { dimensions: 0, valueIn: (data) => valuesIn(data)[0] };
  if (section.kind === "list") return { dimensions: 1, valueIn: valuesIn };

  // Characters with no spaces between them are a string, unless the parameter's type says otherwise.
  const isOneLine = section.kind === "row" && !section.parent;
  const unpacked = isOneLine ? 1 : 2;
  const isText = section.isPacked === true && dimensions !== unpacked;
  return {
    dimensions: unpacked - Number(isText),
    valueIn(data) {
      const spelled = data[field.name].map((value) => spell(field, value));
      const rows = isText
        ? rowsOf(spelled, section, data).map((row) => row.join(""))
        : rowsOf(valuesIn(data), section, data);
      return isOneLine ? rows[0] : rows;
    },
  };
}

/** `lines m: u 1..n, v 1..n` has no name of its own, and goes to the one parameter that is left. */
function unusedRecords(
  layout: Layout,
  parameter: Parameter,
  all: readonly Parameter[],
): Supply | undefined {
  const isTaken = (section: Section): boolean =>
    all.some(({ name }) => fieldCalled(layout, name)?.section === section);
  const lists = layout.sections.filter(
    (section) =>
      section.kind === "list" && section.fields.length > 1 && !section.parent && !isTaken(section),
  );
  const isOnlyOneLeft = all.every((one) => one === parameter || fieldCalled(layout, one.name));
  if (lists.length !== 1 || !isOnlyOneLeft) return undefined;
  const [{ fields }] = lists;
  return {
    dimensions: 2,
    valueIn: (data) =>
      data[fields[0].name].map((_, record) =>
        fields.map((field) => argumentOf(field, data[field.name][record])),
      ),
  };
}

/** As in a format file, capitals count only where two names differ in nothing else. */
function fieldCalled(layout: Layout, name: string): { section: Section; field: Field } | undefined {
  const all = layout.sections.flatMap((section) =>
    section.fields.map((field) => ({ section, field })),
  );
  return (
    all.find(({ field }) => field.name === name) ??
    all.find(({ field }) => field.name.toLowerCase() === name.toLowerCase())
  );
}

function rowsOf<Item>(items: readonly Item[], section: Section, data: Columns): Item[][] {
  const [lines] = shapeOf(data, section.parent ?? section);
  let taken = 0;
  return Array.from({ length: lines }, (_, line) => {
    const length = Math.max(0, Number(amountAt(data, section.perLine ?? 1, line)));
    taken += length;
    return items.slice(taken - length, taken);
  });
}

function argumentOf(field: Field, value: Value): Argument {
  const text = spell(field, value);
  if (field.words?.every((word) => word === "true" || word === "false")) return text === "true";
  return field.letters === undefined && field.words === undefined ? { number: text } : text;
}
