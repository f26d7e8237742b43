"""The middle of the screen at a table: the boarding pass, the seats, the emotes and Start."""

from collections.abc import Iterator
from functools import partial

from engine.catalogue.names import shown_name
from engine.catalogue.options import Option
from engine.catalogue.setup import PEOPLE
from engine.net import packets as p
from engine.net.room import Room
from engine.screens.friends.boarding import compose_pass
from engine.screens.friends.emotes import compose_emotes, draw_emote
from engine.screens.friends.game_card import CardRow
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import EmoteBubble
from engine.screens.friends.luggage_picker import LuggagePicker, showing
from engine.screens.friends.seat_cards import SeatCards
from engine.screens.shell import Shell
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.sheet import Sheet


class _StartAlone(Dialog):
    """The question withdraws when a friend arrives."""

    def __init__(self, shell: Shell, room: Room) -> None:
        say, self._room = shell.say, room
        answers = [Answer(say("friends.keep_waiting")), Answer(say("friends.start"), room.start)]
        title, text = say("friends.alone_title"), say("friends.alone_text")
        super().__init__(shell.director, title, [text], answers)
        self.default = ("answer", 0)

    def update(self, ms: int) -> bool:
        if self._room.has_guests and self.director.top is self:
            self.back()
        return super().update(ms)


class WaitingRoom:
    """It is made anew for each layout."""

    def __init__(self, shell: Shell, gathering: Gathering, company: p.Company) -> None:
        self._shell, self._gathering, self._company = shell, gathering, company
        self._guest, self._room = gathering.guest, gathering.room
        self._edition = self._room.lineup.edition if self._room else self._guest.edition
        self._say = self._edition.phrases.say
        self._seats = SeatCards(gathering, company)

    def compose(self, sheet: Sheet, box: Box) -> None:
        ticket, box = box.cut_top(box.h * 0.245, 10)
        foot, box = box.cut_bottom(62, 10)
        emotes, seats = box.cut_bottom(72, 10)
        compose_pass(sheet, ticket, self._shell, self._gathering)
        self._seats.compose(sheet, seats)
        sheet.panel(emotes)
        if self._gathering.own:
            compose_emotes(sheet, emotes, self._shell, self._gathering.emote)
        else:
            sheet.text(self._say("friends.you_watch"), emotes.inset(16), theme.BODY, "centre")
        self._compose_foot(sheet, foot)

    def draw(self, canvas: Canvas) -> None:
        still = self._shell.director.reduced_motion
        for seat, (emote, age_ms) in self._gathering.emotes.items():
            for card in self._seats.boxes[seat : seat + 1]:
                beside_face = card.at(0.36 if card.w > card.h else 0.8, 0)
                place = Box.around(beside_face, 58)
                draw_emote(canvas, EmoteBubble(emote), age_ms, place, still=still)

    def terms(self) -> Iterator[CardRow]:
        """The host's house rules, and what this player brings."""
        say, options = self._say, {option.key: option for option in self._edition.game.options}
        if (luggage := self._edition.game.luggage) and (own := self._gathering.own):
            yield self._own_luggage(options[luggage.option], own)
        for key, value, words in self._company.options:
            if key in options and self._room:
                yield self._house_rule(self._room, options[key], value)
            elif key in options:
                known = value in options[key].offered(self._edition.content) or value.isdecimal()
                name = self._edition.option_name(options[key], value) if known else words
                yield CardRow(key, say(f"option.{key}.label"), [name])

    def _house_rule(self, room: Room, option: Option, value: str) -> CardRow:
        offered = list(dict.fromkeys([*option.offered(self._edition.content), value]))
        labels = [self._edition.option_name(option, choice) for choice in offered]

        def choose(index: int) -> None:
            room.lineup.options[option.key] = offered[index]

        label = self._say(f"option.{option.key}.label")
        return CardRow(option.key, label, labels, offered.index(value), choose)

    def _own_luggage(self, option: Option, own: p.Sitter) -> CardRow:
        shell, mine = self._shell, self._shell.library.open(self._edition.game)
        offered = option.offered(mine.content)
        named = (choice for choice in offered if mine.option_name(option, choice) == own.brings)
        chosen = own.chose if own.chose in offered else next(named, offered[0])

        def pick() -> None:
            shell.director.push(LuggagePicker(shell, mine, option, chosen, self._guest.bring))

        label, name = self._say(f"option.{option.key}.own"), mine.option_name(option, chosen)
        return CardRow(option.key, label, [name], opens=pick, note=showing(mine, chosen)[0])

    def _compose_foot(self, sheet: Sheet, foot: Box) -> None:
        say, room, own = self._say, self._room, self._gathering.own
        button, words = foot.cut_right(foot.w * 0.42, 12)
        headline, detail = self._state()
        first, second = words.cut_top(24)
        warns = self._company.declined or not self._guest.connected
        sheet.text(
            headline, first, theme.NAME.sized(16).ink(theme.WARNING if warns else theme.CARD)
        )
        sheet.text(detail, second, theme.SMALL.sized(14), lines=2)
        if room:
            label, icon, press, gold = (
                say("friends.start"),
                "play",
                partial(self._start, room),
                True,
            )
        elif own:
            label = say("friends.not_yet" if own.ready else "friends.i_am_ready")
            icon, gold = "clock" if own.ready else "check", not own.ready
            press = partial(self._guest.say, p.SetReady(not own.ready))
        else:
            return
        sheet.button(
            "start",
            button,
            label,
            press,
            icon=icon,
            tone="primary" if gold else "plain",
            hotkey=Command.CONFIRM if gold else None,
            show_key=True,
            enabled=room.may_start if room else self._guest.connected,
        )

    def _start(self, room: Room) -> None:
        """Start lies where Host a table did, and a double-click must not deal to nobody."""
        if room.has_guests or room.is_full:
            room.start()
            return
        self._shell.director.push(_StartAlone(self._shell, room))

    def _state(self) -> tuple[str, str]:
        say, company = self._say, self._company
        people = [sitter for sitter in company.sitters if sitter.kind in PEOPLE]
        unready = [s for s in people if s.presence == "here" and not s.ready]
        if not self._guest.connected:
            return say("friends.state.lost"), say("friends.state.lost_note")
        if company.declined:
            return say("friends.state.declined"), say("friends.declined")
        if any(sitter is self._gathering.own for sitter in unready):
            return say("friends.state.own_turn"), say("friends.state.own_turn_note")
        if unready:
            phrases = self._edition.phrases
            names = phrases.all_of(shown_name(phrases, one.name, one.kind) for one in unready)
            return say("friends.state.unready", names=names), say("friends.state.unready_note")
        if not self._room:
            return say("friends.state.ready"), say("friends.state.host_starts")
        empty = sum(sitter.presence == "empty" for sitter in people)
        if any(sitter.presence == "away" for sitter in people):
            return say("friends.state.ready"), say("friends.state.away")
        if empty == len(people) - 1 > 0:
            return say("friends.state.alone"), say("friends.state.empty", n=empty)
        return say("friends.state.ready"), say("friends.state.empty", n=empty) * bool(empty)
