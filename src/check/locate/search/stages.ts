import type { Refusal } from "../copies.js";
import { LAST_RESORT, USUAL } from "../edits/catalogue.js";
import type { Edit, EditKind } from "../edits/edit.js";
import { sitesOf } from "../instrument/sites.js";
import { EditRunner } from "./edit-runner.js";
import type { RepairSearch, SearchContext } from "./repair-search.js";

/** Of the budget. Each stage has its own, so that no slow build keeps pairs from being tried. */
const SHARES = { singles: 0.5, pairs: 0.3, ownBuilds: 0.2 };
/** Once a line is found, only an edit this likely is worth a build of its own. */
const COSTLIEST_AFTER_A_FIND = 2;

/** Tries the edits, from the likeliest and cheapest to the least. */
export class Stages {
  /** Why some edits could not be built, if so. */
  refusal: Refusal | undefined;
  #unbuilt: Edit[] = [];
  readonly #needingOwnBuilds: Edit[] = [];

  constructor(
    private readonly context: SearchContext,
    private readonly search: RepairSearch,
    private readonly editsOf: (kinds: readonly EditKind[]) => Promise<Edit[]>,
  ) {}

  /** False if the budget was not enough for all. */
  async run(): Promise<boolean> {
    const { budget } = this.context;
    for (const edit of await this.editsOf(USUAL)) {
      if (this.#needsOwnBuild(edit)) this.#needingOwnBuilds.push(edit);
      else this.#unbuilt.push(edit);
    }
    await this.#buildNext();
    await budget.stage(SHARES.singles, () => this.#singles());
    await this.search.withoutGuesses();
    await budget.stage(SHARES.pairs, () => this.search.pairs());
    await budget.stage(SHARES.ownBuilds, () => this.#ownBuilds());
    // Each goes on where it stopped.
    return budget.stage(0, async () => {
      await this.#singles();
      await this.#ownBuilds();
      await this.search.pairs();
      await this.search.slowOnes();
      await this.#lastResort();
    });
  }

  async #lastResort(): Promise<void> {
    if (this.search.hasRepair || this.search.hasLostFailure) return;
    // There are too few dialogues to prove new code.
    if (this.context.evidence.interactor) return;
    const edits = await this.editsOf(LAST_RESORT);
    this.#unbuilt = edits.filter((edit) => !this.#needsOwnBuild(edit));
    await this.#singles();
  }

  #needsOwnBuild(edit: Edit): boolean {
    const { source } = this.context;
    return source.isCompiled && !sitesOf(edit, source);
  }

  async #singles(): Promise<void> {
    await this.search.singles();
    while (this.#unbuilt.length > 0) {
      await this.#buildNext();
      await this.search.singles();
    }
  }

  async #buildNext(): Promise<void> {
    const { context } = this;
    const some = this.#unbuilt.slice(0, context.pace.editsPerBuild);
    const built = context.source.isCompiled
      ? await EditRunner.switched(context, some)
      : await EditRunner.plain(context, some);
    if (built instanceof EditRunner) await this.search.add(built);
    else this.refusal ??= built;
    this.#unbuilt.splice(0, some.length);
  }

  async #ownBuilds(): Promise<void> {
    const { context, search } = this;
    while (this.#needingOwnBuilds.length > 0) {
      const [edit] = this.#needingOwnBuilds;
      if (search.hasRepair && edit.cost > COSTLIEST_AFTER_A_FIND) return;
      const built = search.isWorthTrying([edit]) && (await EditRunner.plain(context, [edit]));
      if (built instanceof EditRunner) await search.alone(built);
      this.#needingOwnBuilds.shift();
    }
  }
}
