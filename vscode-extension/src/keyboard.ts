// While one of our prompts is open, it has the keyboard.
//
// A drawn grid gets its focus back through a message, which can arrive after the prompt has opened.
// The keys that were meant for the prompt would then be typed into the puzzle.

import * as vscode from "vscode";

let prompts = 0;

export async function whilePrompting<Result>(ask: () => Thenable<Result>): Promise<Result> {
  prompts++;
  try {
    return await ask();
  } finally {
    prompts--;
  }
}

/** For a grid that has been focused or typed in. True if that was a prompt's due, and it has the keys again. */
export function yieldsToPrompt(): boolean {
  if (prompts > 0) {
    void vscode.commands.executeCommand("workbench.action.focusQuickOpen");
  }
  return prompts > 0;
}
