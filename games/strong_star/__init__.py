"""Strong Star: ten cards, up to three Stars, and the last band on stage wins."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.file_kinds import FileKind
from engine.catalogue.game import Game
from engine.catalogue.luggage import Luggage
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey, numbered
from engine.content.source import DataSource
from games.strong_star import content, deeds, story, words
from games.strong_star.balance import commands
from games.strong_star.bots import guide, levels, traits
from games.strong_star.deck_builder import deck_files, loose_packs, opening
from games.strong_star.rules import actions, rules
from games.strong_star.tour import diary, plan
from games.strong_star.tour.command import TOUR_ODDS

if TYPE_CHECKING:
    from games.strong_star.bots.course import StarCourse
    from games.strong_star.deck_builder.scene import DeckBuilder
    from games.strong_star.table.table import StarTable
    from games.strong_star.tour.screen.scene import TourScreen


def _load(source: DataSource) -> content.Content:
    box = deck_files.load(source)
    plan.load_plans(source)  # no part of a game, but a fault in it is named with the others
    return box


def _course() -> "type[StarCourse]":
    from games.strong_star.bots.course import StarCourse

    return StarCourse


def _table() -> "type[StarTable]":
    from games.strong_star.table.table import StarTable

    return StarTable


def _deck_builder() -> "type[DeckBuilder]":
    from games.strong_star.deck_builder.scene import DeckBuilder

    return DeckBuilder


def _tour() -> "type[TourScreen]":
    from games.strong_star.tour.screen.scene import TourScreen

    return TourScreen


def _show_deck() -> Callable[..., None]:
    return _deck_builder().open_with


def _offer_pack() -> Callable[..., None]:
    from games.strong_star.deck_builder.installing import offer_pack

    return offer_pack


def _laid_out(whole: content.Content, deck: content.Deck) -> tuple[str, dict[str, str]]:
    cards = (whole.pool.stars, whole.pool.grooves, whole.pool.equipment)
    return deck.plan, {key: kind[key].name for kind in cards for key in deck.cards if key in kind}


GAME = Game(
    id="strong-star",
    accent="#F56CA4",
    seats=range(2, 7),
    default_seats=2,
    minutes=15,
    content=content.Content,
    load=_load,
    rules=rules.StarRules,
    actions=actions.ACTIONS,
    words=words.StarWords,
    bots={"easy": levels.EasyBot, "normal": levels.NormalBot},
    guide=guide.StarGuide,
    course=_course,
    traits=traits.traits,
    trait_names=traits.NAMES,
    options=(
        Option(
            "decks",
            (content.DEALT, content.HEADLINER),
            per_seat=True,
            listed=content.Content.deck_names,
        ),
        Option("crowds", (rules.ENCORE, "none"), printed="none", formerly="none"),
    ),
    table=_table,
    story=story.StarStory,
    deeds=deeds.StarDeeds,
    keys=(
        OwnKey("e", "end", "rt"),
        OwnKey("u", "pass_on", "rt"),
        OwnKey("a", "ask"),
        *numbered("card", 9),
    ),
    decor=Decor(
        inks=("#2E1B5E", "#472A8A", "#7B2C84", "#B22F78", "#F56CA4", "#FFC9DE"),
        skyline="skylines/stage",
        props=("brand/card-back", "star/doomed-guitar"),
        ornaments=("icons/note",),
    ),
    subcommands=(*commands.SUBCOMMANDS, TOUR_ODDS),
    beat_ms=320,
    screens={"tour": _tour, "decks": _deck_builder},
    under_way=diary.under_way,
    inspect=deck_files.inspect_deck,
    opens=(
        FileKind(opening.DECK_FILES, opening.read, _show_deck),
        FileKind(opening.DECK_FILES, loose_packs.read, _offer_pack),
        FileKind(opening.LIST_FILES, opening.read_text, _show_deck, opening.as_deck),
    ),
    luggage=Luggage(
        "decks",
        content.Deck,
        content.Content.deck,
        content.Content.with_own_decks,
        _laid_out,
    ),
)
