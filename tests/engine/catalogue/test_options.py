from dataclasses import replace

import pytest

from engine.catalogue.library import Library
from engine.catalogue.options import Option, SetupError
from engine.core.match import Match
from engine.storage.save import Save, read_save
from games import CATALOGUE
from tests.support import edition_of

OPTIONS = (
    Option("limit", ("60", "none"), numbers=range(1, 99), printed="none"),
    Option("hand", ("open", "shut"), per_seat=True, printed="shut"),
    Option("map", ("small", "large")),
)


def edition_with(*options):
    edition = edition_of("push")
    return replace(edition, game=replace(edition.game, options=options))


def settled(asked, options=OPTIONS):
    return edition_with(*options).seat(["random"] * 2, 1, asked).options


def test_the_switch_sets_every_house_rule_and_is_not_stored():
    assert settled({" Rules": "PRINTED "}) == {"limit": "none", "hand": "shut,shut", "map": "small"}
    assert settled({"rules": "default"}) == settled({})


@pytest.mark.parametrize("order", [list, reversed])
def test_another_option_overrides_the_switch_in_either_order(order):
    asked = dict(order([("rules", "printed"), ("Limit", "7")]))
    assert settled(asked) == {"limit": "7", "hand": "shut,shut", "map": "small"}


def test_a_game_with_no_house_rules_takes_the_switch():
    assert settled({"rules": "printed"}, ()) == {}


def test_a_game_keeps_an_option_of_its_own_by_the_switchs_name():
    assert settled({"rules": "long"}, [Option("rules", ("short", "long"))]) == {"rules": "long"}


@pytest.mark.parametrize(
    ("asked", "named"), [({"rules": "print"}, "printed"), ({"rule": "printed"}, "rules")]
)
def test_a_slip_is_answered_with_the_right_word(asked, named):
    with pytest.raises(SetupError, match=f"'{named}'"):
        settled(asked)


def test_a_screen_can_ask_what_differs_and_throw_the_switch():
    edition, options = edition_with(*OPTIONS), settled({"map": "large", "hand": "shut,open"})
    assert [option.key for option in edition.unlike_print(options)] == ["limit", "hand"]
    printed = edition.switched(options, 2, printed=True)
    assert edition.unlike_print(printed) == ()
    assert edition.switched(printed, 2, printed=False) == settled({"map": "large"})


def test_a_save_without_an_option_means_what_the_game_did_then(tmp_path):
    before, path = edition_with(), tmp_path / "old.json"
    setup = before.seat(["random"] * 2, 1, {})
    path.write_bytes(Save.of(before, setup, Match(before.rules(setup), 1)).encode())
    star = Option("star", ("safe", "bust"), formerly="bust")
    today = edition_with(star, *OPTIONS)
    assert read_save(path, Library([today.game])).setup.options == settled({}) | {"star": "bust"}
    assert today.settle(setup).options["star"] == "safe"
    assert today.settle_stored(today.settle(setup)).options["star"] == "safe"


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_every_game_can_be_seated_as_printed(game):
    edition = edition_of(game.id)
    setup = edition.seat(["random"] * game.default_seats, 1, {"rules": "printed"})
    assert edition.unlike_print(setup.options) == ()
