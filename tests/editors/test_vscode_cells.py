import re
import subprocess

from playwright.sync_api import expect

from etui.grid.cells import Look
from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from .programs import eventually

EMPTY = puzzle_text("$0..... ..... ..... ..... .....")


def saved(vscode, path):
    vscode.save()
    return parse(path.read_text("utf-8"))


def test_a_barred_puzzle_is_drawn_filled_clued_and_printed(vscode):
    path = vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#cell8").click()
    vscode.press("|")
    expect(view.locator(".bar-left")).to_have_count(2)
    box = view.locator("#cell1").bounding_box()
    view.locator("#cell1").click(button="right", position={"x": box["width"] / 2, "y": box["height"] - 4})
    expect(view.locator(".bar-top")).to_have_count(2)
    view.get_by_role("button", name="Fill", exact=True).click()
    expect(view.get_by_role("button", name="Fill again")).to_be_enabled()
    for number in range(10):
        vscode.press("Enter")
        vscode.type(f"Hint number {number}\n")
        vscode.press("Tab")
    # Only the server draws a circle, so it shows that every key before it has landed.
    vscode.press("*")
    expect(view.locator(".circle")).to_have_count(1)
    assert sorted(len(slot.squares) for slot in saved(vscode, path).grid.slots) == [4] * 4 + [5] * 6
    vscode.export("PDF: solver's sheet", path.with_suffix(".pdf"))
    printed = subprocess.check_output(["pdftotext", path.with_suffix(".pdf"), "-"], text=True)
    assert len(re.findall("Hint number", printed)) == 10


def test_a_selection_is_styled_and_moves_with_a_new_column(vscode):
    path = vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#cell6").drag_to(view.locator("#cell12"))
    view.get_by_label("Colour", exact=True).select_option("green")
    view.get_by_role("button", name="Circle").click()
    expect(view.locator(".coloured.circle")).to_have_count(4)
    vscode.press("q", "ArrowLeft", ":", "ArrowLeft", "ArrowLeft", "]")
    expect(view.locator(".given")).to_have_id("cell15")
    cell = saved(vscode, path).grid.rows[2][3]
    assert (cell.letters, cell.is_given, cell.look) == ("q", True, Look(circled=True, colour="#a3e0a3"))
    width = view.locator("#cell0").bounding_box()["width"]
    vscode.press(">")
    eventually(lambda: view.locator("#cell0").bounding_box()["width"] > width)


def test_the_texts_menu_colours_a_cell(vscode):
    vscode.open(EMPTY)
    vscode.quick_fixes()
    vscode.apply("Colour…")
    vscode.pick("blue")
    eventually(vscode.text, lambda text: "background-light: #99ccff" in text)


def test_the_keys_stay_live_after_a_double_click_on_a_word(vscode):
    vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#words button").first.dblclick(delay=150)
    expect(view.locator("#cell4")).not_to_have_attribute("aria-label", re.compile("empty"))
    vscode.press("ArrowDown", "q")
    expect(view.locator("#cell5 .letters")).to_have_text("Q")


def test_new_puzzles_share_two_columns(vscode):
    for _ in range(2):
        vscode.new_puzzle("5", "", "Empty grid")
        eventually(
            lambda: (
                vscode.grid()
                .locator("#grid")
                .evaluate("grid => grid.matches(':focus') && document.hasFocus()")
            )
        )
    expect(vscode.page.locator(".editor-group-container")).to_have_count(2)


def test_the_cursor_does_not_start_on_a_block(vscode):
    vscode.open("$0" + puzzle_text("#AT ARE TE#"))
    expect(vscode.open_grid().locator(".cursor")).to_have_id("cell1")
