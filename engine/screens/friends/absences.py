"""Says who is missing from a table, offers a rival in their place, and hides a halted race."""

from dataclasses import dataclass
from typing import Final

from engine.catalogue.words import Prompt
from engine.core.rules import Seat
from engine.net import packets as p
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import HEADING, SeatPicture
from engine.table.board import Board
from engine.table.furniture import Countdown
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.table.speech import plate_of
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command, Shortcut
from engine.ui.input.events import Input, Pressed
from engine.ui.painter import Look, Painter
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Label, Panel

_NOTICE: Final = "absence"


@dataclass(frozen=True)
class AwayMark(Look):
    """Over the face of a player whose link is lost."""

    covered: bool

    def paint(self, p: Painter) -> None:
        colour, icon = (theme.QUIET, "gear") if self.covered else (theme.WARNING, "signal")
        p.circle(p.box.centre, p.box.w / 2, "#0C1330D0", colour, 2)
        p.sprite(f"icons/{icon}", p.box.scaled(0.5), tint=colour)
        if not self.covered:
            ends = ((0.17, 0.23), (0.23, 0.17), (0.83, 0.77), (0.77, 0.83))
            p.polygon([p.box.at(*end) for end in ends], colour, theme.BAR, 1)


class Absences(Overlay):
    def __init__(self, scene: TableScene, gathering: Gathering) -> None:
        self._scene, self._client, self._guest = scene, scene.client, gathering.guest
        self._say = scene.words.say
        self._away: list[Seat] = []
        self._covered: list[Seat] = []
        self._cut_off = self._halted = False
        self._count = 0
        self._look_around()

    @property
    def _hides_race(self) -> bool:
        """So that nobody studies the cards meanwhile."""
        return bool(self._scene.race) and (self._halted or self._cut_off)

    @property
    def plays_on(self) -> bool:
        return True

    @property
    def _marked(self) -> tuple[Seat, ...]:
        return (*self._away, *self._covered, *self._client.status.resigned)

    def buttons(self) -> list[BarButton]:
        offered = self._away and self._client.seats
        return [BarButton("fill_in", "person", self._fill_in)] if offered else []

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        status = self._client.status
        held_up = not self._scene.live and any(seat in self._away for seat in status.awaited)
        if self._cut_off or self._hides_race or (held_up and not self._client.frames):
            return Prompt(None, self._sentence(), self._say("friends.tag"))
        return usual

    def things(self) -> list[Thing]:
        marks = ((seat, self._face(seat)) for seat in self._marked)
        names = self._client.words.names
        return [
            Thing("note", self._say(f"friends.{self._word(seat)}", name=names[seat]), box)
            for seat, box in marks
            if box
        ]

    def handle(self, event: Input) -> bool:
        on_the_cards = isinstance(event, Pressed) and self._scene.room.contains(event.point)
        playing = on_the_cards or isinstance(event, Shortcut) or event is Command.INSPECT
        return self._hides_race and playing

    def update(self, ms: int) -> bool:
        away, covered, count = self._away, self._covered, self._count
        if not self._look_around():
            return False
        director, names = self._scene.director, self._client.words.names
        over = self._client.status.outcome
        if self._hides_race:
            self._scene.hand.let_go()
        if count != self._count and (self._count or not self._halted):
            director.sounds.play("beep" if self._count else "go")
        for seat in () if self._scene.race or self._cut_off else range(len(names)):
            before = "away" if seat in away else "covered" if seat in covered else "back"
            if (now := self._word(seat)) not in (before, "resigned") and not over:
                director.withdraw(_NOTICE)
                text = self._say(f"friends.{now}", name=names[seat])
                director.notify(text, 3000, good=now != "away", kind=_NOTICE)
        self._scene.arrange()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._hides_race:
            self._draw_halt(canvas, self._scene.room)
            return
        for seat in self._marked:
            if box := self._face(seat):
                canvas.put(AwayMark(seat not in self._away), box)

    def _look_around(self) -> bool:
        """Gives whether anything has changed."""
        guest, status = self._guest, self._client.status
        before = self._away, self._covered, self._cut_off, self._halted, self._count
        company = guest.company if guest.connected and not status.outcome else None
        sitters = company.sitters[: len(self._client.players)] if company else ()
        playing = [(s, one.presence) for s, one in enumerate(sitters) if s not in status.resigned]
        self._away = [seat for seat, presence in playing if presence in ("away", "empty")]
        self._covered = [seat for seat, presence in playing if presence == "covered"]
        self._cut_off = not (guest.connected or status.outcome)
        self._halted, self._count = (company.halted, company.count) if company else (False, 0)
        return before != (self._away, self._covered, self._cut_off, self._halted, self._count)

    def _word(self, seat: Seat) -> str:
        if seat in self._client.status.resigned:
            return "resigned"
        return "away" if seat in self._away else "covered" if seat in self._covered else "back"

    def _sentence(self) -> str:
        words = self._client.words
        if self._cut_off or not self._away:
            return self._say("friends.cut_off" if self._cut_off else "friends.goes_on")
        names = words.phrases.all_of(words.names[seat] for seat in self._away)
        return self._say("friends.waiting_for", names=names)

    def _face(self, seat: Seat) -> Box | None:
        plate = plate_of(self._scene.board, seat)
        return (
            Box.around((plate.x + 20, plate.centre[1] - 2), min(plate.h + 12, 48))
            if plate
            else None
        )

    def _fill_in(self) -> None:
        for seat in self._away:
            self._guest.say(p.FillIn(seat))

    def _draw_halt(self, canvas: Canvas, room: Box) -> None:
        canvas.take_off()
        canvas.put(Panel(theme.WELL, theme.BUTTON, 14), room.inset(-8, -6))
        if self._count:
            canvas.put(Countdown(self._count), Box.around(room.centre, 180))
            return
        missing = self._client.seats or [0] if self._cut_off else self._away
        faces, words = Box.around(room.centre, room.w - 80, 320).cut_top(190, 26)
        for seat, box in zip(missing, faces.columns(len(missing), 14, 190), strict=True):
            face = self._client.words.likenesses[seat]
            canvas.put(SeatPicture(face.portraits.calm, face.colour, away=True), box)
        headline, note = words.cut_top(48, 8)
        canvas.put(Label(self._say("friends.halted"), HEADING.sized(36), "centre"), headline)
        canvas.put(Label(self._sentence(), theme.BODY.sized(18), "centre", 2), note)
