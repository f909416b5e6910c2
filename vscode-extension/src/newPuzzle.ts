// New Puzzle: asks for a size, a theme and a name, then draws each grid as it is browsed.

import { homedir } from "node:os";
import * as vscode from "vscode";
import { GridEditor, textColumn } from "./gridEditor";
import { askText, whilePrompting } from "./keyboard";
import type { Server } from "./server";
import { isGuided, tick } from "./walkthrough";

export interface Design {
  size: string;
  theme: string;
  title?: string;
  author?: string;
}

interface Checked {
  error?: string;
  remark?: string;
  /** Of the empty puzzle. */
  text: string;
  /** Whether nothing but a size was asked for. */
  isPlain: boolean;
}

export interface NewGrid {
  seed: number;
  summary: string;
  pattern: string;
  /** Filled, if a fill was found. */
  text: string | null;
}

type Choice = vscode.QuickPickItem & { text: string; isFilled?: boolean };

export const newGrids = new vscode.EventEmitter<NewGrid>();

export async function newPuzzle(
  server: Server,
  memory: vscode.Memento,
  given?: Partial<Design>,
): Promise<void> {
  const isBesideGuide = isGuided();
  const answers = await whilePrompting(() => ask(server, { author: memory.get("author"), ...given }));
  if (!answers) {
    return;
  }
  const { design, checked, file } = answers;
  await memory.update("author", design.author);
  await vscode.workspace.fs.writeFile(file, Buffer.from(checked.text));
  const document = await vscode.workspace.openTextDocument(file);
  if (!isBesideGuide) {
    await vscode.window.showTextDocument(document, { preview: false, viewColumn: textColumn() });
  }
  const column = await GridEditor.open(file, { preserveFocus: true });
  const first = checked.isPlain ? [{ label: "Empty grid", text: checked.text }] : [];
  const kept = await browse(server, design, document, first);
  if (kept?.isFilled) {
    tick("hasFill");
    await server.request("etui/adoptFill", { uri: file.toString() });
  }
  if (kept) {
    tick("hasPuzzle");
    await document.save();
    await GridEditor.open(file, { viewColumn: column });
  }
}

async function ask(server: Server, given?: Partial<Design>) {
  const check = (design: Design) => server.request<Checked>("etui/checkDesign", design);
  const box = (prompt: string, value: string, designFor: (text: string) => Design) =>
    askText({
      title: "New Puzzle",
      prompt,
      value,
      async check(text) {
        const { error, remark } = (await check(designFor(text))) ?? { error: "The server is not running." };
        const severity = vscode.InputBoxValidationSeverity.Warning;
        return error ?? (remark ? { message: remark, severity } : undefined);
      },
    });
  const size = await box(
    "The size, and any kind: 5, 15x16, 15 themeless, 15 british, 12 barred, 15 mirror, or 21 140 words.",
    given?.size ?? "15",
    (size) => ({ size, theme: "" }),
  );
  if (size === undefined) {
    return undefined;
  }
  const theme = await box(
    "Theme entries, parted by commas; or none. Pin one with @first, @centre, @last or @down.",
    given?.theme ?? "",
    (theme) => ({ size, theme }),
  );
  const credit = (prompt: string, value?: string) => askText({ title: "New Puzzle", prompt, value });
  const title = theme === undefined ? undefined : await credit("The title, if you have one yet.");
  const author = title === undefined ? undefined : await credit("The author.", given?.author);
  const design = theme === undefined || author === undefined ? undefined : { size, theme, title, author };
  const checked = design && (await check(design));
  if (!checked || checked.error) {
    return undefined;
  }
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const file = await vscode.window.showSaveDialog({
    title: "New Puzzle",
    defaultUri: vscode.Uri.joinPath(folder, "new.puzzle"),
    filters: { Puzzle: ["puzzle"] },
  });
  return file && { design, checked, file };
}

/** What the document holds at the end. Nothing if the writer began to edit it, which closes the list. */
async function browse(
  server: Server,
  design: Design,
  document: vscode.TextDocument,
  first: Choice[],
): Promise<Choice | undefined> {
  const list = vscode.window.createQuickPick<Choice>();
  const seed = Math.floor(Math.random() * 1_000_000);
  const search = new vscode.CancellationTokenSource();
  let shown: Thenable<unknown> = Promise.resolve();
  let ours: Choice = { label: "", text: document.getText() };
  let found = 0;
  const isOurs = () => document.getText() === ours.text;
  const show = ([choice]: readonly Choice[]) => {
    shown = shown.then(() => {
      if (choice && choice.text !== ours.text && isOurs()) {
        ours = choice;
        return replaceText(document, choice.text);
      }
      return undefined;
    });
  };
  const add = (grid: NewGrid) => {
    const { activeItems, items } = list;
    if (grid.seed === seed && !items.some(({ text }) => text === (grid.text ?? grid.pattern))) {
      list.items = [...items, ...choicesFor(grid, ++found)];
      list.activeItems = activeItems.length > 0 ? activeItems : list.items.slice(0, 1);
    }
  };
  const listeners = vscode.Disposable.from(
    newGrids.event(add),
    vscode.workspace.onDidChangeTextDocument(() => void shown.then(() => isOurs() || list.hide())),
  );
  const closed = new Promise((resolve) => list.onDidHide(resolve));
  list.onDidChangeActive(show);
  list.onDidAccept(() => {
    if (list.selectedItems[0]) {
      show(list.selectedItems);
      list.hide();
    }
  });
  Object.assign(list, {
    title: "New grids",
    placeholder: "The arrow keys show each one",
    items: first,
    busy: true,
    ignoreFocusOut: true,
    keepScrollPosition: true,
  });
  list.show();
  void server
    .request("etui/newPuzzle", { ...design, seed }, search.token)
    // It fails when it is cancelled.
    .catch(() => {})
    .then(() => {
      if (!search.token.isCancellationRequested) {
        list.busy = false;
        if (list.items.length === 0) {
          list.hide();
        }
      }
    });
  await closed;
  search.cancel();
  listeners.dispose();
  list.dispose();
  await shown;
  return isOurs() ? ours : undefined;
}

function choicesFor({ text, pattern, summary }: NewGrid, number: number): Choice[] {
  const label = `Pattern ${number}`;
  if (!text) {
    return [{ label, description: `${summary} · no fill found`, text: pattern }];
  }
  return [
    { label: `Grid ${number}`, description: summary, text, isFilled: true },
    { label, description: "the same, without its fill", text: pattern },
  ];
}

function replaceText(document: vscode.TextDocument, text: string): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)), text);
  return vscode.workspace.applyEdit(edit);
}
