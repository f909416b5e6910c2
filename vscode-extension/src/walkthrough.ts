// VS Code does not see a command that the extension runs itself, so the steps are ticked through contexts.

import * as vscode from "vscode";

/** On and off again: a context that already holds when the walkthrough is first opened never ticks its step. */
export function tick(step: "hasPuzzle" | "hasFill" | "hasClue" | "hasExport"): void {
  const set = (holds: boolean) => vscode.commands.executeCommand("setContext", `etui.${step}`, holds);
  void set(true).then(() => set(false));
}

/** Whether a page of VS Code's own is in front, such as the walkthrough, which a puzzle should not cover. */
export function isGuided(): boolean {
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
  return tab !== undefined && tab.input === undefined && /Etui|Welcome|Walkthrough/.test(tab.label);
}
