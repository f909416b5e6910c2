"""Solving in Chromium, at a desk and on a phone."""

import pytest
from playwright.sync_api import expect

from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from .programs import ROOT

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
ATTACK = "</script><img src=x onerror=alert(1)>"
RICH = (
    puzzle_text(
        "C1W AR2 3★D",
        f"A1,A4. {{/Both/}} {ATTACK} 10{{^3^}}, as 3-Down",
        "A1 ^Explanation: SECRETS",
        "A1 ^Definition: Both",
        metadata=f"Title: {ATTACK}\nReadings: 1=O 1=A 2=EX 3=B/T ★=★\nEmail: me@example.com",
    )
    + "## Design\n<style>Y { background: #fc0 } T { bar-top: true }</style>\nY..\n...\n...\n"
    + "## Start\n...\n.R.\n...\n"
)


@pytest.fixture
def play(shared_vscode, etui, tmp_path):
    contexts = []

    def opened(text, **device):
        (tmp_path / "a.puzzle").write_text(text, "utf-8")
        assert etui("convert", "a.puzzle", "a.html").returncode == 0
        contexts.append(shared_vscode.page.context.browser.new_context(offline=True, **device))
        page = contexts[-1].new_page()
        page.goto((tmp_path / "a.html").as_uri())
        return page

    yield opened
    contexts[0].pages[0].screenshot(path=tmp_path / "page.png")
    contexts[0].close()


def example(name):
    return (ROOT / f"examples/{name}.puzzle").read_text("utf-8")


def choose(page, menu, item):
    page.locator("summary", has_text=menu).click()
    page.get_by_role("button", name=f"{menu} {item}").click()


def test_a_daily_is_solved_by_keyboard_over_a_reload(play, tmp_path):
    page, grid = play(example("daily")), parse(example("daily")).grid
    source = (tmp_path / "a.html").read_text("utf-8").lower()
    assert not any(grid.entry(slot) in source for slot in grid.slots if len(slot.squares) > 7)
    for number, slot in enumerate(slot for slot in grid.slots if not slot.is_down):
        page.keyboard.type(grid.entry(slot))
        if number == 0:
            expect(page.locator("#clock")).not_to_contain_text("0:00")
            page.reload()
            assert "0:00" not in page.locator("#clock").inner_text()
        page.keyboard.press("Tab")
    expect(page.get_by_role("status")).to_contain_text("Solved in")


def test_check_reveal_and_start_again_in_the_dark(play):
    page = play(example("mini"), color_scheme="dark")
    expect(page.locator("body")).to_have_class("dark")
    page.keyboard.type("cut")
    choose(page, "Check", "word")
    expect(page.get_by_role("gridcell", name="U, wrong")).to_have_id("cell2")
    choose(page, "Reveal", "word")
    expect(page.locator(".revealed .letters")).to_have_text(["A", "S"])
    choose(page, "Clear", "everything")
    expect(page.locator(".letters:not(:empty)")).to_have_count(0)


def test_a_cryptic_is_solved_by_touch_and_then_explained(play):
    page, grid = play(example("cryptic"), **PHONE), parse(example("cryptic")).grid
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    expect(page.locator("small")).to_have_count(0)
    page.locator("#cell0").tap()
    expect(page.locator("#keys")).to_be_focused()
    # As a phone's keyboard does it: with no key events.
    keyboard = page.context.new_cdp_session(page)
    for text in ("d", "dx", "d"):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
    keyboard.send("Input.insertText", {"text": "do"})
    expect(page.locator(".letters:not(:empty)")).to_have_text(["D", "O"])
    for (row, column), cell in grid.cells.items():
        if cell.letters:
            page.locator(f"#cell{row * grid.width + column}").tap()
            page.keyboard.insert_text(cell.letters)
    expect(page.get_by_role("status")).to_contain_text("Solved in")
    expect(page.locator("#clues small").first).to_have_text("anagram of dirty room")


@pytest.mark.parametrize("letter", "oa")
def test_every_kind_of_cell_and_text_that_stays_text(play, tmp_path, letter):
    page = play(RICH)
    assert not any(
        part in (tmp_path / "a.html").read_text("utf-8") for part in ("SECRETS", "example.com", "<img")
    )
    expect(page.locator("h1")).to_have_text(ATTACK)
    expect(page.locator("#current")).to_contain_text(f"Both {ATTACK} 103")
    expect(page.locator(".linked")).to_have_count(6)
    expect(page.locator(".mentioned")).to_have_id("cell8")
    # The typing runs on into the linked slot, and over its given letter.
    page.keyboard.type(f"c{letter}wax+ex\n")
    page.keyboard.press("Tab")
    page.keyboard.type("t")
    page.get_by_role("button", name="Rebus").click()
    page.get_by_role("button", name="★").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.type("d")
    expect(page.get_by_role("status")).to_contain_text("Solved in")
    expect(page.locator("#clues u")).to_have_text("Both")
    assert page.locator("img").count() == 0
