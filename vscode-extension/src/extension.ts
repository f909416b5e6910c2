import * as vscode from "vscode";
import { GRID_VIEW, rememberPuzzles } from "./activePuzzle";
import { GridEditor } from "./gridEditor";
import { importPuzzle } from "./importPuzzle";
import { type Design, newPuzzle } from "./newPuzzle";
import { Pages } from "./pages";
import { FILE_VIEW, FileViewer, testSolve } from "./playable";
import { Server } from "./server";
import { showStatus } from "./statusBar";
import { getWordList } from "./wordLists";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("Etui", { log: true });
  const pages = new Pages();
  const ours = new Server(context.extension, output, pages);
  const needingServer = <Argument>(name: string, run: (server: Server, argument?: Argument) => unknown) =>
    vscode.commands.registerCommand(name, async (argument) => (await ours.isUsable()) && run(ours, argument));
  server = ours;
  context.subscriptions.push(
    output,
    showStatus(server),
    rememberPuzzles(),
    vscode.window.registerCustomEditorProvider(GRID_VIEW, new GridEditor(server, context.extensionUri)),
    vscode.window.registerCustomEditorProvider(FILE_VIEW, new FileViewer(server)),
    vscode.workspace.registerTextDocumentContentProvider(Pages.scheme, pages),
    needingServer<vscode.Uri>("etui.openGrid", (_, uri) => GridEditor.open(uri)),
    needingServer<Partial<Design>>("etui.newPuzzle", (_, design) =>
      newPuzzle(ours, context.globalState, design),
    ),
    needingServer("etui.getWordList", getWordList),
    needingServer("etui.import", importPuzzle),
    needingServer("etui.testSolve", testSolve),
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
