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
