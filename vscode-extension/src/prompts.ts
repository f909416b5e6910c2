// Questions that the server asks the user.

import * as vscode from "vscode";

interface Pick {
  title: string;
  items: { label: string; description?: string | null }[];
}

interface Input {
  title: string;
  value: string;
}

/** Answers with the index of the chosen item, or null if the user dismissed the list. */
export async function pick({ title, items }: Pick, token: vscode.CancellationToken): Promise<number | null> {
  const choices = items.map(({ label, description }, index) => ({
    label: withoutIcons(label),
    description: withoutIcons(description ?? ""),
    index,
  }));
  const choice = await vscode.window.showQuickPick(choices, { title, placeHolder: "Type to filter" }, token);
  return choice?.index ?? null;
}

export async function input(
  { title, value }: Input,
  token: vscode.CancellationToken,
): Promise<string | null> {
  return (await vscode.window.showInputBox({ title, value }, token)) ?? null;
}

/** A quick pick would draw `$(name)` as an icon. */
function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}
