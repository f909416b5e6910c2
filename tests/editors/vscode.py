"""What a writer does and sees in VS Code. Every method that reads the screen waits for it."""

import itertools
import json
from collections.abc import Mapping
from pathlib import Path

from playwright.sync_api import FrameLocator, Locator, Page

from .programs import eventually

CURSOR = "$0"
EDITOR = ".editor-group-container.active .editor-instance .monaco-editor"
SUGGESTIONS = ".suggest-widget.visible .monaco-list-row"
QUICK_FIXES = ".action-widget .monaco-list-row.action"
PICKS = ".quick-input-widget:visible .monaco-list-row"
HOVER = ".monaco-hover:visible .hover-contents"
NOTIFICATIONS = ".notifications-toasts .notification-list-item-message"
# Rows and lines are recycled, so their order in the page is not their order on the screen.
TOP_TO_BOTTOM = """(rows, part) => rows
    .sort((a, b) => parseFloat(a.style.top) - parseFloat(b.style.top))
    .map(row => (part ? row.querySelector(part) : row)?.textContent.replaceAll("\\u00a0", " ") ?? "")"""
SET_VALUE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""


class VSCode:
    def __init__(self, page: Page, folder: Path) -> None:
        self.page = page
        self.folder = folder
        self._file_numbers = itertools.count(1)

    # Files and settings

    def open(self, text: str = "", name: str | None = None) -> Path:
        """Open a new file that holds `text`, with the cursor at `$0` or else at the end."""
        before, _, after = text.partition(CURSOR)
        path = self.folder / (name or f"page{next(self._file_numbers)}.puzzle")
        path.write_bytes((before + after).encode())
        lines = before.split("\n")
        column = len(lines[-1].encode("utf-16-le")) // 2 + 1
        self.press("Control+P")
        self.page.locator(".quick-input-box input").fill(f"{path}:{len(lines)}:{column}")
        self.page.locator(PICKS, has_text=path.name).first.click()
        self.page.wait_for_selector(f'{EDITOR}.focused[data-uri$="{path.name}"]')
        return path

    def open_untitled(self) -> None:
        self.run("File: New Untitled Text File")
        self.page.wait_for_selector(f'{EDITOR}.focused[data-uri^="untitled:"]')
        self.run("Change Language Mode")
        self.pick("Puzzle")
        self.page.wait_for_selector('.editor-instance[data-mode-id="puzzle"] .monaco-editor.focused')

    def start_new_puzzle(self, size: str, theme: str) -> Path:
        self.run("Etui: New Puzzle…")
        return self.describe_new_puzzle(size, theme)

    def describe_new_puzzle(self, size: str, theme: str, title: str = "") -> Path:
        self.answer("The size", size)
        self.answer("Theme entries", theme)
        self.answer("The title", title)
        self.answer("The author", "The etui developers")
        path = self.folder / f"new{next(self._file_numbers)}.puzzle"
        self.save_as(path)
        self.grid()
        return path

    def save_as(self, path: Path) -> str:
        """Answer a save dialog. Returns the name that it offered."""
        name = self.page.locator(".quick-input-box input")
        offered = eventually(
            name.input_value, lambda text: text.startswith("/") and text.endswith(path.suffix)
        )
        name.fill(str(path))
        self.press("Enter")
        return Path(offered).name

    def export(self, kind: str, path: Path, *, doubted: bool = False) -> str:
        """Returns the doubts that were listed first."""
        self.run("Etui: Export Puzzle…")
        self.pick(kind)
        doubts = self.page.locator(".dialog-message-detail").inner_text() if doubted else ""
        if doubted:
            self.page.get_by_role("button", name="Export anyway").click()
        self.save_as(path)
        self.notification(containing=f"Wrote {path.name}")
        return doubts

    def new_puzzle(self, size: str, theme: str, pattern: str) -> Path:
        path = self.start_new_puzzle(size, theme)
        self._row(PICKS, pattern).click()
        self.page.wait_for_selector(".quick-input-widget", state="hidden")
        self.page.wait_for_selector(".tab.dirty", state="detached")
        return path

    def open_grid(self) -> FrameLocator:
        self.page.locator('.editor-actions [aria-label*="Open Grid"]').click()
        return self.grid()

    def grid(self) -> FrameLocator:
        """The drawn grid, once it has cells."""
        return self.view_with("#cell0")

    def view_with(self, selector: str) -> FrameLocator:
        """Of the web pages in sight, the one that has this, once there is one."""
        frames = self.page.locator("iframe.webview.ready:visible")

        def having_it() -> list[FrameLocator]:
            names = frames.evaluate_all("frames => frames.map(frame => frame.name)")
            views = (
                self.page.frame_locator(f'iframe[name="{name}"]').frame_locator("#active-frame")
                for name in names
            )
            return [view for view in views if view.locator(selector).count()]

        return eventually(having_it)[0]

    def close_grid(self) -> None:
        self.page.locator(".editor-group-container").last.locator(".tab.active").click(button="middle")
        self.page.locator(f"{EDITOR} .view-line").first.click()

    def save(self) -> None:
        self.press("Control+S")
        self.page.wait_for_selector(".tab.active.dirty", state="detached")

    def configure(self, settings: Mapping[str, object]) -> None:
        """Replace the workspace's settings. VS Code notices a moment later."""
        path = self.folder / ".vscode/settings.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(settings))

    def wait_for_first_hover(self) -> None:
        """Wait until a server answers from the bundled list."""
        self.open("etui")
        self.hover(containing="tie")
        self.close_all()

    def close_all(self) -> None:
        self.press("Escape", "Escape")
        tabs = self.page.locator(".tabs-container .tab")
        discard = self.page.locator(".monaco-dialog-box").get_by_role("button", name="Don't Save")
        while count := tabs.count():
            # Not through the palette, which closes when the next tab's page takes the focus.
            tabs.last.click(button="middle")
            eventually(lambda: tabs.count() < count or discard.is_visible())
            if discard.is_visible():
                discard.click()
            tabs.nth(count - 1).wait_for(state="detached")

    def reset(self) -> None:
        self.close_all()
        if (self.folder / ".vscode/settings.json").exists():
            (self.folder / ".vscode/settings.json").unlink()
            self.wait_for_first_hover()
        if self.page.locator(NOTIFICATIONS).count():
            self.run("Notifications: Clear All Notifications")

    # The keyboard

    def type(self, text: str, delay_ms: int = 0) -> None:
        self.page.keyboard.type(text, delay=delay_ms)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def run(self, command: str) -> None:
        """Run a command from the palette."""
        self.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{command}")
        self._row(PICKS, command).click()

    def pick(self, label: str) -> None:
        """Choose from the quick pick that is open, or about to be."""
        row = self._row(PICKS, label)

        # One box serves every quick pick, so the text may go to the one that is closing.
        # It is not typed, or it could land in the editor once that one has closed.
        def filter_to_it() -> bool:
            self.page.locator(".quick-input-box input").evaluate(SET_VALUE, label)
            self.page.wait_for_timeout(100)
            return row.is_visible()

        eventually(filter_to_it)
        row.click()

    def wait_for_whole_list(self) -> None:
        """An arrow key that lands just as a quick pick grows is undone by it."""
        self.page.locator(PICKS).first.wait_for()
        # VS Code shows its progress bar only after most of a second.
        self.page.wait_for_timeout(1000)
        self.page.wait_for_selector(".quick-input-progress.active", state="detached")

    def answer(self, question: str, text: str) -> None:
        self.page.locator(".quick-input-message", has_text=question).wait_for()
        self.page.locator(".quick-input-box input").fill(text)
        self.press("Enter")

    def accept(self, word: str) -> None:
        """Move down the open suggestions to `word`, and press Tab."""
        self.suggestions(containing=word)
        while (focused := self._texts(f"{SUGGESTIONS}.focused", ".label-name")) != [word]:
            self.press("ArrowDown")
            eventually(lambda: self._texts(f"{SUGGESTIONS}.focused", ".label-name") != focused)
        self.press("Tab")

    def apply(self, title: str) -> None:
        """Choose a quick fix from the open menu."""
        row = self._row(QUICK_FIXES, title)
        # The menu ignores clicks until the pointer has moved over it.
        row.hover(force=True)
        row.click()

    # The screen

    def text(self) -> str:
        """The lines on the screen. To see line ends and tabs, `save` and read the file."""
        return "\n".join(self._texts(".editor-instance .monaco-editor .view-line"))

    def expect_text(self, text: str) -> None:
        eventually(self.text, text.__eq__)

    def suggestions(self, containing: str = "") -> list[str]:
        """The visible suggestions, once one of them contains this text."""
        return eventually(
            lambda: self._texts(SUGGESTIONS, ".label-name"),
            lambda labels: any(containing in label for label in labels),
        )

    def hover(self, containing: str = "") -> str:
        """Ask for the hover at the cursor until it contains this text."""

        def ask() -> str:
            self.press("Escape", "Control+K", "Control+I")
            self.page.wait_for_timeout(400)
            return "\n".join(self.page.locator(HOVER).all_inner_texts())

        return eventually(ask, lambda text: containing in text and text.strip() not in ("", "Loading..."))

    def quick_fixes(self) -> list[str]:
        """Open the Ctrl+. menu, and read its titles."""
        # Soon after the cursor moves, VS Code asks for its light bulb, and drops a request in hand.
        self.page.wait_for_timeout(600)
        self.press("Control+.")
        return eventually(lambda: self._texts(QUICK_FIXES, ".title"))

    def notification(self, containing: str) -> str:
        return self.page.locator(NOTIFICATIONS, has_text=containing).first.inner_text()

    def preview(self) -> str:
        """The text of the page that is shown beside the editor."""
        return eventually(lambda: self._webview().locator("body").inner_text().strip())

    def _webview(self) -> FrameLocator:
        return self.page.frame_locator("iframe.webview.ready:visible").frame_locator("#active-frame")

    def _row(self, rows: str, label: str) -> Locator:
        return self.page.locator(rows).filter(has=self.page.get_by_text(label, exact=True)).first

    def _texts(self, rows: str, part: str = "") -> list[str]:
        texts: list[str] = self.page.locator(rows).evaluate_all(TOP_TO_BOTTOM, part)
        return texts
