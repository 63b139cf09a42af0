import { WITH_CODETREE } from "../../problems/codetree.js";
import { commandName, searchListings, tagOf, titlesOf } from "../../problems/names.js";
import { phrase } from "../../support/phrase.js";
import { quoted } from "../../support/printable.js";
import { table } from "../../support/text-width.js";
import { UserError } from "../../support/user-error.js";
import { defineCommand, EXIT } from "../command.js";
import { currentLanguage, local } from "../language.js";
import { stdout } from "../terminal/output.js";

const en = {
  headings: ["Id", "Number", "Korean title", "English title"],
  none: (query: string): string =>
    `No problem has ${query} in its id, number or title. \`gridtrace list\` shows them all.`,
};

const ko = {
  headings: ["ID", "번호", "한국어 제목", "영어 제목"],
  none: (query) =>
    `ID, 번호, 제목에서 찾지 못했습니다: ${query}. 전체 목록은 \`gridtrace list\`로 볼 수 있습니다.`,
} satisfies typeof en;

export const command = defineCommand({
  summary: {
    en: "List the problems, or search them by number or title",
    ko: "문제 목록을 보거나, 번호나 제목으로 찾습니다",
  },
  operands: ["[search]"],
  flags: {},
  examples: ["gridtrace list", "gridtrace list 낚시", "gridtrace list codetree"],

  run({ operands: [query = ""] }) {
    const found = searchListings(WITH_CODETREE, query);
    if (found.length === 0) throw new UserError(phrase({ en, ko }, (m) => m.none(quoted(query))));
    const rows = found.map((entry) => {
      const title = titlesOf(entry);
      return [commandName(entry), tagOf(entry, currentLanguage()), title.ko, title.en];
    });
    const width = stdout.isTerminal ? stdout.columns : Infinity;
    stdout.line(table([local({ en, ko }).headings, ...rows], width).join("\n"));
    return EXIT.ok;
  },
});
