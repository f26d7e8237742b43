"""The sound and the flourish for each event of a race. None of them holds anything up."""

from typing import Final

from engine.core.rules import Event, Seat
from engine.table.animation.flourishes import Banner, Burst, Flash, Rising
from engine.table.board import Board
from engine.table.table import Cue
from engine.ui import theme
from engine.ui.geometry import Box
from games.space_dash.rules import events
from games.space_dash.rules.state import View
from games.space_dash.table.looks import Rocket, Wake
from games.space_dash.words import DashWords

_LANDING_MS: Final = 160  # for the card that sets a flourish off to arrive


def cue_for(words: DashWords, event: Event, view: View, board: Board) -> Cue:
    say = words.say

    def box(name: str) -> Box:
        return board.box_of(name) or Box(0, 0, 0, 0)

    match event:
        case events.Lifted(seat):
            card, hand = board.pieces.get((f"hand:{seat}", 0)), view.hands[seat]
            if not (card and card.flight_ms and hand and hand.pad is not None):
                return Cue(hold_ms=300)
            wake = Wake(box(f"pile:{seat}:{hand.pile}").centre, card.box.centre, ms=card.flight_ms)
            return Cue(None, 500, (), (wake,))
        case events.Played(seat, _, pad) if seat == view.viewer:
            flash = Flash(box(f"pad:{pad}"), theme.MINT, 8, ms=380, delay_ms=_LANDING_MS)
            return Cue("coin", 150, (), (flash,))
        case events.Played():
            return Cue("place", 150)
        case events.Bounced(seat, _, pad):
            x, y = box(f"pad:{pad}").at(0.5, 0.1)
            late = Rising(say("table.too_late"), (x, y), theme.WARNING)
            return Cue("loss", 300, (), (late,)) if seat == view.viewer else Cue("slide")
        case events.Shifted(seat) | events.Returned(seat):
            return Cue("slide" if seat == view.viewer else None, 150)
        case events.Turned(seat, card, pile):
            travel = (turning_up(seat, pile),)
            if seat == view.viewer and card in words.rules.cards.all_openers:
                return Cue("turn", 150, travel, (call_to(box(f"pile:{seat}:{pile}")),))
            return Cue(None, 150, travel)
        case events.Launched(_, _, pad):
            place = box(f"pad:{pad}")
            rocket = Rocket(place, ms=1100, delay_ms=_LANDING_MS)
            sign = Box.around(place.at(0.5, 0.9), 150, 32)
            shout = Banner(say("table.launch"), sign, ms=1100, delay_ms=_LANDING_MS)
            return Cue("rocket", 700, (), (rocket, shout))
        case events.Regrouped():
            centre = box("centre").centre
            jam = Banner(say("table.jam"), Box.around(centre, 260, 84), theme.RED, ms=1500)
            why = Rising(say("table.jam_why"), (centre[0], centre[1] + 90), theme.CARD, ms=2600)
            return Cue("deal", 900, (), (jam, why))
        case events.TouchedDown(seat):
            x, y = box("centre").centre
            sign = Box.around((x, y + 84), 420, 84)
            flourishes = (
                Rocket(Box.around((x, y - 40), 124, 174), lands=True, ms=2000),
                Burst((x, y + 40), reach=300, count=24, delay_ms=700),
                Banner(say("table.touch_down"), sign, ms=2000),
                Flash(box(f"seat:{seat}"), theme.GOLD, ms=2000),
            )
            return Cue("chord", 1300, (), flourishes)
    return Cue()


def turning_up(seat: Seat, pile: int) -> tuple[str, str]:
    return f"down:{seat}:{pile}", f"pile:{seat}:{pile}"


def call_to(pile: Box) -> Flash:
    """The pulse round a card that must be played."""
    return Flash(pile.inset(-5), theme.GOLD, ms=700, delay_ms=_LANDING_MS)
