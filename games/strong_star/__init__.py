"""Strong Star: ten cards, up to three Stars, and the last band on stage wins."""

from typing import TYPE_CHECKING

from engine.catalogue.game import Game
from engine.catalogue.options import Option
from games.strong_star import actions, bots, content, guide, rules, shelf, words

if TYPE_CHECKING:
    from games.strong_star.deck_builder import DeckBuilder
    from games.strong_star.table import StarTable


def _table() -> "type[StarTable]":
    from games.strong_star.table import StarTable

    return StarTable


def _deck_builder() -> "type[DeckBuilder]":
    from games.strong_star.deck_builder import DeckBuilder

    return DeckBuilder


GAME = Game(
    id="strong-star",
    accent="#F56CA4",
    seats=range(2, 7),
    default_seats=2,
    minutes=15,
    content=content.Box,
    load=shelf.load,
    rules=rules.StarRules,
    actions=actions.ACTIONS,
    words=words.StarWords,
    bots={"easy": bots.EasyBot, "normal": bots.NormalBot},
    guide=guide.StarGuide,
    options=(Option("decks", (content.DEALT,), per_seat=True, listed=content.Box.deck_names),),
    table=_table,
    screens={"decks": _deck_builder},
    inspect=shelf.inspect_deck,
)
