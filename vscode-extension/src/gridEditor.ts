// The drawn grid, as a second editor of the text document. So undo, save and reload are VS Code's own.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { GRID_VIEW } from "./activePuzzle";
import { GridSession } from "./gridSession";
import type { Server } from "./server";

export class GridEditor implements vscode.CustomTextEditorProvider {
  constructor(
    private readonly server: Server,
    private readonly extensionUri: vscode.Uri,
  ) {}

  /** Answers with the column that it went to. */
  static async open(
    shown = vscode.window.activeTextEditor?.document.uri,
    options: vscode.TextDocumentShowOptions = {},
  ): Promise<vscode.ViewColumn | undefined> {
    // VS Code throws an untitled file's text away when another kind of editor opens it.
    const uri = shown?.scheme === "untitled" ? await vscode.workspace.saveAs(shown) : shown;
    const viewColumn = options.viewColumn ?? gridColumn();
    if (uri) {
      await vscode.commands.executeCommand("vscode.openWith", uri, GRID_VIEW, { ...options, viewColumn });
    }
    return viewColumn;
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const { webview } = panel;
    const folder = vscode.Uri.joinPath(this.extensionUri, "dist", "view");
    const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, name));
    const nonce = randomUUID();
    const session = new GridSession(this.server, document, webview);
    panel.onDidDispose(() => session.dispose());
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
    // No text from the document goes into this page: the script adds it, as text.
    webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<link rel="stylesheet" href="${address("main.css")}">
<title>Grid</title>
</head>
<body><script nonce="${nonce}" src="${address("main.js")}"></script></body>
</html>`;
  }
}

function hasGrid({ tabs }: vscode.TabGroup): boolean {
  return tabs.some(({ input }) => input instanceof vscode.TabInputCustom && input.viewType === GRID_VIEW);
}

/** Where other grids are, or else beside the text. */
function gridColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  return all.find((group) => !group.isActive && hasGrid(group))?.viewColumn ?? activeTabGroup.viewColumn + 1;
}

/** For a puzzle's text: not among the grids, or its own grid would open yet another column. */
export function textColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].find((group) => !hasGrid(group))?.viewColumn ?? vscode.ViewColumn.One;
}
