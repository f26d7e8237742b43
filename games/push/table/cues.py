"""How each event of Push is shown."""

from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Burst, Flash, Rising
from engine.table.table import Cue
from engine.ui import theme
from games.push.rules import events
from games.push.table.looks import Tumble
from games.push.table.moments import Moments

_TUMBLE_MS: Final = 600


class Cues(Moments):
    def of(self, event: Event) -> Cue:
        view, rules = self.view, self.words.rules
        match event:
            case events.Drew(_, card):
                moment = None if view.deck_size else self.last_card(event)
                hold = 550 if card == rules.switch else 190
                return Cue("draw", hold, (("deck", "drawn"),), moment=moment)
            case events.Placed():
                return Cue("place", 70)
            case events.Switched():
                flash = Flash(self.box("track"), theme.TEAL, 56, ms=700)
                return Cue("sweep", 450, (("drawn", "switches"),), (flash,))
            case events.Busted(seat) | events.Rolled(seat) if seat in self.at.here:
                # The player's own is told whole, by a moment, once the die has fallen.
                return Cue(None, 0, (("drawn", "discard"),))
            case events.Busted():
                sparks = Burst(self.box("column").centre, (theme.RED, theme.GOLD), 230, 20)
                moment, touches = self.rivals_bust(event), self._pickers(event.seat)
                travel = (("drawn", "discard"),)
                return Cue("boom", 1000, travel, (sparks,), touches=touches, moment=moment)
            case events.Took(seat, column, points):
                gain = Rising(self._signed(points), self.box(f"bench:{seat}").centre, delay_ms=200)
                ways = ((f"column:{column}", f"bench:{seat}"), (f"column:{column}", "discard"))
                return Cue("slide", 320, ways, (gain,) * bool(points), touches=(seat,))
            case events.Rolled(seat, face):
                faces, start = self.pieces.die_faces(face), self.box(f"seat:{seat}")
                tumble = Tumble(faces, start, self.box("die"), ms=_TUMBLE_MS, hides="die")
                return Cue("die", _TUMBLE_MS + 100, flourishes=(tumble,))
            case events.Lost():
                return self._lost(event)
            case events.Banked(seat):
                sparks = Burst(
                    self.box(f"bank:{seat}").centre, reach=70, count=10, ms=600, delay_ms=250
                )
                travel, moment = ((f"bench:{seat}", f"bank:{seat}"),), self.big_bank(event)
                return Cue("coin", 1100 if moment else 500, travel, (sparks,), moment=moment)
            case events.Cleared():
                return Cue("slide", 400, (("column", "discard"),))
            case events.TurnBegan(seat):
                return Cue("turn" if seat == view.viewer else None, 100)
        return Cue("gain", 200)

    def _lost(self, event: events.Lost) -> Cue:
        bench = f"bench:{event.seat}"
        travel, middle = ((bench, "discard"),), self.box(bench).centre
        if event.seat in self.at.here:
            return Cue(
                None, 0, travel, moment=self.die(event) if self.view.pickers else self.bust(event)
            )
        if not event.points:
            return Cue("safe", 350, (), (Rising(self.say("table.safe"), middle),))
        loss = Rising(self._signed(-event.points), middle, theme.WARNING, ms=1100)
        return Cue("loss", 550, travel, (Flash(self.box(f"seat:{event.seat}")), loss))

    def _pickers(self, busted: Seat) -> tuple[Seat, ...]:
        order = self.words.rules.collecting_order(busted, self.view.clockwise)
        return order[1 : 1 + len(self.view.columns)]

    def _signed(self, points: int) -> str:
        return self.words.phrases.signed(points)
