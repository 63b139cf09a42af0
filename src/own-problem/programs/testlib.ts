import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { SourceTarget } from "../../languages/prepare/plan.js";
import { WINDOWS } from "../../run/process/tree.js";
import { readSource } from "../../system/read-source.js";
import { fault } from "../messages.js";

const HEADER = "testlib.h";
const FOLDERS = ["", join("third_party", "testlib"), "testlib"];
const INCLUDE = /^[ \t]*#\s*include\s*["<]testlib\.h[">]/m;

/** Says where testlib.h is, for a source that includes it. */
export function withTestlib(target: SourceTarget): SourceTarget {
  const text = target.text ?? readSource(target.source);
  const include = INCLUDE.exec(text);
  if (!include) return target;
  const folder = testlibFolder(target.source);
  // The header takes ten seconds at -O2, most of them for functions that are never called.
  const found = { ...target, includes: [folder], buildsQuickly: true };
  // On Windows, testlib's validators would insist on CR LF.
  if (WINDOWS) return { ...found, text: `#define FOR_LINUX\n#line 1\n${text}` };
  const header = readFileSync(join(folder, HEADER), "utf8");
  const isFirst = !text.slice(0, include.index).includes("#") && header.includes("_TESTLIB_H_");
  return isFirst ? { ...found, firstHeader: header } : found;
}

function testlibFolder(source: string): string {
  for (let above = resolve(source); above !== dirname(above);) {
    above = dirname(above);
    const folder = FOLDERS.map((name) => join(above, name)).find((path) =>
      existsSync(join(path, HEADER)),
    );
    if (folder !== undefined) return folder;
  }
  throw fault((m) => m.noTestlib(source));
}
