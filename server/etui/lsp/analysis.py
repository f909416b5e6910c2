"""What is worked out about a page once, and shared by the features that need it."""

from functools import partial

from etui.fill.rules import Rules
from etui.fill.survey import Survey
from etui.lsp.kits import Kit
from etui.lsp.page import Page
from etui.lsp.server import EtuiServer, path_of
from etui.puzzle.checks import check
from etui.puzzle.parse import Puzzle, parse
from etui.puzzle.problems import Problem


def puzzle_of(page: Page, kit: Kit) -> Puzzle:
    keep_letters = kit.settings.keep_letters
    return page.remembered("puzzle", keep_letters, lambda: parse(page.text, keep_letters))


def problems_of(server: EtuiServer, page: Page, kit: Kit) -> list[Problem]:
    def work() -> list[Problem]:
        earlier = partial(server.archive.clues_for, besides=path_of(page.uri))
        return check(puzzle_of(page, kit), kit.dictionary, kit.settings.standards, earlier)

    return page.remembered("problems", (kit, server.archive_version), work)


def rules_of(page: Page, kit: Kit) -> Rules:
    return Rules.of(puzzle_of(page, kit), kit.settings.grid_score, kit.settings.fill_shared_run)


def survey_of(page: Page, kit: Kit) -> Survey:
    """Takes some milliseconds, so call it off the event loop. The grid must be sound."""
    grid = puzzle_of(page, kit).sound_grid().grid
    return page.remembered("survey", kit, lambda: Survey(grid, kit.dictionary, rules_of(page, kit)))
