import { basename } from "node:path";
import { commands, TabInputText, window, workspace, type TextDocument, type Uri } from "vscode";
import { listingNamed, tagOf, titlesOf } from "../../../src/problems/names.js";
import { CATALOGUE, isSource } from "./catalogue.js";
import { Check } from "./check.js";
import { chooseProblem } from "./choose-problem.js";
import { currentLanguage, words } from "./language.js";
import { SourceFile } from "./source-file.js";

export interface CheckRequest {
  /** More flags for the command. */
  readonly flags?: readonly string[];
  /** By default the user is asked only if the source has no problem yet. */
  readonly asks?: "always" | "never";
}

/** Starts checks, one at a time. */
export class Checker {
  current: Check | undefined;
  #lastSource: string | undefined;
  /** Choices that the command has not stored, since no check with them has finished. */
  readonly #unsaved = new Map<string, readonly string[]>();

  constructor(
    private readonly command: string,
    private readonly onChange: (check: Check) => void,
  ) {}

  /** The source whose button was clicked, or else the active one. From the panel or a format file, the one that was last checked. */
  async sourceInView(clicked?: Uri): Promise<TextDocument | undefined> {
    const tab = window.tabGroups.activeTabGroup.activeTab?.input;
    const candidates = [
      clicked,
      window.activeTextEditor?.document.uri,
      tab instanceof TabInputText ? tab.uri : undefined,
    ];
    const uri = candidates.find((one) => one?.scheme === "file" && isSource(one.fsPath));
    const path = uri?.fsPath ?? this.#lastSource;
    if (path !== undefined) return workspace.openTextDocument(path);
    void window.showInformationMessage(words().openASource);
    return undefined;
  }

  async check(document: TextDocument, { flags = [], asks }: CheckRequest = {}): Promise<void> {
    if (!workspace.isTrusted) return asks === "never" ? undefined : askForTrust();
    const source = new SourceFile(
      document.fileName,
      workspace.getWorkspaceFolder(document.uri)?.uri.fsPath,
    );
    const hasProblem = this.#unsaved.has(source.path) || source.remembered() !== undefined;
    if (!hasProblem && asks === "never") return;
    this.#lastSource = source.path;

    if (!hasProblem || asks === "always") {
      const choice = await chooseProblem(source, document.getText());
      if (!choice) return;
      this.#unsaved.set(source.path, ["--forget", ...choice.args]);
      if (choice.isUnfinished) return;
    }
    const problemArgs = this.#unsaved.get(source.path) ?? [];
    if (await saveFilesOf(source, problemArgs))
      await this.#run(document, source, problemArgs, flags);
  }

  /** Adds flags to the source's next check, which the user starts after correcting a file. */
  addToNextCheck({ path }: SourceFile, flags: readonly string[]): void {
    this.#unsaved.set(path, [...(this.#unsaved.get(path) ?? []), ...flags]);
  }

  async #run(
    document: TextDocument,
    source: SourceFile,
    problemArgs: readonly string[],
    flags: readonly string[],
  ): Promise<void> {
    const previous = this.current;
    const check = new Check(document, source, problemName(source, problemArgs), this.onChange);
    this.current = check;
    await check.run(
      this.command,
      [...problemArgs, source.operand(source.path), ...flags],
      previous,
    );

    const isStored =
      check.report.state === "finished" && !check.report.failure && source.remembered();
    if (isStored && this.#unsaved.get(source.path) === problemArgs)
      this.#unsaved.delete(source.path);
  }
}

/** The built-in problem or the files that a check will use. */
function problemWords(source: SourceFile, problemArgs: readonly string[]): string[] {
  const remembered = problemArgs.includes("--forget") ? {} : source.remembered();
  return [...Object.values(remembered ?? {}), ...problemArgs].filter(
    (word): word is string => typeof word === "string" && !word.startsWith("--"),
  );
}

/** People reuse main.cpp for their next problem, and must see what it is checked against. */
function problemName(source: SourceFile, problemArgs: readonly string[]): string {
  const nameOf = (word: string): string => {
    const problem = listingNamed(CATALOGUE.problems, word);
    const language = currentLanguage();
    return problem ? `${tagOf(problem, language)} ${titlesOf(problem)[language]}` : basename(word);
  };
  return [...new Set(problemWords(source, problemArgs).map(nameOf))].join(", ");
}

/** Saves the source and its problem's files, since the command reads them from the disk. */
async function saveFilesOf(source: SourceFile, problemArgs: readonly string[]): Promise<boolean> {
  const paths = [
    source.path,
    ...problemWords(source, problemArgs).map((word) => source.resolve(word)),
  ];
  const unsaved = workspace.textDocuments.filter(
    ({ isDirty, fileName }) => isDirty && paths.includes(fileName),
  );
  const outcomes = await Promise.all(unsaved.map(async (document) => document.save()));
  return outcomes.every(Boolean);
}

function askForTrust(): void {
  const m = words();
  void window
    .showWarningMessage(m.untrusted, m.manageTrust)
    .then((answer) => answer && commands.executeCommand("workbench.trust.manage"));
}
