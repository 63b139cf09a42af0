import { tmpdir } from "node:os";
import type { Tool } from "../../run/build/tool.js";
import { STACK_MEGABYTES } from "../../run/process/launcher.js";
import { WINDOWS } from "../../run/process/tree.js";
import { MEGABYTE } from "../../run/process/workspace.js";
import { cacheHome } from "../../system/cache-home.js";

/** What C++17 removed. The judges' GCC keeps it all, and libc++ does if it is told to. */
const KEPT_FEATURES = ["RANDOM_SHUFFLE", "BINDERS", "AUTO_PTR", "UNARY_BINARY_FUNCTION"];
/** Of GCC. Clang has had the flag for longer. */
const FIRST_WITH_JUNK = 12;

/** On macOS, `g++` is Clang too. */
export function isClang({ version }: Tool): boolean {
  return /\bclang\b/.test(version);
}

/** Flags with which this compiler takes the C++ that a judge's GCC takes. */
export function workarounds(compiler: Tool): string[] {
  if (isClang(compiler)) {
    const features = KEPT_FEATURES.map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`);
    return [...features, "-Wno-register"];
  }
  // MinGW 8.1's <filesystem> does not compile, and bits/stdc++.h includes it. Its guard skips it.
  return /mingw.*\) 8\.[12]\./i.test(compiler.version) ? ["-D_GLIBCXX_FILESYSTEM"] : [];
}

/**
 * MinGW's assembler and linker cannot open a path that is not ASCII, as under a Korean user name.
 * With this flag, GCC hands them relative names in the build folder in place of temporary files.
 */
export function asciiPathFlags({ version }: Tool): string[] {
  const isMinGw = WINDOWS || /mingw|msys2/i.test(version);
  return isMinGw && /\P{ASCII}/u.test(cacheHome() + tmpdir()) ? ["-save-temps"] : [];
}

/** Windows fixes the stack's size at link time, and macOS lets `ulimit` raise it only to 64 MB. */
export function linkerFlags(): string[] {
  const bytes = STACK_MEGABYTES * MEGABYTE;
  if (WINDOWS) return ["-static", `-Wl,--stack,${bytes}`];
  return process.platform === "darwin" ? [`-Wl,-stack_size,0x${bytes.toString(16)}`] : [];
}

/** GCC is quickest when it drops unused functions first, and Clang when it does not optimise at all. */
export function quickBuildFlags(compiler: Tool): string[] {
  return isClang(compiler) ? ["-O0"] : ["-Og", "-fwhole-program"];
}

/** Fills each variable that was never set with junk, where this compiler can. */
export function junkFlags(compiler: Tool): string[] {
  const major = Number(/(\d+)\.\d+\.\d+/.exec(compiler.version)?.[1]);
  return major >= FIRST_WITH_JUNK ? ["-ftrivial-auto-var-init=pattern"] : [];
}
