"""Between a `.puzzle` file's text and a crossword. The writer's notes never come out."""

from collections.abc import Iterator, Sequence

from etui.formats.crossword import CONTACT_FIELDS, Clue, Crossword, Warn
from etui.grid.slots import Direction
from etui.puzzle.answers import agrees, grid_answer, solutions_of, spelt, written_answer
from etui.puzzle.checks.headings import unread_layers
from etui.puzzle.edits.clue_matching import is_placeholder, pair_clues
from etui.puzzle.edits.whole_grid import grid_lines, layer_lines
from etui.puzzle.syntax import clues as written
from etui.puzzle.syntax.clue_markup import plain, read_markup, write_markup
from etui.puzzle.syntax.clues import UNUSED
from etui.puzzle.syntax.metadata import TOOL_KEYS
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.sections import Section
from etui.words.index.bundled import bundled
from etui.words.index.letters import kept_letters

_USUAL_KEYS = {
    key.lower(): key for key in ("Title", "Author", "Editor", "Copyright", "Date", "Notes", *CONTACT_FIELDS)
} | {"e-mail": "Email"}


def parse_exactly(text: str) -> Puzzle:
    """With the grid's letters as they are written: Ñ must not leave as N."""
    puzzle = parse(text)
    rows = [
        line for line, section in zip(puzzle.lines, puzzle.sections, strict=True) if section is Section.GRID
    ]
    keep = kept_letters(
        "".join(rows + [field.value for field in puzzle.metadata.fields if field.describes_the_grid])
    )
    return parse(text, keep) if keep else puzzle


def crossword_of(puzzle: Puzzle, warn: Warn, *, keep_strays: bool = False) -> Crossword:
    """`keep_strays` is for imports, where a clue without a slot can be kept as unused."""
    grid, fields, clues, taken = puzzle.sound_grid().grid, dict[str, str](), [], set()
    for key, value, _ in (field for field in puzzle.metadata.fields if not field.describes_the_grid):
        if value and key.lower() not in TOOL_KEYS:
            key = _USUAL_KEYS.get(key.lower(), key)
            fields[key] = f"{fields[key]}\n{value}" if key in fields else value
    for problem in (*puzzle.other_problems, *unread_layers(puzzle)):
        warn(f"line {problem.span.start.line + 1} could not be read, and is left out")
    for clue in puzzle.clues if keep_strays else _with_returned(puzzle):
        letters, answer = grid_answer(puzzle, clue), written_answer(puzzle, clue)
        runs, own = read_markup(clue.text), dict[str, str]()
        for field in clue.fields:
            own[field.key] = f"{own[field.key]}; {field.value}" if field.key in own else field.value
        if letters and clue.labels[0] not in taken:
            taken.add(clue.labels[0])
            says_more = (
                "." not in answer
                and agrees(answer, letters)
                and clue.answer.lower() not in solutions_of(puzzle, clue)
            )
            clues.append(Clue(clue.labels, runs, clue.answer if says_more else "", own))
        elif keep_strays:
            clues.append(Clue((), runs, clue.answer, own))
        elif clue.text:
            warn(f"the clue on line {clue.line + 1} has no slot of its own, and is left out")
    return Crossword(
        grid, fields, clues, theme={key: spelt(puzzle, key, bundled()) for key in puzzle.words("theme")}
    )


def _with_returned(puzzle: Puzzle) -> Sequence[written.Clue]:
    """An unused clue whose entry is back counts, as it does in the drawn grid."""
    if all(clue.labels for clue in puzzle.clues):
        return puzzle.clues
    back = {clue: slots for clue, slots in pair_clues(puzzle).items() if not clue.labels}
    taken = {slots[0].label for slots in back.values()}
    return [
        clue._replace(labels=tuple(slot.label for slot in back[clue])) if clue in back else clue
        for clue in puzzle.clues
        if not (is_placeholder(clue) and taken.intersection(clue.labels))
    ]


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid = grid_lines(crossword.grid)
    fields = [
        f"{key}: {line.strip()}"
        for key, value in crossword.fields.items()
        for line in value.split("\n")
        if line.strip()
    ]
    groups = [
        [line for clue in _sorted_clues(crossword, direction) for line in clue_lines(crossword, clue)]
        for direction in (*Direction, None)
    ]
    for clue in _sorted_clues(crossword, None):
        warn(f'the clue "{plain(clue.runs)[:40]}" has no slot in the grid, and is kept as unused')
    clues = [line for lines in groups if lines for line in ("", *lines)][1:]
    notes = ["", "## Notes", crossword.private_notes] if crossword.private_notes else []
    lines = [
        "## Metadata",
        *fields,
        *grid.metadata,
        "",
        "## Grid",
        *grid.rows,
        *layer_lines(grid),
        "",
        "## Clues",
        *clues,
        *notes,
        "",
    ]
    return "\n".join(lines).encode(errors="replace")


def clue_lines(crossword: Crossword, clue: Clue) -> Iterator[str]:
    name = ",".join(map(str, clue.labels)) or UNUSED
    yield f"{name}. {write_markup(clue.runs)} ~ {clue.answer or crossword.letters_of(clue.labels)}".rstrip()
    for key, value in clue.fields.items():
        yield f"{name.split(',')[0]} ^{key}: {value}"


def _sorted_clues(crossword: Crossword, direction: Direction | None) -> list[Clue]:
    clues = (
        clue for clue in crossword.clues if (clue.labels[0].direction if clue.labels else None) is direction
    )
    return sorted(clues, key=lambda clue: clue.labels[:1])
