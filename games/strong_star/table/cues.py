"""How each event is shown: its sound, its pause and its flourish."""

from typing import Final

from engine.core.rules import Event, Seat, WindowOpened
from engine.table.animation.flourishes import Aiming, Burst, Flash, Flourish, Flying, Rising
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from games.strong_star.rules import events
from games.strong_star.rules.actions import Attack, Equip, Play, Use
from games.strong_star.rules.cards import CardId
from games.strong_star.table.looks import PINK, Blast
from games.strong_star.table.moments import Moments

# The sound and the colour of each verb.
_VERBS: Final = {
    "damage": ("hit", theme.WARNING),
    "heal": ("gain", theme.MINT),
    "boost": ("coin", PINK),
    "guard": ("shield", theme.QUIET),
    "pierce": ("coin", PINK),
    "recycle": ("sweep", theme.MINT),
    "scrap": ("loss", theme.WARNING),
    "recharge": ("coin", theme.GOLD),
    "promote": ("gain", theme.GOLD),
    "redirect": ("sweep", theme.GOLD),
    "cancel": ("shield", theme.WARNING),
}


class Cues(Moments):
    def of(self, event: Event) -> Cue:
        say, viewer = self.say, self.view.viewer
        self.last.hear(event, self.view)
        match event:
            case events.Opened(seat):
                return Cue("sweep" if not seat else None, 700 // len(self.view.table.bands))
            case events.Dealt():
                seats = range(len(self.view.table.bands))
                return Cue("deal", 650, tuple((f"deck:{s}", f"hand:{s}") for s in seats))
            case events.TurnBegan(seat):
                return Cue("turn" if seat == viewer else None, 200)
            case events.Drew(seat):
                return Cue("draw", 380, ((f"deck:{seat}", f"hand:{seat}"),))
            case events.RushBegan(seat):
                flash = Flash(self.box(f"seat:{seat}"), PINK)
                return Cue(None, 1200, (), (flash,), moment=self.rush(event))
            case events.Declared(seat, action):
                return self._declared(seat, action)
            case events.Settled(seat) | events.Replaced(seat):
                return Cue(
                    "place",
                    280,
                    (("stack", f"discard:{seat}"), (f"gear:{seat}", f"discard:{seat}")),
                )
            case events.Hit():
                return self._hit(event)
            case events.Affected():
                return self._affected(event)
            case events.Milled(seat):
                cut = Rising(say("table.pop.mill"), self.box(f"deck:{seat}").centre, theme.WARNING)
                return Cue("loss", 700, ((f"deck:{seat}", f"discard:{seat}"),), (cut,))
            case events.Encored(seat):
                back = Rising(say("table.pop.encore"), self.box(f"deck:{seat}").centre, theme.GOLD)
                return Cue("gain", 550, ((f"discard:{seat}", f"deck:{seat}"),), (back,))
            case events.Missed():
                late = Rising(say("table.pop.missed"), self.box("stack").centre, theme.QUIET)
                return Cue("safe", 550, (), (late,))
            case events.Fell(seat):
                # The last to fall is told with the knock-out.
                travel, lives = (
                    ((f"star:{seat}", f"discard:{seat}"),),
                    self.view.table.bands[seat].stars,
                )
                return (
                    Cue(None, 1100, travel, moment=self.fall(event))
                    if lives
                    else Cue(None, 0, travel)
                )
            case events.WentOut(seat):
                gear, everyone = ((f"gear:{seat}", f"discard:{seat}"),), range(len(self.at.players))
                return Cue(None, 1200, gear, touches=everyone, moment=self.exit(event))
        return Cue(None, 0 if isinstance(event, WindowOpened) else 200)

    def _card(self, seat: Seat, card: CardId | None) -> Box:
        """Where the card lies, or else its owner's discards or whole panel."""
        for piece in self.board.pieces.values():
            if piece.kind == (seat, card):
                return piece.box
        return self.box(f"discard:{seat}" if card else f"seat:{seat}")

    def _declared(self, seat: Seat, action: Play | Equip | Use | Attack) -> Cue:
        mine, start = seat == self.view.viewer, self._card(seat, action.card)
        shown: tuple[Flourish, ...] = (Flash(start, theme.GOLD, ms=600),) * isinstance(action, Use)
        if not (mine or isinstance(action, Equip)) and action.owner is not None:
            end = self._card(action.owner, action.target)
            shown += (Aiming(start.centre, end.centre, PINK, delay_ms=150),)
        # A rival's card stays up long enough to be read.
        hold = 180 if mine else 1100 if isinstance(action, Play | Equip) else 750
        sound = "beep" if isinstance(action, Use | Attack) else "slide"
        aimed_at = () if isinstance(action, Equip) or action.owner is None else (action.owner,)
        return Cue(sound, hold, ((f"hand:{seat}", "stack"),), shown, touches=(seat, *aimed_at))

    def _hit(self, hit: events.Hit) -> Cue:
        start, end = self._card(hit.by, hit.source), self._card(hit.seat, hit.card)
        point = end.at(0.5, 0.3)
        blow = Flying(
            Blast(str(hit.n)), Box.around(start.at(0.5, 0.3), 44), Box.around(point, 84), ms=520
        )
        sparks = Burst(point, (PINK, theme.GOLD), 50 + 9 * min(hit.n, 10), 12, ms=600, delay_ms=220)
        loss = Rising(self.words.phrases.number(-hit.n), point, theme.WARNING, delay_ms=420)
        return Cue(
            "hit" if hit.n else "shield", 800, (), (sparks, blow, loss), touches=(hit.seat, hit.by)
        )

    def _affected(self, event: events.Affected) -> Cue:
        verb, seat = event.effect.do, event.seat
        sound, colour = _VERBS[verb]
        box = self.box(f"deck:{seat}") if verb == "recycle" else self._card(seat, event.card)
        shown: list[Flourish] = [
            Rising(self.words.say(f"table.pop.{verb}", n=event.n), box.at(0.5, 0.35), colour)
        ]
        if event.effect.when not in (None, "use"):
            shown.append(Flash(self._card(event.by, event.effect.source), theme.GOLD, ms=600))
        travel = {
            "recycle": (f"discard:{seat}", f"deck:{seat}"),
            "scrap": (f"gear:{seat}", f"discard:{seat}"),
            "cancel": ("stack", f"discard:{seat}"),
        }
        wide = event.effect.to in ("band", "enemy_band")
        return Cue(
            sound,
            220 if wide else 480,
            (travel[verb],) if verb in travel else (),
            tuple(shown),
            touches=(seat, event.by),
        )
