import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { QuickPickItemKind, Uri, window, workspace, type QuickPickItem } from "vscode";
import type { Listing } from "../../../src/problem/problem.js";
import { commandName, tagOf, titlesOf } from "../../../src/problems/names.js";
import { writeWhole } from "../../../src/system/write-whole.js";
import { CATALOGUE, isSource } from "./catalogue.js";
import { openFormat } from "./format-files.js";
import { currentLanguage, words } from "./language.js";
import type { SourceFile } from "./source-file.js";
import { suggestedProblems } from "./suggestions.js";
import { isCphFile, testsBeside } from "./test-files.js";

/** The words of the command line that name a problem. */
export interface ProblemChoice {
  readonly args: readonly string[];
  /** The user has a format to write before the first check. */
  readonly isUnfinished?: boolean;
}

interface Option extends QuickPickItem {
  /** Resolves with nothing if the user backs out. */
  readonly choose?: () => ProblemChoice | undefined | Promise<ProblemChoice | undefined>;
}

const REFERENCE_NAME = /brute|naive|slow|correct|reference|^(ref|right|ac|bf)$|정답/i;
const GENERATOR_NAME = /^gen|gen(erator)?$/i;
const FORMAT_NAME = /format/i;

/** Asks what a source should be checked against, with what can be seen beside it first. */
export function chooseProblem(
  source: SourceFile,
  text: string,
): Promise<ProblemChoice | undefined> {
  const m = words();
  const path = workspace.asRelativePath(source.path, true);
  const suggested = suggestedProblems(CATALOGUE.problems, path, text);
  const others = CATALOGUE.problems.filter((problem) => !suggested.includes(problem));
  const own: Option[] = [
    {
      label: m.pickFiles,
      detail: m.pickFilesDetail,
      choose: () => pickReference(source),
    },
    {
      label: m.pickFolder,
      detail: m.pickFolderDetail,
      choose: () => pickFolder(source),
    },
  ];
  const options = [
    ...section(m.suggested, [
      ...suggested.map(builtInOption),
      ...pairOptions(source),
      ...sampleOptions(source),
    ]),
    ...section(m.ownProblem, own),
    ...section(m.builtIn, others.map(builtInOption)),
  ];
  return pick(m.whichProblem(basename(source.path)), options, m.searchProblems);
}

function builtInOption(problem: Listing): Option {
  const language = currentLanguage();
  const titles = titlesOf(problem);
  const otherNames = [problem.id, ...Object.values(titles)].filter(
    (name) => name !== titles[language],
  );
  return {
    label: `${tagOf(problem, language)} ${titles[language]}`,
    description: otherNames.join(" · "),
    choose: () => ({ args: [commandName(problem)] }),
  };
}

/** A reference with a format or a generator, where their names give them away. */
function pairOptions(source: SourceFile): Option[] {
  const files = filesBeside(source);
  const references = files.filter((path) => isSource(path) && isNamed(path, REFERENCE_NAME));
  return references.flatMap((reference) =>
    files.filter(isLikelyInputs).map((inputs) => ({
      label: words().compareWith(plain(basename(reference))),
      description: plain(basename(inputs)),
      choose: () => ({
        args: ["--against", source.operand(reference), ...inputArgs(source, inputs)],
      }),
    })),
  );
}

function sampleOptions(source: SourceFile): Option[] {
  const place = testsBeside(source.path);
  if (place === undefined) return [];
  const description = isCphFile(place) ? "CPH" : `${basename(place)}/`;
  return [{ label: words().samples, description, choose: () => ({ args: [] }) }];
}

function pickReference(source: SourceFile): Promise<ProblemChoice | undefined> {
  const m = words();
  const isLikely = (path: string): boolean => isNamed(path, REFERENCE_NAME);
  const programs = likelyFirst(filesBeside(source).filter(isSource), isLikely);
  return pick(m.whichReference, [
    ...programs.map((path) => ({
      label: plain(basename(path)),
      choose: () => pickInputs(source, path),
    })),
    { label: m.browse, choose: () => browse(source, "file", (path) => pickInputs(source, path)) },
    { label: m.noReference, description: m.noReferenceDetail, choose: () => pickInputs(source) },
  ]);
}

function pickInputs(source: SourceFile, reference?: string): Promise<ProblemChoice | undefined> {
  const m = words();
  const against = reference === undefined ? [] : ["--against", source.operand(reference)];
  const choiceOf = (path: string): ProblemChoice => ({
    args: [...against, ...inputArgs(source, path)],
  });
  const fileOption = (path: string): Option => ({
    label: plain(basename(path)),
    description: isSource(path) ? m.generator : m.format,
    choose: () => choiceOf(path),
  });
  const canDraft = reference !== undefined && testsBeside(source.path) !== undefined;
  return pick(m.whichInputs, [
    ...filesBeside(source).filter(isLikelyInputs).map(fileOption),
    ...(canDraft ? [{ label: m.draftFormat, choose: () => ({ args: against }) }] : []),
    {
      label: m.newFormat,
      choose: async () => ({ ...choiceOf(await startFormat(source)), isUnfinished: true }),
    },
    { label: m.browse, choose: () => browse(source, "file", choiceOf) },
  ]);
}

function pickFolder(source: SourceFile): Promise<ProblemChoice | undefined> {
  // A whole path cannot be taken for the name of a built-in problem.
  return browse(source, "folder", (path) => ({ args: [path] }));
}

/** Opens the source's own format file, which starts as an example. */
async function startFormat(source: SourceFile): Promise<string> {
  const { dir, name } = parse(source.path);
  const path = join(dir, `${name}.format.txt`);
  if (!existsSync(path)) writeWhole(path, words().newFormatText);
  await openFormat(path);
  return path;
}

async function pick(
  title: string,
  options: Option[],
  placeHolder?: string,
): Promise<ProblemChoice | undefined> {
  const picked = await window.showQuickPick(options, {
    title,
    placeHolder,
    matchOnDescription: true,
  });
  return picked?.choose?.();
}

async function browse(
  source: SourceFile,
  kind: "file" | "folder",
  choose: (path: string) => ProblemChoice | Promise<ProblemChoice | undefined>,
): Promise<ProblemChoice | undefined> {
  const picked = await window.showOpenDialog({
    defaultUri: Uri.file(dirname(source.path)),
    canSelectFiles: kind === "file",
    canSelectFolders: kind === "folder",
  });
  return picked && choose(picked[0].fsPath);
}

function section(label: string, options: Option[]): Option[] {
  return options.length === 0 ? [] : [{ label, kind: QuickPickItemKind.Separator }, ...options];
}

function inputArgs(source: SourceFile, path: string): string[] {
  return [isSource(path) ? "--gen" : "--format", source.operand(path)];
}

function filesBeside({ path }: SourceFile): string[] {
  return readdirSync(dirname(path), { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
    .map((entry) => join(dirname(path), entry.name))
    .filter((other) => other !== path);
}

function isLikelyInputs(path: string): boolean {
  return isSource(path) ? isNamed(path, GENERATOR_NAME) : FORMAT_NAME.test(basename(path));
}

function isNamed(path: string, pattern: RegExp): boolean {
  return pattern.test(parse(path).name.normalize());
}

function likelyFirst(paths: string[], isLikely: (path: string) => boolean): string[] {
  return paths.toSorted((a, b) => Number(isLikely(b)) - Number(isLikely(a)));
}

/** In a quick pick, `$(name)` would be drawn as an icon. */
function plain(name: string): string {
  return name.replaceAll("$(", "\\$(");
}
