"""Setting the table, as a player would."""

import itertools
import shutil
from dataclasses import replace

import pytest

from engine.catalogue.options import Option
from engine.host.lesson import LessonHost
from engine.host.play import PlayHost
from engine.screens.menus.setup import SetupScreen
from engine.ui.widgets.gallery import Errand, Exhibit, Gallery
from engine.ui.widgets.looks import Panel
from games import CATALOGUE
from tests import sixth_game
from tests.engine.screens.shelves import SIXTH_DATA, SMALL_WINDOWS
from tests.rig import Rig, host_of, hosted_by, truth


def open_setup(rig, game="push", *keys):
    rig.painting = False
    rig.push_button(("game", game))
    screen = rig.scene
    press(rig, *keys)
    return screen


def press(rig, *keys):
    for key in keys:
        rig.push_button(key)


def kinds(screen):
    return ",".join(player.kind for player in screen.setup().players)


def drag(rig, kind, chair):
    screen = rig.scene
    rig.drag(screen.find(("opponent", kind)).box.centre, screen.stage.places[chair].chair.centre)


def said(scene):
    return [thing.label for thing in scene.tree().walk()]


@pytest.mark.parametrize("game", [game.id for game in CATALOGUE])
def test_enter_is_all_that_a_newcomer_needs(rig, game):
    rig.painting = False
    rig.tab_to(("game", game))
    rig.key("enter")
    assert isinstance(rig.scene, SetupScreen)
    rig.key("enter")
    assert hosted_by(rig.scene, PlayHost)


def test_the_lesson_card_leads_to_the_lesson_and_calls_nobody_new_twice(rig):
    assert "New to it?" in said(open_setup(rig))
    press(rig, "lesson")
    assert hosted_by(rig.scene, LessonHost)
    rig.director.unwind(1)
    assert "New to it?" not in said(open_setup(rig))


def test_set_up_gives_the_game_that_was_asked_for_and_is_remembered(home):
    rig = Rig(home)
    open_setup(rig, "push", "empty", ("chair", 1), ("kind", "hard"), "done", ("star", 1))
    drag(rig, "easy", 2)
    press(rig, "first", ("item", 2), ("chair", 0), "name")
    rig.type("Zoë {who} %s")
    press(rig, "done", "seed")
    rig.type("42")
    press(rig, "start")
    setup = host_of(rig.scene).setup
    players = [(player.name, player.kind) for player in setup.players]
    assert players == [("Zoë {who} %s", "human"), ("Bolt", "hard"), ("Wedge", "easy")]
    assert (setup.seed, setup.options["star"], truth(rig.scene).waiting()) == (42, "bust", (2,))
    rig.close()

    rig = Rig(home)
    again = open_setup(rig).setup()
    assert (again.players, again.first, again.options) == (setup.players, 2, setup.options)
    rig.close()


def test_a_chair_is_changed_by_keyboard_alone(rig):
    screen = open_setup(rig)
    for key in (("chair", 2), ("kind", "human"), "first", "done", ("opponent", "hard")):
        rig.tab_to(key)
        rig.key("enter")
    assert (kinds(screen), screen.setup().first) == ("human,mira,human,lyra,hard", 2)


def test_a_click_fills_the_next_chair_and_at_a_full_table_changes_the_last(rig):
    screen = open_setup(rig, "push", ("opponent", "easy"), ("opponent", "human"))
    assert kinds(screen) == "human,mira,orion,lyra,easy,human"
    press(rig, ("opponent", "hard"), ("opponent", "hard"))
    assert kinds(screen) == "human,mira,orion,hard,hard,human"


def test_an_empty_chair_takes_a_click_or_a_drop(rig):
    screen = open_setup(rig)
    drag(rig, "hard", 5)
    rig.click(screen.stage.places[5].chair.centre)
    assert kinds(screen) == "human,mira,orion,lyra,hard,hard"
    assert screen.find("add") is None


def test_a_drag_that_ends_elsewhere_or_is_called_off_changes_nothing(rig):
    screen = open_setup(rig)
    before, tile = kinds(screen), screen.find(("opponent", "hard")).box.centre
    rig.drag(tile, screen.find("start").box.centre)
    rig.drag(tile, tile)
    rig.carry(tile, chair := screen.stage.places[1].chair.centre)
    rig.key("escape")
    rig.release(chair)
    assert (rig.scene, kinds(screen)) == (screen, before)


def test_emptying_a_chair_keeps_the_others_with_their_names_decks_and_start(rig):
    screen = open_setup(rig, "strong-star", ("opponent", "hard"), ("decks", 2), ("item", 1))
    deck = screen.setup().options["decks"].split(",")[2]
    press(rig, ("chair", 2), "first", "name")
    rig.type("Ada")
    press(rig, "done", ("chair", 1), "empty")
    setup = screen.setup()
    assert (setup.players[1].name, kinds(screen), setup.first) == ("Ada", "human,hard", 1)
    assert setup.options["decks"] == f"dealt,{deck}" != "dealt,dealt"
    assert screen.find("empty") is None


def test_in_a_race_the_one_human_changes_chairs(rig):
    screen = open_setup(rig, "space-dash")
    drag(rig, "human", 2)
    assert kinds(screen) == "orion,mira,human,lyra"
    drag(rig, "human", 4)
    press(rig, ("opponent", "human"))
    assert kinds(screen) == "orion,mira,rigel,lyra,human"
    assert "one mouse" in rig.director.notices[0]


def test_sides_are_swapped(rig):
    assert kinds(open_setup(rig, "astral-war", "swap")) == "mira,human"


def test_the_printed_switch_follows_the_house_rules_and_warns_of_long_games(rig):
    screen = open_setup(rig, "space-rush")
    usual = screen.setup().options
    assert any("long" in text for text in said(screen))
    press(rig, "printed")
    assert (
        screen.setup().options == screen.edition.seat(["easy"] * 2, 0, {"rules": "printed"}).options
    )
    assert screen.find("printed").chosen
    press(rig, ("limit", 1))
    assert not screen.find("printed").chosen
    press(rig, "printed", "printed")
    assert screen.setup().options == usual


def test_a_letter_in_the_deal_number_is_refused_with_a_reason(rig):
    screen = open_setup(rig, "push", "seed")
    rig.type("4x")
    assert screen.setup().seed == 4
    assert screen.say("field.digits") in said(screen)


@pytest.mark.parametrize(("kind", "seated"), [("random", "random"), ("hrad", "hard")])
def test_a_mod_may_list_other_opponents_and_a_faulty_list_is_left_out(home, kind, seated):
    (home / "mods/table").mkdir(parents=True)
    listed = f'format: 1\nopponents: [{{kind: {kind}, portrait: seats/2, colour: "#123456"}}]'
    (home / "mods/table/opponents.yaml").write_text(listed)
    rig = Rig(home)
    assert kinds(open_setup(rig, "push", ("opponent", seated))).endswith(seated)
    assert any("did you mean 'hard'" in str(f) for f in rig.library.notices) == (kind != seated)
    rig.close()


class Shades(Gallery):
    option = "shade"

    def tiles(self):
        darken = Errand(
            "darken", "Darken", "icons/undo", lambda: self.chooser.choose("shade", "99")
        )
        return [
            *(Exhibit(str(n), f"Shade {n}", Panel(), "A plain one", 5) for n in range(11)),
            Exhibit("99", "Black", Panel(), errands=(darken,)),
            Errand("reread", "Look again", "icons/undo", self.chooser.reread, "For new shades"),
        ]


def test_a_gallery_chooses_its_option_page_by_page(home, tmp_path):
    words = (SIXTH_DATA / "high-card/words.yaml").read_text(encoding="utf-8")
    data = shutil.copytree(SIXTH_DATA, tmp_path / "data")
    words += "\ngallery: {tab: Shades, hint: Pick one.}\n"
    (data / "high-card/words.yaml").write_text(words, encoding="utf-8")
    shade = Option("shade", ("0",), numbers=range(100))
    game = replace(sixth_game.GAME, options=(shade,), gallery=lambda: Shades)
    rig = Rig(home, games=[game], data=data)
    screen = open_setup(rig, game.id, ("exhibit", "2"))
    assert screen.setup().options == {"shade": "2"}
    press(rig, ("page", 1), ("page", 1), ("page", 1), ("errand", "darken"), ("errand", "reread"))
    assert screen.setup().options == {"shade": "99"}
    press(rig, ("tab", "opponents"), ("opponent", "hard"))
    assert kinds(screen).endswith("hard")
    rig.close()


@pytest.mark.parametrize(("size", "text_size"), SMALL_WINDOWS)
def test_no_text_is_cut_and_no_control_covers_another_at_a_full_table(home, size, text_size):
    rig = Rig(home, size, (*CATALOGUE, sixth_game.GAME), SIXTH_DATA)
    rig.shell.set(text_size=text_size, reduced_motion=True)
    for game in rig.library.games:
        screen = open_setup(rig, game.id)
        for _ in range(game.seats[-1] - game.default_seats):
            press(rig, ("opponent", "easy" if game.race else "human"))
        controls = [control for control in screen.sheet.controls if "empty" not in str(control.key)]
        pairs = itertools.combinations(controls, 2)
        assert [(a.key, b.key) for a, b in pairs if a.box.overlap(b.box) > 1] == []
        rig.painting = True
        press(rig, ("chair", 1))
        assert rig.window.cache.cut_texts == set()
        rig.director.unwind(1)
    rig.close()


def test_a_limits_numbers_are_offered_in_rising_order(rig):
    screen = open_setup(rig, "space-rush")
    labels = [screen.find(("limit", index)).label for index in range(4)]
    assert labels == ["30 rounds", "60 rounds", "200 rounds", "None"]
    assert screen.setup().options["limit"] == "200"
