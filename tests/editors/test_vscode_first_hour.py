import os
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from etui.puzzle.syntax.parse import parse

from .programs import eventually


def test_from_an_empty_folder_to_a_solved_page_and_a_submission_by_the_walkthrough(vscode):
    def step(name, button=None):
        row = vscode.page.locator(f'.getting-started-step[data-step-id$="#{name}"]')
        if "expanded" not in row.get_attribute("class"):
            row.locator(".step-title").click()
        expect(row).to_have_class(re.compile("expanded"))
        if button:
            row.get_by_role("button", name=button).click()
        return row

    def view():
        return vscode.view_with("#grid")

    vscode.run("Welcome: Open Walkthrough...")
    vscode.pick("Get Started with Etui")
    step("new", "New Puzzle")
    path = vscode.describe_new_puzzle("5", "", "First Light")
    vscode.pick("Pattern 1")
    vscode.page.wait_for_selector(".quick-input-widget", state="hidden")
    vscode.page.wait_for_selector(".tab.dirty", state="detached")
    view().get_by_role("button", name="Fill", exact=True).click()
    expect(view().get_by_role("button", name="Fill again")).to_be_enabled()
    for number in range(10):
        vscode.press("Enter")
        vscode.type(f"Hint number {number}\n")
        vscode.press("Tab")
    # Only the server draws a circle, so it shows that every key before it has landed.
    vscode.press("*")
    expect(view().locator(".circle")).to_have_count(1)
    vscode.save()
    puzzle = parse(eventually(path.read_text, lambda text: text.count("Hint number") == 10))

    step("export", "Export Puzzle")
    vscode.pick("PDF: submission to an editor")
    assert "Email:" in vscode.page.locator(".dialog-message-detail").inner_text()
    vscode.page.get_by_role("button", name="Export anyway").click()
    vscode.save_as(path.with_suffix(".pdf"))
    expect(vscode.page.locator(".getting-started-step .codicon.complete")).to_have_count(4)
    printed = subprocess.check_output(["pdftotext", path.with_suffix(".pdf"), "-"], text=True)
    assert all(part in printed for part in ("First Light", "The etui developers", "10 words", "Page 2"))

    step("export", "Test Solve")
    page = vscode.view_with("#current")
    expect(page.locator("#grid")).to_be_focused()
    for slot in puzzle.grid.slots[:5]:
        vscode.type(puzzle.grid.entry(slot))
        vscode.press("Tab")
    expect(page.get_by_role("status")).to_contain_text("Solved in")


def test_with_a_wrong_python_every_command_says_how_to_mend_it(vscode):
    vscode.open("house")
    vscode.configure({"etui.python": str(vscode.folder / "no-python")})
    for command in (None, "Etui: New Puzzle…", "Etui: Import Puzzle…", "Etui: Export Puzzle…"):
        if command:
            vscode.run("Notifications: Clear All Notifications")
            vscode.run(command)
        assert "Python 3.11" in vscode.notification(containing="etui.python")
    vscode.page.get_by_role("button", name="Open Setting").click()
    expect(vscode.page.locator('.setting-item-contents[data-key="etui.python"]')).to_be_visible()


def test_a_python_below_the_home_folder(vscode):
    vscode.open("house")
    vscode.configure({"etui.python": str(vscode.folder / "no-python")})
    vscode.page.locator(".statusbar-item", has_text="Etui: stopped").wait_for()
    vscode.configure({"etui.python": f"~/{os.path.relpath(sys.executable, Path.home())}"})
    vscode.page.locator(".statusbar-item", has_text="English").wait_for()


def test_a_missing_word_list_is_called_one(vscode):
    vscode.open("house")
    vscode.configure({"etui.wordLists": ["gone.dict"]})
    assert "etui.wordLists" in vscode.notification(containing="The word list")
    vscode.page.get_by_role("button", name="Open Setting").click()
    expect(vscode.page.locator('.setting-item-contents[data-key="etui.wordLists"]')).to_be_visible()
