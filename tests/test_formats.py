"""Samples of what each released format stored. Every later release must open them whole.

The samples are never made again: a new format gets a new folder.
"""

import shutil
from pathlib import Path

import pytest

from engine.catalogue.library import Library
from engine.cli.replay import as_text
from engine.screens.match.play import continue_game
from engine.storage.save import read_save
from games import CATALOGUE
from tests.rig import Rig, host_of, truth

SAMPLES = Path(__file__).parent / "fixtures/format-1"


@pytest.fixture
def rig(home):
    shutil.copytree(SAMPLES, home)
    rig = Rig(home)
    yield rig
    assert rig.director.notices == []
    rig.close()


@pytest.mark.parametrize(
    ("game", "actions", "winners", "ending"),
    [
        ("push", 288, (0,), "deck-empty"),
        ("space-rush", 250, (1,), "last-standing"),
        ("space-dash", 152, (0,), "touch-down"),
        ("astral-war", 300, (0,), "conquest"),
        ("strong-star", 44, (0,), "knock-out"),
    ],
)
def test_a_replay_plays_to_the_same_end(game, actions, winners, ending):
    save = read_save(SAMPLES / f"replays/{game}.json", Library(CATALOGUE))
    match = save.deal()
    save.play_into(match)
    assert (len(match.log), match.outcome.winners, match.outcome.ending) == (
        actions,
        winners,
        ending,
    )
    assert as_text(save)


@pytest.mark.parametrize(
    ("game", "actions", "waiting", "window", "drafted", "queued"),
    [
        ("push", 20, (0,), False, 0, 0),
        ("space-rush", 41, (0,), True, 0, 0),
        ("space-dash", 11, (0, 1, 2), False, 0, 2),
        ("astral-war", 28, (0, 1), False, 6, 0),
        ("strong-star", 23, (0,), True, 0, 0),
    ],
)
def test_a_game_in_progress_continues(rig, home, game, actions, waiting, window, drafted, queued):
    assert continue_game(rig.shell, home / f"saves/{game}.json")
    match, host = truth(rig.scene), host_of(rig.scene)
    assert (len(match.log), match.waiting(), bool(match.window)) == (actions, waiting, window)
    assert (len(rig.scene.client.status.draft), len(host.save().queue)) == (drafted, queued)
    rig.wait(500)


def test_settings_and_statistics_are_read(rig):
    settings = rig.shell.settings
    assert (settings.volume, settings.text_size, settings.window) == (40, 115, (1600, 900))
    assert (settings.animation_speed, settings.opponent_speed) == (150, 200)
    assert (settings.reduced_motion, settings.lessons_offered) == (True, ("push",))
    assert settings.preferences == {"push": {"show_risk": "no"}}
    assert settings.setups["push"].players[0].name == "Zoë"
    assert settings.setups["push"].options["star"] == "bust"
    games = rig.shell.statistics.value.games
    assert [(played.game, played.level) for played in games] == [(g.id, "easy") for g in CATALOGUE][
        :5
    ]


def test_a_players_deck_is_offered(rig):
    edition = rig.library.open(rig.library.game("strong-star"))
    assert edition.notices == ()
    assert edition.seat(["easy", "easy"], 1, {"decks": "my-band,my-band"})
