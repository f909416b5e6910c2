// Questions that the server asks the user.

import * as vscode from "vscode";
import { GridEditor } from "./gridEditor";
import { askText, whilePrompting } from "./keyboard";
import { gridsOf } from "./openGrids";
import { openSetting } from "./settings";

interface Item {
  label: string;
  detail?: string;
  /** What it would write, by cell. */
  letters?: Record<number, string>;
}

interface Pick {
  title: string;
  items: Item[];
  /** Names a list that `etui/pickMore` goes on adding to. */
  stream?: string;
  /** The puzzle whose drawn grid shows each item's letters. */
  uri?: string;
  /** The answer is then a list: the ticked items, or else the one that Enter was pressed on. */
  many?: boolean;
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

interface Doubts {
  title: string;
  lines: string[];
  yes: string;
}

type Choice = vscode.QuickPickItem & { index: number; letters?: Item["letters"] };

const growing = new Map<string, vscode.QuickPick<Choice>>();

/** Answers with the index of the chosen item, or null if the user dismissed the list. */
export function pick(
  { title, items, stream, uri, many }: Pick,
  token: vscode.CancellationToken,
): Promise<number | number[] | null> {
  const list = vscode.window.createQuickPick<Choice>();
  Object.assign(list, {
    title,
    placeholder: uri ? "The arrow keys show each one in the grid" : "Type to filter",
    busy: Boolean(stream),
    keepScrollPosition: true,
    canSelectMany: Boolean(many),
    matchOnDescription: Boolean(many),
    // A drawn grid or the walkthrough may take the focus back by itself.
    ignoreFocusOut: !vscode.window.activeTextEditor || Boolean(uri || many),
  });
  append(list, items);
  if (stream) {
    growing.set(stream, list);
  }
  const preview = () => {
    for (const grid of gridsOf(uri)) {
      grid.preview(isOpen ? (list.activeItems[0]?.letters ?? {}) : {});
    }
  };
  let isOpen = true;
  list.onDidChangeActive(preview);
  if (uri && gridsOf(uri).length === 0) {
    void GridEditor.open(vscode.Uri.parse(uri), { preserveFocus: true }).then(preview);
  }
  const chosen = new Promise<number | number[] | null>((resolve) => {
    list.onDidAccept(() => {
      const active = list.activeItems.length > 0 || list.value ? list.activeItems : list.items.slice(0, 1);
      const picks = (many && list.selectedItems.length === 0 ? active : list.selectedItems).map(
        ({ index }) => index,
      );
      if (picks[0] !== undefined) {
        resolve(many ? picks : picks[0]);
        list.hide();
      }
    });
    list.onDidHide(() => {
      resolve(null);
      isOpen = false;
      preview();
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
    ...items.map(({ label, detail, letters }, at) => ({
      label: withoutIcons(label),
      description: detail ?? "",
      letters,
      index: shown.length + at,
    })),
  ];
  if (activeItems.length > 0) {
    list.activeItems = activeItems;
  }
}

export async function input({ title, value }: Input): Promise<string | null> {
  return (await askText({ title, value })) ?? null;
}

/** In a dialog, since a notification would run the lines together and cut them off. */
export async function confirm({ title, lines, yes }: Doubts): Promise<boolean> {
  const detail = lines.map((line) => `• ${line}`).join("\n");
  return (await vscode.window.showWarningMessage(title, { modal: true, detail }, yes)) === yes;
}

/** The dialog itself asks before it gives the name of a file that exists. */
export async function saveAs({ title, uri }: { title: string; uri: string }): Promise<string | null> {
  const defaultUri = vscode.Uri.parse(uri);
  const ending = defaultUri.path.split(".").pop() ?? "";
  const options = { title, defaultUri, filters: { [ending]: [ending] } };
  return (await whilePrompting(() => vscode.window.showSaveDialog(options)))?.toString() ?? null;
}

/** `uri` is the `etui.toml` that names the list, if the settings do not. */
export async function offerListHelp({
  message,
  uri,
}: {
  message: string;
  uri: string | null;
}): Promise<void> {
  const choice = await vscode.window.showErrorMessage(message, "Open Setting", "Get a Word List…");
  if (choice === "Open Setting") {
    await (uri ? vscode.window.showTextDocument(vscode.Uri.parse(uri)) : openSetting("etui.wordLists"));
  } else if (choice) {
    await vscode.commands.executeCommand("etui.getWordList");
  }
}

/** A quick pick would draw `$(name)` as an icon. */
function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}
