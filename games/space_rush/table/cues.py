"""How each event of Space Rush is shown."""

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Aiming, Banner, Burst, Flash, Flourish, Rising
from engine.table.board import Board
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Picture
from games.space_rush.rules import events
from games.space_rush.rules.cards import STRIKE
from games.space_rush.rules.state import View
from games.space_rush.table.looks import SKY, Dome, Missile, Swell
from games.space_rush.words import RushWords

_FIRE = (theme.RED, theme.GOLD, theme.WARNING)


class Cues:
    def __init__(self, words: RushWords, view: View, board: Board) -> None:
        self._words, self._say, self._view, self._board = words, words.say, view, board

    def of(self, event: Event) -> Cue:
        match event:
            case events.Drew(seat):
                travel = (("deck", f"hand:{seat}"), ("attack", "discard"), ("defence", "discard"))
                return Cue("draw", 130, travel)
            case events.Joined(seat, card, True):
                return Cue("slide", 380, (("discard", f"team:{seat}:{card}"),))
            case events.Joined(seat, slot) | events.Imitated(seat, slot, False):
                return Cue("place", 360, _played(seat, f"team:{seat}:{slot}"))
            case events.Imitated():
                return Cue("slide", 420)
            case events.Discarded(seat):
                return Cue("place", 300, _played(seat, "discard"))
            case events.Fetched(seat):
                travel = (("spread", "raised"), ("discard", "raised"), (f"hand:{seat}", "discard"))
                return Cue("sweep", 400 if seat == self._view.viewer else 800, travel)
            case events.Kept(seat):
                hand = f"hand:{seat}"
                travel = (("spread", hand), ("discard", hand), (hand, "discard"))
                return Cue("sweep", 400 if seat == self._view.viewer else 800, travel)
            case events.Reshuffled():
                return Cue("deal", 550, (("discard", "deck"),))
            case events.Clash():
                return self._clash(event)
            case events.TurnBegan(seat) if seat == self._view.viewer:
                return Cue("beep" if seat in self._view.threatened else "turn", 60)
            case events.LimitNeared(rounds):
                notice = self._say("table.rounds_left", n=rounds)
                return Cue(
                    "beep", 300, (), (Rising(notice, self._table.centre, theme.GOLD, ms=1600),)
                )
        return self._strike(event)

    @property
    def _table(self) -> Box:
        return Box.holding(zone.box for zone in self._board.zones)

    def _box(self, name: str) -> Box:
        return self._board.box_of(name) or self._table

    def _clash(self, event: events.Clash) -> Cue:
        seat, target = event.seat, event.attack.target
        zone = f"team:{target}:{event.attack.slot}"
        slot, mine = self._box(zone), target == self._view.viewer

        def verdict(key: str, colour: str) -> Flourish:
            return Rising(self._say(f"table.{key}"), slot.at(0.5, 0.7), colour, ms=1000)

        match event:
            case events.Attacked():
                hold = 1300 if mine else 300 if seat == self._view.viewer else 600
                source = self._box(f"hand:{seat}").centre
                trail = Aiming(source, slot.centre, theme.RED, short=58, ms=hold + 400)
                return Cue("sweep", hold, _played(seat, "attack"), (trail,))
            case events.Defended():
                flourishes = (Flash(slot, theme.MINT, 7), verdict("stopped", theme.MINT))
                return Cue("shield", 850, _played(target, "defence"), flourishes)
            case events.Stole():
                travel = ((zone, f"team:{seat}"), (zone, "raised"), ("attack", "discard"))
                return Cue(
                    "loss" if mine else "slide", 650, travel, (verdict("stolen", theme.GOLD),)
                )
        fate = "dumped" if isinstance(event, events.Dumped) else "destroyed"
        blast = (Burst(slot.centre, _FIRE, 80, 12, ms=600), verdict(fate, theme.WARNING))
        return Cue("hit", 650, ((zone, "discard"), ("attack", "discard")), blast)

    def _strike(self, event: Event) -> Cue:
        match event:
            case events.Completed(seat):
                panel = self._box(f"seat:{seat}")
                sparks = Burst(panel.centre, (SKY, theme.CARD), 190, 18)
                return Cue(
                    "gain", 500, (), (Flash(panel, SKY), sparks, *self._sign(seat, "full", SKY))
                )
            case events.Launched(seat):
                return self._launch(seat)
            case events.StrikeFell(seat, shielded):
                panel, wait = self._box(f"seat:{seat}"), 350 * shielded
                x, y = panel.at(0.5, 0.2 if shielded else 0.4)
                start = (x + (900 if x < self._table.centre[0] else -900), max(y - 380, 0))
                flourishes: tuple[Flourish, ...] = (Missile(start, (x, y), ms=600, delay_ms=wait),)
                if not shielded:
                    return Cue("rocket", 580, (), flourishes)
                dome = Swell(Dome(SKY), panel, springs=True, ms=2100)
                return Cue("rocket", 580 + wait, _played(seat, "discard"), (dome, *flourishes))
            case events.Survived(seat, shielded):
                point = self._box(f"seat:{seat}").at(0.5, 0.2 if shielded else 0.4)
                sparks = Burst(point, (SKY, theme.HIGHLIGHT, theme.GOLD), 200, 22)
                sign = self._sign(seat, "shielded" if shielded else "survived", theme.MINT)
                return Cue("shield", 1000, (), (sparks, *sign))
            case events.Eliminated(seat):
                panel, kinds = self._box(f"seat:{seat}"), self._words.rules.cards.kinds
                cloud = Swell(Picture(kinds[STRIKE].picture), panel.fit(1), ms=1500)
                blast = (Flash(panel, theme.GOLD), Burst(panel.centre, _FIRE, 300, 26, ms=1200))
                travel = ((f"team:{seat}", "discard"), (f"hand:{seat}", "discard"))
                return Cue("boom", 1400, travel, (*blast, cloud))
        return Cue(None, 0)

    def _launch(self, seat: Seat) -> Cue:
        pad, table = self._box(f"seat:{seat}").centre, self._table
        alarms = [
            Flash(self._box(f"seat:{other}"), theme.RED, ms=450, delay_ms=450 * beat)
            for other in self._view.threatened
            for beat in range(3)
        ]
        sky = (table.centre[0] + (table.centre[0] - pad[0]) * 0.6, -220)
        title = self._words.name(STRIKE)
        flourishes = (
            *alarms,
            Burst(pad, _FIRE, 150, 16),
            Missile(pad, sky, ms=1200),
            Banner(
                title, Box.around(table.at(0.5, 0.76), 720, 100), theme.RED, ms=1500, delay_ms=150
            ),
        )
        return Cue("siren", 1600, _played(seat, "discard"), flourishes)

    def _sign(self, seat: Seat, key: str, colour: str) -> tuple[Flourish]:
        box = Box.around(self._box(f"seat:{seat}").at(0.5, 0.6), 340, 58)
        return (Banner(self._say(f"table.{key}"), box, colour, ms=1100),)


def _played(seat: Seat, place: str) -> tuple[tuple[str, str], ...]:
    """A card is played from the hand, unless it has just been fetched."""
    return ("raised", place), (f"hand:{seat}", place)
