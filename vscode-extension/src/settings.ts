import * as vscode from "vscode";

type Settings = { [name: string]: unknown };

/**
 * The server's settings that the user has set, nested and without the `etui.` prefix.
 * Defaults stay out, so that the server can tell a choice from the lack of one.
 */
export function chosenSettings(extension: vscode.Extension<unknown>): Settings {
  const configuration = vscode.workspace.getConfiguration();
  const chosen: Settings = {};
  for (const key of Object.keys(extension.packageJSON.contributes.configuration.properties)) {
    const layers = configuration.inspect(key);
    const isSet = layers?.globalValue !== undefined || layers?.workspaceValue !== undefined;
    if (isSet && key !== "etui.python") {
      place(chosen, key.split(".").slice(1), configuration.get(key));
    }
  }
  return chosen;
}

function place(settings: Settings, [name = "", ...rest]: string[], value: unknown): Settings {
  settings[name] = rest.length > 0 ? place((settings[name] ?? {}) as Settings, rest, value) : value;
  return settings;
}

/** Where it is set. In a remote window, the user's own page does not have the settings of that machine. */
export function openSetting(key: string): Thenable<unknown> {
  const inWorkspace = vscode.workspace.getConfiguration().inspect(key)?.workspaceValue !== undefined;
  const isRemote = vscode.env.remoteName !== undefined && key === "etui.python";
  const page = inWorkspace ? "WorkspaceSettings" : isRemote ? "RemoteSettings" : "GlobalSettings";
  return vscode.commands.executeCommand(`workbench.action.open${page}`, { query: key });
}
