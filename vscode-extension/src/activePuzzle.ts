import * as vscode from "vscode";

export const GRID_VIEW = "etui.grid";

/** The puzzle in front, as text or as a drawn grid. */
export function activePuzzle(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputCustom && input.viewType === GRID_VIEW) {
    return input.uri;
  }
  const document = vscode.window.activeTextEditor?.document;
  return document?.languageId === "puzzle" ? document.uri : undefined;
}
