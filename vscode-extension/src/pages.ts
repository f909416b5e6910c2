import * as vscode from "vscode";

interface Page {
  title: string;
  markdown: string;
}

/** Read-only Markdown pages from the server, shown beside the editor. They never touch the disk. */
export class Pages implements vscode.TextDocumentContentProvider {
  static readonly scheme = "etui-page";

  private readonly markdownByPath = new Map<string, string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;

  provideTextDocumentContent(uri: vscode.Uri): string {
    // VS Code restores previews with the window, but their text is gone by then.
    return this.markdownByPath.get(uri.path) ?? "This page has expired. Run its command again.";
  }

  async show({ title, markdown }: Page): Promise<null> {
    // The tab is named after the last part of the path.
    const uri = vscode.Uri.from({ scheme: Pages.scheme, path: `/${title.replace(/[/\\]/g, " ")}` });
    this.markdownByPath.set(uri.path, markdown);
    this.changes.fire(uri);
    await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), "markdown");
    await vscode.commands.executeCommand("markdown.showPreviewToSide", uri);
    return null;
  }
}
