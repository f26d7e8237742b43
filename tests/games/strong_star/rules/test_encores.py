"""The house rule for crowds: a card returns for each Star felled, and each rival who goes out."""

from games.strong_star.rules.events import Encored
from tests.games.strong_star.positions import ANN, BOB, Scene, side
from tests.support import edition_of, match_of


def knock_out(*others, encores=True):
    scene = Scene(side(discard=["rimshot", "da_capo"]), side((ANN, 19)), *others)
    scene.state.encores = encores
    return scene


def encores(scene):
    return [event for event in scene.events if isinstance(event, Encored)]


def test_everybody_who_is_left_returns_their_top_discard():
    scene = knock_out(side(deck=(), discard=[BOB]), side()).attack(seat=1)
    assert encores(scene) == [Encored(2, BOB), Encored(0, "da_capo"), Encored(0, "rimshot")]
    assert "da_capo" in scene.bands[0].deck
    assert not scene.end().bands[2].out


def test_a_star_that_falls_in_your_turn_earns_one_unless_it_is_yours():
    mine = side(ANN, (BOB, 19), hand=["swan_song"], discard=["rimshot"])
    scene = Scene(mine, side(BOB, (ANN, 19)), side(discard=[BOB]))
    scene.state.encores = True
    assert not encores(scene.play("swan_song", 0, BOB))
    assert encores(scene.attack(seat=1)) == [Encored(0, "swan_song")]


def test_an_empty_deck_brings_encores_too():
    scene = Scene(side(discard=[BOB]), side(deck=()), side())
    scene.state.encores = True
    assert encores(scene.end()) == [Encored(0, BOB)]


def test_a_card_still_returns_only_once():
    scene = knock_out(side())
    scene.bands[0].recycled = ("da_capo",)
    assert encores(scene.attack(seat=1)) == [Encored(0, "rimshot")]


def test_there_is_none_when_the_game_is_over_or_the_rule_is_off():
    assert not encores(knock_out().attack())
    assert not encores(knock_out(side(), encores=False).attack(seat=1))


def test_it_is_on_unless_the_rules_are_as_printed_or_the_save_is_older():
    assert match_of("strong-star", 3).state.encores
    assert not match_of("strong-star", 2).state.encores
    assert not match_of("strong-star", 3, rules="printed").state.encores
    edition = edition_of("strong-star")
    older = edition.seat(["normal"] * 3, 1, {})
    del older.options["crowds"]
    assert edition.settle_stored(older).options["crowds"] == "none"
