"""Which cards an opened pile shows, and what a click on one of them means."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.core.rules import Seat
from engine.ui.geometry import Box
from games.strong_star.rules.actions import Play, Use
from games.strong_star.rules.state import HIDDEN
from games.strong_star.table.pieces import StarLayout


class Browsing(NamedTuple):
    pile: str  # `deck`, `hand` or `discard`
    seat: Seat
    choosing_for: Play | Use | None = None  # the action that lacks only its target


class Browser(StarLayout):
    def lay_out(self, browsing: Browsing, close: Callable[[], object]) -> None:
        (pile, seat, action), rules, area = browsing, self.words.rules, self.at.area
        band = self.view.table.bands[seat]
        keys, title = list(band.discard[::-1]), "choose" if action else "discard"
        if pile == "hand" and HIDDEN not in band.hand:
            keys, title = list(band.hand), "hand"
        elif pile != "discard":
            keys = rules.unseen(self.view.table, seat)
            title = "unseen" if HIDDEN in band.hand else "deck"
        cards = []
        for key in keys:
            card = partial(self.pieces.piece, "browser", "browser", rules.cards[key])
            steps = (replace(action, owner=seat, target=key),) if action else None
            cards.append(partial(card, tap=steps, beckons=bool(steps) and key not in band.recycled))
        across = max(5, math.ceil(len(keys) / 2))
        box = Box.around(area.centre, min(area.w, across * 186), 56 + 250 * (1 + (len(keys) > 5)))
        title = self.words.about(seat, f"table.browse.{title}", deck=rules.decks[band.deck_id].name)
        self.browser(box, title, cards, close, choosing=bool(action), veiled=True)
