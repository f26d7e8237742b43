"""Of several true reasons, the coach gives the one that is why."""

from games.strong_star.reasons import versus
from games.strong_star.rules.actions import END_TURN, Attack, Equip
from tests.games.strong_star.positions import ANN, FILLER, Scene, side

EQUIP = Equip("lunar_platforms", 0)


def why(worse, deck=FILLER):
    scene = Scene(side(hand=["lunar_platforms"], deck=deck), side(), rush=not deck)
    return versus(scene.rules, scene.view(), (EQUIP,), (worse,), ["Me", "You"]).key


def test_an_early_attack_is_blamed_for_ending_the_play_of_cards():
    assert why(Attack(ANN, 0, 1, ANN)) == "too_soon"


def test_ending_a_turn_is_blamed_for_its_being_the_last_only_with_no_deck_left():
    assert (why(END_TURN, deck=()), why(END_TURN)) == ("last_turn", "health")
