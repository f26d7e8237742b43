"""Strong Star: ten cards, up to three Stars, and the last band on stage wins."""

from engine.catalogue.game import Game
from engine.catalogue.options import Option
from games.strong_star import actions, bots, content, rules, shelf, words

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
    options=(Option("decks", (content.DEALT,), per_seat=True, listed=content.Box.deck_names),),
)
