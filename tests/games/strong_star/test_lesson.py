"""The lesson's sentences hold for as long as they are shown."""

from engine.catalogue.lesson import load_lesson
from engine.screens.match.lesson import lesson_table
from games.strong_star import GAME
from tests.rig import truth


def test_the_deck_has_one_card_left_while_the_lesson_says_so(rig):
    rig.painting = False
    scene = lesson_table(rig.shell, load_lesson(rig.library, GAME))
    rig.director.push(scene)
    while True:
        rig.await_lesson()
        if "one card left" in scene.client.teaching.say:
            break
        rig.follow_lesson()
    assert len(truth(scene).state.bands[0].deck) == 1
