"""Real VS Code in a headless browser, with a freshly built .vsix and a profile of its own."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from .programs import PATIENCE_SECONDS, ROOT, eventually, path_led_by, require
from .vscode import VSCode

# These only clear the window. How the editor behaves is left as a new user finds it.
USER_SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "breadcrumbs.enabled": False,
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "security.workspace.trust.startupPrompt": "never",
    "workbench.tips.enabled": False,
    # Desktop VS Code's default; in a browser it is on.
    "files.autoSave": "off",
}


@contextmanager
def serve(home: Path, trusted: bool) -> Iterator[str]:
    """Run code-server on a free loopback port with the extension installed, and yield its address."""
    code_server = require("code-server")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("VSCODE_")} | {
        # The launcher needs the Node.js that was installed with it.
        "PATH": path_led_by(code_server.parent),
        "XDG_DATA_HOME": str(home / "data"),
        "EXTENSIONS_GALLERY": "{}",
    }
    vsix = home / "etui.vsix"
    subprocess.run(
        [sys.executable, ROOT / "vscode-extension/build_vsix.py", vsix], env=environment, check=True
    )

    settings = home / "profile/User/settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps(USER_SETTINGS))
    command = [
        str(code_server),
        f"--config={home / 'config.yaml'}",
        f"--user-data-dir={home / 'profile'}",
        f"--extensions-dir={home / 'extensions'}",
    ]
    subprocess.run([*command, f"--install-extension={vsix}"], env=environment, check=True)

    command += ["--bind-addr=127.0.0.1:0", "--auth=none"] + ["--disable-workspace-trust"] * trusted
    command += ["--disable-telemetry", "--disable-update-check"]
    log = home / "code-server.log"
    with log.open("w") as output:
        # The launcher passes no signal on, so it gets a process group to be ended with.
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output, process_group=0)
    try:
        address = re.compile(r"listening on (http://127\.0\.0\.1:\d+)")
        yield address.findall(eventually(log.read_text, address.search))[0]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


@contextmanager
def launch_vscode(scale: float = 1, trusted: bool = True) -> Iterator[VSCode]:
    chromium = require("chromium", "chromium-browser", "google-chrome")
    with (
        tempfile.TemporaryDirectory(prefix="etui-", ignore_cleanup_errors=True) as home,
        serve(Path(home), trusted) as address,
        sync_playwright() as playwright,
    ):
        folder = Path(home, "mots croisés d’été")
        folder.mkdir()
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=chromium, args=[offline])
        page = browser.new_page(viewport={"width": 1100, "height": 760}, device_scale_factor=scale)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(f"{address}/?folder={quote(str(folder))}")
        page.wait_for_selector(".explorer-folders-view")
        vscode = VSCode(page, folder)
        vscode.wait_for_first_hover()
        yield vscode
