"""A game that brings only rules, words and a table gets everything else from the engine."""

from pathlib import Path

import pytest

from engine.host.replay import ReplayHost
from engine.screens.match.play import continue_game
from tests.rig import Rig, host_of, hosted_by, truth
from tests.sixth_game import GAME


@pytest.fixture
def rig(home):
    rig = Rig(home, games=[GAME], data=Path(__file__).parent / "data")
    yield rig
    rig.close()


def test_it_goes_from_the_lobby_through_a_hint_an_undo_and_a_save_to_its_replay(rig):
    rig.push_button(("game", "high-card"))
    rig.push_button("start")
    table = rig.scene
    rig.key("h")
    rig.wait(0)
    hinted = table.guide()
    rig.by_mouse(rig.gesture_for(hinted))
    assert [entry.action for entry in truth(table).log] == list(hinted)
    rig.key("ctrl+z")
    assert truth(table).log == []

    rig.wait()
    rig.by_mouse(rig.gesture_for(hinted))
    path = host_of(table).autosave.slot.path
    rig.director.unwind(1)
    assert continue_game(rig.shell, path)
    rig.table = rig.scene
    assert rig.play_to_the_end() == 6
    rig.push_button("replay")
    assert hosted_by(rig.scene, ReplayHost)
    assert len(rig.shell.statistics.value.of("high-card")) == 1
