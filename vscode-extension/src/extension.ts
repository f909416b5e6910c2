import * as vscode from "vscode";
import { GRID_VIEW } from "./activePuzzle";
import { GridEditor } from "./gridEditor";
import { importPuzzle } from "./importPuzzle";
import { newPuzzle } from "./newPuzzle";
import { Pages } from "./pages";
import { Server } from "./server";
import { showStatus } from "./statusBar";
import { getWordList } from "./wordLists";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("Etui", { log: true });
  const pages = new Pages();
  server = new Server(context.extension, output, pages);
  context.subscriptions.push(
    output,
    showStatus(server),
    vscode.window.registerCustomEditorProvider(GRID_VIEW, new GridEditor(server, context.extensionUri)),
    vscode.commands.registerCommand("etui.openGrid", (uri) => GridEditor.open(uri)),
    vscode.workspace.registerTextDocumentContentProvider(Pages.scheme, pages),
    vscode.commands.registerCommand("etui.newPuzzle", (design) => server && newPuzzle(server, design)),
    vscode.commands.registerCommand("etui.getWordList", () => server && getWordList(server)),
    vscode.commands.registerCommand("etui.import", (file) => server && importPuzzle(server, file)),
    vscode.commands.registerCommand("etui.restart", () => server?.restart()),
    vscode.commands.registerCommand("etui.showOutput", () => output.show()),
    vscode.workspace.onDidChangeTextDocument((change) => server?.textChanged(change)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server?.restart()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("etui.python")) {
        void server?.restart();
      } else if (change.affectsConfiguration("etui")) {
        void server?.sendSettings();
      }
    }),
  );
  // The server registers its own commands, and one of them may be what woke the extension.
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
