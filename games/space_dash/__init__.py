"""Space Dash: everyone at once, counting rockets down from 5 to 1."""

from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.game import Game
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey
from games.space_dash import content, deeds, story, words
from games.space_dash.bots import levels, rivals, scout, traits
from games.space_dash.rules import actions, rules

if TYPE_CHECKING:
    from games.space_dash.bots.digger import DashDigger
    from games.space_dash.table.table import DashTable


def _digger() -> "type[DashDigger]":
    from games.space_dash.bots.digger import DashDigger

    return DashDigger


def _table() -> "type[DashTable]":
    from games.space_dash.table.table import DashTable

    return DashTable


# From left to right along the top of a controller, as the piles lie.
_PILE_BUTTONS = ("lt", "lb", "y", "rb", "rt")

GAME = Game(
    id="space-dash",
    accent="#FBC140",
    seats=range(3, 7),
    default_seats=4,
    minutes=2,
    content=content.Content,
    load=content.load,
    rules=rules.DashRules,
    actions=(actions.Lift, actions.Play, actions.Shift, actions.PutBack),
    words=words.DashWords,
    bots={"easy": levels.EasyRacer, "normal": levels.NormalRacer, "hard": levels.HardRacer},
    rival=rivals.rival,
    traits=traits.traits,
    trait_names=traits.NAMES,
    options=(Option("build", ("next", "any"), printed="any"),),
    table=_table,
    story=story.DashStory,
    deeds=deeds.DashDeeds,
    scout=scout.DashScout,
    keys=tuple(OwnKey(str(pile), "pile", button) for pile, button in enumerate(_PILE_BUTTONS, 1)),
    examiner=_digger,
    decor=Decor(
        inks=("#5E2434", "#9A3A2C", "#D0622A", "#EC8F24", "#FBC140", "#FFE08A"),
        skyline="skylines/clouds",
        props=("dash/back-1", "dash/rocket"),
        ornaments=("dash/rocket",),
    ),
    race=True,
    largest_number=10**9,  # a view holds times, in milliseconds
    has_first=False,
    has_secrets=False,
)
