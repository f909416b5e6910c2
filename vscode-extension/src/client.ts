// How VS Code and the server speak to each other.

import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import { activePuzzle, isGridInFront } from "./activePuzzle";
import { newGrids } from "./newPuzzle";
import { gridsOf } from "./openGrids";
import type { Pages } from "./pages";
import { confirm, input, offerListHelp, pick, pickMore, saveAs } from "./prompts";
import { chosenSettings } from "./settings";
import { noteRequest } from "./suggestions";
import { tick } from "./walkthrough";

/** Tells the server that this client answers the `etui/…` requests. */
const etuiRequests: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { ...capabilities.experimental, etui: true };
  },
  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

const puzzleFiles = vscode.workspace.createFileSystemWatcher("**/*.puzzle");

export function createClient(
  python: string,
  extension: vscode.Extension<unknown>,
  output: vscode.LogOutputChannel,
  pages: Pages,
): LanguageClient {
  const client: LanguageClient = new LanguageClient(
    "etui",
    "Etui",
    {
      command: python,
      // Neither the user's folder (-P) nor installed packages (-S) may stand in for the bundled libraries.
      args: ["-P", "-S", "-m", "etui", "lsp"],
      options: { env: { ...process.env, PYTHONPATH: path.join(extension.extensionPath, "dist", "python") } },
    },
    {
      documentSelector: [{ language: "puzzle" }],
      outputChannel: output,
      synchronize: { fileEvents: puzzleFiles },
      initializationOptions: () => chosenSettings(extension),
      markdown: { isTrusted: { enabledCommands: ["etui.showSubwords"] } },
      middleware: {
        provideCompletionItem: noteRequest,
        workspace: {
          configuration: ({ items }) =>
            items.map(({ section }) => (section === "etui" ? chosenSettings(extension) : null)),
        },
        async executeCommand(command, args, next) {
          const run = async (argument: unknown) => {
            const result = await next(command, [argument]);
            if (command === "etui.fill" || (command === "etui.export" && result)) {
              tick(command === "etui.fill" ? "hasFill" : "hasExport");
            }
            return result;
          };
          // The palette passes nothing, and a menu only the document's address.
          if (args.length > 0 && !(args[0] instanceof vscode.Uri)) {
            return args.length === 1 ? run(args[0]) : next(command, args);
          }
          const uri = (args[0] ?? activePuzzle())?.toString();
          const [grid] = isGridInFront() || !vscode.window.activeTextEditor ? gridsOf(uri) : [];
          if (grid) {
            return run(grid.place());
          }
          const visible = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
          const editor =
            visible.find((one) => uri && one?.document.uri.toString() === uri) ??
            (uri ? await vscode.window.showTextDocument(vscode.Uri.parse(uri)) : undefined);
          if (editor?.document.languageId !== "puzzle") {
            void vscode.window.showInformationMessage("Open a .puzzle file to use this command.");
            return undefined;
          }
          const convert = client.code2ProtocolConverter;
          return run({ uri: convert.asUri(editor.document.uri), range: convert.asRange(editor.selection) });
        },
      },
    },
  );
  client.registerFeature(etuiRequests);
  client.onRequest<unknown, unknown>("etui/pick", pick);
  client.onNotification("etui/pickMore", pickMore);
  client.onNotification("etui/newGrid", (grid) => newGrids.fire(grid));
  client.onNotification(
    "etui/startPuzzle",
    (design) => void vscode.commands.executeCommand("etui.newPuzzle", design),
  );
  client.onRequest("etui/input", input);
  client.onRequest<boolean, unknown>("etui/confirm", confirm);
  client.onRequest("etui/saveAs", saveAs);
  client.onNotification("etui/missingList", offerListHelp);
  client.onRequest("etui/showPage", (page) => pages.show(page));
  return client;
}
