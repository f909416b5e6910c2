"""From a key to the frame that shows it, in the drawn 21x21 grid and in an empty page, in real VS Code."""

from collections.abc import Iterator

from playwright.sync_api import Locator, Page

from benchmarks.bench import Bench
from benchmarks.figures import Figure, above
from benchmarks.sections.grids import GRIDS
from benchmarks.timing import percentile_95
from tests.editors.code_server import launch_vscode

_FRAME = 1 / 60
# A message posted from an animation frame arrives once that frame has been drawn.
_RECORD = """() => {
    window.delays = [];
    window.addEventListener("keydown", (key) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.delays.push((performance.now() - key.timeStamp) / 1000);
        channel.port2.postMessage(0);
    }), true);
}"""


def run(_: Bench) -> Iterator[Figure]:
    with launch_vscode() as vscode:
        vscode.open((GRIDS / "sunday-1.puzzle").read_text(encoding="utf-8"))
        view = vscode.open_grid()
        view.locator("#cell1").click()
        ours = _delays(vscode.page, view.locator("body"))
        vscode.page.goto("about:blank")
        empty = _delays(vscode.page, vscode.page.locator("html"))
    yield above("21x21: key to frame, 95th percentile", percentile_95(ours), percentile_95(empty), _FRAME)


def _delays(page: Page, inside: Locator) -> list[float]:
    inside.evaluate(_RECORD)
    for _ in range(25):
        page.keyboard.type("era", delay=120)
        page.keyboard.press("Tab", delay=120)
    delays: list[float] = inside.evaluate("() => window.delays")
    return delays
