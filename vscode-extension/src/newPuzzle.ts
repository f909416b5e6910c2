// New Puzzle: asks for a size and a theme, then shows each block pattern in the new file as it is browsed.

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
  const document = await vscode.workspace.openTextDocument({ language: "puzzle", content: empty.text });
  const editor = await vscode.window.showTextDocument(document);
  const pattern = (seed: number) => server.request<Template | null>("etui/newPuzzle", { size, theme, seed });
  await browse(editor, theme.trim() ? [] : [{ label: "Empty grid", ...empty }], pattern);
  const firstCell = new vscode.Position(document.getText().split(/\r?\n/).indexOf("## Grid") + 1, 0);
  editor.selection = new vscode.Selection(firstCell, firstCell);
  await GridEditor.open(document.uri);
}

async function browse(
  editor: vscode.TextEditor,
  first: Choice[],
  pattern: (seed: number) => Promise<Template | null | undefined>,
): Promise<void> {
  const list = vscode.window.createQuickPick<Choice>();
  let shown: Thenable<unknown> = Promise.resolve();
  let open = true;
  const show = ([choice]: readonly Choice[]) => {
    const everything = () =>
      editor.document.validateRange(new vscode.Range(0, 0, editor.document.lineCount, 0));
    shown = shown.then(() => choice && editor.edit((edit) => edit.replace(everything(), choice.text)));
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
