"""A short story for each card that the first pool lacked. Their amounts are tuned, and so read."""

import pytest

from games.strong_star.rules.actions import Play
from tests.games.strong_star.positions import ANN, BOB, CAT, Scene, side
from tests.games.strong_star.rules import test_cards
from tests.games.strong_star.rules.test_cards import attacked_holding, blow, holding, next_turn
from tests.support import edition_of

POOL = edition_of("strong-star").content.pool
CARDS = Scene(side(), side()).rules.cards


@pytest.fixture
def n(request):
    """The amounts on the lines of the card that the test is named after."""
    return [effect.n for effect in CARDS[request.node.name.removeprefix("test_")].effects]


def test_every_card_has_a_story():
    stories = {name.removeprefix("test_") for name in (*globals(), *vars(test_cards))}
    assert set(POOL.ids) <= stories


def test_sable_supernova():
    assert ANN in Scene(side(), side("sable_supernova", (ANN, 19))).attack().bands[1].deck
    assert ANN in Scene(side(), side(BOB, "sable_supernova", (ANN, 19))).attack().bands[1].discard


def test_hex_redshift(n):
    assert blow("hex_redshift", BOB, by=BOB) == 3 + n[0]
    assert next_turn("hex_redshift", BOB).hurt(0) == [n[1], 0]


def test_dizzy_doppler(n):
    scene = Scene(side("dizzy_doppler", hand=["weightless_waltz", "da_capo"]), side())
    scene.play("weightless_waltz").play("da_capo", 0, "weightless_waltz")
    assert scene.attack("dizzy_doppler").hurt(1) == [blow("dizzy_doppler") + 2 * n[0]]


def test_gemma_gemini(n):
    assert next_turn("gemma_gemini", BOB).hurt(1) == [n[0]]
    assert next_turn("gemma_gemini").hurt(1) == [0]
    scene = Scene(side(BOB, "gemma_gemini"), side()).attack("gemma_gemini")
    assert scene.stars(0) == ["gemma_gemini", BOB]


def test_orson_oort(n):
    scene = holding("early_curfew", ("orson_oort", 10)).play("early_curfew", 1)
    assert (scene.hurt(0), scene.hurt(1)) == ([10 - n[0]], [n[1]])
    assert holding("early_curfew", "orson_oort", BOB).play("early_curfew", 1).hurt(1) == [0]


def test_kit_kuiper(n):
    scene = holding("lunar_platforms", "kit_kuiper", BOB).equip("lunar_platforms")
    assert scene.attack("kit_kuiper").hurt(1) == [blow("kit_kuiper") + n[0]]


def test_three_part_harmony(n):
    def sung(*stars):
        scene = holding("three_part_harmony", *stars, foe=side(ANN, BOB))
        return scene.play("three_part_harmony", 1).hurt(0)[0], scene.hurt(1)

    assert sung((ANN, 10), BOB, CAT) == (10 - n[0], [n[1]] * 2)
    assert sung((ANN, 10), BOB) == (10, [0, 0])


def test_binary_duet(n):
    scene = holding("binary_duet", (ANN, 10), BOB).play("binary_duet", 1, ANN)
    assert (scene.hurt(0), scene.hurt(1)) == ([10 - n[0], 0], [n[1]])
    assert holding("binary_duet").play("binary_duet", 1, ANN).hurt(1) == [0]


def test_diss_track(n):
    assert holding("diss_track", provoked=True).play("diss_track", 1, ANN).hurt(1) == [n[0]]
    assert holding("diss_track").play("diss_track", 1, ANN).hurt(1) == [0]


def test_mosh_pit(n):
    scene = holding("mosh_pit", ANN, BOB, foe=side(ANN, BOB)).play("mosh_pit", 1)
    assert (scene.hurt(1), scene.hurt(0)) == ([n[0]] * 2, [n[1]] * 2)


def test_skip_a_track(n):
    scene = holding("skip_a_track", provoked=True).play("skip_a_track", 1, ANN)
    assert (len(scene.bands[0].deck), scene.hurt(1)) == (3, [n[1]])


def test_swan_song(n):
    scene = holding("swan_song", ANN, (BOB, 20 - n[0])).play("swan_song", 0, BOB)
    assert (scene.stars(0), scene.attack().hurt(1)) == ([ANN], [3 + n[1]])


def test_cover_version(n):
    scene = holding("cover_version", ANN, BOB, discard=["rimshot"]).play("cover_version")
    assert ("rimshot" in scene.bands[0].deck, scene.hurt(0)) == (True, [n[1]] * 2)
    alone = holding("cover_version", discard=["rimshot"]).play("cover_version")
    assert "rimshot" not in alone.bands[0].deck


def test_key_change(n):
    scene = attacked_holding("key_change", ANN, (BOB, 10)).do(Play("key_change", 1, BOB))
    assert (scene.stars(1), scene.hurt(1)) == ([BOB, ANN], [10 - n[1], 3])


def test_curtain_call(n):
    def called(rush):
        scene = Scene(side(hand=["curtain_call"]), side(ANN, BOB), rush=rush)
        return scene.play("curtain_call", 1).hurt(1)

    assert (called(True), called(False)) == ([n[0]] * 2, [0, 0])


def test_wall_of_sound(n):
    scene = Scene(side(ANN, BOB), side(ANN, BOB, hand=["wall_of_sound"]), rush=True)
    scene.attack(wait=True).play("wall_of_sound").attack(BOB, BOB)
    assert scene.hurt(1) == [max(3 - n[0], 0)] * 2


def test_mirror_ball(n):
    scene = holding("power_chord", (ANN, 10), (BOB, 10), gear=["mirror_ball"])
    assert scene.play("power_chord", 1, ANN).hurt(0) == [10 - n[0]] * 2


def test_twin_neck(n):
    assert blow(ANN, BOB, by=BOB, gear=["twin_neck"]) == 3 + n[0]
    assert blow(ANN, BOB, CAT, gear=["twin_neck"]) == 3


def test_tribute_candle(n):
    assert Scene(side(), side(BOB, (ANN, 19), gear=["tribute_candle"])).attack().hurt(0) == [n[0]]


def test_pyro_rig(n):
    scene = next_turn(ANN, BOB, gear=[None, "pyro_rig"])
    assert (scene.hurt(1), scene.hurt(0)) == ([n[0]], [0, n[1]])


def test_dance_dynamo(n):
    scene = holding("weightless_waltz", gear=["laser_harp", "dance_dynamo"])
    for _ in range(3):
        scene.use("laser_harp", 1, ANN)
    assert scene.play("weightless_waltz").bands[0].gear[0].charges == min(n[0], 3)


def test_cable_cutters(n):
    scene = Scene(side(gear=["cable_cutters"]), side(gear=["laser_harp"]))
    scene.use("cable_cutters", 1, "laser_harp")
    assert (scene.bands[1].discard, scene.hurt(0)) == (("laser_harp",), [n[1]])


def test_crash_barrier(n):
    assert blow(ANN, foe=side(ANN, BOB, CAT, gear=[None, "crash_barrier"])) == max(3 - n[0], 0)
    assert blow(ANN, foe=side(ANN, BOB, gear=["crash_barrier"])) == 3


def test_hungry_theremin(n):
    scene = Scene(side(gear=["hungry_theremin"]), side()).use("hungry_theremin", 1, ANN)
    assert (scene.hurt(1), scene.hurt(0)) == ([n[0]], [n[1]])
    assert not scene.bands[0].gear[0].usable
