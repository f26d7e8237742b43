"""Samples of what each released format stored. Every later release must open them whole.

A released format's samples are never made again: `.tools/make_samples.py` fills a new folder.
"""

import json
import shutil
from pathlib import Path

import pytest

from engine.career.puzzles.mistakes import Mistakes
from engine.career.puzzles.position import set_up
from engine.catalogue.library import Library
from engine.cli.replay import as_text
from engine.content.records import to_plain
from engine.screens.match.play import continue_game
from engine.storage.documents import FORMAT
from engine.storage.save import parse_save, read_save
from engine.storage.shared import KINDS, parse_record
from games import CATALOGUE
from tests.rig import Rig, host_of, truth

SAMPLES = Path(__file__).parent / "fixtures/format-1"
FORMAT_2 = SAMPLES.with_name("format-2")
EXPECTED = json.loads((FORMAT_2 / "expected.json").read_text())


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


def test_format_1_is_migrated_and_written_back_as_the_current_format(rig, home):
    before = json.loads((home / "settings.json").read_text())
    rig.shell.set(volume=45)
    assert rig.shell.store.unsaved() == []
    after = json.loads((home / "settings.json").read_text())
    assert holds(after, before | {"format": FORMAT, "volume": 45})


@pytest.mark.parametrize(("seed", "typed"), [(999_999, False), (1_000_000, True)])
def test_a_seed_that_format_1_could_not_have_drawn_was_typed(seed, typed):
    document = json.loads((SAMPLES / "saves/push.json").read_text())
    document["heading"]["setup"]["seed"] = seed
    save, _ = parse_save(json.dumps(document).encode(), Path("save"), Library(CATALOGUE))
    assert save.setup.seed_typed is typed


def holds(found, stored):
    """All that was stored is there; a later release may have added fields."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


def test_the_current_format_has_a_sample_of_every_kind():
    samples = SAMPLES.with_name(f"format-{FORMAT}").rglob("*.json")
    kinds = {json.loads(path.read_text()).get("novatable") for path in samples}
    ours = {name for kind, name in KINDS.items() if not kind.__module__.startswith("tests")}
    assert kinds >= (ours - {"totals"}) | {"save"}  # totals are only a cache


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_of_format_2_opens_whole(name):
    path = FORMAT_2 / name
    stated = json.loads(path.read_text())["novatable"]
    if stated == "save":
        save = read_save(path, Library(CATALOGUE))
        match = save.deal()
        save.play_into(match)
        outcome = match.outcome and [match.outcome.winners, match.outcome.ending]
        found = {"actions": len(match.log), "waiting": match.waiting(), "outcome": outcome}
        assert save.setup.seed_typed
    else:
        kind = next(kind for kind, known in KINDS.items() if known == stated)
        found, losses = parse_record(kind, path.read_bytes(), path)
        assert losses == []
    assert holds(to_plain(found), EXPECTED[name])


def test_a_stored_mistake_is_still_a_puzzle():
    path, library = FORMAT_2 / "profiles/3fa2c19e/mistakes.json", Library(CATALOGUE)
    kept = parse_record(Mistakes, path.read_bytes(), path)[0].of("push")
    position = set_up(library.open(library.game("push")), kept, kept.puzzles[0])
    assert [answer.right for answer in position.answers] == [True, False]


def test_a_folder_of_format_2_opens_in_the_window(home):
    shutil.copytree(FORMAT_2, home)
    rig = Rig(home)
    assert len(rig.shell.saved_games.in_progress()) == len(rig.shell.saved_games.replays()) == 5
    assert rig.shell.statistics.wait_for_summaries()["push", ""].played == 2
    assert "my_band" in rig.library.open(rig.library.game("strong-star")).content.own_decks
    assert rig.director.notices == []
    rig.close()
