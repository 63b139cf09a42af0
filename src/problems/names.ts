import { distance } from "fastest-levenshtein";
import type { Listing } from "../problem/problem.js";
import type { HumanLanguage, Phrase } from "../support/phrase.js";

/** The address of a problem at the judge, or one of its short links. */
const ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?(?:acmicpc\.net\/(?:problem|submit)|boj\.kr|noj\.am|icpc\.me)\/(\d+)\/?(?:[?#].*)?$/i;

/** `16236번`, `백준 16236`, `[BOJ] 16236번: 아기 상어`. Only after a colon may a title have a slash. */
const NUMBERED =
  /^(?:\[?(?<judge>백준|boj|baekjoon)\]?[\s_:-]*)?(?:#|no\.\s*)?(?<digits>\d+)(?<counter>\s?번(?:\s?문제)?)?(?:(?:[\s_:-]|\.\s)+(?<title>[^/\\]*|(?<=:\s).*))?$/i;

/** `아기 상어 16236`, and `[Gold III] 아기 상어 - 16236` as BaekjoonHub writes it. */
const TITLE_FIRST = /^(?:\[[^\]]*\])?(?<title>.*\D)(?<digits>\d{4,5})번?\)?$/;

/** A title may begin with a number, as "2048 (Easy)" does, but hardly with one this long. */
const DIGITS_OF_NO_TITLE = 5;

/** In keystrokes. Swapping two letters takes both. */
const MOST_TYPOS = 2;
const KEYSTROKES_PER_TYPO = 3;

/** All that a problem answers to, as `plainName` spells it. */
export function namesOf({ id, number, title, aliases, site }: Listing): string[] {
  const titles = [title.ko, title.en];
  if (site) {
    // With an alias, its id and titles are those of the contest's problem.
    const own = aliases ?? [id, ...titles];
    return own.flatMap((one) => [one, site.ko + one, site.en + one]).map(plainName);
  }
  const numbered = titles.map((one) => `${number} ${one}`);
  return [id, String(number), ...titles, ...numbered, ...(aliases ?? [])].map(plainName);
}

/** One word that names just this listing in a command. */
export function commandName({ id, aliases, site }: Listing): string {
  return site && aliases ? plainName(aliases[0]) : id;
}

/** What stands before its title in a list: the judge's number, or the other site's name. */
export function tagOf({ number, site }: Listing, language: HumanLanguage): string {
  return site?.[language] ?? String(number);
}

/** Its titles, of which another site's own comes in place of the Korean one. */
export function titlesOf({ title, aliases, site }: Listing): Phrase {
  return site && aliases ? { ...title, ko: aliases[0] } : title;
}

/** The judge's number in a name as people type it, such as `16236번: 아기 상어` or the problem's URL. */
export function numberIn(name: string): number | undefined {
  return partsOf(name)?.number;
}

/** The problem that has this name, or this number in any of the forms that `numberIn` reads. */
export function listingNamed<Entry extends Listing>(
  listings: readonly Entry[],
  name: string,
): Entry | undefined {
  const named = (wanted: string): Entry | undefined =>
    listings.find((listing) => namesOf(listing).includes(plainName(wanted)));
  const parts = partsOf(name);
  if (!parts) {
    const { title, digits } = TITLE_FIRST.exec(name.trim())?.groups ?? {};
    return named(name) ?? (digits ? named(`${digits} ${title}`) : undefined);
  }

  const byNumber = named(String(parts.number));
  const byTitle = named(parts.title);
  // One problem's number with another's title names neither.
  return byTitle === undefined || byTitle === byNumber ? byNumber : undefined;
}

/** The problems that have each word of the query in one of their names, or else the one that it names. */
export function searchListings<Entry extends Listing>(
  listings: readonly Entry[],
  query: string,
): Entry[] {
  const words = query.split(/\s+/).map(plainName);
  const found = listings.filter((listing) =>
    words.every((word) => namesOf(listing).some((name) => name.includes(word))),
  );
  const named = listingNamed(listings, query);
  return found.length === 0 && named ? [named] : found;
}

/**
 * Whether a name was only mistyped. Many problems have titles like ours, such as 마법사 상어와
 * 토네이도 and 아기 상어 2, so a wrong word or another digit is no typo.
 */
export function isTypoOf(name: string, known: string): boolean {
  const typed = plainName(name);
  if (typed.replace(/\D/g, "") !== known.replace(/\D/g, "") || known.length < 2) return false;
  if (typed === known.slice(0, -1)) return true;
  // Decomposed, a Hangul syllable is the keys that type it.
  const keys = known.normalize("NFD");
  const allowed = Math.min(MOST_TYPOS, Math.round(keys.length / KEYSTROKES_PER_TYPO));
  return distance(typed.normalize("NFD"), keys) <= allowed;
}

/** The number in a name, and the title that follows it. */
export function partsOf(name: string): { number: number; title: string } | undefined {
  const text = name.normalize("NFKC").trim();
  const [, inAddress] = ADDRESS.exec(text) ?? [];
  if (inAddress) return { number: Number(inAddress), title: "" };

  const { judge, digits, counter, title = "" } = NUMBERED.exec(text)?.groups ?? {};
  if (!digits) return undefined;
  const isNumber = !title || judge || counter || digits.length >= DIGITS_OF_NO_TITLE;
  return isNumber ? { number: Number(digits), title } : undefined;
}

/** Without case, spaces and punctuation, so that 아기상어 is 아기 상어, and babyShark baby-shark. */
export function plainName(name: string): string {
  // macOS hands over Hangul from file names in its decomposed form.
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s!-/:-@[-`{-~]/g, "");
}
