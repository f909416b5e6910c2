// Keeps one drawn grid and its document in step.

import * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient";
import {
  type Action,
  type FromView,
  type Model,
  type Outlook,
  type ToView,
  VIEW_COMMANDS,
} from "./gridProtocol";
import { yieldsToPrompt } from "./keyboard";
import { type OpenGrid, openGrids } from "./openGrids";
import type { Server } from "./server";
import { tick } from "./walkthrough";

/** While letters come faster than this, no time goes on models that the next key would outdate. */
const TYPING_PAUSE_MS = 160;
/** A clue in the typing goes into the text after this long, so that it takes few steps to undo. */
const DRAFT_PAUSE_MS = 1000;

const slotMark = vscode.window.createTextEditorDecorationType({
  backgroundColor: new vscode.ThemeColor("editor.wordHighlightStrongBackground"),
});

export class GridSession implements OpenGrid {
  private readonly subscriptions: vscode.Disposable[];
  /** Actions run one at a time, each on the text that the last one left. */
  private actions = Promise.resolve();
  private waiting = 0;
  private done = 0;
  private model: Model | undefined;
  private slot = "";
  private cell = -1;
  private disposed = false;
  private previewed: Record<number, string> = {};
  private draft: { action: Action; timer: NodeJS.Timeout } | undefined;
  private readonly sendModel = coalesced(() => this.fetchModel());
  private readonly sendOutlook = coalesced(() => this.fetchOutlook());

  constructor(
    private readonly server: Server,
    private readonly document: vscode.TextDocument,
    private readonly webview: vscode.Webview,
  ) {
    openGrids.add(this);
    this.subscriptions = [
      webview.onDidReceiveMessage((message: FromView) => this.receive(message)),
      server.onDidChange(this.sendModel),
      vscode.workspace.onDidChangeTextDocument((change) => change.document === document && this.sendModel()),
      vscode.workspace.onWillSaveTextDocument((save) => {
        if (save.document === document) {
          this.writeDraft();
          save.waitUntil(this.actions);
        }
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        // Otherwise the cursor was moved from here, or by one of our edits.
        if (textEditor === vscode.window.activeTextEditor && textEditor.document === document) {
          textEditor.setDecorations(slotMark, []);
          this.sendCursor(textEditor);
        }
      }),
    ];
  }

  dispose(): void {
    this.disposed = true;
    openGrids.delete(this);
    this.writeDraft();
    vscode.Disposable.from(...this.subscriptions).dispose();
    for (const editor of this.textEditors()) {
      editor.setDecorations(slotMark, []);
    }
  }

  place() {
    const { line = 0, character = 0 } = this.model?.cells[this.cell] ?? {};
    const start = { line, character };
    return { uri: this.uri, range: { start, end: start }, slot: this.slot };
  }

  preview(letters: Record<number, string>): void {
    this.previewed = letters;
    this.post({ type: "preview", letters });
  }

  private receive(message: FromView): void {
    if (message.type === "ready") {
      this.done = 0;
      this.preview(this.previewed);
      this.textEditors().slice(0, 1).forEach(this.sendCursor, this);
      this.sendModel();
    } else if (message.type === "focus") {
      yieldsToPrompt();
    } else if (message.type === "draft") {
      clearTimeout(this.draft?.timer);
      this.draft = { action: message.action, timer: setTimeout(() => this.writeDraft(), DRAFT_PAUSE_MS) };
      // So that closing the tab asks whether to save.
      if (!this.document.isDirty && this.waiting === 0) {
        this.writeDraft();
      }
    } else if (message.type === "select") {
      this.slot = message.slot;
      this.cell = message.cell;
      this.showInText();
      this.sendOutlook();
    } else if (message.type === "act") {
      const { action, serial } = message;
      const isStray = action.kind !== "clue" && yieldsToPrompt();
      const step = () => (isStray ? Promise.resolve() : this.apply(action));
      // The finished clue takes the place of its draft.
      clearTimeout(this.draft?.timer);
      this.draft = undefined;
      this.inTurn(step, serial, action.kind === "letters" ? TYPING_PAUSE_MS : 0);
    } else if (message.type === "command" && VIEW_COMMANDS.includes(message.command)) {
      const argument = this.place();
      // After what was typed, but without holding up what is typed next.
      this.inTurn(async () => void vscode.commands.executeCommand(message.command, argument));
    }
  }

  private writeDraft(): void {
    const { draft } = this;
    this.draft = undefined;
    if (draft) {
      clearTimeout(draft.timer);
      this.inTurn(() => this.apply(draft.action));
    }
  }

  private inTurn(step: () => Promise<void>, serial?: number, pause = 0): void {
    this.waiting++;
    this.actions = this.actions
      .then(step)
      .catch(
        (error: Error) =>
          void vscode.window.showErrorMessage(`The grid could not be edited: ${error.message}`),
      )
      .then(() => {
        this.done = serial ?? this.done;
        setTimeout(() => {
          this.waiting--;
          this.sendModel();
        }, pause);
      });
  }

  private async apply(action: Action): Promise<void> {
    for (;;) {
      type Answer = { version: number; edits: TextEdit[] } | null;
      const asked = this.document.version;
      const answer = await this.server.request<Answer>("etui/gridEdit", { uri: this.uri, action });
      if (!answer?.edits.length) {
        return;
      }
      if (answer.version === this.document.version) {
        const edit = new vscode.WorkspaceEdit();
        for (const { range, newText } of answer.edits) {
          const { start, end } = range;
          edit.replace(
            this.document.uri,
            new vscode.Range(start.line, start.character, end.line, end.character),
            newText,
          );
        }
        if (await vscode.workspace.applyEdit(edit)) {
          if (action.kind === "clue") {
            tick("hasClue");
          }
          return;
        }
      }
      // Worth another try only if someone else's edit came between.
      if (asked === this.document.version) {
        throw new Error("the file is read-only, or the server is behind");
      }
    }
  }

  private async fetchModel(): Promise<void> {
    // The view shows its own keys at once, so a model is worth fetching only when they have all landed.
    if (this.waiting === 0) {
      const done = this.done;
      const model = await this.server.request<Model | null>("etui/grid", { uri: this.uri });
      if (model?.version === this.document.version && done === this.done && this.waiting === 0) {
        this.model = model;
        this.post({ type: "model", model, done });
        this.showInText();
        this.sendOutlook();
      }
    }
  }

  private async fetchOutlook(): Promise<void> {
    if (this.waiting === 0) {
      const outlook = await this.server.request<Outlook | null>("etui/gridOutlook", {
        uri: this.uri,
        slot: this.slot,
      });
      if (outlook) {
        this.post({ type: "outlook", outlook });
      }
    }
  }

  private showInText(): void {
    const index = this.cell;
    const cells = this.model?.cells ?? [];
    const rangeOf = (at: number) => {
      const { line = 0, character = 0 } = cells[at] ?? {};
      return new vscode.Range(line, character, line, character + 1);
    };
    const marked = this.model?.slots.find(({ label }) => label === this.slot)?.cells ?? [];
    for (const editor of cells[index] ? this.textEditors() : []) {
      if (editor !== vscode.window.activeTextEditor) {
        editor.selection = new vscode.Selection(rangeOf(index).start, rangeOf(index).start);
        editor.setDecorations(slotMark, marked.map(rangeOf));
      }
    }
  }

  private sendCursor({ selection: { active } }: vscode.TextEditor): void {
    this.post({ type: "cursor", line: active.line, character: active.character });
  }

  private post(message: ToView): void {
    if (!this.disposed) {
      void this.webview.postMessage(message);
    }
  }

  private textEditors(): vscode.TextEditor[] {
    return vscode.window.visibleTextEditors.filter(({ document }) => document === this.document);
  }

  get uri(): string {
    return this.document.uri.toString();
  }
}

/** Calls that come while `work` runs become one more run after it. */
function coalesced(work: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    while (wanted && !running) {
      wanted = false;
      running = true;
      // A request fails when the server goes away, and its return asks again.
      await work().catch(() => {});
      running = false;
    }
  };
}
