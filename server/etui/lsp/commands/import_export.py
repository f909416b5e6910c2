"""Import, export and test solving. Whatever would be lost is listed before anything is written."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import write_atomically
from etui.formats.printing.page_setup import Layout, PageSetup
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, as_sentence, errors_as_messages
from etui.lsp.server import EtuiServer, path_of
from etui.puzzle.syntax.problems import Severity


class _Export(NamedTuple):
    ending: str
    layout: Layout = Layout.SHEET
    is_plain: bool = False


_EXPORTS = {
    "Playable page (.html)": _Export(".html"),
    "Across Lite (.puz)": _Export(".puz"),
    "Across Lite, with plain quotes and dashes": _Export(".puz", is_plain=True),
    "ipuz (.ipuz)": _Export(".ipuz"),
    "Crossword Compiler (.jpz)": _Export(".jpz"),
    "xd (.xd)": _Export(".xd"),
    "PDF: solver's sheet": _Export(".pdf"),
    "PDF: answer key": _Export("-key.pdf", Layout.KEY),
    "PDF: submission to an editor": _Export("-submission.pdf", Layout.SUBMISSION),
    "SVG: empty grid": _Export(".svg"),
    "SVG: filled grid": _Export("-key.svg", Layout.KEY),
}
_MOST_LISTED = 20


async def export(context: RequestContext) -> bool:
    """Whether a file was written."""
    server, at, source = context.server, context.at, context.at.document.path
    at.puzzle.sound_grid()
    if source is None:
        raise EtuiError("Save the puzzle first.")
    chosen = await dialogs.pick(server, "Export as", list(_EXPORTS))
    if chosen is None:
        return False
    ending, layout, is_plain = list(_EXPORTS.values())[chosen]
    usual = source.with_name(source.stem + ending)
    remarks = [f"Error: {problem.message}" for problem in at.problems() if problem.severity is Severity.ERROR]

    def convert() -> bytes:
        from etui.formats.convert import from_puzzle_text, render
        from etui.formats.exchange.debris import made_plain

        crossword = from_puzzle_text(at.document.text, remarks.append)
        return render(
            made_plain(crossword) if is_plain else crossword,
            usual,
            at.settings.page_setup(layout),
            remarks.append,
        )

    data = await asyncio.to_thread(convert)
    if not await _accepts(server, "Export", remarks):
        return False
    return await _write(server, await _chosen_target(server, usual, "Export"), data) is not None


async def on_import(server: EtuiServer, params: Any) -> str | None:
    """Answers with the new file's address."""
    with errors_as_messages(server):
        source, remarks = _on_disk(params.uri), list[str]()
        usual = source.with_suffix(".puzzle")
        data = await asyncio.to_thread(_imported, source, usual, remarks.append)
        if await _accepts(server, "Import", remarks):
            target = await _chosen_target(server, usual, "Import") if usual.exists() else usual
            return await _write(server, target, data)
    return None


async def on_playable(server: EtuiServer, params: Any) -> dict[str, str]:
    """The page for an open puzzle or another program's file, or else an `error`."""

    def page() -> bytes:
        from etui.formats.convert import from_puzzle_text, render

        target, ignore = Path("page.html"), list[str]().append
        if document := server.documents.get(params.uri):
            return render(from_puzzle_text(document.text, ignore), target, PageSetup(), ignore)
        return _imported(_on_disk(params.uri), target, ignore)

    try:
        return {"html": (await asyncio.to_thread(page)).decode()}
    except EtuiError as error:
        return {"error": as_sentence(error)}


def _on_disk(uri: object) -> Path:
    path = path_of(str(uri))
    if path is None:
        raise EtuiError("Only a file on disk can be imported.")
    return path


def _imported(source: Path, target: Path, warn: Callable[[str], None]) -> bytes:
    from etui.formats.convert import import_file, render

    return render(import_file(source, warn), target, PageSetup(), warn)


async def _accepts(server: EtuiServer, verb: str, remarks: Sequence[str]) -> bool:
    lines = [remark[:1].upper() + remark[1:] for remark in dict.fromkeys(remarks)]
    for line in lines:
        server.log(line)
    if lines[_MOST_LISTED:]:
        lines[_MOST_LISTED:] = [f"And {len(lines) - _MOST_LISTED} more, which are in the log"]
    return not lines or await dialogs.confirm(server, f"Before you {verb.lower()}", lines, f"{verb} anyway")


async def _chosen_target(server: EtuiServer, usual: Path, verb: str) -> Path | None:
    """The name that is offered first is never that of a file which exists."""
    names = (usual.with_stem(f"{usual.stem}-{number}") if number > 1 else usual for number in count(1))
    free = next(name for name in names if not name.exists())
    if server.in_extension:
        answer = await server.protocol.send_request_async(
            "etui/saveAs", {"title": verb, "uri": free.as_uri()}
        )
        target = path_of(answer) if isinstance(answer, str) else None
        if target and target.suffix.lower() != usual.suffix:
            raise EtuiError(f"Nothing was written: the name must end in {usual.suffix}.")
        return target
    choices = {f"Write {free.name}": free, "Overwrite it": usual, "Cancel": None}
    chosen = await dialogs.pick(server, f"{usual.name} exists already", list(choices)) if free != usual else 0
    return None if chosen is None else list(choices.values())[chosen]


async def _write(server: EtuiServer, target: Path | None, data: bytes) -> str | None:
    if target:
        await asyncio.to_thread(write_atomically, target, data)
        server.tell(f"Wrote {target.name}.")
    return target.as_uri() if target else None
