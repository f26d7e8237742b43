"""A short story for every card of the first pool."""

from games.strong_star.rules.actions import Play
from tests.games.strong_star.positions import ANN, BOB, CAT, Scene, side


def blow(*stars, strike=0, by=None, rush=False, foe=None, **mine):
    """What the first Star's attack, or that of `by`, takes from the rival's leader."""
    scene = Scene(side(*stars, **mine), foe or side(), rush=rush)
    return scene.attack(by or scene.stars(0)[0], scene.stars(1)[0], strike).hurt(1)[0]


def holding(card, *stars, foe=None, **mine):
    return Scene(side(*stars, hand=[card], **mine), foe or side())


def attacked_holding(card, *stars):
    return Scene(side(), side(*stars, hand=[card])).attack(wait=True)


def replacing(card, *stars):
    return Scene(side(*stars, gear=[card], hand=["vacuum_earplugs"]), side()).equip(
        "vacuum_earplugs"
    )


def next_turn(*stars, **mine):
    return Scene(side(*stars, **mine), side()).end().end()


GUARDED = side(gear=["vacuum_earplugs"])


def test_tempo_nova():
    assert blow("tempo_nova") == 2
    assert blow("tempo_nova", BOB, by=BOB, provoked=True) == 3 + 3
    assert blow(BOB, "tempo_nova", provoked=True) == 3


def test_cinder_comet():
    assert blow("cinder_comet") == 2
    assert blow(BOB, "cinder_comet", by="cinder_comet", rush=True) == 2 + 3
    assert blow("cinder_comet", BOB, by=BOB, rush=True) == 3 + 1


def test_pip_pulsar():
    assert blow("pip_pulsar") == 2
    scene = Scene(side("pip_pulsar"), side()).attack("pip_pulsar", strike=1)
    assert (scene.hurt(1), len(scene.bands[0].hand)) == ([1], 1)
    assert Scene(side(), side("pip_pulsar", (ANN, 19))).attack().hurt(0) == [3]


def test_madame_vermilion():
    assert blow("madame_vermilion", BOB) == 1
    assert blow("madame_vermilion", provoked=True) == 1 + 5 + 1
    scene = Scene(side("madame_vermilion", BOB, provoked=True), side(ANN, BOB))
    assert scene.attack("madame_vermilion", strike=1).hurt(1) == [2, 1]
    assert scene.hurt(0) == [0, 0]


def test_luna_lullaby():
    assert blow("luna_lullaby") == 2
    scene = Scene(side(("luna_lullaby", 1), (BOB, 5)), side()).attack("luna_lullaby", strike=1)
    assert (scene.hurt(0), scene.hurt(1)) == ([0, 3], [1])
    assert next_turn(("luna_lullaby", 4), (BOB, 5)).hurt(0) == [3, 4]


def test_grandpa_gravity():
    assert (blow("grandpa_gravity"), blow("grandpa_gravity", provoked=True)) == (1, 6)
    assert blow(ANN, foe=side("grandpa_gravity", BOB)) == 2
    assert blow(ANN, foe=side("grandpa_gravity")) == 3


def test_sunspot_sal():
    assert blow("sunspot_sal") == 1
    scene = holding("grand_finale", "sunspot_sal", foe=side(ANN, (BOB, 1)))
    assert scene.play("grand_finale").hurt(1) == [0, 2]


def test_aria_aurora():
    assert blow("aria_aurora", provoked=True, foe=GUARDED) == 1 + 4
    assert blow("aria_aurora", BOB, by=BOB) == 3 + 1


def test_ratchet_quasar():
    assert (blow("ratchet_quasar"), blow("ratchet_quasar", provoked=True)) == (1, 3)
    assert holding("gravity_amp", "ratchet_quasar").equip("gravity_amp").hurt(1) == [1]


def test_volta_magnetar():
    assert (blow("volta_magnetar"), blow("volta_magnetar", provoked=True)) == (1, 3)
    scene = Scene(side("volta_magnetar", gear=["laser_harp"]), side())
    scene.use("laser_harp", 1, ANN).use("laser_harp", 1, ANN).attack("volta_magnetar", strike=1)
    assert scene.bands[0].gear[0].charges == 2
    assert scene.end().end().bands[0].gear[0].charges == 3


def test_tuba_boulder():
    assert (blow("tuba_boulder"), blow("tuba_boulder", provoked=True)) == (1, 5)
    scene = holding("gravity_amp", ("tuba_boulder", 3), (BOB, 2))
    assert scene.equip("gravity_amp").hurt(0) == [1, 0]


def test_echo_eclipse():
    assert (blow("echo_eclipse"), blow("echo_eclipse", provoked=True)) == (1, 5)
    for target, reprisal in (("echo_eclipse", 2), (BOB, 0)):
        assert Scene(side(), side("echo_eclipse", BOB)).attack(target=target).hurt(0) == [reprisal]


def test_baron_blackhole():
    assert blow("baron_blackhole") == 2
    for band, left in (((BOB, CAT), 3), ((BOB,), 4)):
        scene = Scene(side("baron_blackhole", *band), side()).attack("baron_blackhole", strike=1)
        assert len(scene.bands[1].deck) == left
    assert Scene(side(), side((ANN, 19), ("baron_blackhole", 5))).attack().hurt(1) == [2]


def test_wisp_whitedwarf():
    assert blow("wisp_whitedwarf", BOB, foe=GUARDED) == 4
    assert blow("wisp_whitedwarf") == 4 + 3


def test_power_chord():
    assert holding("power_chord", foe=GUARDED).play("power_chord", 1, ANN).hurt(1) == [3]


def test_meteor_mambo():
    scene = Scene(side(hand=["meteor_mambo"]), side(), side(ANN, BOB)).play("meteor_mambo", 2)
    assert (scene.hurt(1), scene.hurt(2)) == ([0], [2, 2])


def test_double_time():
    scene = holding("double_time").play("double_time", 0, ANN)
    assert (len(scene.bands[0].hand), scene.attack().hurt(1)) == (1, [5])
    assert scene.end().end().attack().hurt(1) == [5 + 3]


def test_grand_finale():
    for rush, damage in ((False, 4), (True, 5)):
        scene = Scene(side(ANN, BOB, hand=["grand_finale"]), side(), rush=rush)
        assert scene.play("grand_finale").attack(BOB).hurt(1) == [damage]


def test_spotlight_serenade():
    for band, hurt in ((((ANN, 5),), [2]), (((ANN, 5), BOB), [5, 0])):
        scene = holding("spotlight_serenade", *band).play("spotlight_serenade", 1, ANN)
        assert (scene.hurt(0), scene.hurt(1)) == (hurt, [2])


def test_da_capo():
    band = holding("da_capo", discard=["rimshot", BOB]).play("da_capo", 0, "rimshot").bands[0]
    assert ("rimshot" in band.deck, band.discard) == (True, (BOB, "da_capo"))


def test_weightless_waltz():
    assert holding("weightless_waltz", (ANN, 5), (BOB, 2)).play("weightless_waltz").hurt(0) == [
        2,
        0,
    ]


def test_early_curfew():
    band = holding("early_curfew", foe=side(deck=[BOB, CAT])).play("early_curfew", 1).bands[1]
    assert (band.deck, band.discard) == ((BOB,), (CAT,))


def test_unplugged_blues():
    scene = holding("unplugged_blues", foe=side(gear=["lunar_platforms"]))
    assert scene.play("unplugged_blues", 1, "lunar_platforms").left(1) == [20]


def test_take_the_mic():
    scene = holding("take_the_mic", ANN, BOB, CAT, gear=["diamond_pick"]).play(
        "take_the_mic", 0, CAT
    )
    assert (scene.stars(0), scene.attack(CAT).hurt(1)) == ([CAT, ANN, BOB], [3 + 2 + 1])


def test_solar_wind_up():
    scene = holding("solar_wind_up", (ANN, 2), gear=["laser_harp"]).use("laser_harp", 1, ANN)
    assert (scene.play("solar_wind_up").hurt(0), scene.bands[0].gear[0].charges) == ([1], 3)


def test_rimshot():
    assert attacked_holding("rimshot").play("rimshot", 0, ANN).hurt(0) == [2]


def test_sudden_rest():
    scene = Scene(side(gear=["meteor_sticks"]), side(hand=["sudden_rest"])).attack(wait=True)
    assert scene.play("sudden_rest", 1, ANN).hurt(1) == [4 - 3]


def test_second_wind():
    assert attacked_holding("second_wind", (ANN, 18)).play("second_wind", 1, ANN).hurt(1) == [17]


def test_stage_dive():
    scene = attacked_holding("stage_dive", ANN, BOB)
    assert scene.refusal(Play("stage_dive", 1, ANN)) == "aim.another_ally"
    assert scene.play("stage_dive", 1, BOB).hurt(1) == [0, 2]


def test_dead_air():
    scene = holding("power_chord", "sunspot_sal", foe=side(hand=["dead_air"]))
    scene.play("power_chord", 1, ANN, wait=True).play("dead_air")
    assert (scene.hurt(1), scene.bands[0].discard) == ([0], ("power_chord",))
    assert attacked_holding("dead_air").refusal(Play("dead_air")) == "answers_groove"


def test_feedback_squeal():
    assert attacked_holding("feedback_squeal").play("feedback_squeal").hurt(0) == [3]
    assert holding("feedback_squeal").refusal(Play("feedback_squeal")) == "answers_attack"


def test_one_more_song():
    band = holding("one_more_song", deck=(), discard=[BOB, CAT]).play("one_more_song").bands[0]
    assert (band.deck, band.discard) == ((CAT,), (BOB, "one_more_song"))


def test_meteor_sticks():
    assert [blow(ANN, gear=["meteor_sticks"], rush=rush) for rush in (False, True)] == [4, 5]


def test_diamond_pick():
    assert blow(ANN, gear=["diamond_pick"], foe=GUARDED) == 4


def test_gravity_amp():
    assert (blow(ANN, BOB, gear=["gravity_amp"]), blow(ANN, gear=["gravity_amp"])) == (4, 5)


def test_vacuum_earplugs():
    assert blow(ANN, foe=GUARDED) == 2


def test_urchin_jacket():
    for target, reprisal in ((ANN, 2), (BOB, 0)):
        scene = Scene(side(), side(ANN, BOB, gear=["urchin_jacket"]))
        assert scene.attack(target=target).hurt(0) == [reprisal]


def test_lunar_platforms():
    assert holding("lunar_platforms").equip("lunar_platforms").left(0) == [25]


def test_nebula_cape():
    assert next_turn((ANN, 4), (BOB, 4), gear=["nebula_cape"]).left(0) == [20, 16]


def test_flight_case():
    assert holding("flight_case", deck=[BOB]).equip("flight_case").left(0) == [23]
    assert replacing("flight_case").bands[0].recycled == ("flight_case",)


def test_laser_harp():
    scene = Scene(side(gear=["laser_harp"]), GUARDED).use("laser_harp", 1, ANN)
    assert (scene.hurt(1), scene.bands[0].gear[0].charges) == ([1], 2)


def test_stardust_tea():
    scene = Scene(side(ANN, (BOB, 5), gear=["stardust_tea"]), side()).use("stardust_tea", 0, BOB)
    assert (scene.hurt(0), scene.bands[0].gear[0].charges) == ([0, 3], 1)


def test_tape_loop():
    scene = Scene(side(gear=["tape_loop"], deck=(), discard=[BOB]), side()).use("tape_loop", 0, BOB)
    assert (scene.bands[0].deck, scene.bands[0].gear[0].usable) == ((BOB,), False)


def test_fuzz_pedal():
    scene = Scene(side(ANN, BOB, gear=[None, "fuzz_pedal"]), side())
    assert scene.use("fuzz_pedal").use("fuzz_pedal").attack(BOB).hurt(1) == [5]


def test_runaway_metronome():
    scene = Scene(side(gear=["runaway_metronome"]), side()).use("runaway_metronome")
    assert (len(scene.bands[0].hand), scene.attack().hurt(1)) == (1, [4])


def test_doomed_guitar():
    assert (blow(ANN, gear=["doomed_guitar"]), replacing("doomed_guitar").hurt(1)) == (4, [3])


def test_confetti_cannon():
    scene = Scene(side(gear=["confetti_cannon"]), side(ANN, BOB)).use("confetti_cannon", 1)
    assert (scene.hurt(1), replacing("confetti_cannon").hurt(1)) == ([1, 1], [2])


def test_fog_machine():
    assert blow(ANN, foe=side(gear=["fog_machine"])) == 2
    assert replacing("fog_machine", (ANN, 3), (BOB, 3)).hurt(0) == [1, 1]
