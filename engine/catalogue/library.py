"""The games on the shelf, opened with whatever overlays their data."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Final, TypeVar

from engine.ai.weights import modded_weights
from engine.catalogue.characters import CHARACTERS, Character
from engine.catalogue.edition import Edition
from engine.catalogue.game import Game
from engine.catalogue.options import SetupError
from engine.catalogue.owners import owner_of
from engine.catalogue.remarks import REMARKS
from engine.catalogue.roster import ROSTER, Characters, Roster
from engine.catalogue.styles import load_calibration, load_ratings, load_styles
from engine.content.errors import ContentError, unknown
from engine.content.fields import fold
from engine.content.folders import stamp, walk
from engine.content.rulebook import RuleBook
from engine.content.source import DataSource, Trace
from engine.text.loading import load_phrases
from engine.text.phrases import Phrases
from engine.text.translator import Translator

T = TypeVar("T")

TABLES_WORDS: Final = tuple(
    f"table/{name}.yaml"
    for name in (
        "words",
        "review",
        "rivals-words",
        "friends",
        "language",
        "speech",
        "controls",
        "career",
        "circuit-words",
        "puzzle-words",
    )
)


class Library:
    """A fault in `home/mods` turns off that game's mod alone.

    One under `data` is raised, unless it came while the program ran: that must end no evening.
    """

    def __init__(
        self,
        games: Sequence[Game],
        data: Path | None = None,
        home: Path | None = None,
        files: Mapping[str, Path] | None = None,
        *,
        translator: Translator | None = None,
    ) -> None:
        if data is not None and not data.is_dir():
            raise ContentError(data, 0, "no such folder")
        self.games = tuple(games)
        self.data, self.home, self.files = data, home, files
        self.mods = home / "mods" if home else None
        self.overlays = tuple(folder for folder in (data, self.mods) if folder)
        self.switched_off: frozenset[str] = frozenset()
        self.revision = 0  # counts the times that the files have been read anew
        self.listeners: list[Callable[[], object]] = []  # told when that has happened
        self._editions: dict[str, Edition] = {}  # as last opened, which may be out of date
        self._phrases: Phrases | None = None
        self._remarks: Phrases | None = None
        self._rivals: Mapping[str, Character] | None = None
        self._in_use = False  # whether anything had been read before the files last changed
        self.translator = Translator()
        self._forget()
        self.translator = translator or self.translator  # another library's reads its mods

    def game(self, name: str) -> Game:
        for game in self.games:
            if fold(game.id) == fold(name):
                return game
        raise SetupError(unknown("game", name, [game.id for game in self.games]))

    def source(self, *, mods: bool = True) -> DataSource:
        overlays = tuple(folder for folder in self.overlays if mods or folder is self.data)
        withheld = self._withheld if mods else frozenset()
        return DataSource(overlays, self.home, self.files, withheld=withheld, trace=self.trace)

    def sprite(self, name: str) -> Path | None:
        return self.source().sprite(name)

    def switch_off(self, owners: Iterable[str]) -> None:
        """Do without these games' mods, or the table's, and use all others."""
        if (owners := frozenset(owners)) != self.switched_off:
            self.switched_off = owners
            self._read_anew()

    def refresh(self) -> None:
        """Notice any file that was added, changed or removed since it was read."""
        if any(stamp(folder) != before for folder, before in self.trace.watched.items()):
            self._read_anew()

    @property
    def phrases(self) -> Phrases:
        """The table's own sentences, which every game shares."""
        if self._phrases is None:
            self._phrases = reduce(Phrases.over, map(self._sentences, TABLES_WORDS))
        return self._phrases

    @property
    def remarks(self) -> Phrases:
        """Apart from `phrases`, since the lobby has no need of them."""
        if self._remarks is None:
            self._remarks = self._sentences(REMARKS)
        return self._remarks

    @property
    def rivals(self) -> Mapping[str, Character]:
        """From the weakest. Any that a mod leaves out stay as they were."""
        if self._rivals is None:
            installed = DataSource().read(Characters, CHARACTERS).rivals
            modded = (
                self._record(Characters, CHARACTERS).rivals if self.overlays or self.files else {}
            )
            self._rivals = installed | modded
        return self._rivals

    def roster(self) -> Roster:
        return self._record(Roster, ROSTER)

    def open(self, game: Game) -> Edition:
        """The game as its files are now."""
        self.refresh()
        if game.id not in self._current:
            self._editions[game.id] = replace(self._open(game), revision=self.revision)
            self._current.add(game.id)
        return self._editions[game.id]

    def without_mods(self, game: Game) -> Edition:
        """For what must be the same everywhere, such as the daily deal."""
        edition = self.open(game)
        return self.load(game, DataSource(home=self.home)) if edition.modded else edition

    def cover(self, game: Game) -> tuple[Phrases, Edition | None]:
        """A game's words, quickly. Only a game that something overlays is opened for them."""
        source = self.source()
        if source.overlays_folder(game.id):
            edition = self.open(game)
            return edition.phrases, edition
        if game.id not in self._covers:
            self._covers[game.id] = self._load_phrases(source, f"{game.id}/words.yaml")
        return self._covers[game.id], None

    def reopen(self, game: Game) -> Edition:
        """Read the files again, as after a deck has been saved."""
        self._current.discard(game.id)
        return self.open(game)

    def load(self, game: Game, source: DataSource, *notices: ContentError) -> Edition:
        content = game.load(source)
        phrases = self._load_phrases(source, f"{game.id}/words.yaml", content).over(self.phrases)
        rulebook = source.read(RuleBook, f"{game.id}/rulebook.yaml")
        weights = modded_weights(source, game.id, game.course().own_keys) if game.course else None
        styles, ratings = load_styles(source, game), load_ratings(source, game)
        bend = load_calibration(source, game, own_weights=weights is not None)
        modded, notices = bool(source.overlaid), (*notices, *source.notices)
        edition = Edition(game, content, phrases, rulebook, modded, notices, calibration=bend)
        return replace(edition, weights=weights, styles=styles, ratings=ratings, rivals=self.rivals)

    def _open(self, game: Game) -> Edition:
        try:
            return self.load(game, self.source())
        except ContentError as fault:
            try:
                return self.load(game, self.source(mods=False), fault)
            except ContentError:
                if not self._in_use:
                    raise
            if last := self._editions.get(game.id):
                return replace(last, notices=(fault,))
            return self.load(game, DataSource(home=self.home), fault)

    def _record(self, kind: type[T], name: str) -> T:
        try:
            return self.source().read(kind, name)
        except ContentError as fault:
            if str(fault) not in map(str, self.notices):
                self.notices.append(fault)
            return DataSource().read(kind, name)

    def _sentences(self, name: str) -> Phrases:
        try:
            return self._load_phrases(self.source(), name)
        except ContentError as fault:
            source = DataSource() if self._in_use else self.source(mods=False)
            phrases = self._load_phrases(source, name)
            self.notices.append(fault)
            return phrases

    def _load_phrases(self, source: DataSource, name: str, content: object = None) -> Phrases:
        return load_phrases(source, name, content, self.translator)

    def _read_anew(self) -> None:
        self._in_use |= self._phrases is not None
        self._forget()
        self.revision += 1
        for listener in self.listeners:
            listener()

    def _forget(self) -> None:
        self.notices: list[ContentError] = []
        self.trace = Trace(watched={folder: stamp(folder) for folder in self.overlays})
        self._phrases = None
        self._remarks = self._rivals = None
        self._covers: dict[str, Phrases] = {}
        self._current: set[str] = set()
        self._withheld = frozenset(self._switched_off_files())
        self.translator.read_from(self.source())

    def _switched_off_files(self) -> Iterator[Path]:
        if self.mods and self.switched_off:
            for path in walk(self.mods):
                name = path.relative_to(self.mods).as_posix()
                if owner_of(name, self.games) in self.switched_off:
                    yield path
