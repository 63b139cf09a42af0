import { InputError } from "../../input/input-error.js";
import type { Format } from "../../input/format/index.js";
import type { Run } from "../../run/program.js";
import { fault, inputShown, type Wording } from "../messages.js";
import type { VouchedInput } from "../input.js";
import { ICPC_EXIT, reasonOf, type Convention, type Helper } from "./helper.js";
import type { Patience } from "./patience.js";

/** What a validator that may hang is given. */
const SECONDS = { any: 3, perCharacter: 1e-5 };

export interface FormatFile {
  readonly file: string;
  readonly format: Format;
}

export interface Validator {
  readonly helper: Helper;
  /** Without one, both 0 and 42 say that an input is valid. */
  readonly convention?: Convention;
  /** With it, an input on which the validator hangs is not valid. Without, that is an error. */
  readonly patience?: Patience;
}

/** Tells valid inputs from others, by a format file, a validator, both, or not at all. */
export class Validity {
  readonly #objections = new Map<string, Promise<Wording | undefined>>();

  constructor(
    private readonly formatFile: FormatFile | undefined,
    private readonly validators: readonly Validator[],
    /** The problem has another validator, so these can refuse an input but not vouch for it. */
    private readonly arePartial: boolean = false,
  ) {}

  /** The file that vouches for an input, if any does. */
  get authority(): string | undefined {
    const validator = this.arePartial ? undefined : this.validators.at(0);
    return validator?.helper.file ?? this.formatFile?.file;
  }

  get helpers(): Helper[] {
    return this.validators.map(({ helper }) => helper);
  }

  /** Why an input is not valid. Remembered, so it suits inputs that will be kept. */
  objection(text: string): Promise<Wording | undefined> {
    if (!this.#objections.has(text)) this.#objections.set(text, this.ask(text));
    return this.#objections.get(text)!;
  }

  async ask(text: string): Promise<Wording | undefined> {
    const { formatFile } = this;
    try {
      formatFile?.format.read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return (m, language) => m.refused(formatFile!.file, error.text[language]);
    }
    return this.askValidator(text);
  }

  async askValidator(text: string): Promise<Wording | undefined> {
    // One that checks a promise may rely on another to have checked the format.
    const rank = ({ patience }: Validator): number => Number(patience?.hasHung === true);
    for (const validator of this.validators.toSorted((a, b) => rank(a) - rank(b))) {
      const objection = await objectionOf(validator, text);
      if (objection) return objection;
    }
    return undefined;
  }

  /** For an input of the problem's own, which has to be valid. */
  async require({ text, voucher }: VouchedInput): Promise<void> {
    const why = await this.objection(text);
    if (why)
      throw fault(
        (m, language) => m.invalid(voucher(m, language), why(m, language)),
        inputShown(text),
      );
  }
}

export async function objectionOf(
  { helper, convention, patience }: Validator,
  text: string,
): Promise<Wording | undefined> {
  const start = (seconds = SECONDS.any + text.length * SECONDS.perCharacter): Promise<Run> =>
    helper.run(text, { seconds });
  const run = await (patience?.run(text, start) ?? helper.run(text));
  if (run.ending === "finished" && convention !== "icpc") return undefined;
  if (run.exitCode === ICPC_EXIT.yes && convention !== "testlib") return undefined;
  if (run.ending !== "crashed" && run.ending !== "finished") {
    if (!patience) throw helper.failureOn(text, run);
    return (_, language) => helper.failure(run).text[language];
  }
  // A failed `assert`, or an `int()` that throws, is how many validators say no.
  const thrown = run.exitCode === ICPC_EXIT.no ? undefined : run.crash?.explanation;
  return (m, language) => m.refused(helper.file, reasonOf(run) || (thrown?.[language] ?? ""));
}
