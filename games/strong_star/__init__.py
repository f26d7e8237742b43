"""Strong Star: ten cards, up to three Stars, and the last band on stage wins."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.file_kinds import FileKind
from engine.catalogue.game import Game
from engine.catalogue.options import Option
from games.strong_star import content, story, words
from games.strong_star.bots import guide, levels
from games.strong_star.deck_builder import deck_files, opening
from games.strong_star.rules import actions, rules

if TYPE_CHECKING:
    from games.strong_star.deck_builder.scene import DeckBuilder
    from games.strong_star.table.table import StarTable


def _table() -> "type[StarTable]":
    from games.strong_star.table.table import StarTable

    return StarTable


def _deck_builder() -> "type[DeckBuilder]":
    from games.strong_star.deck_builder.scene import DeckBuilder

    return DeckBuilder


def _show_deck() -> Callable[..., None]:
    return _deck_builder().open_with


GAME = Game(
    id="strong-star",
    accent="#F56CA4",
    seats=range(2, 7),
    default_seats=2,
    minutes=15,
    content=content.Content,
    load=deck_files.load,
    rules=rules.StarRules,
    actions=actions.ACTIONS,
    words=words.StarWords,
    bots={"easy": levels.EasyBot, "normal": levels.NormalBot},
    guide=guide.StarGuide,
    options=(Option("decks", (content.DEALT,), per_seat=True, listed=content.Content.deck_names),),
    table=_table,
    story=story.StarStory,
    decor=Decor(
        inks=("#2E1B5E", "#472A8A", "#7B2C84", "#B22F78", "#F56CA4", "#FFC9DE"),
        skyline="skylines/stage",
        props=("brand/card-back", "star/doomed-guitar"),
        ornaments=("icons/note",),
    ),
    beat_ms=320,
    screens={"decks": _deck_builder},
    inspect=deck_files.inspect_deck,
    opens=(FileKind((".yaml", ".yml"), opening.read, _show_deck),),
)
