import * as vscode from "vscode";
import { puzzleInFront } from "./activePuzzle";
import type { Server } from "./server";

export interface Status {
  lists: string[];
  entries: number;
  filling: boolean;
}

export function listName(name: string): string {
  return name === "default" ? "English" : name;
}

/** Shows the word list in use and the server's state, while a puzzle is in front. */
export function showStatus(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("etui.status", vscode.StatusBarAlignment.Right, 100);
  item.name = "Etui";
  let latest = 0;

  async function update(): Promise<void> {
    const turn = ++latest;
    const uri = puzzleInFront();
    if (!uri) {
      return item.hide();
    }
    item.show();
    if (server.state !== "running") {
      const starting = server.state === "starting";
      item.text = starting ? "$(loading~spin) Etui: starting" : "$(error) Etui: stopped";
      item.tooltip = starting ? "Show the log" : "Restart the server";
      item.command = starting ? "etui.showOutput" : "etui.restart";
      return;
    }
    const status = await server
      .request<Status>("etui/status", { uri: uri.toString() })
      .catch(() => undefined);
    if (status && turn === latest) {
      const lists = status.lists.map(listName).join(" + ");
      item.text = status.filling
        ? "$(loading~spin) Etui: filling"
        : `$(book) ${lists.replaceAll("$(", "$ (")}`;
      item.tooltip = `Etui is running, with ${status.entries.toLocaleString()} entries. Click to choose word lists.`;
      item.command = "etui.getWordList";
    }
  }

  void update();
  return vscode.Disposable.from(
    item,
    server.onDidChange(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.tabGroups.onDidChangeTabs(update),
  );
}
