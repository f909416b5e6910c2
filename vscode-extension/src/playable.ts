// The playable page inside VS Code: Test Solve, and the view of other programs' files.

import * as vscode from "vscode";
import { activePuzzle } from "./activePuzzle";
import type { Server } from "./server";

export const FILE_VIEW = "etui.preview";

const testPanels = new Map<string, vscode.WebviewPanel>();

export async function testSolve(server: Server, uri = activePuzzle()): Promise<void> {
  if (!uri) {
    return void vscode.window.showInformationMessage("Open a .puzzle file to use this command.");
  }
  const { html, error } = await pageFor(server, (await vscode.workspace.openTextDocument(uri)).uri);
  if (!html) {
    return void vscode.window.showWarningMessage(error.replaceAll("](", "] ("));
  }
  const panel = testPanels.get(uri.toString()) ?? newPanel(server, uri);
  panel.webview.html = html;
  panel.reveal();
}

function newPanel(server: Server, uri: vscode.Uri): vscode.WebviewPanel {
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const title = `Solve ${uri.path.split("/").pop()}`;
  const panel = vscode.window.createWebviewPanel("etui.testSolve", title, vscode.ViewColumn.Active, options);
  const isOpen = () => testPanels.get(uri.toString()) === panel;
  testPanels.set(uri.toString(), panel);
  panel.onDidDispose(() => testPanels.delete(uri.toString()));
  // The writer may have changed the puzzle meanwhile. The same page again changes nothing.
  panel.onDidChangeViewState(async () => {
    const html = panel.active && (await pageFor(server, uri)).html;
    if (html && isOpen()) {
      panel.webview.html = html;
    }
  });
  return panel;
}

export class FileViewer implements vscode.CustomReadonlyEditorProvider {
  constructor(private readonly server: Server) {}

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose() {} };
  }

  async resolveCustomEditor({ uri }: vscode.CustomDocument, { webview }: vscode.WebviewPanel): Promise<void> {
    const { html, error } = await pageFor(this.server, uri);
    const edit = `command:etui.import?${encodeURIComponent(JSON.stringify([uri.toString()]))}`;
    const style =
      "float: right; padding: 5px 12px; border-radius: 3px; text-decoration: none;" +
      "background: var(--vscode-button-background); color: var(--vscode-button-foreground)";
    webview.options = { enableScripts: true, enableCommandUris: ["etui.import"], localResourceRoots: [] };
    webview.html = html
      ? html.replace("<body>", () => `<body><a role="button" style="${style}" href="${edit}">Edit a copy</a>`)
      : `<p>${error.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</p>`;
  }
}

async function pageFor(server: Server, uri: vscode.Uri): Promise<{ html?: string; error: string }> {
  const answer = await server.request<{ html: string } | { error: string }>("etui/playable", {
    uri: uri.toString(),
  });
  return { error: server.trouble, ...answer };
}
