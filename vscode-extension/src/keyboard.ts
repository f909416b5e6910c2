// While one of our prompts is open, it has the keyboard.
//
// A drawn grid gets its focus back through a message, which can arrive after the prompt has opened.
// The keys that were meant for the prompt would then be typed into the puzzle.

import * as vscode from "vscode";

type Validation = string | vscode.InputBoxValidationMessage | undefined;

interface Question {
  title: string;
  prompt?: string;
  value?: string;
  /** A string is an error, and the box stays open. */
  check?(text: string): Promise<Validation>;
}

let prompts = 0;
/** VS Code's command to focus a prompt misses an input box, so that is shown afresh instead. */
let showBoxAgain: (() => void) | undefined;

export function askText({ title, prompt, value = "", check }: Question): Promise<string | undefined> {
  const answer = new Promise<string | undefined>((resolve) => {
    let current: vscode.InputBox | undefined;
    const show = () => {
      const [old, box] = [current, vscode.window.createInputBox()];
      const validate = async (text: string) => {
        const message = await check?.(text);
        if (box === current && box.value === text) {
          box.validationMessage = message;
        }
        return typeof message !== "string";
      };
      const finish = (text?: string) => {
        if (box === current) {
          [current, showBoxAgain] = [undefined, undefined];
          box.dispose();
          resolve(text);
        }
      };
      current = Object.assign(box, { title, prompt, value: old?.value ?? value, ignoreFocusOut: true });
      if (old) {
        box.valueSelection = [old.value.length, old.value.length];
      }
      box.onDidChangeValue(validate);
      box.onDidAccept(async () => {
        const text = box.value;
        if (await validate(text)) {
          finish(text);
        }
      });
      box.onDidHide(() => finish());
      box.show();
      old?.dispose();
    };
    showBoxAgain = show;
    show();
  });
  return whilePrompting(() => answer);
}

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
  if (showBoxAgain) {
    showBoxAgain();
  } else if (prompts > 0) {
    void vscode.commands.executeCommand("workbench.action.focusQuickOpen");
  }
  return prompts > 0;
}
