"""Retake the pictures in docs/images in real VS Code: `python -m docs.screenshots`."""

from pathlib import Path

from tests.editors.code_server import launch_vscode
from tests.editors.vscode import VSCode

IMAGES = Path(__file__).resolve().with_name("images")
MARGIN = 16


def capture(vscode: VSCode, name: str, widget: str) -> None:
    """Picture the editor from its tab down to the foot of the widget."""
    vscode.page.wait_for_timeout(1000)  # widgets fade in and settle their size
    editor = vscode.page.locator(".editor-group-container.active").bounding_box()
    shown = vscode.page.locator(widget).first.bounding_box()
    assert editor and shown, f"{widget} is not on the screen"
    height = shown["y"] + shown["height"] + MARGIN - editor["y"]
    vscode.page.screenshot(
        path=IMAGES / f"{name}.png",
        clip={"x": editor["x"], "y": editor["y"], "width": editor["width"], "height": height},
    )
    vscode.close_all()


def capture_grid(vscode: VSCode) -> None:
    """The daily example, with its last corner still to fill."""
    text = (IMAGES.parents[1] / "examples/daily.puzzle").read_text(encoding="utf-8")
    for row in ("SEDER#MID", "TRENT#ARE", "SYNTH#TAD"):
        text = text.replace(row, ".....#...")
    vscode.page.set_viewport_size({"width": 1200, "height": 820})
    vscode.press("Control+B")
    vscode.open(text.replace("## Metadata", "$0## Metadata"), "daily.puzzle")
    view = vscode.open_grid()
    view.locator("#cell186").click()
    view.locator("#words button").first.wait_for()
    vscode.page.mouse.move(0, 0)
    vscode.page.wait_for_timeout(1000)
    vscode.page.screenshot(path=IMAGES / "grid.png")


def main() -> None:
    with launch_vscode(scale=2) as vscode:
        vscode.open("## Notes\n", "patterns.puzzle")
        vscode.type("bi..r.", delay_ms=200)
        vscode.suggestions(containing="binary")
        capture(vscode, "completions", ".suggest-widget.visible")

        vscode.open("## Notes\nho$0use", "subwords.puzzle")
        vscode.hover(containing="shoe")
        capture(vscode, "hover", ".monaco-hover:visible")

        vscode.open("## Notes\ndormitory", "anagrams.puzzle")
        vscode.quick_fixes()
        capture(vscode, "anagrams", ".action-widget")

        capture_grid(vscode)


if __name__ == "__main__":
    main()
