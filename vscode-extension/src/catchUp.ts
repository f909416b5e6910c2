// Keys typed while an empty list of suggestions is on its way start no new request, so fast typing
// can end on a pattern with no list. This asks again once the keys have landed.

import * as vscode from "vscode";
import type { ProvideCompletionItemsSignature } from "vscode-languageclient/node";

const SETTLE_MS = 150;

let timer: NodeJS.Timeout | undefined;
let latestRequest = 0;

export async function completeAndCatchUp(
  document: vscode.TextDocument,
  position: vscode.Position,
  context: vscode.CompletionContext,
  token: vscode.CancellationToken,
  next: ProvideCompletionItemsSignature,
): Promise<vscode.CompletionItem[] | vscode.CompletionList | null | undefined> {
  clearTimeout(timer);
  const request = ++latestRequest;
  const version = document.version;
  const result = await next(document, position, context, token);
  if (isEmpty(result) && request === latestRequest) {
    timer = setTimeout(() => void askAgain(document, version, request, next), SETTLE_MS);
  }
  return result;
}

async function askAgain(
  document: vscode.TextDocument,
  answeredVersion: number,
  request: number,
  next: ProvideCompletionItemsSignature,
): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const version = document.version;
  if (editor?.document !== document || version === answeredVersion) {
    return;
  }
  // As a typed key and not a request, so that the server still leaves prose alone.
  const typed = { triggerKind: vscode.CompletionTriggerKind.TriggerCharacter, triggerCharacter: undefined };
  const result = await next(
    document,
    editor.selection.active,
    typed,
    new vscode.CancellationTokenSource().token,
  );
  if (!isEmpty(result) && request === latestRequest && document.version === version) {
    await vscode.commands.executeCommand("editor.action.triggerSuggest");
  }
}

function isEmpty(result: vscode.CompletionItem[] | vscode.CompletionList | null | undefined): boolean {
  return !(Array.isArray(result) ? result : result?.items)?.length;
}
