import pytest

from tests.rig import truth


@pytest.mark.parametrize("way", ["by_mouse", "by_keys"])
def test_a_whole_game_is_played_through_real_input_events(rig, way):
    table = rig.sit("push", "human,easy,easy")
    steps = []

    def make(gesture):
        steps.extend(gesture.move)
        getattr(rig, way)(gesture)

    assert rig.play_to_the_end(make) > 50
    assert truth(table).outcome.ending == "deck-empty"
    assert steps == [entry.action for entry in truth(table).log if entry.seat == 0]
