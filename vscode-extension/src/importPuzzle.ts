import * as vscode from "vscode";
import { textColumn } from "./gridEditor";
import type { Server } from "./server";

/** A menu or the file's own page passes the file; the palette does not. */
export async function importPuzzle(server: Server, given?: vscode.Uri | string): Promise<void> {
  const file = typeof given === "string" ? vscode.Uri.parse(given) : given;
  const filters = { Crosswords: ["puz", "ipuz", "xd", "jpz", "cfp"] };
  const sources = file
    ? [file]
    : await vscode.window.showOpenDialog({ title: "Import", filters, canSelectMany: true });
  for (const source of sources ?? []) {
    const written = await server.request<string | null>("etui/import", { uri: source.toString() });
    if (written) {
      await vscode.window.showTextDocument(vscode.Uri.parse(written), {
        preview: false,
        viewColumn: textColumn(),
      });
    }
  }
}
