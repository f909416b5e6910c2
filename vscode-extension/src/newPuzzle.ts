import * as vscode from "vscode";
import type { Server } from "./server";

export async function newPuzzle(server: Server): Promise<void> {
  const size = await vscode.window.showInputBox({
    title: "New Puzzle",
    prompt: "The size: 5, 15, or 15x16 for 15 columns and 16 rows",
    value: "15",
  });
  const content = size && (await server.request<string | null>("etui/newPuzzle", { size }));
  if (content) {
    const document = await vscode.workspace.openTextDocument({ language: "puzzle", content });
    const firstCell = new vscode.Position(content.split("\n").indexOf("## Grid") + 1, 0);
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(firstCell, firstCell) });
  }
}
