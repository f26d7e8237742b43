"""Space Rush: build a team of ten, spoil your rivals' teams, and strike."""

from typing import TYPE_CHECKING

from engine.catalogue.game import Game
from engine.catalogue.options import Option
from games.space_rush import actions, bots, content, guide, rules, words

if TYPE_CHECKING:
    from games.space_rush.table import RushTable


def _table() -> "type[RushTable]":
    from games.space_rush.table import RushTable

    return RushTable


GAME = Game(
    id="space-rush",
    accent="#72C6F2",
    seats=range(2, content.MAX_SEATS + 1),
    default_seats=4,
    minutes=20,
    content=content.Deck,
    load=content.load,
    rules=rules.RushRules,
    actions=(
        actions.Draw,
        actions.Take,
        actions.Play,
        actions.Imitate,
        actions.Attack,
        actions.Fetch,
        actions.Discard,
        actions.Pass,
    ),
    words=words.RushWords,
    bots={"easy": bots.EasyBot, "normal": bots.NormalBot},
    guide=guide.RushGuide,
    options=(
        Option("goal", (rules.LAST_STANDING, rules.FIRST_STRIKE)),
        Option("limit", (str(rules.USUAL_LIMIT), "30", "60", "none"), numbers=range(1, 10_000)),
    ),
    table=_table,
)
