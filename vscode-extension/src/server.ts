// The server's life: at most one runs, and starts and stops take their turn.

import * as vscode from "vscode";
import { DidChangeConfigurationNotification, type LanguageClient } from "vscode-languageclient/node";
import { createClient } from "./client";
import type { Pages } from "./pages";
import { findPython, NoPython, offerPythonHelp } from "./python";
import { chosenSettings } from "./settings";

export class Server {
  private client: LanguageClient | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly extension: vscode.Extension<unknown>,
    private readonly output: vscode.LogOutputChannel,
    private readonly pages: Pages,
  ) {}

  restart(): Promise<void> {
    void this.stop();
    return this.inTurn(async () => {
      const setting = vscode.workspace.getConfiguration("etui").get("python", "");
      const python = await findPython(setting, this.extension.extensionPath, this.output);
      this.output.info(`Starting the server with ${python}`);
      this.client = createClient(python, this.extension, this.output, this.pages);
      await this.client.start();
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

  /** Undefined while no server runs. */
  async request<Result>(method: string, params: object): Promise<Result | undefined> {
    await this.queue;
    return this.client?.sendRequest<Result>(method, params);
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step).catch((error: Error) => {
      // The language client shows its own failures to the user.
      this.output.error(error.message);
      if (error instanceof NoPython) {
        void offerPythonHelp(error);
      }
    });
    return this.queue;
  }
}
