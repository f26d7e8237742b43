"""The sound and the flourish for each event of a race. None of them holds the race up."""

from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Banner, Flash, Rising
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from games.space_dash.rules import events
from games.space_dash.table.looks import Rocket, Wake
from games.space_dash.table.moments import Moments

_LANDING_MS: Final = 160  # for the card that sets a flourish off to arrive


class Cues(Moments):
    def of(self, event: Event) -> Cue:
        view, say, box = self.view, self.say, self.box
        match event:
            case events.Lifted(seat):
                card, hand = self.board.pieces.get((f"hand:{seat}", 0)), view.hands[seat]
                if not (card and card.flight_ms and hand and hand.pad is not None):
                    return Cue(hold_ms=300)
                start = box(f"pile:{seat}:{hand.pile}").centre
                return Cue(None, 500, (), (Wake(start, card.box.centre, ms=card.flight_ms),))
            case events.Played(seat, _, pad) if seat == view.viewer:
                flash = Flash(box(f"pad:{pad}"), theme.MINT, 8, ms=380, delay_ms=_LANDING_MS)
                return Cue("coin", 150, (), (flash,))
            case events.Played():
                return Cue("place", 150)
            case events.Bounced(seat, _, pad):
                late = Rising(say("table.too_late"), box(f"pad:{pad}").at(0.5, 0.1), theme.WARNING)
                return Cue("loss", 300, (), (late,)) if seat == view.viewer else Cue("slide")
            case events.Shifted(seat) | events.Returned(seat):
                return Cue("slide" if seat == view.viewer else None, 150)
            case events.Turned(seat, card, pile):
                travel = (turning_up(seat, pile),)
                if seat == view.viewer and card in self.words.rules.cards.all_openers:
                    return Cue("turn", 150, travel, (call_to(box(f"pile:{seat}:{pile}")),))
                return Cue(None, 150, travel)
            case events.Launched(_, _, pad) if log := self.board.log_box:
                # The pad is open again at once, so the rocket lifts off over the log.
                rocket = Rocket(log, ms=1100, delay_ms=_LANDING_MS)
                flash = Flash(box(f"pad:{pad}"), theme.GOLD, 8, ms=600, delay_ms=_LANDING_MS)
                return Cue("rocket", 700, (), (rocket, flash), moment=self.launch(event))
            case events.Regrouped():
                x, y = box("centre").centre
                jam = Banner(say("table.jam"), Box.around((x, y), 260, 84), theme.RED, ms=1500)
                why = Rising(say("table.jam_why"), (x, y + 90), theme.CARD, ms=2600)
                return Cue("deal", 900, (), (jam, why))
            case events.TouchedDown(seat):
                flash = Flash(box(f"seat:{seat}"), theme.GOLD, ms=1200)
                return Cue(None, 1300, (), (flash,), moment=self.touch_down(event))
        return Cue()


def turning_up(seat: Seat, pile: int) -> tuple[str, str]:
    return f"down:{seat}:{pile}", f"pile:{seat}:{pile}"


def call_to(pile: Box) -> Flash:
    """The pulse round a card that must be played."""
    return Flash(pile.inset(-5), theme.GOLD, ms=700, delay_ms=_LANDING_MS)
