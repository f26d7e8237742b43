"""The games on the shelf, opened with whatever overlays their data."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from engine.catalogue.edition import Edition
from engine.catalogue.game import Game
from engine.catalogue.options import SetupError
from engine.content.errors import ContentError, unknown
from engine.content.fields import fold
from engine.content.rulebook import RuleBook
from engine.content.source import DataSource
from engine.text.loading import load_phrases
from engine.text.phrases import Phrases


class Library:
    """A fault under `data` is raised. A fault in `home/mods` turns off that game's mod alone."""

    def __init__(
        self,
        games: Sequence[Game],
        data: Path | None = None,
        home: Path | None = None,
        files: Mapping[str, Path] | None = None,
    ) -> None:
        if data is not None and not data.is_dir():
            raise ContentError(data, 0, "no such folder")
        self.games = tuple(games)
        self.home = home
        self.notices: list[ContentError] = []
        self._chosen = (data,) if data else ()
        self._mods = (home / "mods",) if home else ()
        self._files = files
        self._covers: dict[str, Phrases] = {}
        self._editions: dict[str, Edition] = {}

    def game(self, name: str) -> Game:
        for game in self.games:
            if fold(game.id) == fold(name):
                return game
        raise SetupError(unknown("game", name, [game.id for game in self.games]))

    def source(self, *, mods: bool = True) -> DataSource:
        return DataSource(self._chosen + (self._mods if mods else ()), self.home, self._files)

    @cached_property
    def phrases(self) -> Phrases:
        """The table's own sentences, which every game shares."""
        return self._sentences("table/words.yaml").over(self._sentences("table/review.yaml"))

    def _sentences(self, name: str) -> Phrases:
        try:
            return load_phrases(self.source(), name)
        except ContentError as fault:
            phrases = load_phrases(self.source(mods=False), name)
            self.notices.append(fault)
            return phrases

    def open(self, game: Game) -> Edition:
        if game.id not in self._editions:
            try:
                edition = self.load(game, self.source())
            except ContentError as fault:
                edition = self.load(game, self.source(mods=False), fault)
            self._editions[game.id] = edition
        return self._editions[game.id]

    def cover(self, game: Game) -> tuple[Phrases, Edition | None]:
        """A game's words, quickly. Only a game that something overlays is opened for them."""
        source = self.source()
        if source.overlays_folder(game.id):
            edition = self.open(game)
            return edition.phrases, edition
        if game.id not in self._covers:
            self._covers[game.id] = load_phrases(source, f"{game.id}/words.yaml")
        return self._covers[game.id], None

    def reopen(self, game: Game) -> Edition:
        """Read the files again, as after a deck has been saved."""
        self._editions.pop(game.id, None)
        return self.open(game)

    def load(self, game: Game, source: DataSource, *notices: ContentError) -> Edition:
        content = game.load(source)
        phrases = load_phrases(source, f"{game.id}/words.yaml").over(self.phrases)
        rulebook = source.read(RuleBook, f"{game.id}/rulebook.yaml")
        modded = bool(source.overlaid)
        return Edition(game, content, phrases, rulebook, modded, (*notices, *source.notices))
