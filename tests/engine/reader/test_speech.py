"""What a screen reader is told, and what its keys do."""

from pathlib import Path
from types import SimpleNamespace

import accesskit
import pytest

from engine.screens.match.lesson import open_lesson
from engine.screens.menus.settings import SettingsScreen
from engine.screens.reader.watch import ReaderWatch
from engine.ui.reader.adapter import DISMISSED, Adapter
from engine.ui.widgets.page import Page
from tests.engine.reader.ear import Ear
from tests.rig import Rig, truth
from tests.sixth_game import GAME


@pytest.fixture
def ear(rig):
    return Ear(rig)


def seated(ear, *table, **options):
    ear.rig.sit(*table, **options)
    ear.my_turn()
    return ear.rig.table


def make_a_move(ear):
    """The first on the list."""
    if "You hold" in ear.press("q", "right", "enter"):
        ear.press("enter")


def test_with_no_reader_no_tree_is_made_and_no_key_is_taken(rig, monkeypatch):
    rig.window.reader = ReaderWatch(rig.shell, Adapter())
    table = rig.sit("space-dash", "human,easy,easy")
    monkeypatch.setattr(Page, "tree", lambda page: pytest.fail("a tree was made"))
    rig.key("q")
    rig.wait(4000)
    assert rig.window.reader.speaking is None and rig.shell.settings.race_pace is None
    assert table.client.clock == pytest.approx(1000, abs=50)


def test_a_reader_that_has_gone_leaves_the_keys_to_the_screen(ear):
    ear.calls.append(DISMISSED)
    ear.rig.wait(50)
    assert ear.press("f2") == ""


def test_the_arrows_read_a_menu_line_by_line_and_take_the_focus_along(ear):
    assert ear.heard[0].startswith("Nova Table.")
    ear.find("Space Rush")
    assert ear.press("down") == "Build your team, wreck theirs, and strike first."
    assert ear.press("enter").startswith("Space Rush.")


def test_the_readers_own_cursor_can_press_a_button(ear):
    node = next(at for at, node in ear.mirror.nodes.items() if node.name == "Settings")
    ear.calls.append(SimpleNamespace(action=accesskit.Action.CLICK, target=node))
    ear.rig.wait(200)
    assert ear.heard[-1].startswith("Settings.")


def test_it_speaks_the_language_of_the_window(ear):
    english = ear.press("q")
    ear.rig.shell.set(language="de")
    assert "Settings" in english and "Einstellungen" in ear.press("q")


def test_a_click_hands_the_arrows_back(ear):
    ear.rig.click((3, 3))
    assert ear.press("down", "down", "f3") and "Pull up" in ear.heard[-1]
    assert not any(line.startswith("Draw one more") for line in ear.heard)


@pytest.mark.parametrize("game", ["push", "space-rush", "astral-war", "strong-star"])
def test_every_line_of_the_log_is_announced_in_its_order(ear, game):
    table = seated(ear, game, "human,human" if game == "push" else "human,easy")
    for key in ("space", "1", "s", "1", "space") * (game == "push"):  # the screen changes hands
        ear.press(key)
        ear.my_turn()
    for _ in range(4):
        make_a_move(ear) if ear.rig.scene is table else ear.press("enter")
        ear.my_turn()
    said, at = " ".join(ear.heard), 0
    assert len(table.client.log) > 2
    for line in table.client.log:
        at = said.index(line.text, at) + len(line.text)


def test_each_zone_has_its_key(ear):
    seated(ear, "push", "human,easy,easy", stacked={"deck": ["red_4", "blue_2"]})
    assert ear.press("space").startswith("You drew a red 4. Your move: Place the red 4")
    ear.press("1")
    assert ear.press("z").startswith("Column 1 has red 4: 4 points.")
    assert ear.press("w") == "You put a red 4 in column 1."
    assert ear.press("left", "left") == "You drew a red 4."
    assert [ear.press("o").split(":")[0] for _ in range(3)] == ["Bolt", "Wedge", "Bolt"]
    assert ear.press("f").count("0 points") == 3
    assert "Draw another. Key Space. Stop and collect. Key S." in ear.press("q")


def test_a_card_is_read_line_by_line(ear):
    seated(ear, "strong-star", "human,easy", decks="solo_act,backlash")
    ear.find("Madame Vermilion", "tab")
    lines = [ear.press("down") for _ in range(4)]
    assert lines[:2] == ["Star", "It has 14 Health."]
    assert ["High C" in lines[2], "Fill the Hall" in lines[3]] == [True, True]


def test_keys_are_named_as_the_player_has_bound_them(ear):
    seated(ear, "push", "human,easy")
    ear.rig.shell.set(keys={"read_scores": "f7"})
    assert "F7: the scores." in ear.press("f2")
    assert "0 points" in ear.press("f7")


def test_a_refusal_is_spoken_each_time(ear):
    seated(ear, "push", "human,easy")
    assert ear.press("s") == ear.press("s") != ""


def test_a_key_too_many_does_not_repeat_a_move_nor_a_line_of_text_make_one(ear):
    table = seated(ear, "astral-war", "human,easy")
    ear.press("z", "right", "space")
    draft = table.client.status.draft
    ear.press("f", "right")
    assert ear.press("enter").startswith("There is nothing to press")
    assert draft and table.client.status.draft == draft and table.live


def test_the_map_is_walked_by_its_lanes(ear):
    seated(ear, "astral-war", "human,easy")
    assert ear.press("z").startswith("Earth: yours, holds 4, earns 1. Lane to Pebble: nobody’s")
    assert ear.press("right", "enter").startswith("Pebble: nobody’s, price 1")
    assert ear.press("down", "down") == "1 lane from Earth. 6 lanes from Zorn."
    assert ear.press("backspace").startswith("Earth")
    assert ear.press("right", "space").startswith("Green 1, Earth to Pebble, carries 4.")
    assert ear.press("enter").startswith("Pebble: nobody’s")
    assert "Lane to Pebble: nobody’s, price 1, earns 1. Green 1, Earth to Pebble." in ear.press("z")


def test_the_walk_goes_on_when_the_cargo_panel_is_closed(ear):
    table = seated(ear, "astral-war", "human,easy")
    assert "Cargo" in ear.press("z", "right", "space", "enter", "1")
    assert ear.press("escape").startswith("Pebble: nobody’s")
    assert ear.press("right").startswith("Lane to Earth")
    assert ear.press("enter").startswith("Earth: yours") and table.live


def test_the_whole_screen_has_the_whole_map_and_the_craft_on_it(ear):
    table = seated(ear, "astral-war", "human,easy")
    heard = ear.press("z", "right", "space", "1", "f3")
    assert "Earth to Pebble: Green 1" in heard and "You: Humans, your turn." in heard
    assert all(f"{table.words.body(site)}: " in heard for site in range(17))


def test_a_risk_is_told_as_one_phrase(ear):
    seated(ear, "push", "human,easy,easy")
    assert "Next draw: 0% chance of a bust" in ear.press("f3")


def test_what_just_happened_is_told_in_the_new_language(ear):
    table = seated(ear, "push", "human,easy")
    make_a_move(ear)
    ear.my_turn()
    english = ear.press("w")
    ear.rig.shell.set(language="de")
    ear.rig.wait(300)
    assert table.client.log[-1].text not in english
    assert ear.press("w").endswith(table.client.log[-1].text)
    assert "Reihe" in ear.press("z") and "olumn" not in ear.press("q", "right", "enter", "w")


def test_a_lesson_is_taken_by_ear(ear):
    rig = ear.rig
    open_lesson(rig.shell, rig.library.game("space-dash"))
    lesson, mark = rig.scene, len(ear.heard) + 1  # after the opening, which names Enter too
    while rig.scene is lesson:
        rig.until(lambda mark=mark: "Enter" in " ".join(ear.heard[mark:]), 60_000)
        if "The arrow shows" in " ".join(ear.heard[mark:]):
            ear.press("q")
        mark = len(ear.heard)
        ear.press("enter")
    assert ear.heard[-1].startswith("That is the whole game")


def test_a_sixth_game_speaks_with_no_code_of_its_own(home):
    rig = Rig(home, games=[GAME], data=Path(__file__).parents[2] / "sixth_game" / "data")
    ear = Ear(rig)
    table = seated(ear, "high-card", "human,easy")
    hand = table.client.view.hands[0]
    assert ear.press("c") == " ".join(
        [f"Your hand has {len(hand)} cards.", *(f"{n}." for n in hand)]
    )
    while rig.scene is table:
        make_a_move(ear)
        ear.my_turn()
    assert truth(table).outcome and all(
        line.text in " ".join(ear.heard) for line in table.client.log
    )
    rig.close()


def test_a_field_is_published_with_its_text_and_caret(ear):
    ear.rig.director.push(
        ear.rig.library.game("strong-star").screens["decks"]()(
            ear.rig.shell, ear.rig.library.game("strong-star")
        )
    )
    ear.find("Search")
    ear.rig.type("zoë q")
    ear.press("left")
    field = ear.mirror.nodes[ear.mirror.focus]
    assert (ear.mirror.nodes[field.children[0]].text, field.selection) == ("zoë q", (4, 4))


def test_a_screen_that_plays_by_itself_is_silent(ear):
    ear.rig.director.push(SettingsScreen(ear.rig.shell))
    ear.rig.wait(300)
    ear.heard.clear()
    ear.rig.wait(6000)
    assert ear.heard == []


def test_for_an_old_reader_events_become_the_description_of_the_focus(ear):
    seated(ear, "push", "human,easy", stacked={"deck": ["red_4"]})
    assert ear.press("f4", "space") == ""
    assert ear.mirror.nodes[ear.mirror.focus].description.startswith("You drew a red 4.")


def test_a_race_is_slowed_and_cued_for_a_reader_and_hidden_in_a_pause(ear, monkeypatch):
    rig, rung = ear.rig, []
    monkeypatch.setattr(rig.director.sounds, "play", rung.append)
    table = rig.sit("space-dash", "human,easy,easy")
    said = ear.listen(lambda: table.client.clock > 0)
    assert "square 5 fits. Press 3." in said and "pile3" in rung
    before = table.client.clock
    rig.wait(2000)
    assert table.client.clock - before == pytest.approx(200, abs=1)
    assert ear.press("x") == "The race’s pace is now: Full."
    assert ear.press("p", "escape", "c") == "The race is paused, and its cards are hidden."
