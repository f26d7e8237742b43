"""The set-up screen: it lays out its parts, and carries opponents between them."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson
from engine.catalogue.setup import FRIEND, HUMAN, Setup
from engine.core.rules import Seat
from engine.screens.career.score_sheet import begin_match
from engine.screens.match.lesson import open_lesson
from engine.screens.match.play import start_game
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.menus.setup import lesson_card
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.carrying import Carrying
from engine.screens.menus.setup.chair_card import ChairCard
from engine.screens.menus.setup.contest import ContestChoices
from engine.screens.menus.setup.options import OptionsPanel
from engine.screens.menus.setup.rival_card import HabitNote, card_of
from engine.screens.menus.setup.shelf import OPPONENT, Shelf
from engine.screens.menus.setup.stage import Stage
from engine.screens.scenery import PosterArt
from engine.screens.shell import Screen, Shell
from engine.storage.store import Store
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input.commands import Command
from engine.ui.input.events import LEFT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.widgets.looks import Backdrop, Panel
from engine.ui.widgets.sheet import Control, Sheet

_GAP: Final = 12
_SIDE: Final = 338
_LOOK_EVERY_MS: Final = 1500


def open_setup(shell: Shell, game: Game) -> None:
    shell.director.push(SetupScreen(shell, game))


class SetupScreen(Screen):
    default = "start"

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.game, self.edition = game, shell.library.open(game)
        self.say = self.edition.phrases.say
        last = shell.settings.setups.get(game.id)
        roster = shell.library.roster().for_game(game)
        self.table = table = Arrangement(self.edition, last, roster, shell.career.profile)
        self._contest = ContestChoices(shell, table)
        gallery = game.gallery()(self) if game.gallery else None
        pictured = gallery.option if gallery else None
        rules = [o for o in game.options if not o.per_seat and o.key != pictured]
        self.stage = Stage(self.director, table, self.start, self._change)
        self._shelf = Shelf(self.director, table, gallery)
        self._options = OptionsPanel(self.director, table, rules)
        self._carrying: Carrying | None = None
        self._since_look_ms = 0
        source = shell.library.source()
        self._poster, self._has_lesson = PosterArt.of(game, source), has_lesson(shell.library, game)
        self._door_sprites = {
            key: name if source.sprite(name := f"doors/{game.id}-{key}") else "brand/mark"
            for key in game.screens
        }
        self._report_faults()

    def setup(self) -> Setup:
        return self.table.setup()

    def start(self) -> None:
        setup, game = self.setup(), self.game.id
        kept = replace(self.table.setup(for_anybody=True), seed=setup.seed)
        self.shell.edit_settings(lambda s: replace(s, setups={**s.setups, game: kept}))
        if setup.has_friends:
            from engine.screens.friends.doors import host_as_set_up  # few games need it

            host_as_set_up(self.shell, self.edition, setup)
        elif line := self._contest.finishline:
            begin_match(self.shell, self.game, setup, line)
        else:
            start_game(self.shell, self.edition, setup)

    @property
    def home(self) -> Path:
        return self.shell.home

    @property
    def store(self) -> Store:
        return self.shell.store

    def chosen(self, option: str) -> str:
        return self.table.options[option]

    def choose(self, option: str, value: str) -> None:
        self.table.options[option] = value

    def reread(self) -> None:
        self.shell.library.reopen(self.game)
        self._follow_files()

    def resume(self) -> None:
        self._follow_files()  # a game's own screen may have changed what there is to choose from
        super().resume()

    def update(self, ms: int) -> bool:
        """A gallery leads to a folder, and shows what is put there while it is open."""
        edition, self._since_look_ms = self.edition, self._since_look_ms + ms
        if self._shelf.gallery and self._since_look_ms >= _LOOK_EVERY_MS:
            self._since_look_ms = 0
            self._follow_files()
        if edition is not self.edition:
            self.arrange()
        return super().update(ms) or edition is not self.edition

    def compose(self, sheet: Sheet) -> None:
        area = self.director.area
        sheet.show(Backdrop(), area)
        bar, room = area.cut_top(56)
        room = Box.around(room.centre, min(room.w - 28, 1560), min(room.h - 24, 880))
        self._compose_bar(sheet, bar, room)
        side, room = room.cut_right(_SIDE, _GAP)
        if self._shelf.gallery:
            ends = self.game.seats[-1] <= 2
            stage, shelf = room.cut_top(max(room.h * 0.36, 232) if ends else room.h - 212, _GAP)
        else:
            shelf, stage = room.cut_bottom(max(room.h * 0.27, 188), _GAP)
        self.stage.compose(sheet, stage)
        self._shelf.compose(sheet, shelf)
        self._compose_side(sheet, side)

    def control_at(self, point: Point) -> Control | None:
        """A chair is part of its plate."""
        control, seat = super().control_at(point), self.stage.chair_at(point)
        if control or seat is None:
            return control
        return self.find(("chair", seat)) or self.find("add")

    def wheel(self, notches: int) -> None:
        self._shelf.turn(-notches)

    def handle(self, event: Input) -> None:
        carrying = self._carrying
        match event:
            case Pressed(point, button) if button == LEFT:
                self._carrying = self._take_hold(point)
            case Moved(point) if carrying:
                carrying.move(point)
            case Released(point, button) if carrying and button == LEFT:
                self._carrying = None
                if carrying.lifted:
                    self._drop(carrying.kind, self.stage.chair_at(point))
                    event = Interrupted()
            case Command.BACK | Interrupted() if carrying:
                self._carrying, event = None, Interrupted()
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._carrying and self._carrying.lifted:
            canvas.take_off()
            self._carrying.draw(canvas, self.director.pointer, self.stage, self.table)
        elif (control := self.hovered or self.focused) and (text := self._note_on(control)):
            note = Box.around(control.box.at(0.5, 0), 236, 46).moved(0, -28)
            canvas.put(HabitNote(text), note.kept_in(self.director.area.inset(8)))

    def _compose_bar(self, sheet: Sheet, bar: Box, room: Box) -> None:
        say, table = self.say, self.table
        sheet.show(Panel(theme.BAR, radius=0), bar)
        back, rest = Box(room.x, bar.y + 8, room.w, bar.h - 16).cut_left(112, 16)
        rules, rest = rest.cut_right(150, 8)
        rest = self._contest.compose(sheet, rest)
        title, note = rest.cut_left(min(16 * breadth(self.edition.title) + 14, 320), 10)
        sheet.button("back", back, say("results.lobby"), self.back, icon="chevron-left")
        sheet.heading(self.edition.title, title, theme.TITLE.sized(29).in_capitals())
        humans, style = table.kinds.count(HUMAN), theme.BODY.ink(theme.QUIET)
        if problem := table.seed.problem:
            key, style = problem, theme.STRONG.ink(theme.WARNING)
        elif FRIEND in table.kinds:
            key = "friends.setup_note_shared" if humans > 1 else "friends.setup_note"
        elif humans > 1:
            key = "setup.curtain" if self.game.has_secrets else "setup.shared"
        else:
            key = "setup.welcome" if humans else "setup.watching"
        sheet.text(say(key), note, style, lines=2)
        sheet.button(
            "rules", rules, say("setup.rules"), self._read_rules, icon="rules", hotkey=Command.RULES
        )

    def _compose_side(self, sheet: Sheet, side: Box) -> None:
        say, doors = self.say, self._door_sprites
        spare = side.h - self._options.height - _GAP - (lesson_card.DOOR_HEIGHT + 8) * len(doors)
        # What the card has no need of goes to the options, up to a point.
        air = min(max(spare - 190, 0), self._options.height * 0.22)
        card, side = side.cut_top(max(spare - air, lesson_card.LEAST_HEIGHT), _GAP)
        lesson_card.compose_lesson_card(sheet, card, self._poster, self._offer())
        for key, sprite in doors.items():
            box, side = side.cut_top(lesson_card.DOOR_HEIGHT, 8)
            note = say(f"screen_note.{key}") if f"screen_note.{key}" in self.edition.phrases else ""
            press = partial(self._open, key)
            lesson_card.compose_door(sheet, key, box, sprite, say(f"screen.{key}"), note, press)
        self._options.compose(sheet, side)

    def _offer(self) -> lesson_card.Offer:
        say, settings = self.say, self.shell.settings
        known = self.game.id in settings.setups or self.game.id in settings.lessons_offered
        caption, tagline = say("setup.refresher" if known else "setup.new"), say("tagline")
        if self._has_lesson:
            return lesson_card.Offer(
                caption, tagline, say("setup.lesson_note"), say("setup.learn"), self._learn
            )
        return lesson_card.Offer(caption, tagline, "", say("setup.read"), self._read_rules)

    def _learn(self) -> None:
        game = self.game
        self.shell.edit_settings(
            lambda s: replace(s, lessons_offered=tuple(sorted({*s.lessons_offered, game.id})))
        )
        self.focus_key = self.focus_key and self.default  # which is what follows a lesson
        open_lesson(self.shell, game)

    def _read_rules(self) -> None:
        RuleBookScreen.open(self.shell, self.edition, self.table.options)

    def _open(self, key: str) -> None:
        self.director.push(self.game.screens[key]()(self.shell, self.game))

    def _change(self, seat: Seat) -> None:
        self.director.push(ChairCard(self.director, self.table, seat))

    def _take_hold(self, point: Point) -> Carrying | None:
        control = self.control_at(point)
        if not (control and (kind := self._kind_at(control))):
            return None
        tile = self.find((OPPONENT, kind))
        gap = tile.box if tile else None
        return Carrying(kind, card_of(self.table, kind, light=True), gap, point)

    def _kind_at(self, control: Control) -> str | None:
        """Whom a tile offers, or the rival in a chair."""
        match control.key:
            case (tag, str(kind)) if tag == OPPONENT:
                return kind
            case ("chair", int(seat)) if self.table.kinds[seat] in self.table.rivals:
                return self.table.kinds[seat]
        return None

    def _note_on(self, control: Control) -> str:
        """What there was no room to print on it."""
        table, kind = self.table, self._kind_at(control)
        if kind is None:
            return ""
        part = self._shelf if control.key == (OPPONENT, kind) else self.stage
        if kind in table.rivals and part.prints_habits:
            return ""
        return table.habit(kind) if kind in table.rivals else table.describe(kind)

    def _drop(self, kind: str, seat: Seat | None) -> None:
        if seat is not None:
            self.table.seat(kind, seat)
            self.director.sounds.play("place")
            self.arrange()

    def _follow_files(self) -> None:
        edition = self.shell.library.open(self.game)
        if edition is not self.edition:
            self.edition = edition
            self.table.follow(edition)
            self._report_faults()

    def _report_faults(self) -> None:
        self.shell.mods.tell(self.edition.notices)
