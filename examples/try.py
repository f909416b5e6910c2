"""Set etui up and open the example notebook in VS Code. Without VS Code, print what the server answers."""

import json
import shutil
import socket
import subprocess
import sys
import time
import webbrowser
from pathlib import Path
from urllib.parse import urlencode

EXAMPLES = Path(__file__).resolve().parent
ROOT = EXAMPLES.parent
NOTEBOOK = EXAMPLES / "notebook.puzzle"
EDITORS = ["code", "codium", "code-server"]


def open_in_browser(code_server: str) -> None:
    """Serve the example until Ctrl-C, with the user's own code-server password."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = unused.getsockname()
    host = f"127.0.0.1:{address[1]}"
    payload = json.dumps([["openFile", NOTEBOOK.as_uri().replace("file://", f"vscode-remote://{host}", 1)]])
    url = f"http://{host}/?{urlencode({'folder': EXAMPLES, 'payload': payload})}"
    with subprocess.Popen([code_server, f"--bind-addr={host}"]) as server:
        while server.poll() is None:
            with socket.socket() as knock:
                if knock.connect_ex(address) == 0:
                    print(f"\nThe example is at {url}\nPress Ctrl-C to stop.", flush=True)
                    webbrowser.open(url)
                    break
            time.sleep(0.2)
    sys.exit(server.returncode)


def main() -> None:
    python = subprocess.check_output([sys.executable, ROOT / ".ci/set_up.py"], text=True).strip()
    editor = next(filter(None, map(shutil.which, EDITORS)), None)
    if editor is None or shutil.which("npm") is None:
        missing = "npm, which builds the extension," if editor else f"VS Code ({', '.join(EDITORS)})"
        print(f"{missing} is not on PATH. Here is what the server answers for {NOTEBOOK.name}.", flush=True)
        subprocess.check_call([python, EXAMPLES / "ask_server.py"])
        return
    subprocess.check_call([python, ROOT / "vscode-extension/build_vsix.py"])
    # A relative path, because some code-server launchers split their arguments at spaces.
    subprocess.check_call([editor, "--install-extension", "dist/etui.vsix", "--force"], cwd=ROOT)
    if Path(editor).stem == "code-server":
        open_in_browser(editor)
    else:
        subprocess.check_call([editor, EXAMPLES, NOTEBOOK])


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
