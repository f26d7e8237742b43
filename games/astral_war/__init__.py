"""Astral War: secret orders on a map of asteroids, and one planet each to lose."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.catalogue.decor import Decor
from engine.catalogue.file_kinds import FileKind
from engine.catalogue.game import Game
from engine.catalogue.options import Option
from engine.catalogue.own_key import OwnKey, numbered
from engine.text.phrases import Message
from games.astral_war import content, deeds, map_loader, story, words
from games.astral_war.bots import guide, levels, traits
from games.astral_war.maps import choice, foreign, sketch
from games.astral_war.rules import actions, rules, state

if TYPE_CHECKING:
    from games.astral_war.bots.course import AstralCourse
    from games.astral_war.bots.examiner import AstralExaminer
    from games.astral_war.table.gallery import MapGallery
    from games.astral_war.table.table import AstralTable


def _course() -> "type[AstralCourse]":
    from games.astral_war.bots.course import AstralCourse

    return AstralCourse


def _examiner() -> "type[AstralExaminer]":
    from games.astral_war.bots.examiner import AstralExaminer

    return AstralExaminer


def _table() -> "type[AstralTable]":
    from games.astral_war.table.table import AstralTable

    return AstralTable


def _show_map() -> Callable[..., None]:
    from games.astral_war.maps.opening import show

    return show


def _gallery() -> "type[MapGallery]":
    from games.astral_war.table.gallery import MapGallery

    return MapGallery


GAME = Game(
    id="astral-war",
    accent="#2DBBA8",
    seats=range(2, 3),
    default_seats=2,
    minutes=20,
    content=content.Content,
    load=map_loader.load,
    rules=rules.AstralRules,
    actions=(actions.Place, actions.Load, actions.Ready, actions.Launch),
    words=words.AstralWords,
    bots={"easy": levels.EasyBot, "normal": levels.NormalBot, "hard": levels.HardBot},
    guide=guide.AstralGuide,
    course=_course,
    examiner=_examiner,
    traits=traits.traits,
    trait_names=traits.NAMES,
    options=(
        Option(
            "map",
            (content.CLASSIC,),
            listed=choice.listed,
            composed=choice.composed,
            worded=choice.joined_title,
        ),
        Option("orders", ("open", "sealed"), printed="sealed"),
        Option("limit", ("60", "30", "100", "none"), numbers=range(1, 1000), printed="none"),
        Option("declined", ("risked", "safe"), printed="safe"),
    ),
    table=_table,
    gallery=_gallery,
    story=story.AstralStory,
    deeds=deeds.AstralDeeds,
    keys=(
        OwnKey("+", "more", "rt"),
        OwnKey("-", "less", "lt"),
        OwnKey("a", "all"),
        OwnKey("backspace", "recall"),
        *numbered("craft", 4),
    ),
    decor=Decor(
        inks=("#0A2A40", "#0E3B4C", "#14535D", "#1C7274", "#28A598", "#7CF5D6"),
        sides=("#2E72D2", "#C93A31"),
        skyline="skylines/hills",
        props=("astral/craft-human-back", "astral/craft-alien-back"),
        ornaments=("astral-war/pictures/planet-human", "astral-war/pictures/planet-alien"),
    ),
    opens=(FileKind((".tmx",), foreign.read, _show_map),),
    largest_number=state.ALL,
    has_first=False,
    made_up_names=tuple(Message(content.BODY, name) for name in sketch.NAMES),
    narrow=choice.lay_out,
)
