import { phrase, type HumanLanguage, type Phrase } from "../support/phrase.js";
import { UserError } from "../support/user-error.js";

const en = {
  roles: {
    reference: "reference",
    generator: "generator",
    validator: "validator",
    checker: "checker",
    interactor: "interactor",
  },
  notBuilt: (who: string, output: string): string => `The ${who} does not compile:\n${output}`,
  notASource: (who: string, known: string): string =>
    `The ${who} must be a source file, with one of these extensions: ${known}`,
  noTestlib: (file: string): string =>
    `${file} includes testlib.h, which is neither beside it nor in a folder above. Put a copy beside it, or keep third_party/testlib above it.`,
  crashed: (who: string, why: string): string => `The ${who} crashed. ${why}`,
  overran: (who: string): string => `The ${who} did not finish within its time or memory.`,
  input: "Input",
  withSeed: (file: string, seed: number): string => `${file} with the seed ${seed}`,
  printsNothing: (from: string): string => `The generator printed nothing: ${from}.`,
  constant: (file: string): string =>
    `The generator ${file} ignores its seed: it prints the same input for every seed. The seed is its first argument.`,
  invalid: (from: string, why: string): string => `The input from ${from} is not valid. ${why}`,
  refused: (file: string, said: string): string => `${file} refuses it${said && `: ${said}`}`,
  allRefused: (format: string, why: string): string =>
    `No input that follows ${format} is valid. ${why}`,
  contradicts: (file: string, from: string): string =>
    `The reference ${file} disagrees with the answer given for ${from}. One of them is wrong, unless the problem needs a --checker or --tolerance.`,
  dependsOnBuild:
    "Built with other compiler settings, it gives another answer. It may read a variable before it is set.",
  twoAnswers: (file: string): string =>
    `The reference ${file} gave two different answers for the same input. If both are right, give a --checker.`,
  disagree: (file: string, other: string): string =>
    `The references ${file} and ${other} disagree. One of them is wrong, unless the problem needs a --checker or --tolerance.`,
  refusesReference: (file: string, reference: string): string =>
    `The checker ${file} refuses the answer of ${reference} itself. It is called as testlib's are (checker input output answer, exit code 0 for right), or as ICPC's are (checker input answer feedback/ < output, exit code 42).`,
  neverAnswers: (file: string): string =>
    `The reference ${file} was too slow on every input, so no answer could be compared. Give it smaller inputs.`,
  needsBoost: (who: string): string =>
    `The ${who} needs the Boost libraries. To install them: sudo apt install libboost-dev, or brew install boost.`,
  noRuling: (who: string): string =>
    `The ${who} exited with 0, where the ICPC convention wants 42 for right and 43 for wrong.`,
  byTheClock: (file: string): string =>
    `The generator ${file} ignores its seed, so its outputs were used as they came, and a failing one is kept. For more inputs, and the same ones each time, seed it with its first argument, as in random.seed(int(sys.argv[1])) or mt19937 rng(atoll(argv[1])).`,
  tooLoose: (format: string): string =>
    `If the statement forbids this input, ${format} is too loose: tighten it, or let the reference refuse such inputs with exit code 3.`,
  refusesAll: (file: string): string =>
    `The reference ${file} refused every input with exit code 3, so nothing could be compared. Tighten the format or the generator.`,
  nothingPrinted:
    "Nothing was printed on any input, so there was nothing to check. A program must read standard input and print its answer.",
  needsInputs:
    "There is no input to try. Give the samples with --cases PATH, or say what the inputs are, with --format FILE or --gen FILE.",
  nothingBeside: (source: string): string =>
    `There are no samples beside ${source}: none from CPH, and none in test/ or samples/. Give them with --cases PATH (1.in with 1.out, and so on). Or name a built-in problem or a folder first, or give --against FILE with --format FILE or --gen FILE.`,
  staleCph: (file: string): string =>
    `CPH saved ${file} for a source at another path, so it was not used. To use it, give it after --cases.`,
  otherProblem: (file: string): string => `${file} does not fit this problem, and was left out.`,
  unsupportedPackage: (folder: string, feature: string): string =>
    `The package ${folder} uses ${feature}, which gridtrace cannot check.`,
  noOutputValidator: (folder: string): string =>
    `${folder} holds no single program in a language that gridtrace runs, and outputs cannot be judged without it.`,
  severalSources: (folder: string): string =>
    `${folder} is one submission of several sources, and gridtrace checks only a program of one.`,
  unusableValidator: (file: string): string =>
    `The validator ${file} cannot be used here, so only the problem's own tests are known to be valid.`,
  testsLeftOut: (count: number): string =>
    `Left out: ${count} of the package's tests, which need arguments or files, or are judged by other flags than the rest.`,
  noFunction: (file: string, reference: string): string =>
    `The reference ${reference} only defines solution(…), but ${file} does not: it has no such function with parameters, or it reads standard input.`,
  emptyInput: "the empty input",
  given: "Given",
  noReference: (folder: string): string =>
    `${folder} is not a problem folder: it has no problem.yaml, and no correct* program in a language that gridtrace runs. If you have a right program, give it with --against FILE.`,
  noInputs: (folder: string): string =>
    `${folder} has no generator*, singlegen* or .in file. Give --gen or --format.`,
  noChecker: (folder: string): string =>
    `${folder} is marked isSpecialJudge, but has no checker.cpp. Give --checker or --tolerance.`,
  badMetadata: (file: string, why: string): string => `Cannot read ${file}: ${why}`,
  notALimit: (key: string): string => `${key} must be a number above 0.`,
  notATolerance: (flag: string): string => `${flag} must be followed by a number, such as 1e-6.`,
  notAMap: (text: string): string =>
    `${text} is not of the form "key: value", with a plain space after the colon.`,
  noTestFrom: (file: string): string =>
    `${file} gave no input here, so some of the package's tests were left out.`,
  notForBuiltIn: (id: string, flag: string): string =>
    `${flag} is for a problem of your own, and ${id} is built in. Leave out one of the two.`,
  notAProblem: (file: string): string =>
    `${file} is a file, not a problem. The problem's name or folder comes first, and a reference goes after --against.`,
  asBefore: (words: string): string => `As last time: ${words}`,
  badCph: (file: string, why: string): string =>
    `The samples in ${file} could not be read, and were not tried: ${why}`,
  notCph: "it has no list of tests as CPH saves them.",
  cphSample: (number: number): string => `CPH's sample ${number}`,
  badSettings: (file: string): string =>
    `Cannot use ${file}: it is damaged, or from a later version. Give the problem's folder or --against again.`,
  unused: (file: string): string => `${file} could not be built here, and was left out.`,
};

const ko = {
  roles: {
    reference: "정답 코드",
    generator: "생성기",
    validator: "검증기",
    checker: "체커",
    interactor: "인터랙터",
  },
  notBuilt: (who, output) => `${who}: 컴파일되지 않습니다.\n${output}`,
  notASource: (who, known) => `${who}: 소스 파일이어야 합니다. 쓸 수 있는 확장자: ${known}`,
  noTestlib: (file) =>
    `${file}에 필요한 testlib.h가 같은 폴더에도 상위 폴더에도 없습니다. 옆에 복사해 두거나 상위 폴더에 third_party/testlib을 두세요.`,
  crashed: (who, why) => `${who}: 런타임 에러가 났습니다. ${why}`,
  overran: (who) => `${who}: 주어진 시간과 메모리 안에 끝나지 않았습니다.`,
  input: "입력",
  withSeed: (file, seed) => `${file}(시드 ${seed})`,
  printsNothing: (from) => `생성기가 아무것도 출력하지 않았습니다: ${from}`,
  constant: (file) =>
    `생성기 ${file}: 시드를 바꿔도 항상 같은 입력이 나옵니다. 시드는 첫 번째 인자로 전달됩니다.`,
  invalid: (from, why) => `${from}의 입력이 조건에 맞지 않습니다. ${why}`,
  refused: (file, said) => `${file}에서 거부했습니다${said && `: ${said}`}`,
  allRefused: (format, why) => `${format}대로 만든 입력이 모두 조건에 맞지 않습니다. ${why}`,
  contradicts: (file, from) =>
    `정답 코드 ${file}의 출력이 ${from}에 적힌 답과 다릅니다. --checker나 --tolerance가 필요한 문제가 아니라면 둘 중 하나는 틀렸습니다.`,
  dependsOnBuild:
    "컴파일 옵션을 바꾸면 답이 달라집니다. 초기화하지 않은 변수를 읽는 것일 수 있습니다.",
  twoAnswers: (file) =>
    `정답 코드 ${file}: 같은 입력에서 실행할 때마다 답이 다릅니다. 둘 다 맞는 답이라면 --checker를 지정하세요.`,
  disagree: (file, other) =>
    `정답 코드 ${file}, ${other}의 답이 서로 다릅니다. --checker나 --tolerance가 필요한 문제가 아니라면 둘 중 하나는 틀렸습니다.`,
  refusesReference: (file, reference) =>
    `체커 ${file}: ${reference}의 답도 오답으로 처리합니다. 체커는 testlib 방식(checker 입력 출력 정답, 맞으면 종료 코드 0)이나 ICPC 방식(checker 입력 정답 feedback/ < 출력, 맞으면 42)을 따라야 합니다.`,
  neverAnswers: (file) =>
    `정답 코드 ${file}: 모든 입력에서 너무 느려 답을 하나도 비교하지 못했습니다. 더 작은 입력이 필요합니다.`,
  needsBoost: (who) =>
    `${who}: Boost 라이브러리가 필요합니다. 설치 방법: sudo apt install libboost-dev 또는 brew install boost`,
  noRuling: (who) =>
    `${who}: 종료 코드 0으로 끝났습니다. ICPC 방식에서는 정답이면 42, 오답이면 43으로 끝나야 합니다.`,
  byTheClock: (file) =>
    `생성기 ${file}: 시드를 쓰지 않아 나오는 입력을 그대로 썼고, 실패한 입력은 보관합니다. 매번 같은 입력을 더 많이 얻으려면 random.seed(int(sys.argv[1]))이나 mt19937 rng(atoll(argv[1]))처럼 첫 번째 인자를 시드로 쓰세요.`,
  tooLoose: (format) =>
    `문제에서 허용하지 않는 입력이라면 ${format}의 조건이 너무 느슨한 것입니다. 조건을 좁히거나, 정답 코드가 이런 입력에서 종료 코드 3으로 끝나게 하세요.`,
  refusesAll: (file) =>
    `정답 코드 ${file}: 모든 입력을 종료 코드 3으로 거부해서 비교할 것이 없습니다. 형식 파일이나 생성기의 조건을 좁히세요.`,
  nothingPrinted:
    "어떤 입력에서도 출력이 없어 검사할 것이 없었습니다. 표준 입력을 읽고 답을 출력하는 프로그램이어야 합니다.",
  needsInputs:
    "실행해 볼 입력이 없습니다. --cases PATH로 예제를 주거나, --format FILE 또는 --gen FILE로 입력 형식을 알려 주세요.",
  nothingBeside: (source) =>
    `${source} 옆에서 예제를 찾지 못했습니다(CPH, test/, samples/). --cases PATH로 예제(1.in과 1.out 등)를 주세요. 또는 앞에 내장 문제 이름이나 폴더를 적거나, --against FILE과 함께 --format FILE 또는 --gen FILE을 지정하세요.`,
  staleCph: (file) =>
    `${file}: CPH가 다른 경로의 소스에 대해 저장한 파일이라 쓰지 않았습니다. 쓰려면 --cases 뒤에 지정하세요.`,
  otherProblem: (file) => `${file}: 이 문제에 맞지 않아 제외했습니다.`,
  unsupportedPackage: (folder, feature) =>
    `${folder}: gridtrace가 검사할 수 없는 기능(${feature})을 쓰는 패키지입니다.`,
  noOutputValidator: (folder) =>
    `${folder}에 gridtrace가 실행할 수 있는 프로그램이 없거나 여러 개여서 출력을 채점할 수 없습니다.`,
  severalSources: (folder) =>
    `${folder}: 소스 파일 여러 개로 된 제출입니다. gridtrace는 파일 하나로 된 프로그램만 검사합니다.`,
  unusableValidator: (file) =>
    `검증기 ${file}: 여기서는 쓸 수 없어서, 조건에 맞는다고 확신할 수 있는 입력은 문제의 테스트뿐입니다.`,
  testsLeftOut: (count) =>
    `패키지의 테스트 중 ${count}개는 인자나 파일이 필요하거나 채점 옵션이 달라서 제외했습니다.`,
  noFunction: (file, reference) =>
    `정답 코드(${reference})는 solution(…) 함수인데, ${file}에는 매개변수가 있는 solution 함수가 없거나 표준 입력을 읽습니다.`,
  emptyInput: "빈 입력",
  given: "적힌 답",
  noReference: (folder) =>
    `${folder}: 문제 폴더가 아닙니다. problem.yaml도, gridtrace가 실행할 수 있는 correct* 코드도 없습니다. 맞은 코드가 있다면 --against FILE로 지정하세요.`,
  noInputs: (folder) =>
    `${folder}에 generator*, singlegen*, .in 파일이 없습니다. --gen이나 --format을 지정하세요.`,
  noChecker: (folder) =>
    `${folder}: 스페셜 저지 문제인데 checker.cpp가 없습니다. --checker나 --tolerance를 지정하세요.`,
  badMetadata: (file, why) => `읽을 수 없습니다: ${file} (${why})`,
  notALimit: (key) => `${key} 값은 0보다 큰 수여야 합니다.`,
  notATolerance: (flag) => `${flag} 뒤에는 1e-6 같은 수가 와야 합니다.`,
  notAMap: (text) => `${text}: "키: 값" 형태가 아닙니다. 콜론 뒤에는 일반 공백이 있어야 합니다.`,
  noTestFrom: (file) => `${file}에서 입력을 얻지 못해 패키지의 테스트 일부를 제외했습니다.`,
  notForBuiltIn: (id, flag) =>
    `${flag} 옵션은 내장되지 않은 문제에만 씁니다. 문제 이름(${id})과 옵션 중 하나를 빼세요.`,
  notAProblem: (file) =>
    `${file}: 문제가 아니라 파일입니다. 문제 이름이나 폴더를 먼저 적고, 정답 코드는 --against 뒤에 적으세요.`,
  asBefore: (words) => `지난번 설정을 사용합니다: ${words}`,
  notCph: "CPH가 저장하는 형식의 tests 목록이 없습니다.",
  badCph: (file, why) => `${file}의 예제를 읽을 수 없어 건너뛰었습니다: ${why}`,
  cphSample: (number) => `CPH 예제 ${number}번`,
  badSettings: (file) =>
    `${file}: 파일이 깨졌거나 더 새로운 버전에서 만든 것입니다. 문제 폴더나 --against를 다시 지정하세요.`,
  unused: (file) => `${file}: 이 컴퓨터에서 빌드할 수 없어 제외했습니다.`,
} satisfies typeof en;

export type Wording = (m: typeof en, language: HumanLanguage) => string;

export function say(wording: Wording): Phrase {
  return phrase({ en, ko }, wording);
}

const EXCERPT = { lines: 6, columns: 72 };

/** The fault of something other than the program that is checked. */
export class ProblemFault extends UserError {}

/** Such a fault, with the texts that show it. */
export function fault(cause: Wording, ...shown: (readonly [Wording, string])[]): UserError {
  return new ProblemFault(
    say((m, language) =>
      [
        cause(m, language),
        ...shown.map(([label, text]) => `${label(m, language)}:\n${excerpt(text)}`),
      ].join("\n"),
    ),
  );
}

export function inputShown(text: string): readonly [Wording, string] {
  return [(m) => m.input, text];
}

export function excerpt(text: string): string {
  const lines = text.trimEnd().split("\n", EXCERPT.lines + 1);
  return lines
    .map((line, at) => (at === EXCERPT.lines ? "…" : line))
    .map(
      (line) => `  ${line.length > EXCERPT.columns ? `${line.slice(0, EXCERPT.columns)}…` : line}`,
    )
    .join("\n");
}
