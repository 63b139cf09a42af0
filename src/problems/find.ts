import type { ListedProblem } from "../problem/problem.js";
import { phrase } from "../support/phrase.js";
import { quoted } from "../support/printable.js";
import { UserError } from "../support/user-error.js";
import { loadAllProblems, loadEntry, type CatalogueEntry } from "./catalogue.js";
import { WITH_CODETREE } from "./codetree.js";
import { commandName, isTypoOf, listingNamed, namesOf, partsOf } from "./names.js";
import { ForeignInputError } from "./other-problem.js";

const en = {
  unknown: (name: string): string => `There is no problem ${name}.`,
  meant: (ids: readonly string[]): string => `Did you mean ${ids.join(" or ")}?`,
  seeList: "`gridtrace list` shows them all.",
  ownProblem: "You can check any other problem against a brute force of your own:",
};

const ko = {
  unknown: (name) => `${name} 문제는 없습니다.`,
  meant: (ids) => `혹시 ${ids.join(" 또는 ")}인가요?`,
  seeList: "전체 목록은 `gridtrace list`로 볼 수 있습니다.",
  ownProblem: "목록에 없는 문제는 직접 짠 브루트 포스 풀이와 비교해서 검사할 수 있습니다:",
} satisfies typeof en;

const TITLE_AFTER_COLON = /(\d|번):\s/;
const FILE_NAME = /\.[a-z+]{1,4}(\s|$)/i;

const OWN_PROBLEM = "gridtrace check answer.cpp --against brute.py --format format.txt";

/** The problem with this id, number or title. Otherwise a UserError says what to do. */
export async function loadProblem(name: string): Promise<ListedProblem> {
  const entry = entryNamed(name);
  if (entry) return loadEntry(entry);

  const meant = WITH_CODETREE.filter((one) => namesOf(one).some((known) => isTypoOf(name, known)));
  const ids = meant.map((one) => `"${commandName(one)}"`);
  throw new UserError(
    phrase({ en, ko }, (m) => {
      const sentences = [m.unknown(quoted(name)), ...(ids.length > 0 ? [m.meant(ids)] : [])];
      return `${sentences.join(" ")} ${m.seeList}\n${m.ownProblem}\n  ${OWN_PROBLEM}`;
    }),
  );
}

/** The same error, which now says so if the input that it refuses is one of another problem. */
export async function withHint(error: unknown): Promise<unknown> {
  return error instanceof ForeignInputError ? error.hintAmong(await loadAllProblems()) : error;
}

export function entryNamed(name: string): CatalogueEntry | undefined {
  return listingNamed(WITH_CODETREE, name);
}

/** Whether it is a problem's name and nothing more, so that it cannot have swallowed a file's. */
export function isWholeName(name: string): boolean {
  const parts = partsOf(name);
  if (parts?.title === "") return true;
  // We know no title of a problem that is not built in, but a colon says that one follows.
  if (parts && !entryNamed(String(parts.number)))
    return TITLE_AFTER_COLON.test(name) && !FILE_NAME.test(name);
  return [name, parts?.title ?? name].every(entryNamed);
}
