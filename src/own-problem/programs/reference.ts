import { languageOfFile } from "../../languages/registry.js";
import type { Crash, Limits, Run } from "../../run/program.js";
import type { OutputJudge } from "../compare/judge.js";
import type { OwnInput, VouchedInput } from "../input.js";
import { fault, inputShown, ProblemFault, say } from "../messages.js";
import { isPlainExit, type Helper, type HelperSource } from "./helper.js";
import { Patience } from "./patience.js";
import { Reach } from "./reach.js";

/** What came of asking a reference. With no `run`, the input is more than it can manage. */
interface Attempt {
  readonly run?: Run;
}

export interface ReferenceSettings {
  readonly limits: Limits;
  /** Accepted solutions keep the limits. A brute force need not. */
  readonly areAccepted: boolean;
  /** Further accepted solutions. Each is built when first needed, and is nothing if it does not work here. */
  readonly reserves?: readonly (() => Promise<Helper | undefined>)[];
}

/** The exit code with which a reference says that an input is not allowed. */
const REFUSAL = 3;
const BRUTE_FORCE_SECONDS = 2;
/** How often an answer is asked for again. Each time halves the chance of missing a coin toss. */
const REPEATS = { most: 8, seconds: 0.5 };
/** Memory is only worth measuring on an input with more characters than this. */
const LONG_INPUT = 2000;
const DEPENDS_ON_BUILD: Crash = { kind: "build", explanation: say((m) => m.dependsOnBuild) };

/** The programs that know the right answers. Each is asked once about an input. */
export class Reference {
  /** The processor time that all answers have taken. */
  secondsSpent = 0;
  readonly #attempts: Map<string, Promise<Attempt>>[];
  readonly #flaws = new Map<string, Crash | undefined>();
  readonly #reach = new Reach();
  readonly #patience: Patience[];
  /** Of the search's inputs, those that it was asked about, by whether it allowed them. */
  readonly #allowed = new Map<string, boolean>();

  constructor(
    /** The first answers the search's inputs, and the others bear it out. */
    readonly helpers: readonly Helper[],
    private readonly judge: OutputJudge,
    private readonly settings: ReferenceSettings,
  ) {
    this.#attempts = helpers.map(() => new Map());
    this.#patience = helpers.map(() => new Patience());
  }

  get file(): string {
    return this.helpers[0].file;
  }

  get source(): HelperSource {
    return this.helpers[0].source;
  }

  get isAccepted(): boolean {
    return this.settings.areAccepted;
  }

  /** Whether its integers can overflow. */
  get canWrap(): boolean {
    return !languageOfFile(this.file).hasUnboundedIntegers;
  }

  /** How many of the search's inputs it has refused with exit code 3. */
  get refusals(): { refused: number; of: number } {
    const answers = [...this.#allowed.values()];
    return { refused: answers.filter((isAllowed) => !isAllowed).length, of: answers.length };
  }

  /** Whether the sanitizers have caught it on any input. */
  get hasShownFlaw(): boolean {
    return [...this.#flaws.values()].some((flaw) => flaw !== undefined);
  }

  /** The time that it is given, where a program is held to the problem's limit. */
  get seconds(): number {
    return this.#secondsOf(this.helpers[0]);
  }

  /** Makes its next answers to these inputs quick. */
  runAhead(texts: readonly string[]): Promise<void> {
    return this.helpers[0].runAhead(
      [...new Set(texts)].filter((text) => !this.#attempts[0].has(text)),
    );
  }

  /** Undefined where it is too slow, or refuses the input. Throws if it crashes. */
  async answer(input: OwnInput): Promise<string | undefined> {
    const { run } = await this.#attempt(0, input.text);
    if (!run || isRefusal(run)) return undefined;
    if (run.ending !== "finished") throw this.#crashOn(input, run);
    return run.stdout;
  }

  /** For an input of the search. A brute force gives it up for good once enough time has gone. */
  async allows(text: string): Promise<boolean> {
    const [attempts] = this.#attempts;
    if (!this.isAccepted && !attempts.has(text) && !this.#reach.isAffordable(text)) {
      attempts.set(text, Promise.resolve({}));
    }
    const { run } = await this.#attempt(0, text);
    if (run) this.#allowed.set(text, !isRefusal(run));
    return !run || !isRefusal(run);
  }

  /** For a long input of tiny cases, which says nothing about the sizes that a brute force can reach. */
  async managesManyCases(text: string): Promise<boolean> {
    const [attempts] = this.#attempts;
    if (!attempts.has(text)) attempts.set(text, this.#ask(0, text, BRUTE_FORCE_SECONDS));
    return (await attempts.get(text))?.run?.ending === "finished";
  }

  /** Runs it with all the time that a program gets, even where it seemed not worth asking. */
  async insistOn(text: string): Promise<"answered" | "refused" | "unfinished"> {
    const known = await this.#attempt(0, text);
    const run = known.run ?? (await this.helpers[0].run(text, { seconds: this.seconds }));
    if (isRefusal(run)) return "refused";
    return run.ending === "finished" ? "answered" : "unfinished";
  }

  /** Throws if it disagrees with the answer that came with an input. */
  async requireAgreement(input: VouchedInput): Promise<void> {
    const { text, voucher, answer } = input;
    const own = await this.answer(input);
    if (answer === undefined || own === undefined) return;
    if (await this.judge.accepts(text, own, answer)) return;
    throw fault(
      (m, language) => m.contradicts(this.file, voucher(m, language)),
      inputShown(text),
      [(m) => m.given, answer],
      [() => this.file, own],
    );
  }

  /** Whether accepted solutions take at most this share of the time limit on an input. */
  async keepsLimits(text: string, share: number): Promise<boolean> {
    if (!this.isAccepted) return true;
    for (const [at, helper] of this.helpers.entries()) {
      const { run } = await this.#attempt(at, text);
      if (!run || run.seconds > share * this.#secondsOf(helper)) return false;
      if ((run.megabytes ?? 0) > this.settings.limits.megabytes) return false;
    }
    return true;
  }

  /** For an input that we made: whether no reference crashes on it or refuses it, and all agree. */
  async vouchesFor(text: string): Promise<boolean> {
    const { run: first } = await this.#attempt(0, text);
    // One that states a promise by refusing inputs has not had the chance.
    if (!first) return !this.isAccepted && this.refusals.refused === 0;
    if (first.ending !== "finished") return false;
    for (let at = 1; at < this.helpers.length; at++) {
      const { run } = await this.#attempt(at, text);
      if (run?.ending !== "finished") return false;
      const agrees = await this.judge.accepts(text, run.stdout, first.stdout).catch(() => false);
      if (!agrees) return false;
    }
    return true;
  }

  /**
   * Whether every accepted solution manages an input, and agrees with the answer if there is one.
   * A validator often allows more than the statement does, and three solutions may agree by chance.
   */
  async isManagedByAll(text: string, answer: string | undefined): Promise<boolean> {
    const built = this.helpers.map((helper) => async () => helper);
    for (const load of [...built, ...(this.settings.reserves ?? [])]) {
      const helper = await load();
      if (!helper) continue;
      const run = await helper.run(text, { seconds: helper.program.limits.seconds, fresh: true });
      if (run.ending !== "finished") return false;
      if (answer === undefined) continue;
      if (!(await this.judge.accepts(text, run.stdout, answer).catch(() => false))) return false;
    }
    return true;
  }

  /** What the sanitizers catch in it on an input, in a language that has them. */
  async flawOn(text: string): Promise<Crash | undefined> {
    if (!this.#flaws.has(text)) this.#flaws.set(text, await this.#findFlaw(text));
    return this.#flaws.get(text);
  }

  /** What `flawOn` has found, if it was asked. */
  knownFlawOn(text: string): Crash | undefined {
    return this.#flaws.get(text);
  }

  /** Throws unless new runs, the other references and the checker all bear out its answer. */
  async confirm(text: string, most: number = REPEATS.most): Promise<void> {
    const { run: earlier } = await this.#attempt(0, text);
    if (earlier?.ending !== "finished") return;
    const answer = earlier.stdout;
    const repeats = Math.min(most, Math.ceil(REPEATS.seconds / earlier.seconds));
    const { judge, file } = this;
    if (!(await judge.accepts(text, answer, answer))) {
      throw fault((m) => m.refusesReference(judge.checker!.file, file), inputShown(text));
    }
    const [first, ...others] = this.helpers;
    for (const helper of [...Array<Helper>(repeats).fill(first), ...others]) {
      const run = await helper.run(text, { fresh: true });
      if (run.ending === "crashed") throw helper.failureOn(text, run);
      if (run.ending !== "finished" || (await judge.accepts(text, run.stdout, answer))) continue;
      throw fault(
        (m) => (helper === first ? m.twoAnswers(file) : m.disagree(file, helper.file)),
        inputShown(text),
        [() => file, answer],
        [() => helper.file, run.stdout],
      );
    }
  }

  async #findFlaw(text: string): Promise<Crash | undefined> {
    const [{ program, signal }] = this.helpers;
    const { crash, stdout } = (await program.sanitize?.(text, { signal })) ?? {};
    if (crash || stdout === undefined) return crash;
    const { run } = await this.#attempt(0, text);
    if (run?.ending !== "finished") return undefined;
    const agrees = await this.judge.accepts(text, stdout, run.stdout).catch(() => true);
    return agrees ? undefined : DEPENDS_ON_BUILD;
  }

  #crashOn({ text, origin, voucher }: OwnInput, run: Run): Error {
    const crash = this.helpers[0].failureOn(text, run);
    if (origin !== "format" || !voucher) return crash;
    return new ProblemFault(
      say((m, language) => `${crash.text[language]}\n${m.tooLoose(voucher(m, language))}`),
    );
  }

  #secondsOf({ program }: Helper): number {
    return Math.max(program.limits.seconds, this.settings.limits.seconds);
  }

  #attempt(at: number, text: string): Promise<Attempt> {
    const attempts = this.#attempts[at];
    if (!attempts.has(text)) {
      attempts.set(
        text,
        this.isAccepted
          ? this.#ask(at, text, this.#secondsOf(this.helpers[at]))
          : this.#askBruteForce(text),
      );
    }
    return attempts.get(text)!;
  }

  async #ask(at: number, text: string, seconds: number): Promise<Attempt> {
    const helper = this.helpers[at];
    const start = (given = seconds): Promise<Run> =>
      helper.run(text, {
        seconds: Math.min(given, seconds),
        measureMemory: text.length > LONG_INPUT,
      });
    const run = await (this.isAccepted ? this.#patience[at].run(text, start) : start());
    this.secondsSpent += run.warmSeconds ?? run.seconds;
    return run.ending === "finished" || run.ending === "crashed" ? { run } : {};
  }

  async #askBruteForce(text: string): Promise<Attempt> {
    const reach = this.#reach;
    if (reach.isBeyond(text)) return {};
    const run = await this.helpers[0].run(text, { seconds: BRUTE_FORCE_SECONDS });
    this.secondsSpent += run.warmSeconds ?? run.seconds;
    if (isRefusal(run) || (run.crash && !reach.excuses(text, run.crash))) return { run };
    const isManaged = run.ending === "finished";
    reach.record(text, run.waitedSeconds ?? run.seconds, isManaged);
    return isManaged ? { run } : {};
  }
}

function isRefusal(run: Run): boolean {
  return isPlainExit(run) && run.exitCode === REFUSAL;
}
