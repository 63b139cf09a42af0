import { phrase, type HumanLanguage, type Phrase } from "../../support/phrase.js";

const en = {
  says: (file: string, said: string): string =>
    said ? `${file} says: ${said}` : `${file} rejects this dialogue.`,
  notFlushed:
    "Your program and the interactor waited for each other, and your next output arrived only after gridtrace had closed your program's input. Flush the output after each line: fflush(stdout), std::endl, System.out.flush() or print(…, flush=True).",
  stalled:
    "Your program and the interactor waited for each other. Flush the output after each line, and check whose turn it is to print.",
  unfinished: "The program did not finish the dialogue.",
  tooManyPasses: (most: number): string =>
    `The output validator asks for more passes than the ${most} that problem.yaml allows.`,
  convention:
    "An interactor is called as testlib's are: interactor input output [answer], with exit code 0 for right. For an ICPC interactor, give its package's folder in place of --interactor.",
  looksInteractive:
    "This program looks interactive. To check it, give the problem's interactor with --interactor FILE.",
};

const ko = {
  says: (file, said) => (said ? `${file}의 메시지: ${said}` : `${file}에서 오답으로 판정했습니다.`),
  notFlushed:
    "프로그램과 인터랙터가 서로를 기다렸고, 다음 출력은 gridtrace가 입력을 닫은 뒤에야 도착했습니다. 한 줄을 출력할 때마다 flush하세요: fflush(stdout), std::endl, System.out.flush(), print(…, flush=True)",
  stalled:
    "프로그램과 인터랙터가 서로를 기다렸습니다. 한 줄을 출력할 때마다 flush하는지, 지금이 누가 출력할 차례인지 확인하세요.",
  unfinished: "프로그램이 대화를 끝내지 못했습니다.",
  tooManyPasses: (most) =>
    `출력 검증기가 problem.yaml에서 허용하는 ${most}번보다 더 많은 실행을 요구합니다.`,
  convention:
    "인터랙터는 testlib 방식(interactor 입력 출력 [정답], 맞으면 종료 코드 0)으로 실행합니다. ICPC 방식의 인터랙터라면 --interactor 대신 패키지 폴더를 지정하세요.",
  looksInteractive:
    "인터랙티브 문제의 풀이로 보입니다. 검사하려면 --interactor FILE로 인터랙터를 지정하세요.",
} satisfies typeof en;

export function say(wording: (m: typeof en, language: HumanLanguage) => string): Phrase {
  return phrase({ en, ko }, wording);
}
