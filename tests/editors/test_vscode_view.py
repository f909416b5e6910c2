import re

import pytest
from playwright.sync_api import expect

from ..puzzle.texts import puzzle_text
from .programs import eventually

EMPTY = puzzle_text("$0..... ..... ..... ..... .....")


def rows(vscode):
    return " ".join(vscode.text().partition("## Grid\n")[2].split("\n\n")[0].split())


def expect_rows(vscode, expected):
    eventually(lambda: rows(vscode), expected.__eq__)


def test_keys_in_the_view_edit_the_text_and_undo_takes_them_back(vscode):
    vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#cell10").click()
    vscode.type("house")
    vscode.press("ArrowUp", "ArrowUp", ".")
    expect_rows(vscode, "....# ..... HOUSE ..... #....")
    vscode.press("Control+Z")
    expect_rows(vscode, "..... ..... HOUSE ..... .....")
    expect(view.locator(".block")).to_have_count(0)
    # The second Backspace finds its cell empty, and goes back for the B.
    vscode.press("Space", "a", "b", "Backspace", "Backspace", "*", "ArrowUp", "ArrowLeft", "+")
    vscode.type("star\n")
    expect_rows(vscode, "...1A ..... HOUS. ..... .....")
    expect(view.locator(".circle")).to_have_id("cell9")
    assert "Rebus: 1=STAR" in vscode.text()


def test_fast_typing_loses_and_reorders_nothing(vscode):
    vscode.open(EMPTY)
    vscode.open_grid().locator("#cell1").click()
    vscode.press("Home")
    vscode.type("abcde")
    for word in ("fghij", "klmno", "pqrst", "uvwxy"):
        vscode.press("Tab")
        vscode.type(word)
    expect_rows(vscode, "ABCDE FGHIJ KLMNO PQRST UVWXY")


def test_the_view_follows_the_text_and_its_cursor_and_survives_a_reload(vscode):
    vscode.open(puzzle_text("$0...## .UIC. ##..."))
    view = vscode.open_grid()
    vscode.page.locator(".editor-instance .view-line", has_text="## Grid").click()
    vscode.press("ArrowDown", "ArrowDown", "Home", "Delete", "Q")
    expect(view.locator("#cell5 .letters")).to_have_text("Q")
    expect(view.locator(".cursor")).to_have_id("cell6")
    expect(view.locator("#cell9.forced")).to_contain_text("K")
    vscode.save()
    with vscode.page.expect_navigation():
        vscode.run("Developer: Reload Window")
    expect(vscode.grid().locator("#cell5 .letters")).to_have_text("Q")
    expect(vscode.grid().locator(".cursor")).to_have_id("cell6")


def test_a_candidate_is_previewed_placed_and_undone(vscode):
    vscode.open(EMPTY)
    view = vscode.open_grid()
    button = view.locator("#words button").nth(1)
    word = button.locator("span").inner_text()
    button.hover()
    expect(view.locator(".preview .letters")).to_have_text(list(word))
    button.click()
    expect_rows(vscode, f"{word} ..... ..... ..... .....")
    vscode.press("Control+Z")
    expect_rows(vscode, "..... ..... ..... ..... .....")


def test_titles_and_clues_stay_text(vscode):
    attack = "<img src=x onerror=alert(1)>"
    vscode.open(puzzle_text("$0CAT O#O WOE", f"A1. {attack} ~ CAT", metadata=f"Title: {attack}"))
    view = vscode.open_grid()
    expect(view.locator("h1")).to_have_text(attack)
    expect(view.get_by_label("Clue", exact=True)).to_have_value(attack)
    assert view.locator("img").count() == 0


def test_the_status_bar_names_the_list(vscode):
    vscode.open("house")
    expect(vscode.page.locator(".statusbar-item", has_text="English")).to_be_visible()


def test_a_clue_stays_on_its_row_through_typing_a_block_and_a_fill(vscode):
    path = vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#cell10").click()
    vscode.type("\nBig cat\ntiger")
    view.locator("#cell0").click()
    vscode.press(".")
    view.get_by_role("button", name="Fill", exact=True).click()
    eventually(lambda: rows(vscode), re.compile("[A-Z# ]{29}").fullmatch)
    vscode.save()
    assert "A6. Big cat ~ TIGER" in path.read_text()


@pytest.mark.parametrize("keys", [["Control+S"], ["Escape", "Control+S"]])
def test_saving_takes_the_clue_that_is_being_typed(vscode, keys):
    path = vscode.open(puzzle_text("$0CAT O#O WOE", "A1. Old ~ CAT"))
    expect(vscode.open_grid().get_by_label("Clue", exact=True)).to_have_value("Old")
    vscode.grid().get_by_label("Clue", exact=True).click()
    vscode.type(" mouser")
    vscode.press(*keys)
    expected = "A1. Old ~ CAT" if "Escape" in keys else "A1. Old mouser ~ CAT"
    eventually(path.read_text, lambda text: expected in text and "D1." in text)


def test_closing_the_grid_keeps_the_clue_that_is_being_typed(vscode):
    path = vscode.open(puzzle_text("$0CAT O#O WOE"))
    vscode.open_grid().get_by_label("Clue", exact=True).click()
    vscode.type("Mouser")
    vscode.page.locator(".editor-group-container").last.locator(".tab.active.dirty").click(button="middle")
    vscode.page.locator(".monaco-dialog-box").get_by_role("button", name="Save", exact=True).click()
    eventually(path.read_text, lambda text: "A1. Mouser ~ CAT" in text)


def test_keys_for_a_prompt_never_reach_the_grid(vscode):
    vscode.open(EMPTY)
    view = vscode.open_grid()
    view.locator("#cell10").click()
    vscode.run("Etui: New Puzzle…")
    box = vscode.page.locator(".quick-input-box input")
    expect(box).to_have_value("15")
    view.locator("#cell20").click()
    vscode.type("x")
    expect(box).to_be_focused()
    box.fill("1")
    view.locator("#cell20").click()
    expect(box).to_be_focused()
    expect(box).to_have_value("1")
    vscode.press("Escape")
    view.locator("#cell0").click()
    vscode.type("a")
    expect_rows(vscode, "A.... ..... ..... ..... .....")


def test_typing_in_a_new_puzzle_closes_the_list_of_patterns(vscode):
    vscode.start_new_puzzle("5", "")
    vscode.grid().locator("#cell20").click()
    vscode.type("q")
    vscode.page.wait_for_selector(".quick-input-widget", state="hidden")
    expect_rows(vscode, "..... ..... ..... ..... Q....")
