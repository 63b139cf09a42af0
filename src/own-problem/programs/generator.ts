import { setTimeout as sleep } from "node:timers/promises";
import type { VouchedInput } from "../input.js";
import { fault, type Wording } from "../messages.js";
import type { Helper } from "./helper.js";

/** Seeds stay below this, since generators read them into an `int`. */
export const SEEDS = 2 ** 31 - 1;
/** Stands for the seed in a generator's arguments. */
export const SEED = "{seed}";

const SEEDS_REPEATED = 3;
/** A generator that is seeded by `time(0)` has a new input only this often. */
const CLOCK_TICK_MILLISECONDS = 1050;
/** A compiled generator starts anew for each seed, which it can afford this often if it is quick. */
const COMPILED_SPARE = { runs: 1000, seconds: 0.01 };
/** With longer outputs than this on average, the other programs would be slow on them. */
const SMALL_CHARACTERS = 2000;

/** A program that prints inputs. Each output is kept, so that every use of a seed sees the same. */
export class Generator {
  readonly #printed = new Map<number, Promise<VouchedInput>>();
  readonly #total = { runs: 0, seconds: 0, characters: 0 };

  /** If no argument holds `SEED`, the seed comes before them. */
  constructor(
    readonly helper: Helper,
    private readonly args: readonly string[] = [],
  ) {}

  /** How many more seeds a search can afford than it has planned. */
  get spareRuns(): number {
    const { program } = this.helper;
    const { runs, seconds, characters } = this.#total;
    if (characters > runs * SMALL_CHARACTERS) return 0;
    if (!program.isNative) return program.spareRuns?.() ?? 0;
    return seconds <= runs * COMPILED_SPARE.seconds ? COMPILED_SPARE.runs : 0;
  }

  input(seed: number): Promise<VouchedInput> {
    if (!this.#printed.has(seed)) this.#printed.set(seed, this.#print(seed));
    return this.#printed.get(seed)!;
  }

  /** False if it printed two inputs for one seed, as one that is seeded by the clock does. */
  async followsItsSeed(): Promise<boolean> {
    for (let seed = 1; seed <= SEEDS_REPEATED; seed++) {
      const first = await this.input(seed);
      const again = await this.#print(seed, true);
      if (first.text !== again.text) return false;
    }
    return true;
  }

  /** Waits until the clock shows another second, and draws anew for this seed. */
  async redrawLater(seed: number): Promise<VouchedInput> {
    await sleep(CLOCK_TICK_MILLISECONDS, undefined, { signal: this.helper.signal });
    this.#printed.delete(seed);
    return this.input(seed);
  }

  async #print(seed: number, fresh?: boolean): Promise<VouchedInput> {
    const hasPlace = this.args.some((arg) => arg.includes(SEED));
    const words = hasPlace ? this.args : [SEED, ...this.args];
    const args = words.map((word) => word.replaceAll(SEED, String(seed)));
    const name: Wording = (m) => m.withSeed(this.helper.file, seed);
    const { text, seconds } = await outputOf(this.helper, args, fresh);
    this.#total.runs++;
    this.#total.seconds += seconds;
    this.#total.characters += text.length;
    if (text === "") throw fault((m, language) => m.printsNothing(name(m, language)));
    return { text, origin: "generator", voucher: name };
  }
}

/** What a program prints that makes one fixed input. */
export async function fixedInputOf(helper: Helper): Promise<VouchedInput> {
  const { text } = await outputOf(helper, []);
  return { text, origin: "generator", voucher: () => helper.file };
}

async function outputOf(
  helper: Helper,
  args: readonly string[],
  fresh?: boolean,
): Promise<{ text: string; seconds: number }> {
  const run = await helper.run("", { args, fresh });
  if (run.ending !== "finished") throw helper.failure(run);
  return { text: run.stdout.replaceAll("\r\n", "\n"), seconds: run.seconds };
}
