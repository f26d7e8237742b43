"""Space Rush: build a team of ten, spoil your rivals' teams, and strike."""

from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.game import Game
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey, numbered
from games.space_rush import content, deeds, story, words
from games.space_rush.bots import guide, levels, traits
from games.space_rush.rules import actions, questions, rules

if TYPE_CHECKING:
    from games.space_rush.bots.course import RushCourse
    from games.space_rush.table.table import RushTable


def _course() -> "type[RushCourse]":
    from games.space_rush.bots.course import RushCourse

    return RushCourse


def _table() -> "type[RushTable]":
    from games.space_rush.table.table import RushTable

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
        actions.Keep,
        actions.Discard,
        actions.Pass,
    ),
    words=words.RushWords,
    bots={"easy": levels.EasyBot, "normal": levels.NormalBot},
    guide=guide.RushGuide,
    course=_course,
    traits=traits.traits,
    trait_names=traits.NAMES,
    options=(
        Option(
            "goal",
            (questions.LAST_STANDING, questions.FIRST_STRIKE),
            printed=questions.LAST_STANDING,
        ),
        Option(
            "limit",
            (str(questions.USUAL_LIMIT), "30", "60", "none"),
            numbers=range(1, 10_000),
            printed="none",
        ),
        Option("destroyed", ("under", questions.ON_TOP), printed=questions.ON_TOP),
        Option("spy", ("needed", questions.ANY_CARD), printed=questions.ANY_CARD),
        Option("fetch", ("play", questions.MAY_KEEP), printed=questions.MAY_KEEP),
    ),
    table=_table,
    story=story.RushStory,
    deeds=deeds.RushDeeds,
    keys=(
        OwnKey("d", "discard", "rt"),
        OwnKey("k", "keep", "x"),
        OwnKey("y", "answer", "x"),
        *numbered("card", 7),
    ),
    decor=Decor(
        inks=("#14245E", "#21407F", "#3767A5", "#5A9ECD", "#72C6F2", "#CDE9F7"),
        skyline="skylines/launch-site",
        props=("brand/card-back", "rush/shuttle"),
        ornaments=("rush/space-station",),
    ),
)
