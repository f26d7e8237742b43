"""Push: draw into three columns, and stop before a card fits nowhere."""

from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.game import Game
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey, numbered
from games.push import content, deeds, story, words
from games.push.bots import guide, levels, traits
from games.push.rules import actions, rules

if TYPE_CHECKING:
    from games.push.bots.course import PushCourse
    from games.push.table.table import PushTable


def _course() -> "type[PushCourse]":
    from games.push.bots.course import PushCourse

    return PushCourse


def _table() -> "type[PushTable]":
    from games.push.table.table import PushTable

    return PushTable


GAME = Game(
    id="push",
    accent="#EE5A40",
    seats=range(2, 7),
    default_seats=4,
    minutes=15,
    content=content.Deck,
    load=content.load,
    rules=rules.PushRules,
    actions=(actions.Draw, actions.Place, actions.Stop, actions.Take, actions.Bank),
    words=words.PushWords,
    bots={"easy": levels.EasyBot, "normal": levels.NormalBot, "hard": levels.HardBot},
    guide=guide.PushGuide,
    course=_course,
    traits=traits.traits,
    trait_names=traits.NAMES,
    options=(
        Option("star", ("safe", "bust"), printed="safe"),
        Option("switches", ("persist", "reset"), printed="persist"),
    ),
    table=_table,
    story=story.PushStory,
    deeds=deeds.PushDeeds,
    keys=(OwnKey("s", "stop", "rt"), *numbered("column", 3)),
    decor=Decor(
        inks=("#5A1F45", "#8A2744", "#C93A31", "#EE5A40", "#FA9A6B", "#FFE08A"),
        skyline="skylines/mesas",
        props=("brand/card-back", "push/die"),
        ornaments=("push/suit-yellow",),
    ),
    has_secrets=False,
)
