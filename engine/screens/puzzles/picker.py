"""The picking screen: a tab for each game, a shelf for each grade, and a picture of each puzzle."""

from functools import partial
from typing import Final, NamedTuple

from engine.career.puzzles.progress import progress_of, tally
from engine.career.puzzles.puzzle import GRADES
from engine.catalogue.game import Game
from engine.screens.career.looks import Medal
from engine.screens.career.top_bar import top_bar
from engine.screens.match.review.looks import CoachBanner
from engine.screens.puzzles.looks import GameTab, IconRow
from engine.screens.puzzles.shelves import OWN, SHELVES, PuzzleListing, Shelves
from engine.screens.puzzles.snapshot import TABLE, Snapshot, snapshot
from engine.screens.puzzles.table import puzzle_table
from engine.screens.puzzles.wording import task
from engine.screens.scenery import PosterArt, Sky, card_stock, inks_of, portrait
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Meter, Panel, Paragraphs, Picture, Shadow
from engine.ui.widgets.sheet import Control, Sheet

_ACROSS, _DOWN = 5, 2
_MEDALS: Final = {"clean": "gold", "solved": "silver"}


class _Frame(NamedTuple):
    """Where a picture goes, once there has been time to paint it."""

    entry: PuzzleListing
    box: Box
    close: bool

    @property
    def key(self) -> tuple[str, float, float, bool]:
        return self.entry.puzzle.id, self.box.w, self.box.h, self.close


class PuzzlesScreen(Screen):
    default = "play"

    def __init__(self, shell: Shell, game: Game | None = None) -> None:
        super().__init__(shell)
        self._frames: list[_Frame] = []
        self._pictures: dict[object, Snapshot] = {}
        self.choose_game(game or next(iter(self._unfinished()), shell.library.games[0]))

    def choose_game(self, game: Game) -> None:
        """It opens on the shelf that has the first unsolved puzzle."""
        self.shelves = Shelves(self.shell, game)
        left = self.shelves.unsolved(self.shelves.entries)
        self.choose_shelf(left[0].shelf if left else SHELVES[0])

    def choose_shelf(self, shelf: str) -> None:
        self.shelf, entries, self._pictures = shelf, self.shelves.on(shelf), {}
        left = self.shelves.unsolved(entries)
        self.page = entries.index(left[0]) // (_ACROSS * _DOWN) if left else 0

    def play(self, entry: PuzzleListing) -> None:
        if position := self.shelves.position(entry):
            self.director.push(puzzle_table(self.shell, self.shelves, entry, position))

    def resume(self) -> None:
        """Having gone from puzzle to puzzle, the player may have finished the shelf."""
        shelves = self.shelves
        done = self.shelf != OWN and not shelves.unsolved(shelves.on(self.shelf))
        if done and (left := shelves.unsolved(shelves.entries)) and left[0].shelf != OWN:
            self.choose_shelf(left[0].shelf)
        self._pictures = {}  # the table had units of another size, so they are painted again
        super().resume()

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    def compose(self, sheet: Sheet) -> None:
        self._frames = []
        bar, room = top_bar(self, sheet, self.say("puzzle.title"))
        self._compose_bar(sheet, bar)
        tabs, room = room.cut_top(76, 12)
        games = self.shell.library.games
        for game, tab in zip(games, tabs.columns(len(games), 10), strict=True):
            self._compose_tab(sheet, tab, game)
        card, shelf = room.cut_right(room.w * 0.315, 14)
        self._compose_shelf(sheet, shelf)
        self._compose_card(sheet, card_stock(sheet, card))

    def update(self, ms: int) -> bool:
        return super().update(ms) or any(frame.key not in self._pictures for frame in self._frames)

    def draw_controls(self, canvas: Canvas) -> None:
        """The pictures lie under the hover's sheen. A frame has the time for one new one."""
        new = [frame for frame in self._frames if frame.key not in self._pictures]
        for frame in new[:1] if canvas.cache.allowance.on else new:
            if position := self.shelves.position(frame.entry):
                aspect = frame.box.w / frame.box.h
                self._pictures[frame.key] = snapshot(position, aspect, close=frame.close)
            else:
                self.arrange()
        for frame in self._frames:
            if frame.key in self._pictures:
                canvas.put(self._pictures[frame.key], frame.box)
        super().draw_controls(canvas)

    def _tally(self, game: Game | None = None) -> tuple[int, int]:
        progress = progress_of(self.shell.store, self.shell.career.profile.id).value
        return tally(self.shell.library, progress, game)

    def _unfinished(self) -> list[Game]:
        tallies = ((game, *self._tally(game)) for game in self.shell.library.games)
        return [game for game, solved, total in tallies if solved < total]

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.shelves.on(self.shelf)) // (_ACROSS * _DOWN)))

    def _turn(self, pages: int) -> None:
        if self._pages > 1:
            self.page, self._pictures = (self.page + pages) % self._pages, {}

    def _compose_bar(self, sheet: Sheet, bar: Box) -> None:
        solved, total = self._tally()
        count, motto = bar.cut_right(340, 10)
        sheet.text(self.say("puzzle.motto"), motto, theme.BODY.ink(theme.QUIET))
        sheet.show(Panel(theme.WELL, theme.BUTTON, count.h / 2), count)
        icon, rest = count.inset(16, 9).cut_left(22, 10)
        meter, words = rest.cut_right(110, 10)
        sheet.show(Picture("icons/jigsaw", theme.MINT), icon)
        sheet.text(self.say("puzzle.solved", solved=solved, n=total), words, theme.STRONG)
        sheet.show(Meter(solved / max(total, 1), theme.MINT), Box.around(meter.centre, meter.w, 9))

    def _compose_tab(self, sheet: Sheet, box: Box, game: Game) -> None:
        library, (solved, total) = self.shell.library, self._tally(game)
        title, chosen = library.cover(game)[0].say("title"), game is self.shelves.game
        art, count = PosterArt.of(game, library.source()), {"solved": solved, "n": total}
        share = solved / max(total, 1)
        tab = GameTab(art, title, self.say("puzzle.tally", **count), share, game.accent, chosen)
        sheet.show(tab, box)
        press, value = partial(self.choose_game, game), self.say("puzzle.solved", **count)
        sheet.control(
            Control(
                ("game", game.id),
                box,
                title,
                press,
                (),
                True,
                12,
                role="choice",
                value=value,
                chosen=chosen,
            )
        )

    def _compose_shelf(self, sheet: Sheet, box: Box) -> None:
        game, entries = self.shelves.game, self.shelves.on(self.shelf)
        sheet.show(Sky(inks_of(game)[:4], 1.0, 0.9), box)
        sheet.show(Panel(None, theme.SHADE, 10, 2), box)
        head, room = box.inset(14).cut_top(42, 14)
        if self._pages > 1:
            pager, head = head.cut_right(170, 10)
            self.page %= self._pages
            label = self.say("puzzle.page", page=self.page + 1, n=self._pages)
            sheet.stepper("page", pager, label, self._turn)
            sheet.hotkeys[Command.PAGE_UP] = partial(self._turn, -1)
            sheet.hotkeys[Command.PAGE_DOWN] = partial(self._turn, 1)
        labels = [self.say(f"puzzle.shelf.{shelf}") for shelf in SHELVES]
        sheet.group(self.say("puzzle.shelves"), head)
        chosen = SHELVES.index(self.shelf)
        sheet.choices("shelf", head, labels, chosen, lambda n: self.choose_shelf(SHELVES[n]))
        cells = [cell for row in room.rows(_DOWN, 12) for cell in row.columns(_ACROSS, 12)]
        shown = entries[self.page % self._pages * len(cells) :]
        for place, cell in enumerate(cells):
            if place < len(shown):
                self._compose_puzzle(sheet, cell, shown[place])
            else:
                sheet.show(Panel("#0C133044", "#FAF0D955", 11, 1.5, dashed=True), cell)

    def _compose_puzzle(self, sheet: Sheet, box: Box, entry: PuzzleListing) -> None:
        mark, name = self.shelves.mark(entry), self.shelves.name(entry)
        sheet.show(Shadow(11, 7), box.moved(0, 4))
        sheet.show(Panel(theme.CARD, radius=11), box)
        foot, window = box.inset(5).cut_bottom(38, 2)
        self._frame(sheet, entry, window, close=True)
        medal, words = foot.inset(5, 2).cut_right(32, 2)
        sheet.text(name, words, Style("title", 20, theme.INK, 0.03, capitals=True))
        won = mark in _MEDALS
        metal = _MEDALS.get(mark or "clean", "silver")
        sheet.show(Medal(metal, won, None if won else "#B9A57C"), medal.fit(1))
        state = "given_away" if self.shelves.given_away(entry) else mark or "new"
        value, press = self.say(f"puzzle.mark.{state}"), partial(self.play, entry)
        sheet.control(Control(("puzzle", entry.number), box, name, press, radius=11, value=value))

    def _frame(self, sheet: Sheet, entry: PuzzleListing, box: Box, *, close: bool) -> None:
        sheet.show(Panel(theme.TABLE, radius=7), box)
        sheet.show(Picture("icons/jigsaw", theme.BUTTON), Box.around(box.centre, 44))
        place = len(self._frames) if close else 0  # the large one is painted first
        self._frames.insert(place, _Frame(entry, box, close))

    def _compose_card(self, sheet: Sheet, card: Box) -> None:
        """The shelf's next puzzle, whole."""
        shelves, say = self.shelves, self.say
        position = None
        while not position and (entries := shelves.on(self.shelf)):
            entry = next(iter(left := shelves.unsolved(entries)), entries[0])
            position = shelves.position(entry)
        banner, room = card.cut_top(96, 8)
        if not position:
            self._compose_empty(sheet, banner, room)
            return
        caption = say("puzzle.next_up" if left else "puzzle.all_solved")
        self._compose_banner(sheet, banner, caption, shelves.name(entry))
        picture, room = room.cut_top(room.w * TABLE.h / TABLE.w, 8)
        sheet.group(say("puzzle.picture"), picture, role="picture")
        self._frame(sheet, entry, picture, close=False)
        button, room = room.inset(10, 4).cut_bottom(50, 10)
        company, room = room.cut_bottom(40, 4)
        title, text = room.cut_top(32, 4)
        grade, title = title.cut_right(72, 6)
        note, words = task(position), position.words
        sheet.text(note.title, title, Style("title", 24, theme.INK, 0.03, capitals=True))
        sheet.show(IconRow("star", entry.puzzle.grade, len(GRADES), theme.RED), grade.inset(0, 5))
        sheet.show(Paragraphs((note.text,), Style("regular", 19, theme.INK)), text)
        rivals = [seat for seat in range(len(words.names)) if seat != position.seat]
        faces, names = company.cut_left(14 + 26 * len(rivals), 8)
        for seat, face in zip(rivals, faces.spread_across(len(rivals), 40, 26), strict=True):
            sheet.show(portrait(words.likenesses[seat]), face)
        line = say("puzzle.against", names=words.phrases.all_of([words.names[s] for s in rivals]))
        if entry.puzzle.missed:
            line = say("puzzle.played", when=words.phrases.when(entry.puzzle.missed))
        sheet.text(line, names, Style("bold", 15, theme.SOFT_INK), lines=2)
        label, press = (
            say("puzzle.play" if left else "puzzle.play_again"),
            partial(self.play, entry),
        )
        sheet.button("play", button, label, press, icon="play", tone="primary")

    def _compose_empty(self, sheet: Sheet, banner: Box, room: Box) -> None:
        key = "puzzle.no_mistakes" if self.shelf == OWN else "puzzle.none"
        self._compose_banner(sheet, banner, self.say(f"puzzle.shelf.{self.shelf}"), self.say(key))
        picture, text = room.cut_top(room.w * TABLE.h / TABLE.w, 18)
        sheet.show(Cover("career/entry-puzzles", 7, 0), picture)
        style = Style("bold", 19, theme.INK)
        sheet.show(Paragraphs((self.say(f"{key}_text"),), style), text.inset(10, 0))

    def _compose_banner(self, sheet: Sheet, banner: Box, caption: str, title: str) -> None:
        sheet.show(CoachBanner(), banner)
        above, below = banner.inset(12, 16).cut_left(banner.h - 2)[1].cut_top(22, 2)
        sheet.text(caption, above, Style("bold", 14, theme.CARD, 0.06, capitals=True))
        sheet.text(title, below, Style("title", 33, theme.HIGHLIGHT, 0.03, capitals=True))
