"""What every feature is given: a document, its folder's configuration, and a place in it."""

from functools import partial
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.config.folders import FolderConfig
from etui.config.settings import Settings
from etui.fill.authorship import Authorship
from etui.fill.engine.job import Job
from etui.fill.suggestions import Suggestions
from etui.grid.cells import Square
from etui.ide.document import Document
from etui.puzzle.archive import Archive, UsedClue
from etui.puzzle.checks import check
from etui.puzzle.notes.tokens import Token, phrase_in
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Problem
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Point, Span
from etui.words.index.dictionary import Dictionary

_START = Span.on(0, 0, 0)


class Selection(NamedTuple):
    document: Document
    config: FolderConfig
    span: Span = _START
    archive: Archive = Archive()
    """The clues of the workspace's puzzles."""
    is_filling: bool = False

    @property
    def cursor(self) -> Point:
        return self.span.start

    @property
    def settings(self) -> Settings:
        return self.config.settings

    @property
    def dictionary(self) -> Dictionary:
        return self.config.dictionary

    @property
    def puzzle(self) -> Puzzle:
        return self.document.puzzle(self.settings.keep_letters)

    @property
    def section(self) -> Section:
        return self.document.sections[self.cursor.line]

    def phrase(self) -> Token:
        token = phrase_in(self.document.lines, self.span)
        if token is None:
            raise EtuiError("Put the cursor on a word, or select a phrase.")
        return token

    def earlier_clues(self, answer: str) -> list[UsedClue]:
        return self.archive.clues_for(answer, besides=self.document.path)

    def problems(self) -> list[Problem]:
        work = partial(check, self.puzzle, self.dictionary, self.settings.standards, self.earlier_clues)
        return (
            self.document.remembered("problems", (self.config, self.archive.version), work)
            + self.document.trouble
        )

    def job(self) -> Job:
        """To fill the whole grid, which must be sound."""
        return Job(self.puzzle.sound_grid().grid, self.settings.rules(self.puzzle))

    def job_as_last_time(self) -> Job:
        """To change part of a fill, which may have been allowed a lower score."""
        return (self.document.authorship or Authorship()).as_last_time(self.job())

    def suggestions(self) -> Suggestions:
        def work() -> Suggestions:
            job = self.job()
            return Suggestions(job.grid, self.dictionary, job.rules)

        return self.document.remembered("suggestions", self.config, work)

    def fillers_squares(self) -> frozenset[Square]:
        authorship = self.document.authorship
        return authorship.fillers(self.dictionary) if authorship else frozenset()
