import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest
from lsprotocol import types as lsp

from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from .editor import eventually, start_editor

MINI = puzzle_text("#$0.... ..... HOUSE ..... ....#", metadata="Theme: HOUSE")
HOPELESS = puzzle_text("$0" + "........ " * 8)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds workers through /proc")


def entries(page):
    grid = parse(page.text).grid
    return [grid.pattern(slot) for slot in grid.slots]


async def workers(editor):
    def find():
        tasks = Path(f"/proc/{editor.client._server.pid}/task").glob("*/children")
        children = [int(pid) for task in tasks for pid in task.read_text().split()]
        return [pid for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    async def any_started():
        return bool(find())

    await eventually(any_started)
    return find()


async def filler_has_started(page):
    while "Stop filling" not in str(
        await page.client.text_document_code_lens_async(lsp.CodeLensParams(page.id))
    ):
        assert page.version == 1, "the fill was over too soon"


async def all_end(pids):
    async def alive():
        return [pid for pid in pids if Path(f"/proc/{pid}/cwd").exists()]

    await eventually(alive, [])


async def test_fill_again_and_clear_keep_the_theme(editor):
    page = await editor.open(MINI)
    await page.act("Fill the grid")
    first = entries(page)
    assert "house" in first and "." not in "".join(first) and page.version == 2
    await editor.was_told("Filled 9 slots: mean score")
    await page.act("Fill again")
    assert set(first) & set(entries(page)) < set(first) and "house" in entries(page)
    assert await page.act("Clear all but the theme") == MINI.replace("$0", "")


async def test_not_this_word_changes_little_and_is_remembered(editor):
    editor.use_words("cat", "cow", "toe", "woe", "cut", "bog", "bit", "big", "gee", "tee")
    page = await editor.open(puzzle_text("C$0AT O#O WOE"))
    assert await page.act("Not this word: CAT") == puzzle_text("CUT O#O WOE", metadata="Avoid: CAT")
    await editor.was_told("Filled 1 slot: mean score 50.0, lowest 50 (CUT).")


async def test_an_entry_joins_the_theme_and_a_selection_fills_alone(editor):
    editor.use_words("dog", "emu")
    page = await editor.open(puzzle_text("$0CAT#...#...", metadata="Theme: OWL"))
    assert "Theme: OWL, CAT\n" in await page.act("Add CAT to the theme")
    selected = await (await editor.open(puzzle_text("D..#$0E..$1"))).act("Fill the selection")
    assert selected == puzzle_text("D..#EMU")
    assert await (await editor.open(puzzle_text("$0D..#..."))).act("Fill this region") == puzzle_text(
        "DOG#..."
    )


async def test_only_words_with_a_whole_fill_are_listed(editor):
    editor.use_words("cat", "cow", "toe", "woe", "cab;90", "boa")
    editor.answers.append("COW")
    page = await editor.open(puzzle_text("$0C.. .#. ..."))
    assert await page.act("Words that fill 1-Down…") == puzzle_text("C.. O#. W..")
    assert sorted(editor.offered) == ["CAT · 50", "COW · 50"]


async def test_an_impossible_grid_gets_a_message_and_marks(editor):
    page = await editor.open(puzzle_text("Q.... ..... Z.... ..... X...."))
    await page.run("etui.fill")
    await editor.was_told("No fill exists from words that score 50 or more. The trouble lies at 1-Down")

    async def marked():
        return "The filler kept failing at 1-Down." in [found.message for found in await page.diagnostics()]

    await eventually(marked)


async def test_a_dead_end_offers_a_verified_lower_score_which_fill_again_remembers(tmp_path):
    async with start_editor("visual-studio-code", tmp_path) as editor:
        editor.use_words("cat;45", "emu;41", "dog;20")
        editor.answers.append("Allow 1 word below 50")
        page = await editor.open(puzzle_text("..."))
        await page.run("etui.fill")
        await editor.was_told("Filled 1 slot: mean score 45.0, lowest 45 (CAT). Below 50: CAT.")
        assert page.text == puzzle_text("CAT")
        await page.run("etui.fillAgain")
        assert page.text == puzzle_text("EMU")


async def test_a_dead_end_offers_blocks_with_their_fill_as_one_edit(tmp_path):
    async with start_editor("visual-studio-code", tmp_path) as editor:
        editor.use_words("cat", "have", "open", "ted", "hot", "cape", "aved", "ten")
        editor.answers.append("Add 2 blocks")
        page = await editor.open(puzzle_text("..A. HAVE .... ...."))
        await page.run("etui.fill")
        await editor.was_told("Filled 7 slots")
        assert (page.text, page.version) == (puzzle_text("#CAT HAVE OPEN TED#"), 2)


async def test_alternatives_leave_the_letters_that_were_typed(editor):
    editor.use_words("cat;90", "cut", "cot", "dog", "emu")
    page = await editor.open(puzzle_text("$0C.."))
    await page.run("etui.fill")
    editor.answers.append("CUT")
    assert await page.act("Alternatives for this corner…") == puzzle_text("CUT")
    assert sorted(editor.offered) == ["COT", "CUT"]


async def test_a_changed_grid_is_not_written_over_but_changed_notes_do_no_harm(editor):
    for change, is_filled in [(lambda text: text.replace("#.", "#Z", 1), False), ("idea\n".__add__, True)]:
        page = await editor.open(MINI)
        filling = asyncio.ensure_future(page.run("etui.fill"))
        await filler_has_started(page)
        page.change(changed := change(page.text))
        await filling
        assert (
            page.text == changed if not is_filled else page.text.startswith("idea\n") and "." not in page.text
        )
    await editor.was_told("The grid changed during the search")


@on_linux
async def test_cancelling_ends_the_workers_and_hovers_go_on_meanwhile(editor):
    page = await editor.open(HOPELESS)
    filling = asyncio.ensure_future(page.run("etui.fill"))
    pids = await workers(editor)
    assert "1\\-Across" in await page.hover() and not filling.done()
    token = list(editor.client.progress_reports)[-1]
    editor.client.window_work_done_progress_cancel(lsp.WorkDoneProgressCancelParams(token))
    await filling
    await all_end(pids)
    assert (page.version, editor.client.messages) == (1, [])


@on_linux
async def test_a_killed_worker_gives_a_message(editor):
    filling = asyncio.ensure_future((await editor.open(HOPELESS)).run("etui.fill"))
    os.kill((await workers(editor))[0], signal.SIGKILL)
    await filling
    await editor.was_told("worker ended unexpectedly")


@on_linux
async def test_no_worker_outlives_a_killed_server(tmp_path):
    async with start_editor("neovim", tmp_path) as editor:
        filling = asyncio.ensure_future((await editor.open(HOPELESS)).run("etui.fill"))
        pids = await workers(editor)
        filling.cancel()
        editor.client.capabilities = None  # So that pytest-lsp does not ask the dead server to shut down.
        editor.client._server.kill()
        await all_end(pids)


async def test_fill_again_keeps_what_was_typed_after_an_undo_and_counts_what_changed(editor):
    editor.use_words("angst;90", "angel", "dog;90", "emu;80", "owl")
    page = await editor.open(empty := puzzle_text(".....#..."))
    await page.run("etui.fill")
    assert entries(page) == ["angst", "dog"]
    page.change(empty)
    for typed in range(1, 6):
        page.change(puzzle_text(f"{'ANGEL'[:typed]:.<5}#..."))
    await page.run("etui.fill")
    filled = page.text
    for _ in range(2):
        editor.client.messages.clear()
        await page.run("etui.fillAgain")
        assert entries(page)[0] == "angel" and entries(page)[1] in ("emu", "owl")
        await editor.was_told("Filled 1 slot:")
        page.change(filled)


async def test_fill_again_keeps_a_word_typed_over_the_fillers(editor):
    editor.use_words("angst;90", "angel", "other", "dog;90", "emu")
    page = await editor.open(puzzle_text(".....#..."))
    await page.run("etui.fill")
    page.change(page.text.replace("ANGST", "ANGEL"))
    await page.run("etui.fillAgain")
    assert entries(page) == ["angel", "emu"]
