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
export function puzzleInFront(): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return gridInFront() ?? (document?.languageId === "puzzle" ? document.uri : undefined);
}

let latest: vscode.Uri | undefined;

/** For a command: from a page such as the walkthrough, the puzzle that was in front last. */
export function activePuzzle(): vscode.Uri | undefined {
  const isOpen = vscode.workspace.textDocuments.some(({ uri }) => uri.toString() === latest?.toString());
  return puzzleInFront() ?? (isOpen && !vscode.window.activeTextEditor ? latest : undefined);
}

export function rememberPuzzles(): vscode.Disposable {
  const remember = () => {
    latest = puzzleInFront() ?? latest;
  };
  const { tabGroups, onDidChangeActiveTextEditor } = vscode.window;
  return vscode.Disposable.from(
    tabGroups.onDidChangeTabs(remember),
    tabGroups.onDidChangeTabGroups(remember),
    onDidChangeActiveTextEditor(remember),
  );
}
