import pytest
from lsprotocol import types as lsp

from ..puzzle.texts import puzzle_text


async def ask(page, method, **params):
    return await page.client.protocol.send_request_async(method, {"uri": page.uri, **params})


async def act(page, **action):
    answer = await ask(page, "etui/gridEdit", action=action)
    ends = [
        [lsp.Position(end.line, end.character) for end in (edit.range.start, edit.range.end)]
        for edit in answer.edits
    ]
    page.apply(
        [lsp.TextEdit(lsp.Range(*pair), edit.newText) for pair, edit in zip(ends, answer.edits, strict=True)]
    )
    return page.text


async def test_the_model_gives_a_slot_the_clue_of_its_answer_even_before_renumbering(editor):
    model = await ask(
        await editor.open(puzzle_text("#AB CAT", "A9. Pet ~ CAT", metadata="Title: T")), "etui/grid"
    )
    assert (model.title, model.width, model.cells[0].shape, model.cells[3].number) == ("T", 3, "block", 3)
    assert [(slot.label, slot.cells, slot.clue) for slot in model.slots[:2]] == [
        ("A1", [1, 2], ""),
        ("A3", [3, 4, 5], "Pet"),
    ]
    assert any("symmetry" in problem.message and problem.cells == [0] for problem in model.problems)


@pytest.mark.parametrize(
    ("metadata", "action", "rows", "after"),
    [
        ("", {"kind": "letters", "cells": [1], "text": "é"}, "cE.", ""),
        ("", {"kind": "letters", "cells": [1, 2], "text": "star"}, "c11", "Rebus: 1=STAR"),
        ("Rebus: 1=ONE", {"kind": "letters", "cells": [2], "text": "2"}, "cA2", "Rebus: 1=ONE 2=2"),
        ("", {"kind": "letters", "cells": [1], "text": "a/b"}, "c1.", "Readings: 1=A/B"),
        ("", {"kind": "letters", "cells": [1], "text": "★"}, "c★.", "Readings: ★=★"),
        ("Special: circle", {"kind": "circle", "cells": [0]}, "CA.", "Special: circle"),
        ("Special: circle", {"kind": "letters", "cells": [0], "text": "b"}, "bA.", "Special: circle"),
        ("", {"kind": "word", "slot": "A1", "text": "CAT"}, "cAT", ""),
    ],
)
async def test_an_action_changes_its_cell_and_brings_its_metadata(editor, metadata, action, rows, after):
    assert await act(await editor.open(puzzle_text("cA.", metadata=metadata)), **action) == puzzle_text(
        rows, metadata=after
    )


async def test_writing_a_clue_renumbers_first(editor):
    page = await editor.open(puzzle_text("CAT#DOG", "A1. Barker ~ DOG"))
    assert await act(page, kind="clue", slot="A1", text="Mouser") == puzzle_text(
        "CAT#DOG", "A1. Mouser ~ CAT", "A2. Barker ~ DOG"
    )
