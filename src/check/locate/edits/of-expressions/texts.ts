import type { Node } from "../../../../languages/syntax/node.js";
import type { SourceTree } from "../../../../languages/syntax/source-tree.js";
import { replace, type Clues, type Edit, type Mismatch } from "../edit.js";
import { isQuotable } from "../patterns.js";
import { isPrinted } from "../statements.js";

const QUOTED = /^(["'])(.*)\1$/;
/** A word of a text, but not the letter of an escape or a format. */
const WORD = /(?<![\\%\w])-?[\p{L}\p{N}]+|(?<=\\[nt])-?[\p{L}\p{N}]+/gu;
const WORD_WITH_PUNCTUATION = /(?<=^.|\s|\\[nt])[^\s\\"']+/g;
const FORMAT = /%[\d.]*[lh]*[a-z]/g;
const MOST_OTHERS = 4;

/** A printed text that is misspelt, is another branch's, or has too much or too little round it. */
export function* texts(source: SourceTree, { mismatch, answer = "" }: Clues): Iterable<Edit> {
  const literals = source.all("string").filter(({ text }) => QUOTED.test(text));
  const printed = literals.filter((literal) => isPrinted(literal, source));
  const isMisspelt = mismatch && isQuotable(mismatch.expected);
  for (const literal of isMisspelt ? literals : []) yield* respelt(literal, mismatch!);

  for (const literal of printed) {
    const [quote] = literal.text;
    const content = literal.text.slice(1, -1);
    const put = (text: string, cost: number): Edit =>
      replace(literal, quote + text + quote, cost, `${content} to ${text}`);
    // In single quotes, a compiled language has one character.
    if (source.isCompiled && quote === "'") continue;

    const others = printed.filter(
      (other) => other.text !== literal.text && isAlike(other, literal),
    );
    for (const { text } of others.slice(0, MOST_OTHERS)) yield replace(literal, text, 2);
    yield put(`${content} `, 2.5);
    yield put(`${content}\\n`, 2.5);
    yield put(content.replace(/\\n$/, " "), 3);
    const formats = content.match(FORMAT) ?? [];
    if (formats.length === 0 && isQuotable(answer)) {
      yield put(answer + (content.endsWith("\\n") ? "\\n" : ""), 3);
    }
    const separator = /\d([^\w\s\\"'%])\d/.exec(answer)?.[1];
    if (separator) yield put(content.replace(" ", separator), 3);
    if (formats.length > 0) yield put(`${formats.join(" ")}\\n`, 3);
    if (formats.length > 0) yield put(content.replace(FORMAT, ""), 3.5);
    if (formats.length > 1) yield put(`${formats[0]}\\n`, 3.5);
  }
}

/** A number that fits one output is more often luck than a word is. */
function respelt(literal: Node, { printed, expected }: Mismatch): Edit[] {
  const cost = /\d/.test(expected) ? 2.5 : 1;
  return [WORD, WORD_WITH_PUNCTUATION].map((words) => {
    const text = literal.text.replace(words, (word) => (word === printed ? expected : word));
    return replace(literal, text, cost, "respelt");
  });
}

function isAlike(one: Node, other: Node): boolean {
  const formatsOf = ({ text }: Node): string => text[0] + (text.match(FORMAT) ?? []).join();
  return formatsOf(one) === formatsOf(other);
}
