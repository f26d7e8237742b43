"""Files of format 1 hold "You" as the lone human's name. It is read as no name at all."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from engine.catalogue.library import Library
from engine.catalogue.names import winners_line
from engine.catalogue.setup import Player
from engine.cli.replay import as_text
from engine.screens.menus.listing import describe, result
from engine.screens.menus.setup import SetupScreen
from engine.storage.save import read_save
from games import CATALOGUE
from tests.rig import Rig
from tests.support import FIVE, MISADDRESSED, edition_of, setup_of

SAMPLES = Path(__file__).parent / "fixtures/format-1"
every_game = pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)


@every_game
@pytest.mark.parametrize("folder", ["saves", "replays"])
def test_an_old_game_addresses_its_player(game, folder):
    path, library = SAMPLES / f"{folder}/{game.id}.json", Library(CATALOGUE)
    assert '"You"' in path.read_text(encoding="utf-8")
    save = read_save(path, library)
    listed = [say(library.phrases, save.heading) for say in (describe, result)]
    heading, *lines = as_text(save)
    assert re.search(r": You, \w+", heading)
    for line in (*lines, *listed):
        assert "Player 1" not in line
        assert not MISADDRESSED.search(line), line


def test_the_winners_are_named_around_the_viewer():
    phrases, names = edition_of("push").phrases, ["Player 1", "Bolt", "Wedge"]
    assert [winners_line(phrases, names, 0, won) for won in ((0,), (0, 2), (1, 2), ())] == [
        "You won",
        "You shared the win with Wedge",
        "Won by Bolt and Wedge",
        "No winner",
    ]


def test_you_is_never_stored_even_if_typed():
    setup = setup_of("push", "human,human,easy")
    typed = (Player("you", "human"), Player("Ada", "human"), Player("You", "easy"))
    settled = edition_of("push").settle(replace(setup, players=typed))
    assert [player.name for player in settled.players] == ["Player 1", "Ada", "Wedge"]
    assert setup_of("push", "human,easy").players[0].name == "Player 1"


@pytest.mark.parametrize(("name", "label"), [("You", "You"), ("Player 1", "You"), ("Ada", "Ada")])
def test_a_lone_human_is_labelled_you_unless_named(name, label):
    edition, setup = edition_of("push"), setup_of("push", "human,easy")
    words = edition.words(edition.rules(setup), (Player(name, "human"), setup.players[1]))
    assert (words.label(0), words.label(1)) == (label, "Bolt")
    assert "You" not in words.names


@every_game
def test_an_old_set_up_does_not_hand_you_on_as_a_name(home, game):
    shutil.copytree(SAMPLES, home)
    rig = Rig(home)
    names = [player.name for player in SetupScreen(rig.shell, game).setup().players]
    rig.close()
    assert "You" not in names
