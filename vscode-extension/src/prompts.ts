// Questions that the server asks the user.

import * as vscode from "vscode";
import { isGridInFront } from "./activePuzzle";
import { whilePrompting } from "./keyboard";

interface Item {
  label: string;
}

interface Pick {
  title: string;
  items: Item[];
  /** Names a list that `etui/pickMore` goes on adding to. */
  stream?: string;
}

interface More {
  stream: string;
  items: Item[];
  done: boolean;
}

interface Input {
  title: string;
  value: string;
}

type Choice = vscode.QuickPickItem & { index: number };

const growing = new Map<string, vscode.QuickPick<Choice>>();

/** Answers with the index of the chosen item, or null if the user dismissed the list. */
export function pick(
  { title, items, stream }: Pick,
  token: vscode.CancellationToken,
): Promise<number | null> {
  const list = vscode.window.createQuickPick<Choice>();
  Object.assign(list, {
    title,
    placeholder: "Type to filter",
    busy: Boolean(stream),
    keepScrollPosition: true,
    ignoreFocusOut: isGridInFront(),
  });
  append(list, items);
  if (stream) {
    growing.set(stream, list);
  }
  const chosen = new Promise<number | null>((resolve) => {
    list.onDidAccept(() => {
      if (list.selectedItems[0]) {
        resolve(list.selectedItems[0].index);
        list.hide();
      }
    });
    list.onDidHide(() => {
      resolve(null);
      growing.delete(stream ?? "");
      list.dispose();
    });
    token.onCancellationRequested(() => list.hide());
    list.show();
  });
  return whilePrompting(() => chosen);
}

export function pickMore({ stream, items, done }: More): void {
  const list = growing.get(stream);
  if (list) {
    append(list, items);
    list.busy = !done;
    if (done && list.items.length === 0) {
      list.hide();
    }
  }
}

function append(list: vscode.QuickPick<Choice>, items: Item[]): void {
  const { activeItems, items: shown } = list;
  list.items = [
    ...shown,
    ...items.map(({ label }, at) => ({ label: withoutIcons(label), index: shown.length + at })),
  ];
  if (activeItems.length > 0) {
    list.activeItems = activeItems;
  }
}

export async function input(
  { title, value }: Input,
  token: vscode.CancellationToken,
): Promise<string | null> {
  return (
    (await whilePrompting(() => vscode.window.showInputBox({ title, value, ignoreFocusOut: true }, token))) ??
    null
  );
}

/** A quick pick would draw `$(name)` as an icon. */
function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}
