import * as vscode from "vscode";
import type { Server } from "./server";

/** The Explorer's menu passes the file; the palette does not. */
export async function importPuzzle(server: Server, file?: vscode.Uri): Promise<void> {
  const filters = { Crosswords: ["puz", "ipuz", "xd", "jpz", "cfp"] };
  const sources = file
    ? [file]
    : await vscode.window.showOpenDialog({ title: "Import", filters, canSelectMany: true });
  for (const source of sources ?? []) {
    const written = await server.request<string | null>("etui/import", { uri: source.toString() });
    if (written) {
      await vscode.window.showTextDocument(vscode.Uri.parse(written), { preview: false });
    }
  }
}
