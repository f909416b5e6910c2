"""The settings and dictionary for each folder, kept in step with the disk. Runs on one thread of its own."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import stamp_of
from etui.config.settings import Settings, overridden, read_settings, settings_file
from etui.words.index.bundled import BUNDLED, bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.layers import layered
from etui.words.lists.loading import Layer, MissingList, load_list


class FolderConfig(NamedTuple):
    settings: Settings
    dictionary: Dictionary
    sources: tuple[str, ...]
    """The lists that could be read."""


class Place(NamedTuple):
    folder: Path
    """Where the search for `etui.toml` starts."""
    workspace: Path
    """What paths in the editor's settings are relative to."""


class ConfigBuilder:
    def __init__(
        self,
        flags: Mapping[str, object],
        on_error: Callable[[str], None],
        on_notes: Callable[[list[str]], None],
        on_missing_list: Callable[[str, Path | None], None],
    ) -> None:
        """`on_missing_list` also gets the `etui.toml` that names it; None if the editor's settings do."""
        self._flags = flags
        self._on_missing_list = on_missing_list
        self._start_folder = Path.cwd()
        self._on_error = on_error
        self._on_notes = on_notes
        self._settings: dict[tuple[Path | None, Path], tuple[object, Settings]] = {}
        self._lists: dict[Layer, tuple[object, Dictionary | None]] = {}
        self._layered: dict[tuple[Dictionary, ...], Dictionary] = {}

    def build(self, places: list[Place], editor_values: Mapping[str, object]) -> dict[Place, FolderConfig]:
        """Reads again only what changed, and lets go of what no place uses any more."""
        configs, in_use, named = {}, {}, set()
        for place in places:
            settings = self._settings_at(place, editor_values)
            wanted = settings.layers(respell=True)
            named_in = None if "wordLists" in editor_values else place
            read = {layer: words for layer in wanted if (words := self._list(layer, named_in)) is not None}
            if all(layer.is_personal for layer in read):
                fallback = Layer(BUNDLED, settings.keep_letters)
                read = {fallback: self._list(fallback) or bundled()} | read
            layers = tuple(read.values())
            in_use[layers] = self._layered[layers] = self._layered.get(layers) or layered(layers)
            configs[place] = FolderConfig(settings, in_use[layers], tuple(layer.source for layer in read))
            named |= {*wanted, *read}
        self._layered = in_use
        self._lists = {layer: loaded for layer, loaded in self._lists.items() if layer in named}
        return configs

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

    def _list(self, layer: Layer, named_in: Place | None = None) -> Dictionary | None:
        """The list as it last read well, so one that is being saved or is broken takes nothing away."""
        stamp = None if layer.source == BUNDLED else stamp_of(Path(layer.source))
        seen, dictionary = self._lists.get(layer, ((), None))
        if seen != stamp:
            try:
                dictionary, notes = load_list(*layer)
                self._on_notes(notes)
            except MissingList:
                file = settings_file(named_in.folder) if named_in else None
                setting = f"wordLists in {file.name}" if file else "the setting etui.wordLists"
                message = f"The word list {layer.source} was not found. Correct {setting}."
                self._on_missing_list(f"{message} Carrying on with the words at hand.", file)
            except EtuiError as error:
                self._on_error(f"{error}. Carrying on with the words at hand.")
            self._lists[layer] = stamp, dictionary
        return dictionary
