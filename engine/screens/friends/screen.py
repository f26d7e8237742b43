"""Play with friends: host a table or join one, wait there, and come back between games."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson
from engine.net import packets as p
from engine.net.invitation import Invitation
from engine.net.opening import open_room, usual_routes, usual_setup
from engine.net.room import Premises, Room
from engine.net.transport import Announcement
from engine.net.visitor import Visitor
from engine.screens.friends import porch
from engine.screens.friends.customs_panel import CustomsPanel
from engine.screens.friends.far_table import far_table
from engine.screens.friends.game_card import (
    CardDoor,
    GamePicker,
    compose_game_card,
    compose_game_list,
    compose_unknown_game,
    poster_of,
)
from engine.screens.friends.gathering import Gathering, own_name
from engine.screens.friends.joining import CODE, JoinPanel
from engine.screens.friends.waiting_room import WaitingRoom
from engine.screens.match.lesson import open_lesson
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Screen, Shell
from engine.storage.friends import Customs
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.input.events import Input
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, Panel
from engine.ui.widgets.sheet import Sheet

_SIDE: Final = 0.222  # of the width, for each outer column


class FriendsScreen(Screen):
    """It owns the network, which is silent before it opens and after it closes. A game's table
    lies on top of it. Unless it `searches`, it never looks for tables nearby."""

    default = "host"

    def __init__(self, shell: Shell, premises: Premises, *, searches: bool = True) -> None:
        super().__init__(shell)
        self.premises, self._searches = premises, searches
        self.gathering: Gathering | None = None
        self._game = shell.library.games[0]
        self._join, self._customs = JoinPanel(self, self.join), CustomsPanel(shell)
        self._waiting_room: WaitingRoom | None = None
        self._shows_customs: bool | None = None  # until the player has chosen
        self._deal = ""
        self._shown_for: object = None
        self._emoting = self._learning = False
        shell.window.background.append(self._keep_up)

    def host(self, room: Room) -> None:
        self._gather(Gathering.hosting(self.shell, room))

    def join(self, invitation: Invitation, watches: bool = False, name: str | None = None) -> None:
        self._leave()
        name = name or own_name(self.shell)
        self._customs.show_name(name)
        guest = Visitor(self.premises, self.shell.library, invitation, name, watches=watches)
        self._gather(Gathering(self.shell, guest))

    def arrange(self) -> None:
        if (gathering := self.gathering) and gathering.room:
            gathering.advance(0)  # so that no button is left that is about a seat which has gone
        if gathering and gathering.guest.company:
            self._game = gathering.guest.edition.game
        else:
            self._game = self._called_game or self._game
        super().arrange()

    def compose(self, sheet: Sheet) -> None:
        area, gathering, company = self.director.area, self.gathering, self._company
        self._shown_for = self._circumstances()
        sheet.show(Backdrop(), area)
        bar, room = area.cut_top(56)
        room = Box.around(room.centre, min(room.w - 28, 1560), min(room.h - 24, 880))
        self._compose_bar(sheet, bar, room)
        card, rest = room.cut_left(room.w * _SIDE, 14)
        side, middle = rest.cut_right(room.w * _SIDE, 14)
        waiting_room = (
            WaitingRoom(self.shell, gathering, company) if gathering and company else None
        )
        self._waiting_room = waiting_room
        self._compose_game(sheet, card)
        if waiting_room:
            waiting_room.compose(sheet, middle)
        elif gathering and isinstance(gathering.guest, Visitor):
            porch.compose_calling(sheet, middle, self.shell, gathering.guest, self._leave)
        else:
            porch.compose_welcome(sheet, middle, self.shell, self._customs, self.open_table)
        if gathering and company and self._customs_are_shown:
            self._customs.compose(sheet, side, gathering, company)
        else:
            self._join.compose(sheet, side, self._nearby())

    def handle(self, event: Input) -> None:
        room = self.gathering.room if self.gathering else None
        if room and self.focus_key == "relay" and event is Command.CONFIRM:
            self._customs.use_relay(room)
        elif self._join.handle(event):
            self.arrange()
        else:
            super().handle(event)

    def update(self, ms: int) -> bool:
        was_emoting, self._emoting = self._emoting, bool(self.gathering and self.gathering.emotes)
        if changed := self._shown_for != self._circumstances():
            self.arrange()
        return changed or was_emoting or self._emoting

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._waiting_room:
            self._waiting_room.draw(canvas)

    def back(self) -> None:
        self._after_asking(self.director.pop)

    def resume(self) -> None:
        self._learning = False
        super().resume()

    def before_leaving(self, go_on: Callable[[], None]) -> None:
        self._after_asking(go_on)

    def close(self, *, trusted: bool = True) -> None:
        self.shell.window.background.remove(self._keep_up)
        self._leave(trusted=trusted)
        # Last words take a moment to deliver, which no frame should wait for.
        threading.Thread(target=self.premises.transport.close, name="farewell").start()

    def recover(self) -> bool:
        """No check of a far host's views can foresee all that a table makes of them."""
        guest = self.gathering.guest if self.gathering else None
        if not (isinstance(guest, Visitor) and guest.company) or self._learning:
            return False
        guest.distrust()
        self._keep_up(0)
        self.arrange()
        return True

    def abandon(self) -> None:
        self.close(trusted=False)

    def _keep_up(self, ms: int) -> None:
        if (gathering := self.gathering) is None or self not in self.director.stack:
            return
        gathering.advance(ms)
        guest, depth = gathering.guest, self.director.stack.index(self) + 1
        if guest.client and guest.deal != self._deal:
            self._deal = guest.deal
            self.director.replace(far_table(self.shell, gathering, self._rematch), keep=depth)
        if guest.has_left:
            self._join.problem = self.say(f"friends.trouble.{guest.trouble}")
            self._leave()
            self.focus_key = CODE if guest.trouble == "wrong_code" else self.focus_key
            if not (guest.client and guest.client.record):  # its results may be read in peace
                self.director.unwind(depth)
            elif self.director.top is not self:
                self.director.notify(self._join.problem)

    def _rematch(self) -> None:
        self.director.unwind(self.director.stack.index(self) + 1)
        if gathering := self.gathering:
            gathering.guest.say(p.SetReady(True))
            if (room := gathering.room) and room.is_full and room.may_start:
                room.start()

    @property
    def _company(self) -> p.Company | None:
        return self.gathering.guest.company if self.gathering else None

    @property
    def _called_game(self) -> Game | None:
        """What the table that is being called played last time, or announces."""
        if not (self.gathering and isinstance(guest := self.gathering.guest, Visitor)):
            return None
        number = guest.invitation.code.number
        announced = (table.game for table in self._nearby() or () if table.number == number)
        name = guest.visit.game or next(announced, "")
        return next((game for game in self.shell.library.games if game.id == name), None)

    @property
    def _has_guests(self) -> bool:
        return bool(self.gathering and self.gathering.room and self.gathering.room.has_guests)

    @property
    def _customs_are_shown(self) -> bool:
        """A host who is still alone might rather join somebody else."""
        alone = self.gathering and self.gathering.room and not self._has_guests
        return bool(self._company) and (not (alone and self._searches) or bool(self._shows_customs))

    def _nearby(self) -> list[Announcement] | None:
        return self.premises.transport.nearby() if self._searches else None

    def _circumstances(self) -> object:
        """Whatever may change the screen without a click."""
        nearby = None if self._customs_are_shown else self._nearby()
        if (gathering := self.gathering) is None:
            return nearby, self._join.problem
        guest, door = gathering.guest, gathering.room.listener if gathering.room else None
        reach = door and (door.invitation, door.ready, door.trouble)
        return nearby, guest.company, guest.connected, reach

    def _compose_bar(self, sheet: Sheet, bar: Box, room: Box) -> None:
        say, gathering = self.say, self.gathering
        sheet.show(Panel(theme.BAR, radius=0), bar)
        back, rest = Box(room.x, bar.y + 8, room.w, bar.h - 16).cut_left(40, 14)
        title, rest = rest.cut_left(236, 10)
        sheet.button("back", back, say("back"), self.back, icon="chevron-left")
        sheet.heading(say("friends.title"), title, theme.TITLE.sized(27).in_capitals())
        if gathering and self._company:
            role = "host" if gathering.room else "guest" if gathering.own else "watcher"
            leave, rest = rest.cut_right(140, 8)
            label = say("friends.close_table" if gathering.room else "friends.leave_table")
            sheet.button(
                "leave", leave, label, lambda: self._after_asking(self._leave), icon="cross"
            )
            sheet.text(
                say(f"friends.role.{role}"), rest.cut_left(260)[0], theme.BODY.ink(theme.QUIET)
            )
        rules, rest = rest.cut_right(100, 8)
        sheet.button(
            "rules", rules, say("bar.rules"), self._read_rules, icon="rules", hotkey=Command.RULES
        )
        if gathering and gathering.room and self._searches and not self._has_guests:
            key, icon = ("nearby", "nearby") if self._shows_customs else ("customs", "gear")
            sheet.button(
                "side", rest.cut_right(164)[0], say(f"friends.{key}"), self._turn_side, icon=icon
            )

    def _compose_game(self, sheet: Sheet, card: Box) -> None:
        shell, game = self.shell, self._game
        if self.gathering is None:
            compose_game_list(sheet, card, shell, game, self._change_game)
        elif not (self._waiting_room or self._called_game):
            compose_unknown_game(sheet, card, self.say("friends.step.play.note"))
        else:
            phrases = (
                self.gathering.guest.edition.phrases
                if self._company
                else shell.library.cover(game)[0]
            )
            tagline, poster = phrases.say("tagline"), poster_of(shell, game)
            terms = [*self._waiting_room.terms()] if self._waiting_room else []
            compose_game_card(sheet, card, shell, poster, tagline, terms, self._doors())

    def _doors(self) -> list[CardDoor]:
        if self.gathering and self.gathering.room:
            return [CardDoor("another", self.say("friends.another_game"), "cards", self._pick_game)]
        lesson = CardDoor("lesson", self.say("friends.learn"), "hint", self._learn)
        book = CardDoor("book", self.say("pause.rules"), "rules", self._read_rules)
        offers_lesson = self._company and has_lesson(self.shell.library, self._game)
        return [lesson, book] if offers_lesson else [book]

    def _learn(self) -> None:
        """The others see that they must wait, since a deal would break the lesson off."""
        if self.gathering:
            self.gathering.guest.say(p.SetReady(False))
        open_lesson(self.shell, self._game)
        self._learning = self.director.top is not self

    def _turn_side(self) -> None:
        self._shows_customs = not self._shows_customs

    def _read_rules(self) -> None:
        edition, agreed = self.shell.library.open(self._game), {}
        if self.gathering and (company := self._company):
            room = self.gathering.room
            edition = room.lineup.edition if room else self.gathering.guest.edition
            # A guest has no map of the host's own before the deal.
            offered = {o.key: o.offered(edition.content) for o in edition.game.options}
            agreed = {k: v for k, v, _ in company.options if room or v in offered.get(k, ())}
        options = usual_setup(edition, None).options | agreed
        RuleBookScreen.open(self.shell, edition, options)

    def _pick_game(self) -> None:
        self.director.push(GamePicker(self.shell, self._change_game))

    def _change_game(self, game: Game) -> None:
        room = self.gathering.room if self.gathering else None
        if room is None:
            self._game = game
        elif room.lineup.may_play(edition := self.shell.library.open(game)):
            room.change_game(edition)
        else:
            self.director.notify(self.say("friends.too_many", game=edition.title, n=game.seats[-1]))
        self.arrange()

    def open_table(self) -> None:
        edition = self.shell.library.open(self._game)
        setup = usual_setup(edition, self.shell.settings.setups.get(self._game.id))
        routes = usual_routes(self.shell.store)
        self.host(open_room(self.premises, edition, replace(setup, first=0), routes, Customs()))

    def _gather(self, gathering: Gathering) -> None:
        self.gathering, self._deal, self._join.problem = gathering, "", ""
        if self in self.director.stack:
            self.arrange()

    def _leave(self, *, trusted: bool = True) -> None:
        if self.gathering:
            self.gathering.close(trusted=trusted)
        self.gathering = self._shows_customs = None

    def _after_asking(self, leave: Callable[[], None]) -> None:
        room, say = self.gathering.room if self.gathering else None, self.say
        if not (self._has_guests or self._learning):
            leave()
            return
        key = "guest" if room is None else "pause" if room.playing else "close"
        title, text = say(f"friends.{key}_title"), say(f"friends.{key}_text")
        answer = say("friends.close_table" if key == "close" else "friends.leave_table")
        answers = [Answer(say("lobby.stay")), Answer(answer, leave, "danger")]
        self.director.push(Dialog(self.director, title, [text], answers))
