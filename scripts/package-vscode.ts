// `npm run package:vscode`: packs the extension, with the built command inside it.
// Another path for the .vsix may be given as the argument.
import { build } from "esbuild";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import manifest from "../editors/vscode/package.json" with { type: "json" };
import texts from "../editors/vscode/package.nls.json" with { type: "json" };
import type { Catalogue } from "../editors/vscode/src/catalogue.js";
import packageJson from "../package.json" with { type: "json" };
import { PROGRAMMING_LANGUAGES } from "../src/languages/registry.js";
import { WITH_CODETREE } from "../src/problems/codetree.js";
import { vsixOf, type Files } from "./vsix.js";

const HOME = "editors/vscode";
const STATIC_FILE = /^(README\.md|package\.nls.*|syntaxes\/.*)$/;
/** The command without the library. Its code cache would not suit the editor's Node. */
const BUILT_FILE = /^(main\/\w+\.js|[\w-]+\.(cjs|json|txt))$/;
/** Our programs in other languages, which the command reads from the source tree. */
const PROGRAM_FILE = /\/programs\/.*(?<!\.ts)$/;

const [output = "dist/gridtrace.vsix"] = process.argv.slice(2);
const { version } = packageJson;

const files: Files = {
  "package.json": json({ ...manifest, version }),
  "LICENSE.txt": readFileSync("LICENSE"),
  ...filesIn(HOME, STATIC_FILE, ""),
  ...(await bundles()),
  // The command finds its own files through its package's name.
  "engine/package.json": json({ name: packageJson.name, version, exports: packageJson.exports }),
  ...filesIn("dist", BUILT_FILE, "engine/dist/"),
  ...filesIn("src", PROGRAM_FILE, "engine/src/"),
};
writeFileSync(output, vsixOf({ ...manifest, version, description: texts.description }, files));
console.log(`Wrote ${output}`);

async function bundles(): Promise<Files> {
  const catalogue: Catalogue = {
    problems: WITH_CODETREE,
    extensions: [...new Set(PROGRAMMING_LANGUAGES.flatMap(({ extensions }) => extensions))],
  };
  const common = { bundle: true, write: false, target: "es2023", charset: "utf8" } as const;
  const results = await Promise.all([
    build({
      ...common,
      entryPoints: [`${HOME}/src/extension.ts`],
      outfile: "extension.cjs",
      platform: "node",
      external: ["vscode"],
      define: { ENGINE_CATALOGUE: JSON.stringify(catalogue) },
    }),
    build({
      ...common,
      entryPoints: [`${HOME}/src/webview/main.tsx`, `${HOME}/src/webview/main.css`],
      outdir: "webview",
    }),
  ]);
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  return Object.fromEntries(
    outputs.map(({ path, contents }) => [slashed(relative(".", path)), contents]),
  );
}

function filesIn(folder: string, wanted: RegExp, prefix: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map(slashed)
    .filter((path) => wanted.test(path) && statSync(`${folder}/${path}`).isFile());
  return Object.fromEntries(
    paths.map((path) => [prefix + path, readFileSync(`${folder}/${path}`)]),
  );
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

function json(value: object): Uint8Array {
  return Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`);
}
