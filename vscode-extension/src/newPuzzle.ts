// New Puzzle: asks for a size, a theme and a name, then draws each block pattern as it is browsed.

import { homedir } from "node:os";
import * as vscode from "vscode";
import { GridEditor } from "./gridEditor";
import type { Server } from "./server";

const PATTERNS = 6;

interface Template {
  text: string;
  summary: string;
}

type Choice = vscode.QuickPickItem & Template;

export async function newPuzzle(server: Server): Promise<void> {
  const title = "New Puzzle";
  const prompt = "The size: 5, 15, or 15x16 for 15 columns and 16 rows";
  const size = await vscode.window.showInputBox({ title, prompt, value: "15" });
  const empty = size && (await server.request<Template | null>("etui/newPuzzle", { size }));
  if (!empty) {
    return;
  }
  const theme = await vscode.window.showInputBox({
    title,
    prompt: "Theme entries, parted by commas; or none",
  });
  if (theme === undefined) {
    return;
  }
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const defaultUri = vscode.Uri.joinPath(folder, "new.puzzle");
  const chosen = await vscode.window.showSaveDialog({ title, defaultUri, filters: { Puzzle: ["puzzle"] } });
  if (!chosen) {
    return;
  }
  await vscode.workspace.fs.writeFile(chosen, Buffer.from(empty.text));
  const { document } = await vscode.window.showTextDocument(chosen, { preview: false });
  await GridEditor.open(chosen);
  const pattern = (seed: number) => server.request<Template | null>("etui/newPuzzle", { size, theme, seed });
  await browse(document, theme.trim() ? [] : [{ label: "Empty grid", ...empty }], pattern);
  await document.save();
}

async function browse(
  document: vscode.TextDocument,
  first: Choice[],
  pattern: (seed: number) => Promise<Template | null | undefined>,
): Promise<void> {
  const list = vscode.window.createQuickPick<Choice>();
  let shown: Thenable<unknown> = Promise.resolve();
  let open = true;
  const show = ([choice]: readonly Choice[]) => {
    shown = shown.then(
      () => choice && choice.text !== document.getText() && replaceText(document, choice.text),
    );
  };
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
    // The grid takes the focus when it has loaded.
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
  await shown;
}

function replaceText(document: vscode.TextDocument, text: string): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)), text);
  return vscode.workspace.applyEdit(edit);
}
