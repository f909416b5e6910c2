// The server's life: at most one runs, and starts and stops take their turn.

import * as vscode from "vscode";
import { DidChangeConfigurationNotification, type LanguageClient, State } from "vscode-languageclient/node";
import { createClient } from "./client";
import type { Pages } from "./pages";
import { findPython, NoPython, offerHelp } from "./python";
import { chosenSettings } from "./settings";
import { suggestAfterKey } from "./suggestions";

const STOPPED = "Etui's server has stopped. Restart it; the output says why it stopped.";

export class Server {
  /** Why the server does not run, and what to do. */
  trouble = STOPPED;
  /** While it does not run, these explain that in place of its own commands. */
  private standIns: vscode.Disposable[] = [];
  private client: LanguageClient | undefined;
  private queue = Promise.resolve();
  private readonly changes = new vscode.EventEmitter<void>();
  state: "starting" | "running" | "stopped" = "starting";
  /** Fires when the state changes, or something on the server that is not in the text. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly extension: vscode.Extension<unknown>,
    private readonly output: vscode.LogOutputChannel,
    private readonly pages: Pages,
  ) {}

  restart(): Promise<void> {
    void this.stop();
    return this.inTurn(async () => {
      this.enter("starting");
      const setting = vscode.workspace.getConfiguration("etui").get("python", "");
      const python = await findPython(setting, this.extension.extensionPath, this.output);
      this.trouble = STOPPED;
      this.output.info(`Starting the server with ${python}`);
      this.client = createClient(python, this.extension, this.output, this.pages);
      this.client.onNotification("etui/changed", () => this.changes.fire());
      this.client.onDidChangeState(({ newState }) => {
        this.enter(
          newState === State.Running ? "running" : newState === State.Starting ? "starting" : "stopped",
        );
      });
      await this.client.start();
      this.changes.fire();
      this.output.info("The server is running");
    });
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      const client = this.client;
      this.client = undefined;
      if (client?.needsStop()) {
        await client.dispose();
      }
    });
  }

  sendSettings(): Promise<void> {
    return this.inTurn(async () => {
      const settings = { etui: chosenSettings(this.extension) };
      await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings });
    });
  }

  /** A request fails when the server goes away, and the next key asks again. */
  textChanged(change: vscode.TextDocumentChangeEvent): void {
    if (this.client?.isRunning()) {
      suggestAfterKey(this.client, change).catch((error: Error) => this.output.debug(error.message));
    }
  }

  /** If not, the writer is told why. */
  async isUsable(): Promise<boolean> {
    await this.queue;
    if (this.state !== "running") {
      void offerHelp(this.trouble);
    }
    return this.state === "running";
  }

  /** Undefined while no server runs. */
  async request<Result>(
    method: string,
    params: object,
    token?: vscode.CancellationToken,
  ): Promise<Result | undefined> {
    await this.queue;
    if (this.state === "stopped") {
      return undefined;
    }
    // Without a token the client would take `undefined` for a second parameter.
    return token
      ? this.client?.sendRequest<Result>(method, params, token)
      : this.client?.sendRequest<Result>(method, params);
  }

  private async standIn(): Promise<void> {
    const known = new Set(await vscode.commands.getCommands());
    const commands: { command: string }[] = this.extension.packageJSON.contributes.commands;
    const isDue = this.state === "stopped" && this.standIns.length === 0;
    for (const { command } of commands.filter(({ command }) => isDue && !known.has(command))) {
      this.standIns.push(vscode.commands.registerCommand(command, () => this.isUsable()));
    }
  }

  private enter(state: Server["state"]): void {
    this.state = state;
    vscode.Disposable.from(...this.standIns.splice(0)).dispose();
    if (state === "stopped") {
      void this.standIn();
    }
    this.changes.fire();
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step).catch((error: Error) => {
      // The language client shows its own failures to the user.
      this.output.error(error.message);
      if (error instanceof NoPython) {
        this.trouble = error.message;
        void offerHelp(this.trouble);
      }
      if (!this.client?.isRunning()) {
        this.enter("stopped");
      }
    });
    return this.queue;
  }
}
