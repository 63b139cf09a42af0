import type { Judge } from "../run/judge.js";
import type { Recipe } from "../run/build/build.js";
import { WINDOWS } from "../run/process/tree.js";

/** A learner's file, decoded. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A mistake that is found before any compiler runs. */
export interface Rejection {
  readonly errors: string;
}

/** For a problem's own programs. All but the first are for C and C++. */
export interface CompilerOptions {
  /** It may import the modules beside it. A solution may not, since a judge takes one file. */
  readonly hasSiblings?: boolean;
  /** Folders to search for headers, such as testlib.h. */
  readonly includes?: readonly string[];
  /** A C++ standard, such as "gnu++23". A compiler that is too old for it uses its newest. */
  readonly standard?: string;
  /** The time to build matters more than the time to run. */
  readonly buildsQuickly?: boolean;
  /** The text of a guarded header that a C++ source begins with, to be precompiled. */
  readonly firstHeader?: string;
}

export interface PlanOptions extends CompilerOptions {
  readonly judge?: Judge;
  readonly signal?: AbortSignal;
}

/** The ways to build a source, the likeliest first. Throws if the compiler is missing. */
export type Planner = (source: SourceFile, options: PlanOptions) => Promise<Recipe[] | Rejection>;

export const BINARY = WINDOWS ? "main.exe" : "main";
