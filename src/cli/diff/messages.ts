import { counted, grouped } from "../../support/phrase.js";

const en = {
  noSaved: (problem: string): string =>
    `No counterexample is saved in this folder. Run \`gridtrace check ${problem}\` on the program first, or give an input file.`,
  readingStdin:
    "No counterexample is saved in this folder, so the input is read from standard input.",
  beyondLimits: "This input breaks the contest's limits, which a program need not handle.",
  compileError: "The program does not compile.",

  atStart: "the start",
  inTurn: (clock: string, phase: string): string => `${clock.toLowerCase()}, ${phase}`,
  firstDifference: (when: string, row: number, column: number): string =>
    `First difference: ${when}, at row ${row}, column ${column}`,
  ofTrait: (cells: string): string => `These are ${cells}, in the program's own numbers.`,
  hasStopped: "The program shows no new board by then, so this is its last one.",
  titles: { expected: "Expected", actual: "Yours" },
  cut: "Only the cells around the difference are shown.",
  read: (boards: number, stream: string, cells: string = "a mark where something is"): string =>
    `Read ${counted(boards, "board")} from ${stream}, whose cells hold ${cells}.`,
  watched: (boards: number, variable: string, cells?: string): string =>
    `Took ${counted(boards, "board")} from \`${variable}\`, whose cells hold ${cells}.`,
  boardsAgree: (clock: string | undefined): string =>
    clock === undefined
      ? "No difference in the board at the start, which is the only one printed."
      : `No difference in the boards, up to ${clock.toLowerCase()}.`,
  wrongAnswer: (actual: string, expected: string): string =>
    `But the answer is ${actual}, and should be ${expected}. Look at how it is added up, and at what happens after the last board.`,
  noBoards: (size: string): string =>
    `Found no ${size} boards that can be read in the program's stdout or stderr.`,
  addLines: "Add lines like these, with your own names, and run diff again:",

  answersAgree: (values: number): string =>
    `No difference: the ${values === 1 ? "value is" : `${grouped(values)} values are`} right.`,
  skipped: (values: number): string =>
    `That is after skipping ${counted(values, "other value")}, taken for debugging prints. Send those to stderr to be sure: the judge skips nothing.`,
  tooFew: (found: number, values: number): string =>
    `The answer has ${counted(values, "value")}, one on each line, and the program printed ${grouped(found)}.`,
  firstWrong: (agent: string, expected: string, actual: string): string =>
    `First difference: ${agent} should have ${expected}, and has ${actual}`,
  wrongCount: (wrong: number, values: number): string =>
    `Wrong values: ${grouped(wrong)} of ${grouped(values)}. This is the earliest in time.`,

  endings: {
    crashed: "The program crashed.",
    "timed-out": "The program was stopped: it ran out of time.",
    "too-much-memory": "The program was stopped: it used too much memory.",
    "too-much-output": "The program was stopped: it printed too much.",
  },
  lostOutput:
    "What it had printed on stdout and not yet flushed is lost. Boards on stderr are safe.",
  atLine: (line: number): string => `Line ${line}:`,
};

const ko = {
  noSaved: (problem) =>
    `이 폴더에 저장된 반례가 없습니다. 먼저 \`gridtrace check ${problem}\` 명령으로 프로그램을 검사하거나 입력 파일을 지정해 주세요.`,
  readingStdin: "이 폴더에 저장된 반례가 없어 표준 입력에서 읽습니다.",
  beyondLimits: "이 입력은 문제의 제한을 벗어나므로 프로그램이 처리하지 못해도 괜찮습니다.",
  compileError: "프로그램이 컴파일되지 않습니다.",

  atStart: "시작 상태",
  inTurn: (clock, phase) => `${clock} ${phase}`,
  firstDifference: (when, row, column) => `처음 달라지는 곳: ${when}, ${row}행 ${column}열`,
  ofTrait: (cells) => `칸의 값은 ${cells}이며, 프로그램이 쓰는 숫자로 나타냈습니다.`,
  hasStopped: "그때까지 새 격자가 나오지 않아 마지막 격자와 비교했습니다.",
  titles: { expected: "정답", actual: "내 격자" },
  cut: "달라진 칸의 주변만 표시했습니다.",
  read: (boards, stream, cells = "있는지 없는지만 나타낸 기호") =>
    `${stream}에서 격자 ${grouped(boards)}개를 읽었습니다. 칸의 값은 ${cells}입니다.`,
  watched: (boards, variable, cells) =>
    `\`${variable}\`에서 격자 ${grouped(boards)}개를 읽었습니다. 칸의 값은 ${cells}입니다.`,
  boardsAgree: (clock) =>
    clock === undefined
      ? "시작 상태의 격자만 출력되었고, 그 격자는 맞습니다."
      : `${clock}까지의 격자는 모두 맞습니다.`,
  wrongAnswer: (actual, expected) =>
    `하지만 출력한 답은 ${actual}, 정답은 ${expected}입니다. 답을 더하는 부분과 마지막 격자 뒤의 동작을 살펴보세요.`,
  noBoards: (size) => `프로그램의 stdout과 stderr에서 읽을 수 있는 ${size} 격자를 찾지 못했습니다.`,
  addLines: "변수 이름을 맞춰 아래와 같은 코드를 넣고 diff를 다시 실행해 주세요:",

  answersAgree: (values) => `다른 곳이 없습니다. 값 ${grouped(values)}개가 모두 맞습니다.`,
  skipped: (values) =>
    `그 밖의 값 ${grouped(values)}개는 디버깅 출력으로 보고 건너뛰었습니다. 채점 서버는 건너뛰지 않으니 stderr로 옮긴 뒤 다시 확인해 주세요.`,
  tooFew: (found, values) =>
    `한 줄에 하나씩 ${grouped(values)}개의 값을 출력해야 하는데 ${grouped(found)}개만 출력했습니다.`,
  firstWrong: (agent, expected, actual) =>
    `처음 달라지는 곳: ${agent}, 정답 ${expected}, 내 출력 ${actual}`,
  wrongCount: (wrong, values) =>
    `값 ${grouped(values)}개 중 ${grouped(wrong)}개가 틀렸고, 그중 시간상 가장 이른 것입니다.`,

  endings: {
    crashed: "프로그램이 런타임 에러로 끝났습니다.",
    "timed-out": "시간이 초과되어 프로그램을 중단했습니다.",
    "too-much-memory": "메모리를 너무 많이 써서 프로그램을 중단했습니다.",
    "too-much-output": "출력이 너무 많아 프로그램을 중단했습니다.",
  },
  lostOutput:
    "stdout의 버퍼에 남아 있던 출력은 사라집니다. 격자를 stderr에 출력하면 사라지지 않습니다.",
  atLine: (line) => `${line}번째 줄:`,
} satisfies typeof en;

export const messages = { en, ko };
