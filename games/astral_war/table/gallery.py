"""The maps as pictures, for the set-up screen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

from engine.catalogue.options import SetupError
from engine.catalogue.setup import new_seed
from engine.content.errors import ContentError
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.reveal import open_folder
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.gallery import Chooser, Errand, Exhibit, Gallery
from games.astral_war.content import CLASSIC, PLANET, RANDOM, Content
from games.astral_war.map_loader import MAPS
from games.astral_war.maps import choice
from games.astral_war.maps.keeping import keep
from games.astral_war.table.scenery import Thumbnail

_ROLLS: Final = 1_000_000  # few enough that a map's number can be passed on
_MINUTES: Final = {"skirmish": 5, "archipelago": 15, "lopsided": 15}
_FAULTS_TOLD: Final = 4


@dataclass(frozen=True)
class Incomes(Look):
    title: str
    kinds: tuple[tuple[str, str], ...]  # a sprite, and what it earns

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", text, box) for text in (self.title, *(n for _, n in self.kinds))]

    def paint(self, p: Painter) -> None:
        cells, title = p.box.cut_right(54 * len(self.kinds), 8)
        p.text(self.title, title, theme.SMALL, "right")
        for (sprite, income), cell in zip(self.kinds, cells.columns(len(self.kinds)), strict=True):
            picture, figure = cell.cut_left(22, 3)
            p.sprite(sprite, picture)
            p.text(income, figure, theme.STRONG)


class MapGallery(Gallery):
    option = "map"

    def __init__(self, chooser: Chooser) -> None:
        super().__init__(chooser)
        self._roll = choice.rolled(new_seed() % _ROLLS)
        self._pair: str | None = None
        self._made: tuple[Content | None, dict[str, Content]] = None, {}

    def tiles(self) -> Sequence[Exhibit | Errand]:
        content, chosen = self._content, self.chooser.chosen(self.option)
        if chosen not in content.maps and choice.seed_of(chosen) is not None:
            self._roll = chosen
        elif chosen not in content.maps and choice.AND in chosen:
            self._pair = chosen
        names = (CLASSIC, *choice.listed(content))
        own = [name for name in names if name not in (*choice.INSTALLED, RANDOM)]
        tiles: list[Exhibit | Errand] = [
            self._random(chosen) if name == RANDOM else self._exhibit(name)
            for name in names
            if name not in own
        ]
        if faults := self._faults():
            label = self._say("gallery.faults", n=len(faults))
            tiles.append(Errand("faults", label, "icons/warning", self._tell_faults))
        label, note = self._say("gallery.folder"), self._say("gallery.folder_note")
        tiles.append(Errand("folder", label, "astral/maps-folder", self._open_folder, note))
        return [*tiles, *map(self._exhibit, own), *self._joined()]

    def legend(self) -> Look:
        classes, signed = self._content.pieces.classes, self.chooser.edition.phrases.signed
        kinds = [
            (kind.sprite, signed(kind.income)) for key, kind in classes.items() if key != PLANET
        ]
        return Incomes(self._say("recap.income"), tuple(kinds[-4:]))

    @property
    def _content(self) -> Content:
        content: Content = self.chooser.edition.content
        return content

    def _say(self, key: str, /, **facts: object) -> str:
        return self.chooser.edition.phrases.say(key, **facts)

    def _board(self, name: str) -> Content:
        if self._made[0] is not self._content:
            self._made = self._content, {}
        boards = self._made[1]
        if name not in boards:
            boards[name] = choice.board_of(self._content, name, 0)
        return boards[name]

    def _title(self, name: str) -> str:
        return choice.title(self._say, name)

    def _exhibit(self, name: str) -> Exhibit:
        board, usual = self._board(name), self.chooser.edition.game.minutes
        if name in choice.INSTALLED:
            note, minutes = self._say(f"gallery.note.{name}"), _MINUTES.get(name, usual)
            return Exhibit(name, self._title(name), Thumbnail(board), note, minutes)
        note = self._say("gallery.note.own", n=len(board.bodies) - 2)
        return Exhibit(name, name, Thumbnail(board), note)

    def _random(self, chosen: str) -> Exhibit:
        """Plain `random` follows the deal, so its picture is only one that it might give."""
        errands = (
            Errand("reroll", self._say("gallery.reroll"), "astral/reroll", self._reroll),
            Errand("keep", self._say("gallery.keep"), "astral/keep", self._keep),
        )
        return Exhibit(
            RANDOM if chosen == RANDOM else self._roll,
            self._say("option.map.random"),
            Thumbnail(self._board(self._roll)),
            self._say("gallery.note.random"),
            self.chooser.edition.game.minutes,
            errands,
        )

    def _joined(self) -> list[Exhibit]:
        names = self._pair.split(choice.AND) if self._pair else ["ring", "narrows"]
        if not self._fits(*names):
            return []
        pair = self._pair = choice.AND.join(names)
        errands = tuple(
            Errand(
                f"half_{half}",
                self._say(f"gallery.half_{half}"),
                self._content.pieces.sides[half].flag,
                partial(self._next_half, names, half),
            )
            for half in (0, 1)
        )
        picture, note = Thumbnail(self._board(pair)), self._title(pair)
        return [Exhibit(pair, self._say("gallery.joined"), picture, note, errands=errands)]

    def _fits(self, first: str, second: str) -> bool:
        pair = choice.AND.join((first, second))
        with suppress(SetupError):
            return choice.composed(self._content, pair) == pair
        return False

    def _next_half(self, names: list[str], half: int) -> None:
        """The next map whose gates meet those of the half that stays."""
        maps = list(self._content.maps)
        start = maps.index(names[half]) + 1
        for name in maps[start:] + maps[:start]:
            pair = [names[0], name] if half else [name, names[1]]
            if self._fits(*pair):
                self.chooser.choose(self.option, choice.AND.join(pair))
                return

    def _reroll(self) -> None:
        self._made[1].pop(self._roll, None)
        self._roll = choice.rolled(new_seed() % _ROLLS)
        self.chooser.choose(self.option, self._roll)

    def _keep(self) -> None:
        board, chooser = self._board(self._roll), self.chooser
        writing = partial(keep, chooser.home, board.pieces, board.maps[self._roll])
        folder = chooser.store.make(chooser.home / MAPS / self._roll, writing)
        if folder is None:  # the store has said why, and will try again
            return
        chooser.reread()
        if folder.name in self._content.maps:
            chooser.choose(self.option, folder.name)
        chooser.director.notify(self._say("gallery.kept", name=folder.name), good=True)

    def _open_folder(self) -> None:
        folder = self.chooser.home / MAPS
        if not open_folder(folder):
            self.chooser.director.notify(self._say("gallery.folder_is", folder=folder))

    def _faults(self) -> list[ContentError]:
        folder = self.chooser.home / MAPS
        return [
            ContentError(Path(fault.file).relative_to(folder), fault.line, fault.problem)
            for fault in self.chooser.edition.notices
            if Path(fault.file).is_relative_to(folder)
        ]

    def _tell_faults(self) -> None:
        faults, director = self._faults(), self.chooser.director
        title = self._say("gallery.faults", n=len(faults))
        texts = map(self.chooser.edition.phrases.fault, faults[:_FAULTS_TOLD])
        answers = [
            Answer(self._say("gallery.folder"), self._open_folder),
            Answer(self._say("close"), tone="primary"),
        ]
        director.push(Dialog(director, title, list(texts), answers))
