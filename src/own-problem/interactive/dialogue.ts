import type { Line, Partner } from "../../run/program.js";

export type Speaker = "program" | "judge";

/** As in ICPC's samples: `<` is what the program reads, and `>` what it prints. */
const MARKS = { judge: "<", program: ">" } as const;
/** Of a longer dialogue, the start is kept, and the end, where it went wrong. */
const KEPT_CHARACTERS = 32 * 1024;

/** What the interactor said, in a dialogue's text. */
export function repliesIn(dialogue: string): string {
  const mark = `${MARKS.judge} `;
  const replies = dialogue.split("\n").filter((line) => line.startsWith(mark));
  return replies.map((line) => `${line.slice(mark.length)}\n`).join("");
}

/** Carries what a program and an interactor say to each other, and writes it down. */
export class Dialogue {
  /** How many bytes each has sent. */
  readonly sent: Record<Speaker, number> = { program: 0, judge: 0 };
  /** Who has closed their output, or has ended. */
  readonly hasClosed: Record<Speaker, boolean> = { program: false, judge: false };
  readonly #lines: Partial<Record<Speaker, Line>> = {};
  /** What is to be done with a line that is not there yet. */
  readonly #waiting: Record<Speaker, ((line: Line) => void)[]> = { program: [], judge: [] };
  readonly #decoders = { program: new TextDecoder(), judge: new TextDecoder() };
  #start = "";
  #end = "";
  /** Who has begun a line and not ended it. */
  #speaking: Speaker | undefined;

  /** The dialogue of a program that read all its input, and then printed. */
  static textOf(input: string, output: string): string {
    const dialogue = new Dialogue();
    dialogue.#write("judge", input);
    dialogue.#write("program", output);
    return dialogue.text;
  }

  /** The partner with which this speaker is to be run. */
  partnerOf(speaker: Speaker): Partner {
    const listener = speaker === "program" ? "judge" : "program";
    return {
      connect: (line) => {
        this.#lines[speaker] = line;
        for (const use of this.#waiting[speaker].splice(0)) use(line);
      },
      hearEnd: () => void (this.hasClosed[speaker] = true),
      hear: (bytes) => {
        this.sent[speaker] += bytes.length;
        this.#write(speaker, this.#decoders[speaker].decode(bytes, { stream: true }));
        this.#withLine(listener, (line) => line.send(bytes));
      },
    };
  }

  /** Gives this speaker the end of its input. */
  hangUpOn(speaker: Speaker): void {
    this.#withLine(speaker, (line) => line.close());
  }

  /** Undefined where that cannot be seen. */
  async areBothAsleep(): Promise<boolean | undefined> {
    const { program, judge } = this.#lines;
    if (!program || !judge) return false;
    return (await program.isAsleep()) && (await judge.isAsleep());
  }

  get text(): string {
    const isCut = this.#end.length > KEPT_CHARACTERS;
    return this.#start + (isCut ? `\n…\n${this.#end.slice(-KEPT_CHARACTERS)}` : this.#end);
  }

  #withLine(speaker: Speaker, use: (line: Line) => void): void {
    const line = this.#lines[speaker];
    if (line) use(line);
    else this.#waiting[speaker].push(use);
  }

  #write(speaker: Speaker, text: string): void {
    let written = "";
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (this.#speaking !== speaker) written += `${this.#speaking ? "\n" : ""}${MARKS[speaker]} `;
      written += piece;
      this.#speaking = piece.endsWith("\n") ? undefined : speaker;
    }
    if (this.#start.length < KEPT_CHARACTERS) this.#start += written;
    else this.#end = (this.#end + written).slice(-2 * KEPT_CHARACTERS);
  }
}
