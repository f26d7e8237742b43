"""The order of notices, and the questions before the window closes."""

import pygame

from engine.ui.notices import NOTICE_MS
from engine.ui.scenes import Scene
from engine.ui.widgets.dialog import Answer, Dialog


def test_an_urgent_notice_goes_first_and_the_others_keep_their_time(rig):
    rig.director.notify("One")
    rig.director.notify("Two")
    rig.director.notify("Fire", urgent=True)
    rig.director.notify("Flood", urgent=True)
    assert rig.director.notices == ["Fire", "Flood", "One", "Two"]
    rig.wait(3 * NOTICE_MS - 100)
    assert rig.director.notices == ["One", "Two"]


def test_many_of_one_kind_become_one(rig):
    for number in (*range(20), 3):
        rig.director.notify(f"Deck {number}", kind="deck")
        rig.director.notify(f"Map {number}", kind="map", gather=lambda all: f"{len(all)} maps")
    assert rig.director.notices == ["Deck 0 (and 19 more like it)", "20 maps"]
    rig.director.withdraw("deck")
    assert rig.director.notices == ["20 maps"]


def asking(director, title):
    answers = lambda go_on: [Answer("Stay"), Answer("Go", go_on)]  # noqa: E731
    return lambda go_on: director.push(Dialog(director, title, [], answers(go_on)))


def close(rig):
    """SDL sends both."""
    rig.post(pygame.WINDOWCLOSE)
    rig.post(pygame.QUIT)


def test_with_nothing_to_ask_the_window_closes_at_once(rig):
    rig.sit("push", "human,easy")
    close(rig)
    assert rig.director.finished


def test_scenes_and_then_guards_are_asked_once_each_and_any_may_keep_the_window_open(rig):
    director, draft = rig.director, Scene(rig.director)
    draft.before_leaving = asking(director, "Draft")
    director.push(draft)
    director.push(Scene(director))
    director.closing_guards.append(asking(director, "Disk"))
    for keys, finished in (["escape"], False), (["enter", "escape"], False), (["enter"] * 2, True):
        close(rig)
        for key, title in zip(keys, ("Draft", "Disk"), strict=False):
            assert (rig.scene.title, len(director.stack)) == (title, 4)
            rig.key(key)
        assert (director.finished, len(director.stack)) == (finished, 3)
