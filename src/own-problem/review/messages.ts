const en = {
  guessedFromSamples:
    "gridtrace made this input from a format that it guessed from the samples. Does the statement allow it?",
  guessedFromInputs:
    "gridtrace made this input by changing the problem's own, and only guessed that it is valid. Does the statement allow it?",
  inputIsAllowed: "If it does, and only one answer is right, you have found a bug.",
  stateTheFormat: "To be sure, say what is allowed with --format or --validator.",

  spelling: (ways: readonly string[]): string =>
    `The outputs differ only in ${ways.join(" and ")}. Does your judge mind?`,
  capitals: (printed: string, wanted: string): string => `capitals (${printed} for ${wanted})`,
  digits: (printed: string, wanted: string): string =>
    `the last digits of a number (${printed} for ${wanted})`,
  spacing: "leading or doubled spaces, or blank lines",
  judgeAllows: (flags: string, hasError: boolean): string =>
    `If not, add ${flags}${hasError ? ", with the error that the statement allows" : ""}.`,
  judgeMinds: (flags: string): string =>
    `If it does, your output is wrong. ${flags} checks it that way.`,

  wrapped: (file: string, printed: string, wanted: string): string =>
    `${file} prints ${wanted}, which is what your ${printed} becomes when an integer overflows.`,
  flawed: (place: string, why: string): string =>
    `The reference itself goes wrong on this input, at ${place}. ${why}`,
  isReferenceRight: "Is the reference right, and is this input within the limits?",
  widen: (file: string): string => `If the input is allowed, use a wider type in ${file}.`,
  fixReference: (file: string): string => `If the input is allowed, fix ${file}.`,
  unfinished: (file: string, seconds: number): string =>
    `The reference ${file} cannot finish this input in ${seconds} s either. Is this input within the limits?`,
  withinLimits:
    "If it is, your program fails on it: look for a faster method. An accepted program after --against would confirm that.",
  tighten: (file: string): string => `If the statement forbids it, tighten ${file}.`,
  leaveOut: "If the statement forbids it, leave it out.",
};

const ko = {
  guessedFromSamples:
    "예제를 보고 추정한 형식으로 gridtrace가 만든 입력입니다. 문제의 조건에 맞는 입력인가요?",
  guessedFromInputs:
    "문제의 입력을 gridtrace가 변형한 것이고, 조건에 맞는지는 추정만 했습니다. 문제의 조건에 맞는 입력인가요?",
  inputIsAllowed: "조건에 맞고 정답이 하나뿐이라면 버그를 찾은 것입니다.",
  stateTheFormat: "확실히 하려면 --format이나 --validator로 입력 조건을 알려 주세요.",

  spelling: (ways) => `두 출력은 ${ways.join(", ")}만 다릅니다. 채점 서버가 이 차이를 따지나요?`,
  capitals: (printed, wanted) => `대소문자(정답 ${wanted}, 출력 ${printed})`,
  digits: (printed, wanted) => `실수의 끝자리(정답 ${wanted}, 출력 ${printed})`,
  spacing: "줄 앞의 공백이나 연속된 공백, 빈 줄",
  judgeAllows: (flags, hasError) =>
    `따지지 않는다면 ${flags} 옵션을 붙이세요.${hasError ? " 오차는 문제에 적힌 값을 쓰세요." : ""}`,
  judgeMinds: (flags) => `따진다면 오답입니다. ${flags} 옵션을 붙이면 그 기준으로 검사합니다.`,

  wrapped: (file, printed, wanted) =>
    `${file}의 출력(${wanted})은 내 출력(${printed})에 정수 오버플로가 일어났을 때의 값과 같습니다.`,
  flawed: (place, why) => `이 입력에서는 정답 코드(${place})에서도 오류가 검출됩니다. ${why}`,
  isReferenceRight: "정답 코드가 맞고, 이 입력이 제한 안에 있나요?",
  widen: (file) => `가능한 입력이라면 ${file}에서 더 큰 정수 타입을 쓰세요.`,
  fixReference: (file) => `가능한 입력이라면 ${file} 파일을 고치세요.`,
  unfinished: (file, seconds) =>
    `정답 코드(${file})도 이 입력을 ${seconds}초 안에 끝내지 못합니다. 제한 안에 있는 입력인가요?`,
  withinLimits:
    "제한 안이라면 통과하지 못하는 풀이이니 더 빠른 방법을 찾아보세요. 맞은 코드를 --against로 지정하면 확인할 수 있습니다.",
  tighten: (file) => `문제에서 허용하지 않는 입력이라면 ${file}의 조건을 좁히세요.`,
  leaveOut: "문제에서 허용하지 않는 입력이라면 빼고 검사하세요.",
} satisfies typeof en;

export const messages = { en, ko };
