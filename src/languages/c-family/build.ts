import { dirname, join, resolve } from "node:path";
import type { Recipe } from "../../run/build/build.js";
import { findTool, type Tool } from "../../run/build/tool.js";
import { remark } from "../habits/habit.js";
import { forkHost } from "../native/fork-host.js";
import { BINARY, type CompilerOptions, type Planner, type SourceFile } from "../planner.js";
import { programFile } from "../program-file.js";
import { VISUAL_STUDIO_CALL } from "./habits.js";
import {
  atCoderFolders,
  beginsWithEveryHeader,
  everyHeaderAnywhere,
  everyStandardHeader,
  isOwnHeader,
  localHeaders,
} from "./headers.js";
import {
  asciiPathFlags,
  isClang,
  junkFlags,
  linkerFlags,
  quickBuildFlags,
  workarounds,
} from "./platforms.js";
import {
  choosesStandard,
  CPP_STANDARDS,
  mayDependOnStandard,
  nearestStandard,
} from "./standards.js";
import { CC, CXX } from "./tools.js";

const SANITIZER_FLAGS = [
  "-O0",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
];
/** Old C that the judge's compiler only warned of. GCC 14 and clang 16 refuse it unless told. */
const LENIENT_C_FLAGS = [
  "-w",
  "-fpermissive",
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-type",
];
const GNU_NAME = /\b__(gcd|lg)\b/;

/** How to compile, apart from what and how fast. */
interface Dialect extends CompilerOptions {
  readonly main: string;
  readonly standard: string;
  readonly flags: readonly string[];
}

export const planC: Planner = async (source, { includes, signal }) => {
  const dialect = { main: "main.c", standard: "gnu11", flags: LENIENT_C_FLAGS, includes };
  return [recipe(source, await findTool(CC, signal), dialect)];
};

/** Judges offer several standards, so a source that needs another than C++17 is not called broken. */
export const planCpp: Planner = async (source, options) => {
  const { standard: asked, signal } = options;
  const compiler = await findTool(CXX, signal);
  const flags = workarounds(compiler);
  const under = (standard: string): Recipe =>
    recipe(source, compiler, { ...options, main: "main.cpp", standard, flags });
  const usual = under(CPP_STANDARDS[17]);
  if (choosesStandard(compiler)) return [usual];
  if (asked) return [under(await nearestStandard(compiler, asked, signal))];

  const other = (year: keyof typeof CPP_STANDARDS): Recipe => ({
    ...under(CPP_STANDARDS[year]),
    remarks: () => [remark((m) => m.needsStandard(year), { objection: "cpp-standard" })],
  });
  const rare = /\bgets\s*\(/.test(source.text) ? ([23, 14, 11] as const) : ([23, 14] as const);
  return [
    usual,
    other(20),
    ...rare.map((year) => ({ ...other(year), isWorthTrying: mayDependOnStandard })),
  ];
};

function recipe(source: SourceFile, compiler: Tool, dialect: Dialect): Recipe {
  const { main, standard, includes = [] } = dialect;
  const optimisation = dialect.buildsQuickly ? quickBuildFlags(compiler) : ["-O2"];
  const libraries = atCoderFolders(source);
  const headers = localHeaders(source, [...includes, ...libraries]);
  // testlib.h names `fopen_s`, and a shim before it would keep GCC from using it precompiled.
  const shims = shimsFor(dialect.firstHeader ? [source] : [source, ...headers], compiler, main);
  const withFlags = (flags: readonly string[]): string[] => [
    ...compiler.command,
    ...(choosesStandard(compiler) ? [] : [`-std=${standard}`]),
    ...flags,
    ...dialect.flags,
    "-DONLINE_JUDGE",
    "-DBOJ",
  ];
  const precompiles = main.endsWith(".cpp") && beginsWithEveryHeader(source.text);
  const first =
    shims.length === 0 && (dialect.firstHeader ?? (precompiles && everyHeaderAnywhere()));
  const builtWith = (flags: readonly string[]): Recipe => ({
    main,
    files: {
      [main]: source.text,
      "shims/bits/stdc++.h": everyStandardHeader(),
      ...Object.fromEntries(shims.map((name) => [`shims/${name}`, programFile("c-family", name)])),
    },
    compile: [
      ...withFlags(flags),
      ...asciiPathFlags(compiler),
      // These are searched last, so that the compiler's own headers win.
      ...["shims", ...libraries].flatMap((folder) => ["-idirafter", folder]),
      ...shims.flatMap((name) => ["-include", `shims/${name}`]),
      ...(headers.length > 0 ? ["-iquote", resolve(dirname(source.path))] : []),
      ...includes.flatMap((folder) => ["-I", resolve(folder)]),
      "-o",
      BINARY,
      main,
      "-lm",
      ...linkerFlags(),
    ],
    header: first
      ? { text: first, compile: withFlags(flags), identity: compiler.identity }
      : undefined,
    dependencies: [compiler.identity, ...headers.map(({ text }) => text)],
    reads: headers.map(({ path }) => path).filter((path) => isOwnHeader(path, source)),
    start: (folder) => [join(folder, BINARY)],
    host: forkHost(compiler.command),
  });
  return {
    ...builtWith(optimisation),
    sanitized: builtWith([...SANITIZER_FLAGS, ...junkFlags(compiler)]),
  };
}

/** Our headers that supply what these files use and this compiler may lack. */
function shimsFor(files: readonly SourceFile[], compiler: Tool, main: string): string[] {
  const uses = (name: RegExp): boolean => files.some(({ text }) => name.test(text));
  const mayLackGnuNames = main.endsWith(".cpp") && isClang(compiler);
  return [
    ...(uses(VISUAL_STUDIO_CALL) ? ["visual-studio.h"] : []),
    ...(mayLackGnuNames && uses(GNU_NAME) ? ["gnu-names.h"] : []),
  ];
}
