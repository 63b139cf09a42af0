import type { Program } from "../../run/program.js";

/** Samsung's form of an input: the number of cases, then the cases. */
export function framedInput(texts: readonly string[]): string {
  return `${texts.length}\n${texts.map((text) => (text.endsWith("\n") ? text : `${text}\n`)).join("")}`;
}

/** Each answer after its label. An answer of several lines starts on a line of its own. */
export function framedOutput(answers: readonly string[]): string {
  return answers
    .map((answer) => answer.trimEnd())
    .map((answer, at) => `#${at + 1}${answer.includes("\n") ? "\n" : " "}${answer}\n`)
    .join("");
}

const LABEL = /^#(\d+)(?:[ \t]*\r?\n| |$)/m;

/** The answers, if the output has just the labels `#1` to `#count`. Earlier prints go to the first. */
export function answersIn(stdout: string, count: number): string[] | undefined {
  const [before, ...rest] = stdout.split(LABEL);
  const labels = rest.filter((_, at) => at % 2 === 0);
  if (labels.length !== count || labels.some((label, at) => label !== `${at + 1}`))
    return undefined;
  return labels.map((_, at) => (at === 0 ? before : "") + rest[2 * at + 1]);
}

/** The program as if it read one case and printed a bare answer. With no label it has given none. */
export function onSingleCases(program: Program): Program {
  return {
    ...program,
    async run(input, options) {
      const run = await program.run(framedInput([input]), options);
      return { ...run, stdout: answersIn(run.stdout, 1)?.[0] ?? "", printed: run.stdout };
    },
    runAhead:
      program.runAhead &&
      ((inputs, options) =>
        program.runAhead!(
          inputs.map((input) => framedInput([input])),
          options,
        )),
    sanitize:
      program.sanitize &&
      (async (input, options) => {
        const { crash, stdout } = await program.sanitize!(framedInput([input]), options);
        return { crash, stdout: stdout && answersIn(stdout, 1)?.[0] };
      }),
  };
}
