"""Space Dash for the coach."""

from collections.abc import Hashable

from engine.ai.review.race import Activity, Scout
from engine.core.rules import Steps
from games.space_dash.rules.actions import Lift, Play
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import View


class DashScout(Scout):
    rules: DashRules

    def plays(self, view: View) -> dict[Hashable, Steps]:
        """A card that waits behind an opener has not been missed yet, so it stays open."""
        cards, found = self.rules.cards, dict[Hashable, Steps]()
        for pile, up in enumerate(view.tableaus[view.viewer].up):
            if up and (pad := cards.best_pad(view, up[-1])) is not None:
                # The count tells a card from its twin, which may lie just beneath it.
                depth = len(up) + view.tableaus[view.viewer].down[pile]
                found[pile, depth, up[-1]] = (Lift(pile), Play(pad))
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
