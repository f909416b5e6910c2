import * as vscode from "vscode";

export const GRID_VIEW = "etui.grid";

function gridInFront(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom && input.viewType === GRID_VIEW ? input.uri : undefined;
}

export function isGridInFront(): boolean {
  return gridInFront() !== undefined;
}

/** The puzzle in front, as text or as a drawn grid. */
export function activePuzzle(): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return gridInFront() ?? (document?.languageId === "puzzle" ? document.uri : undefined);
}
