// Opens the list of suggestions as the writer types.
//
// VS Code cannot be left to do it: a key that comes while a request is on its way starts no new one, and
// a letter after a dot reuses the old items. So after every key this makes sure of one thing: if the server
// has suggestions for this version of the text, then VS Code has asked for them on this version.

import * as vscode from "vscode";
import {
  CompletionRequest,
  CompletionTriggerKind,
  type LanguageClient,
  type ProvideCompletionItemsSignature,
} from "vscode-languageclient/node";

/** VS Code's latest request. */
let asked: { document: vscode.TextDocument; version: number; found: Promise<boolean> } | undefined;

export function noteRequest(
  document: vscode.TextDocument,
  position: vscode.Position,
  context: vscode.CompletionContext,
  token: vscode.CancellationToken,
  next: ProvideCompletionItemsSignature,
): ReturnType<ProvideCompletionItemsSignature> {
  const result = Promise.resolve(next(document, position, context, token));
  asked = { document, version: document.version, found: result.then(hasItems, () => false) };
  return result;
}

export async function suggestAfterKey(
  client: LanguageClient,
  change: vscode.TextDocumentChangeEvent,
): Promise<void> {
  const { document, contentChanges, reason } = change;
  const [key, ...others] = contentChanges;
  const { version } = document;
  const isCurrent = () =>
    document.version === version && vscode.window.activeTextEditor?.document === document;
  const isOneKey = key && !others.length && !reason && /^.?$/u.test(key.text) && key.rangeLength <= 1;
  if (!isOneKey || document.languageId !== "puzzle" || !isCurrent()) {
    return;
  }
  const foundOn = (wanted: number) => asked?.document === document && asked.version === wanted && asked.found;
  const wasOpen = await foundOn(version - 1);
  if (!isCurrent()) {
    return;
  }
  const { TriggerCharacter, TriggerForIncompleteCompletions } = CompletionTriggerKind;
  const cursor = key.range.start.translate(0, key.text.length);
  const offer = await client.sendRequest(CompletionRequest.type, {
    ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, cursor),
    context: { triggerKind: wasOpen ? TriggerForIncompleteCompletions : TriggerCharacter },
  });
  const isWanted = () => isCurrent() && vscode.window.activeTextEditor?.selection.active.isEqual(cursor);
  if (hasItems(offer) && !(await foundOn(version)) && isWanted()) {
    void vscode.commands.executeCommand("hideSuggestWidget");
    await vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
  }
}

function hasItems(result: unknown[] | { items: unknown[] } | null | undefined): boolean {
  return Boolean((Array.isArray(result) ? result : result?.items)?.length);
}
