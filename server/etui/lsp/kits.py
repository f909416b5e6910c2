"""The settings and dictionary for each folder, kept in step with the disk. Runs on one thread of its own."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from etui.errors import EtuiError
from etui.files import stamp_of
from etui.settings import Settings, overridden, read_settings, settings_file
from etui.words.bundled import BUNDLED
from etui.words.dictionary import Dictionary
from etui.words.layers import layered
from etui.words.loading import load_list, needs_respelling


class Kit(NamedTuple):
    settings: Settings
    dictionary: Dictionary
    sources: tuple[str, ...]
    """The lists that could be read."""


class Place(NamedTuple):
    folder: Path
    """Where the search for `etui.toml` starts."""
    workspace: Path
    """What paths in the editor's settings are relative to."""


class KitBuilder:
    def __init__(
        self,
        flags: Mapping[str, object],
        on_error: Callable[[str], None],
        on_notes: Callable[[list[str]], None],
    ) -> None:
        self._flags = flags
        self._start_folder = Path.cwd()
        self._on_error = on_error
        self._on_notes = on_notes
        self._settings: dict[tuple[Path | None, Path], tuple[object, Settings]] = {}
        self._lists: dict[tuple[str, str], tuple[object, Dictionary | None]] = {}
        self._layered: dict[tuple[Dictionary, ...], Dictionary] = {}

    def build(self, places: list[Place], editor_values: Mapping[str, object]) -> dict[Place, Kit]:
        """Reads again only what changed, and lets go of what no place uses any more."""
        kits, in_use = {}, {}
        for place in places:
            settings = self._settings_at(place, editor_values)
            by_source = self._layers(settings)
            layers = tuple(by_source.values())
            in_use[layers] = self._layered[layers] = self._layered.get(layers) or layered(layers)
            kits[place] = Kit(settings, in_use[layers], tuple(by_source))
        self._layered = in_use
        named = {
            (source, kit.settings.keep_letters) for kit in kits.values() for source in _sources(kit.settings)
        }
        self._lists = {key: loaded for key, loaded in self._lists.items() if key in named}
        return kits

    def _settings_at(self, place: Place, editor_values: Mapping[str, object]) -> Settings:
        try:
            file = settings_file(place.folder)
        except OSError:
            # Every other use of the folder will say what is wrong with it.
            file = None
        key, inputs = (file, place.workspace), (file and stamp_of(file), editor_values)
        if key not in self._settings or self._settings[key][0] != inputs:
            settings, in_file = read_settings(file)
            settings, in_editor = overridden(settings, editor_values, place.workspace, "etui.")
            settings, in_flags = overridden(settings, self._flags, self._start_folder, "")
            for problem in in_file + in_editor + in_flags:
                self._on_error(problem)
            self._settings[key] = inputs, settings
        return self._settings[key][1]

    def _layers(self, settings: Settings) -> dict[str, Dictionary]:
        keep, personal = settings.keep_letters, str(settings.personal_path)
        # A list that is named twice counts where it is named last.
        sources = reversed(dict.fromkeys(reversed(settings.word_lists)))
        layers = {
            source: self._list(source, keep, respell=needs_respelling(settings.word_lists))
            for source in sources
        }
        if not any(layers.values()):
            layers = {BUNDLED: self._list(BUNDLED, keep)}
        if os.path.lexists(personal):
            layers.pop(personal, None)
            layers[personal] = self._list(personal, keep, is_personal=True)
        return {source: layer for source, layer in layers.items() if layer is not None}

    def _list(
        self, source: str, keep_letters: str, *, is_personal: bool = False, respell: bool = False
    ) -> Dictionary | None:
        """The list as it last read well, so one that is being saved or is broken takes nothing away."""
        stamp = None if source == BUNDLED else (stamp_of(Path(source)), respell, is_personal)
        seen, dictionary = self._lists.get((source, keep_letters), ((), None))
        if seen != stamp:
            try:
                dictionary, notes = load_list(source, keep_letters, is_personal=is_personal, respell=respell)
                self._on_notes(notes)
            except EtuiError as error:
                self._on_error(f"{error}. Carrying on with the words at hand.")
            self._lists[source, keep_letters] = stamp, dictionary
        return dictionary


def _sources(settings: Settings) -> tuple[str, ...]:
    return (BUNDLED, *settings.word_lists, str(settings.personal_path))
