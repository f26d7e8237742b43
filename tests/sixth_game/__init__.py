"""High Card: a whole game in one folder, with no opponents of its own."""

from engine.catalogue.game import Game
from tests.sixth_game import content, rules, words


def _table():
    from tests.sixth_game.table import HighCardTable

    return HighCardTable


GAME = Game(
    id="high-card",
    accent="#2E9B57",
    seats=range(2, 5),
    default_seats=3,
    minutes=3,
    content=content.Deck,
    load=content.load,
    rules=rules.HighCardRules,
    actions=(rules.Play,),
    words=words.HighCardWords,
    table=_table,
)
