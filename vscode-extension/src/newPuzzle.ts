// New Puzzle: asks for a size, a theme and a name, then draws each block pattern as it is browsed.

import { homedir } from "node:os";
import * as vscode from "vscode";
import { GridEditor } from "./gridEditor";
import { whilePrompting } from "./keyboard";
import type { Server } from "./server";

const PATTERNS = 6;

interface Template {
  text: string;
  summary: string;
}

type Choice = vscode.QuickPickItem & Template;

export async function newPuzzle(server: Server): Promise<void> {
  const answers = await whilePrompting(() => ask(server));
  if (!answers) {
    return;
  }
  const { size, theme, empty, file } = answers;
  await vscode.workspace.fs.writeFile(file, Buffer.from(empty.text));
  const { document } = await vscode.window.showTextDocument(file, { preview: false });
  const column = await GridEditor.open(file, { preserveFocus: true });
  const pattern = (seed: number) => server.request<Template | null>("etui/newPuzzle", { size, theme, seed });
  const wasLeftAlone = await browse(
    document,
    theme.trim() ? [] : [{ label: "Empty grid", ...empty }],
    pattern,
  );
  if (wasLeftAlone) {
    await document.save();
    await GridEditor.open(file, { viewColumn: column });
  }
}

async function ask(server: Server) {
  const box = { title: "New Puzzle", ignoreFocusOut: true };
  const prompt = "The size: 5, 15, or 15x16 for 15 columns and 16 rows";
  const size = await vscode.window.showInputBox({ ...box, prompt, value: "15" });
  const empty = size && (await server.request<Template | null>("etui/newPuzzle", { size }));
  if (!empty) {
    return undefined;
  }
  const theme = await vscode.window.showInputBox({
    ...box,
    prompt: "Theme entries, parted by commas; or none",
  });
  if (theme === undefined) {
    return undefined;
  }
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const defaultUri = vscode.Uri.joinPath(folder, "new.puzzle");
  const file = await vscode.window.showSaveDialog({
    title: box.title,
    defaultUri,
    filters: { Puzzle: ["puzzle"] },
  });
  return file && { size, theme, empty, file };
}

/** False if the writer began to edit the puzzle, which closes the list: it must not write over that. */
async function browse(
  document: vscode.TextDocument,
  first: Choice[],
  pattern: (seed: number) => Promise<Template | null | undefined>,
): Promise<boolean> {
  const list = vscode.window.createQuickPick<Choice>();
  let shown: Thenable<unknown> = Promise.resolve();
  let open = true;
  let ours = document.getText();
  const isOurs = () => document.getText() === ours;
  const show = ([choice]: readonly Choice[]) => {
    shown = shown.then(() => {
      if (choice && choice.text !== ours && isOurs()) {
        ours = choice.text;
        return replaceText(document, ours);
      }
      return undefined;
    });
  };
  const watcher = vscode.workspace.onDidChangeTextDocument(
    () => void shown.then(() => isOurs() || list.hide()),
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
    title: "Block patterns",
    placeholder: "The arrow keys show each one",
    items: first,
    busy: true,
    ignoreFocusOut: true,
  });
  list.show();
  const gather = async () => {
    const start = Math.floor(Math.random() * 1_000_000);
    for (let count = 1; count <= PATTERNS; count++) {
      const found = await pattern(start + count);
      if (!open || !found) {
        break;
      }
      const { activeItems, items } = list;
      if (!items.some(({ text }) => text === found.text)) {
        list.items = [
          ...items,
          { label: `Pattern ${items.length - first.length + 1}`, description: found.summary, ...found },
        ];
        list.activeItems = activeItems.length > 0 ? activeItems : list.items.slice(0, 1);
      }
    }
    if (open) {
      list.busy = false;
      if (list.items.length === 0) {
        list.hide();
      }
    }
  };
  void gather();
  await closed;
  open = false;
  list.dispose();
  watcher.dispose();
  await shown;
  return isOurs();
}

function replaceText(document: vscode.TextDocument, text: string): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)), text);
  return vscode.workspace.applyEdit(edit);
}
