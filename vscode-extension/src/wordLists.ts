// Get a Word List: shows the lists in use, and puts another on top.

import * as vscode from "vscode";
import { activePuzzle } from "./activePuzzle";
import { askText, whilePrompting } from "./keyboard";
import type { Server } from "./server";
import { listName, type Status } from "./statusBar";

interface Added {
  name: string;
  entries: number;
  /** The settings file that the server changed, or else the item to add to the editor's setting. */
  file?: string;
  item?: string;
}

type Choice = vscode.QuickPickItem & { source: () => Thenable<string | undefined> };

const title = "Get a Word List";

const choices: Choice[] = [
  {
    label: "Add a file…",
    detail: "A list of your own, with a word or WORD;SCORE on each line",
    source: async () => (await vscode.window.showOpenDialog({ title, openLabel: "Add" }))?.[0]?.toString(),
  },
  {
    label: "Download the Collaborative Word List",
    detail: "Kept by constructors at github.com/Crossword-Nexus, under the MIT licence",
    source: async () => "",
  },
  {
    label: "Download from an address…",
    source: async () => (await askText({ title, prompt: "The list's address" }))?.trim() || undefined,
  },
  {
    label: "Remove or reorder lists…",
    source: () =>
      vscode.commands.executeCommand("workbench.action.openSettings", "etui.wordLists").then(() => undefined),
  },
];

export async function getWordList(server: Server): Promise<void> {
  const uri = activePuzzle()?.toString() ?? "";
  const status = await server.request<Status>("etui/status", { uri });
  if (!status) {
    return;
  }
  const placeHolder = `In use: ${status.lists.map(listName).join(" + ")} (${status.entries.toLocaleString()} entries)`;
  const source = await whilePrompting(async () =>
    (await vscode.window.showQuickPick(choices, { title, placeHolder, ignoreFocusOut: true }))?.source(),
  );
  if (source === undefined) {
    return;
  }
  // The editor's setting beats etui.toml, so once it is set, that is where the list must go.
  const configuration = vscode.workspace.getConfiguration("etui");
  const layers = configuration.inspect<string[]>("wordLists");
  const inWorkspace = layers?.workspaceValue !== undefined;
  const inEditor = inWorkspace || layers?.globalValue !== undefined || !vscode.workspace.workspaceFolders;
  const added = await server.request<Added | null>("etui/addList", { uri, source, inEditor });
  if (!added) {
    return;
  }
  if (added.item) {
    const lists = configuration.get<string[]>("wordLists", []);
    await configuration.update(
      "wordLists",
      [...(lists.length > 0 ? lists : ["default"]), added.item],
      !inWorkspace,
    );
  }
  const message = `Added ${added.name} (${added.entries.toLocaleString()} entries) in ${added.file ?? "Settings"}.`;
  void vscode.window.showInformationMessage(message.replaceAll("](", "] ("));
}
