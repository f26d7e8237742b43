"""Space Dash for the coach."""

from collections.abc import Hashable

from engine.ai.review.scout import Activity, Scout
from engine.core.rules import Steps
from games.space_dash.rules.actions import Lift, Play
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import View


class DashScout(Scout):
    rules: DashRules

    def plays(self, view: View) -> dict[Hashable, Steps]:
        cards, tableau = self.rules.cards, view.tableaus[view.viewer]
        allowed, found = cards.playable(tableau, view.centre), dict[Hashable, Steps]()
        for pile, up in enumerate(tableau.up):
            if up and (pad := cards.best_pad(view, up[-1])) is not None:
                # Its depth tells a card from its twin, which may lie just beneath it.
                name = pile, len(up) + tableau.down[pile], up[-1]
                found[name] = (Lift(pile), Play(pad)) if pile in allowed else ()
        return found

    def activity(self, view: View) -> Activity:
        cards, tableau = self.rules.cards, view.tableaus[view.viewer]
        if view.hands[view.viewer]:
            return "carrying"
        if cards.playable(tableau, view.centre):
            return "looking"
        return "digging" if cards.ways_on(tableau, view.centre) else "waiting"

    def to_go(self, view: View) -> list[int]:
        return [tableau.size for tableau in view.tableaus]
