"""How each event of Space Rush is shown."""

from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Aiming, Burst, Flash, Flourish, Rising
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.widgets.looks import Picture
from games.space_rush.rules import events
from games.space_rush.rules.cards import STRIKE
from games.space_rush.table.looks import SKY, Dome, Missile, Swell
from games.space_rush.table.moments import Moments

_FIRE: Final = (theme.RED, theme.GOLD, theme.WARNING)
_READ_MS: Final = 850  # for the one card of a rival's turn to be seen


class Cues(Moments):
    def of(self, event: Event) -> Cue:
        viewer = self.view.viewer
        match event:
            case events.Drew(seat):
                travel = (("deck", f"hand:{seat}"), ("attack", "discard"), ("defence", "discard"))
                return Cue("draw", 130, travel)
            case events.Joined(seat, card, True):
                return self._shown(
                    seat, f"team:{seat}:{card}", (("discard", f"team:{seat}:{card}"),)
                )
            case events.Joined(seat, slot) | events.Imitated(seat, slot, False):
                return self._shown(
                    seat, f"team:{seat}:{slot}", _played(seat, f"team:{seat}:{slot}")
                )
            case events.Imitated(seat, slot):
                return self._shown(seat, f"team:{seat}:{slot}", ())
            case events.Discarded(seat):
                return self._shown(seat, "discard", _played(seat, "discard"))
            case events.Fetched(seat) | events.Kept(seat):
                to = "raised" if isinstance(event, events.Fetched) else f"hand:{seat}"
                travel = (("spread", to), ("discard", to), (f"hand:{seat}", "discard"))
                return Cue("sweep", 400 if seat == viewer else _READ_MS, travel)
            case events.Reshuffled():
                return Cue("deal", 550, (("discard", "deck"),))
            case events.Clash():
                return self._clash(event)
            case events.TurnBegan(seat) if seat == viewer:
                return Cue("beep" if seat in self.view.threatened else "turn", 60)
            case events.LimitNeared(rounds):
                notice = self.say("table.rounds_left", n=rounds)
                return Cue(
                    "beep", 300, (), (Rising(notice, self.at.area.centre, theme.GOLD, ms=1600),)
                )
        return self._strike(event)

    def _shown(self, seat: Seat, zone: str, travel: tuple[tuple[str, str], ...]) -> Cue:
        if seat == self.view.viewer:
            return Cue("place", 300, travel)
        flash = Flash(self.box(zone), theme.GOLD, 7, ms=_READ_MS, delay_ms=200)
        return Cue("place", _READ_MS, travel, (flash,))

    def _clash(self, event: events.Clash) -> Cue:
        seat, target = event.seat, event.attack.target
        zone = f"team:{target}:{event.attack.slot}"
        slot = self.box(zone)
        if isinstance(event, events.Attacked):
            hold = 1100 if target == self.view.viewer else 300 if seat == self.view.viewer else 700
            source = self.box(f"hand:{seat}").centre
            trail = Aiming(source, slot.centre, theme.RED, short=58, ms=hold + 400)
            return Cue("sweep", hold, _played(seat, "attack"), (trail,), touches=(target,))
        moment = self.clash(event)
        if isinstance(event, events.Defended):
            flash = Flash(slot, theme.MINT, 7)
            return Cue(None, 1100, _played(target, "defence"), (flash,), moment=moment)
        if isinstance(event, events.Stole):
            travel = ((zone, f"team:{seat}"), (zone, "raised"), ("attack", "discard"))
            return Cue(None, 1100, travel, moment=moment)
        blast = Burst(slot.centre, _FIRE, 80, 12, ms=600)
        return Cue(None, 1100, ((zone, "discard"), ("attack", "discard")), (blast,), moment=moment)

    def _strike(self, event: Event) -> Cue:
        table = self.at.area
        match event:
            case events.Completed(seat):
                panel = self.box(f"seat:{seat}")
                sparks = (Flash(panel, SKY), Burst(panel.centre, (SKY, theme.CARD), 190, 18))
                moment, everyone = self.tenth_card(event), range(len(self.view.teams))
                return Cue(None, 1200, (), sparks, touches=everyone, moment=moment)
            case events.Launched(seat):
                pad = self.box(f"seat:{seat}").centre
                sky = (table.centre[0] + (table.centre[0] - pad[0]) * 0.6, -220)
                fire = (Burst(pad, _FIRE, 150, 16), Missile(pad, sky, ms=1200))
                return Cue("siren", 1600, _played(seat, "discard"), fire, moment=self.launch(event))
            case events.StrikeFell(seat, shielded):
                panel, wait = self.box(f"seat:{seat}"), 350 * shielded
                x, y = panel.at(0.5, 0.2 if shielded else 0.4)
                start = (x + (900 if x < table.centre[0] else -900), max(y - 380, 0))
                shown: tuple[Flourish, ...] = (Missile(start, (x, y), ms=600, delay_ms=wait),)
                shown = (Swell(Dome(SKY), panel, springs=True, ms=2100),) * shielded + shown
                travel = _played(seat, "discard") * shielded
                return Cue("rocket", 580 + wait, travel, shown, touches=range(len(self.view.teams)))
            case events.Survived(seat, shielded):
                point = self.box(f"seat:{seat}").at(0.5, 0.2 if shielded else 0.4)
                burst = Burst(point, (SKY, theme.HIGHLIGHT, theme.GOLD), 200, 22)
                return Cue(None, 1200, (), (burst,), moment=self.survival(event))
            case events.Eliminated(seat):
                panel, kinds = self.box(f"seat:{seat}"), self.words.rules.cards.kinds
                cloud = Swell(Picture(kinds[STRIKE].picture), panel.fit(1), ms=1500)
                blast = (Burst(panel.centre, _FIRE, 300, 26, ms=1200), cloud)
                travel = ((f"team:{seat}", "discard"), (f"hand:{seat}", "discard"))
                return Cue(None, 1400, travel, blast, moment=self.elimination(event))
        return Cue(None, 0)


def _played(seat: Seat, place: str) -> tuple[tuple[str, str], ...]:
    """A card is played from the hand, unless it has just been fetched."""
    return ("raised", place), (f"hand:{seat}", place)
