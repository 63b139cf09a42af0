import { counted, grouped, phrase, type HumanLanguage, type Phrase } from "../../support/phrase.js";

/** The largest value that one of a format's numbers took. With no name, the most values in an input. */
export interface Reached {
  readonly name?: string;
  readonly most: number;
  readonly limit?: number;
}

/** From here on, a round number is written as a statement would write it. */
const LONG_NUMBER = 1e6;

/** "100,000", "10^10", "2*10^9". */
function written(value: number): string {
  if (!Number.isFinite(value)) return "0";
  const [digits, exponent] = value.toExponential().split("e+");
  if (value < LONG_NUMBER || (digits.length > 1 && Number.isSafeInteger(value)))
    return grouped(value);
  const factor = digits.slice(0, "1.23".length);
  return factor === "1" ? `10^${exponent}` : `${factor}*10^${exponent}`;
}

function upTo(reached: readonly Reached[]): string {
  const each = reached.map(({ name, most, limit = most }) => {
    if (name === undefined) return `at most ${counted(most, "value")}`;
    return `${name} up to ${written(most)}${most < limit ? `, of ${written(limit)}` : " (its limit)"}`;
  });
  return each.join("; ");
}

function upToKo(reached: readonly Reached[]): string {
  const each = reached.map(({ name, most, limit = most }) => {
    if (name === undefined) return `값 ${grouped(most)}개 이하`;
    return `${name} ≤ ${written(most)}${most < limit ? `(제한은 ${written(limit)})` : "(제한까지)"}`;
  });
  return each.join(", ");
}

const otherCauses = (reference: string): string =>
  `If it allows several answers, give a --checker. ${reference} may also be the wrong one.`;

const en = {
  differsFrom: (file: string): string => `Differs from ${file}`,
  differs: {
    format: (file: string, format: string): string =>
      `Your output differs from ${file} on an input that follows ${format}. If the statement forbids this input, tighten ${format}. ${otherCauses(file)}`,
    given: (file: string, from: string): string =>
      `Your output differs from ${file} on an input from ${from}. If the statement forbids this input, correct where it came from. ${otherCauses(file)}`,
    accepted: (file: string, validator: string): string =>
      `Your output differs from ${file} on an input that ${validator} accepts. If the statement forbids this input, tighten ${validator}. ${otherCauses(file)}`,
  },
  followsFormat: (format: string): string =>
    `This input follows ${format}. If the statement forbids it, tighten ${format}.`,
  madeByUs: (validator: string): string =>
    `gridtrace made the failing input itself, and ${validator} accepts it. The judge's data may have nothing like it.`,
  failsSample: (name: string, isRuleKnown: boolean): string =>
    `It fails on ${name}.${isRuleKnown ? "" : " If the statement allows several answers, give a --checker."}`,
  shrunkOnAGuess:
    "This smaller input follows an inferred format, so it is unconfirmed; the verdict rests on the original. With --validator it is certain.",
  assumedLimits: (seconds: number, megabytes: number): string =>
    `The problem's limits are not known, so ${seconds} s and ${megabytes} MB were assumed. Set them with --time-limit and --memory-limit.`,
  silentReference: (file: string): string =>
    `The reference ${file} printed nothing on this input. If it should have, fix it first.`,
  reordered:
    "The output has the right values in another order. If that is allowed, give --compare any-order (for lines) or a --checker.",
  checkerSays: (file: string, said: string): string => `${file} says: ${said}`,

  samplesPass: (count: number): string =>
    `${count === 1 ? "The sample passes" : `All ${grouped(count)} samples pass`}; nothing else was tested`,
  answersUnchecked: (samples: number): string =>
    `No crash found; answers were ${samples > 0 ? "checked only on the samples" : "not checked"}`,
  sameProgram: "No crash found; answers were not checked, since the reference is the same program",
  nearlyAllRefused: (file: string): string =>
    `No fault found, but ${file} refused nearly all inputs`,
  comparedOnlyUpTo: (reached: readonly Reached[]): string =>
    `No fault found, but answers were compared only with ${upTo(reached)}`,
  comparedOnlyOn: (compared: number, all: number): string =>
    `No fault found, but answers were compared on only ${grouped(compared)} of ${counted(all, "input")}`,
  likeTheSamples: (file: string): string =>
    `No difference from ${file} on small inputs like the samples`,
  onlyUpTo: (reached: readonly Reached[]): string =>
    `No fault found on inputs with ${upTo(reached)}`,

  notLargest: (validator: string): string =>
    `gridtrace could not try the largest sizes that ${validator} allows. To test speed, give a large input with --cases, or a --format.`,
  triedUpTo: (reached: readonly Reached[]): string => `The inputs had ${upTo(reached)}.`,
  allCompared: (file: string, reached: readonly Reached[]): string =>
    `Every answer was compared with that of ${file}, on inputs with ${upTo(reached)}.`,
  someCompared: (
    file: string,
    count: number,
    compared: readonly Reached[],
    tried: readonly Reached[],
  ): string =>
    `Answers were compared on ${counted(count, "input")}, with ${upTo(compared)}. Those that ${file} cannot manage, with ${upTo(tried)}, were tested only for crashes and time.`,
  refused: (file: string, refused: number, of: number): string =>
    `${file} refused ${grouped(refused)} of ${counted(of, "input")} with exit code 3, and those were skipped.`,
  tooHeavy: (count: number): string =>
    `Left out: ${counted(count, "input")} on which the reference itself is near or over a limit on this machine.`,
  addReferenceOrFormat:
    "To search for wrong answers, add --against FILE: a friend's accepted program, or a brute force. To search for crashes and slowness, add --format FILE; gridtrace format drafts one from the samples.",
  addReference:
    "To check the answers too, add --against FILE: an accepted program, or a brute force.",
  correctDraft:
    "The format was guessed from the samples, which do not show the limits. To test up to them, print the guess with gridtrace format, correct it, and add --format FILE.",
  onlyItsTests:
    "None of the accepted submissions runs here, so only the package's own tests were tried.",
  allAccepted: (file: string, reached: readonly Reached[]): string =>
    `${file} accepted every dialogue, on inputs with ${upTo(reached)}.`,
  addFormat: "To try the largest inputs that the statement allows, add --format FILE.",
};

const SEVERAL_KO = "정답이 여러 개라면 --checker를 지정하세요.";
const otherCausesKo = (reference: string): string =>
  `${SEVERAL_KO} ${reference} 쪽이 틀렸을 수도 있습니다.`;

const ko = {
  differsFrom: (file) => `${file}의 답과 다릅니다`,
  differs: {
    format: (file, format) =>
      `${format}에 맞는 입력에서 ${file}의 답과 다릅니다. 문제에서 허용하지 않는 입력이라면 ${format}의 조건을 좁히세요. ${otherCausesKo(file)}`,
    given: (file, from) =>
      `${from}의 입력에서 ${file}의 답과 다릅니다. 문제에서 허용하지 않는 입력이라면 그쪽을 고치세요. ${otherCausesKo(file)}`,
    accepted: (file, validator) =>
      `${validator}의 검증을 통과한 입력에서 ${file}의 답과 다릅니다. 문제에서 허용하지 않는 입력이라면 ${validator}의 조건을 좁히세요. ${otherCausesKo(file)}`,
  },
  followsFormat: (format) =>
    `${format}에 맞는 입력입니다. 문제에서 허용하지 않는 입력이라면 ${format}의 조건을 좁히세요.`,
  madeByUs: (validator) =>
    `실패한 입력은 gridtrace가 만들어 ${validator}의 검증을 거친 것입니다. 실제 채점 데이터에는 이런 입력이 없을 수도 있습니다.`,
  failsSample: (name, isRuleKnown) =>
    `${name}에서 실패합니다.${isRuleKnown ? "" : ` ${SEVERAL_KO}`}`,
  shrunkOnAGuess:
    "줄인 입력이 조건에 맞는지는 추정만 했습니다. 판정의 근거는 줄이기 전의 입력입니다. --validator를 지정하면 확실해집니다.",
  assumedLimits: (seconds, megabytes) =>
    `문제의 제한을 알 수 없어 ${seconds}초, ${megabytes} MB로 가정했습니다. --time-limit과 --memory-limit으로 바꿀 수 있습니다.`,
  silentReference: (file) =>
    `정답 코드(${file})가 이 입력에서 아무것도 출력하지 않았습니다. 출력이 있어야 한다면 정답 코드부터 고치세요.`,
  reordered:
    "값은 같고 순서만 다릅니다. 그래도 되는 문제라면 --compare any-order(줄 순서)나 --checker를 지정하세요.",
  checkerSays: (file, said) => `${file}의 메시지: ${said}`,

  samplesPass: (count) =>
    `예제 ${grouped(count)}개를 통과했습니다. 다른 입력은 검사하지 않았습니다`,
  answersUnchecked: (samples) =>
    `런타임 에러는 찾지 못했습니다. 답은 ${samples > 0 ? "예제에서만 확인했습니다" : "확인하지 않았습니다"}`,
  sameProgram:
    "런타임 에러는 찾지 못했습니다. 정답 코드가 같은 프로그램이라 답은 확인하지 못했습니다",
  nearlyAllRefused: (file) => `반례는 찾지 못했지만, ${file}에서 입력을 거의 다 거부했습니다`,
  comparedOnlyUpTo: (reached) =>
    `반례는 찾지 못했지만, 답을 비교한 범위는 ${upToKo(reached)}뿐입니다`,
  comparedOnlyOn: (compared, all) =>
    `반례는 찾지 못했지만, 입력 ${grouped(all)}개 중 ${grouped(compared)}개에서만 답을 비교했습니다`,
  likeTheSamples: (file) => `예제와 비슷한 작은 입력에서는 ${file}의 답과 같았습니다`,
  onlyUpTo: (reached) => `${upToKo(reached)}인 입력에서는 반례를 찾지 못했습니다`,

  notLargest: (validator) =>
    `${validator}에서 허용하는 최대 크기의 입력은 시험하지 못했습니다. 속도를 확인하려면 큰 입력을 --cases로 주거나 --format을 주세요.`,
  triedUpTo: (reached) => `실행한 입력의 범위: ${upToKo(reached)}.`,
  allCompared: (file, reached) =>
    `모든 입력에서 ${file}의 답과 비교했습니다. 범위: ${upToKo(reached)}.`,
  someCompared: (file, count, compared, tried) =>
    `입력 ${grouped(count)}개에서 답을 비교했습니다. 범위: ${upToKo(compared)}. ${file} 코드로 풀기에 너무 큰 입력에서는 런타임 에러와 시간만 확인했습니다. 범위: ${upToKo(tried)}.`,
  refused: (file, refused, of) =>
    `입력 ${grouped(of)}개 중 ${grouped(refused)}개는 ${file}에서 종료 코드 3으로 거부해 건너뛰었습니다.`,
  tooHeavy: (count) =>
    `이 컴퓨터에서는 정답 코드도 제한에 가깝거나 넘기는 입력 ${grouped(count)}개를 제외했습니다.`,
  addReferenceOrFormat:
    "오답을 찾으려면 --against FILE로 맞은 코드나 완전 탐색 코드를 지정하세요. 런타임 에러와 시간 초과를 찾으려면 --format FILE을 지정하세요. 형식 파일의 초안은 gridtrace format이 예제를 보고 만들어 줍니다.",
  addReference: "답도 확인하려면 --against FILE로 맞은 코드나 완전 탐색 코드를 지정하세요.",
  correctDraft:
    "입력 형식은 예제를 보고 추정했고, 예제로는 제한을 알 수 없습니다. 제한까지 검사하려면 gridtrace format으로 초안을 출력해 고친 뒤 --format FILE로 지정하세요.",
  onlyItsTests: "여기서 실행할 수 있는 정답 제출이 없어 패키지의 테스트만 실행했습니다.",
  allAccepted: (file, reached) =>
    `${file}에서 모든 대화를 정답으로 판정했습니다. 범위: ${upToKo(reached)}.`,
  addFormat: "문제의 제한까지 큰 입력으로 검사하려면 --format FILE을 지정하세요.",
} satisfies typeof en;

export type Wording = (m: typeof en, language: HumanLanguage) => string;

export function say(wording: Wording): Phrase {
  return phrase({ en, ko }, wording);
}
