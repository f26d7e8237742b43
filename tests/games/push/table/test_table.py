import pytest

from tests.rig import truth


@pytest.mark.parametrize("way", ["by_mouse", "by_keys"])
def test_a_whole_game_is_played_through_real_input_events(rig, way):
    table = rig.sit("push", "human,easy,easy")
    moves = rig.play_to_the_end(getattr(rig, way))
    assert truth(table).outcome.ending == "deck-empty"
    assert moves == sum(entry.seat == 0 for entry in truth(table).log) > 50
