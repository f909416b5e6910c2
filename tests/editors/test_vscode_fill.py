import re

from playwright.sync_api import expect

from etui.puzzle.syntax.parse import parse

from .programs import ROOT, eventually
from .vscode import PICKS

THEMED = (ROOT / "benchmarks/grids/themed-3.puzzle").read_text("utf-8")


def test_filling_a_themed_grid_from_the_lens_and_undoing_it_in_one_step(vscode):
    vscode.open(THEMED)
    vscode.page.locator(".codelens-decoration a", has_text="Fill the grid").click()
    assert "WINTERSOLSTICE" in eventually(vscode.text, lambda text: "." not in text)
    vscode.notification(containing="mean score")
    vscode.press("Control+Z")
    vscode.expect_text(THEMED)


def test_cancelling_a_hopeless_fill(vscode):
    hopeless = "## Grid\n" + "........\n" * 8
    vscode.open(hopeless)
    vscode.run("Etui: Fill the Grid")
    progress = vscode.page.locator('[id="status.progress"]', has_text="Filling")
    progress.wait_for()
    vscode.page.locator(".codelens-decoration a", has_text="Stop filling").click()
    progress.wait_for(state="hidden")
    vscode.run("Etui: Show Output")
    vscode.page.locator(".output-view .view-lines").get_by_text("The fill was stopped").wait_for()
    vscode.run("View: Toggle Panel Visibility")
    vscode.expect_text(hopeless)


def test_picking_a_proven_word_while_more_come_in(vscode):
    vscode.open("## Grid\nB$0..\n.#.\n...\n")
    vscode.quick_fixes()
    vscode.apply("Words that fill 1-Across…")
    vscode.page.locator(".quick-input-widget .monaco-list-row", has_text="BUT ·").click()
    vscode.expect_text("## Grid\nBUT\n.#.\n...\n")


def grid_in(vscode):
    return parse(vscode.text()).grid


def test_from_three_theme_entries_to_a_filled_grid(vscode, tmp_path):
    path = vscode.start_new_puzzle("15", "rain check, snow globe, thunderbird@centre")
    vscode.page.locator(PICKS, has_text="Grid 2").wait_for()
    first = eventually(vscode.text, lambda text: "RAINCHECK" in text)
    assert re.search(
        r"words · \d+ threes · \d+ blocks · weakest: ", vscode.page.locator(PICKS).first.inner_text()
    )
    vscode.wait_for_whole_list()
    vscode.press("ArrowDown", "ArrowDown")
    eventually(vscode.text, lambda text: text != first and "." not in text)
    vscode.page.screenshot(path=tmp_path / "browsing.png")
    vscode.press("Enter")
    grid = eventually(
        lambda: parse(path.read_text()).grid, lambda grid: grid and all(map(grid.entry, grid.slots))
    )
    assert {"raincheck", "snowglobe", "thunderbird"} < grid.patterns
    expect(vscode.grid().get_by_role("button", name="Fill again")).to_be_enabled()


def test_the_dialog_asks_again_before_it_writes_a_file(vscode):
    vscode.run("Etui: New Puzzle…")
    message, box = vscode.page.locator(".quick-input-message"), vscode.page.locator(".quick-input-box input")
    vscode.answer("The size", "15 cubist")
    expect(message).to_contain_text("no kind of grid")
    box.fill("9")
    vscode.answer("The size", "9")
    vscode.answer("Theme entries", "needlepoint")
    expect(message).to_contain_text("from 3 to 9 letters")
    box.fill("thimble, button")
    expect(message).to_contain_text("BUTTON (6) has no partner")
    vscode.press("Escape")
    assert not (vscode.folder / "new.puzzle").exists()


def test_out_of_a_dead_end_and_back_with_one_undo(vscode, tmp_path):
    stuck = (ROOT / "benchmarks/grids/impossible-4.puzzle").read_text("utf-8")
    vscode.open(stuck)
    view = vscode.open_grid()
    view.get_by_role("button", name="Fill", exact=True).click()
    view.locator(".trouble").first.wait_for()
    offer = vscode.page.locator(".notification-list-item-buttons-container a", has_text="blocks")
    offer.wait_for()
    vscode.page.screenshot(path=tmp_path / "offer.png")
    offer.click()
    eventually(vscode.text, lambda text: "." not in text)
    expect(view.locator(".trouble")).to_have_count(0)
    view.locator("#cell0").click()
    vscode.press("Control+Z")
    vscode.expect_text(stuck)


def test_alternatives_are_drawn_as_they_are_browsed_and_one_is_kept(vscode, tmp_path):
    before = "## Grid\nC$0AT\nO#O\nWOE\n"
    vscode.open(before)
    vscode.run("Etui: Alternatives for This Corner…")
    view = vscode.grid()
    vscode.page.locator(PICKS).nth(2).wait_for()
    vscode.wait_for_whole_list()
    vscode.press("ArrowDown")
    expect(vscode.page.locator(PICKS).nth(1)).to_have_class(re.compile("focused"))
    words = vscode.page.locator(f"{PICKS}.focused .label-name").inner_text().lower().split()

    def drawn():
        letters = "".join(one or "#" for one in view.locator(".cell .letters").all_inner_texts())
        return parse(f"## Grid\n{letters[:3]}\n{letters[3:6]}\n{letters[6:]}").grid

    shown = eventually(
        drawn,
        lambda grid: (
            grid.patterns - {"cat", "cow", "toe", "woe"} == set(words) - {"cat", "cow", "toe", "woe"}
        ),
    )
    vscode.expect_text(before.replace("$0", ""))
    vscode.page.screenshot(path=tmp_path / "browsing.png")
    vscode.press("Enter")
    eventually(lambda: grid_in(vscode), shown.__eq__)
    expect(view.locator(".preview")).to_have_count(0)


def test_not_this_word_by_key_and_by_palette_with_only_the_grid_open(vscode):
    path = vscode.open("## Grid\nC$0AT\nO#O\nWOE\n")
    view = vscode.open_grid()
    vscode.page.locator(".editor-group-container").first.locator(".tab.active").click(button="middle")
    view = vscode.grid()
    view.locator("#cell7").click()
    expect(view.locator("h2")).to_contain_text("WOE")
    vscode.press("!")
    expect(view.locator("h2")).not_to_contain_text("WOE")
    second = view.locator("h2").inner_text().split()[-1]
    vscode.run("Etui: Not This Word")
    expect(view.locator("h2")).not_to_contain_text(second)
    vscode.save()
    assert parse(path.read_text()).words("avoid") == ["woe", second.lower()]
