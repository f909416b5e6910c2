// Finds a Python that can run the server.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { openSetting } from "./settings";

type Command = readonly [program: string, ...args: string[]];

/** In order of preference. `uv` is last because it may have to download a Python. */
const CANDIDATES: readonly Command[] = [
  ["python3"],
  ["python"],
  ["py", "-3"],
  ...[14, 13, 12, 11].map((minor): Command => [`python3.${minor}`]),
  ["uv", "run", "--no-project", "--python", ">=3.11", "python"],
];

/** Prints the interpreter's own path, so that the server starts without a launcher or shim in between. */
const PROBE = [
  "import json, sys",
  "sys.version_info >= (3, 11) or sys.exit('it is Python ' + sys.version.split()[0])",
  "print(json.dumps(sys.executable))",
].join("; ");

/** Long enough for `uv` to download a Python. */
const PROBE_TIMEOUT_MS = 120_000;

export class NoPython extends Error {}

/** `folder` is where candidates run: not the workspace, whose files could choose the program. */
export async function findPython(
  setting: string,
  folder: string,
  output: vscode.LogOutputChannel,
): Promise<string> {
  const candidates: readonly Command[] = setting
    ? [[setting.trim().replace(/^~(?=[/\\])/, homedir)]]
    : CANDIDATES;
  for (const [program, ...args] of candidates) {
    try {
      const options = { cwd: folder, timeout: PROBE_TIMEOUT_MS };
      const { stdout } = await promisify(execFile)(program, [...args, "-I", "-c", PROBE], options);
      return JSON.parse(stdout);
    } catch (error) {
      const { code, stderr } = error as { code?: string; stderr?: string };
      output.info(`Cannot use ${program}: ${code === "ENOENT" ? "not found" : stderr?.trim() || error}`);
    }
  }
  throw new NoPython(
    setting
      ? "The etui.python setting does not name Python 3.11 or later. Correct it, or clear it to look on PATH."
      : "Etui needs Python 3.11 or later and found none. Install Python or uv and restart VS Code, or set etui.python.",
  );
}

export async function offerHelp(trouble: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(trouble, "Open Setting", "Show Output", "Restart");
  if (choice === "Restart") {
    await vscode.commands.executeCommand("etui.restart");
  } else if (choice === "Open Setting") {
    await openSetting("etui.python");
  } else if (choice === "Show Output") {
    await vscode.commands.executeCommand("etui.showOutput");
  }
}
