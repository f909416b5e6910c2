"""Retake the README's animation in real VS Code: `python -m docs.animation`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from etui.puzzle.syntax.parse import parse
from tests.editors.code_server import launch_vscode
from tests.editors.vscode import PICKS, VSCode

TARGET = Path(__file__).resolve().with_name("images") / "theme-to-puzzle.gif"
COLOURS = 64
ANSWER, CLUE = "sciencefriction", "Bad chemistry between lab partners?"


def tour(vscode: VSCode) -> list[tuple[bytes, int]]:
    """Each frame, and for how many milliseconds it shows."""
    page, frames = vscode.page, []

    def shoot(milliseconds: int, *, once: str = "body") -> None:
        page.locator(once).first.wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        frames.append((page.screenshot(), milliseconds))

    vscode.press("Control+B")
    vscode.open("## Notes\n", "ideas.puzzle")
    vscode.run("Etui: Find Theme Entries…")
    shoot(1400, once=f"{PICKS}:has-text('Add letters')")
    vscode.pick("Add letters")
    page.locator(".quick-input-title", has_text="The letters to add").wait_for()
    vscode.type("r\n")
    shoot(2600, once=".quick-input-title:has-text('tick those')")
    vscode.press("ArrowDown", "Enter")
    shoot(2200, once=".quick-input-title:has-text('which set')")
    vscode.press("Enter")
    vscode.answer("The size", "15")
    page.locator(".quick-input-message", has_text="Theme entries").wait_for()
    vscode.press("Enter")
    vscode.answer("The title", "Rrrr")
    vscode.answer("The author", "The etui developers")
    vscode.save_as(vscode.folder / "rrrr.puzzle")
    shoot(2000, once=f"{PICKS}:has-text('Grid 2')")
    vscode.press("Enter")
    page.wait_for_selector(".tab.dirty[data-resource-name='rrrr.puzzle']", state="detached")
    grid = parse((vscode.folder / "rrrr.puzzle").read_text("utf-8")).sound_grid().grid
    row, column = next(slot for slot in grid.slots if grid.entry(slot) == ANSWER).squares[1]
    vscode.grid().locator(f"#cell{row * grid.width + column}").click()
    vscode.type(f"\n{CLUE}\n")
    shoot(2600, once=".tab.dirty[data-resource-name='rrrr.puzzle']")
    vscode.run("Etui: Test Solve")
    solver = vscode.view_with("#current")
    vscode.run("View: Toggle Maximize Editor Group")
    solver.get_by_role("button", name=CLUE).click()
    shoot(900)
    for start in range(0, len(ANSWER), 5):
        vscode.type(ANSWER[start : start + 5])
        shoot(350)
    shoot(2000)
    return frames


def main() -> None:
    with launch_vscode() as vscode:
        frames = tour(vscode)
    first, *rest = (
        Image.open(BytesIO(png)).convert("RGB").quantize(COLOURS, dither=Image.Dither.NONE)
        for png, _ in frames
    )
    durations = [milliseconds for _, milliseconds in frames]
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
