"""The table, driven by real input events."""

import pygame
import pytest

from engine.table.cards import CardBack
from engine.ui.draw import fonts
from engine.ui.widgets.dialog import Dialog
from games.strong_star.rules.actions import END_TURN, PASS, READY, Attack, Field, Play
from games.strong_star.rules.events import Encored
from games.strong_star.table.looks import RushBar, Vitals
from tests.games.strong_star.positions import ANN, BOB, Scene, side
from tests.rig import show_anew, truth


def sit_at(rig, scene, ask="always"):
    """The table of a position that was set out by hand, with the human in seat 0."""
    rig.painting = False
    table = rig.sit("strong-star", ",".join(["human"] + ["easy"] * (len(scene.bands) - 1)))
    for rules in (truth(table).rules, table.client.rules):
        rules.__dict__.update(scene.rules.__dict__)
    truth(table).state, truth(table).drafts = scene.state, {}
    table.table.preferences["ask"] = ask
    show_anew(table)
    table.arrange()
    table.animator.finish()
    return table


def piece(table, seat, card):
    return next(p for p in table.board.pieces.values() if p.kind == (seat, card))


def centre(table, zone):
    return table.board.box_of(zone).centre


def texts(table):
    return [getattr(getattr(item, "look", None), "text", None) for item in table.board.items]


@pytest.mark.parametrize(
    ("way", "seats", "decks"),
    [
        ("by_mouse", "human,easy,easy", "road_crew,big_bang,solo_act"),
        ("by_keys", "human,easy", "endless_encore,big_bang"),
    ],
)
def test_a_whole_game_is_played_through_real_input_events(rig, way, seats, decks):
    table = rig.sit("strong-star", seats, decks=decks)
    assert rig.play_to_the_end(getattr(rig, way)) > 10
    assert truth(table).outcome.winners


def test_starting_stars_are_dragged_in_reordered_and_taken_back(rig):
    table = rig.sit("strong-star", "human,easy", decks="big_bang,solo_act")

    def drag(card, zone):
        rig.wait(600)
        rig.drag(piece(table, 0, card).box.centre, centre(table, zone))
        return [star.card.id for star in table.client.status.view.own.stars]

    assert drag("pip_pulsar", "star:0:0") == ["pip_pulsar"]
    assert drag("tempo_nova", "star:0:2") == ["pip_pulsar", "tempo_nova"]
    assert drag("cinder_comet", "star:0:0") == ["cinder_comet", "pip_pulsar", "tempo_nova"]
    assert drag("pip_pulsar", "bench") == ["cinder_comet", "tempo_nova"]
    rig.key("space")
    rig.until(lambda: truth(table).state.turns)
    assert len(truth(table).state.bands[0].stars) == 2


def test_a_hint_for_the_starting_stars_survives_an_opened_pile(rig):
    table = rig.sit("strong-star", "human,easy", decks="solo_act,big_bang")
    rig.click(piece(table, 0, "madame_vermilion").box.centre)
    rig.key("h")
    rig.wait(100)
    assert table.pointer.start == table.find("ready").box
    rig.click(centre(table, "deck:0"))
    assert table.board.cover_box is not None


def test_an_attack_is_previewed_before_the_drop_and_comes_out_the_same(rig):
    scene = Scene(side(gear=["gravity_amp"]), side(gear=["vacuum_earplugs"]))
    table = sit_at(rig, scene)
    rig.carry(piece(table, 0, ANN).box.at(0.5, 0.2), centre(table, "star:1:0"))
    assert piece(table, 1, ANN).look.vitals == Vitals(20, 20, 16)
    assert table.hand.held.piece.tether.text == "4"
    assert {"Gravity Amp, solo", "Vacuum Earplugs", "Ann takes 4"} <= set(texts(table))
    rig.release(centre(table, "star:1:0"))
    assert scene.left(1) == [16]


def test_a_discard_is_chosen_from_the_opened_pile(rig):
    scene = Scene(side(hand=["da_capo"], discard=["rimshot", "dead_air"]), side())
    table = sit_at(rig, scene)
    rig.drag(piece(table, 0, "da_capo").box.centre, centre(table, "discard:0"))
    rig.wait(400)
    rig.click(piece(table, "browser", "rimshot").box.centre)
    assert scene.bands[0].recycled == ("rimshot",)
    assert table.board.cover_box is None


def test_a_click_on_a_pile_opens_it_and_escape_closes_it(rig):
    table = sit_at(rig, Scene(side(), side(hand=["da_capo"], deck=["rimshot"])))
    rig.click(centre(table, "deck:1"))
    shown = {p.label for p in table.board.pieces.values() if p.zone == "browser"}
    assert shown == {"Da Capo", "Rimshot"}
    rig.key("escape")
    assert (rig.scene, table.board.cover_box) == (table, None)


def test_running_out_is_announced_turns_ahead_and_the_rush_has_its_banner(rig):
    table = sit_at(rig, Scene(side(deck=()), side(), rush=True))
    assert {"Your next draw puts you out", "Rush in 4 draws"} <= set(texts(table))
    assert any(isinstance(getattr(item, "look", None), RushBar) for item in table.board.items)


def test_an_action_that_would_put_its_player_out_asks_first(rig):
    scene = Scene(side(hand=["double_time"], deck=()), side(), rush=True)
    table = sit_at(rig, scene)
    rig.drag(piece(table, 0, "double_time").box.centre, centre(table, "star:0:0"))
    assert isinstance(rig.scene, Dialog)
    rig.key("escape")
    assert scene.bands[0].hand == ("double_time",)


@pytest.mark.parametrize(
    ("mine", "action", "asks"),
    [
        (side("pip_pulsar", deck=()), Attack("pip_pulsar", 1, 1, ANN), True),
        (side("pip_pulsar", deck=()), Attack("pip_pulsar", 0, 1, ANN), False),
        (side(deck=()), END_TURN, True),
        (side(), END_TURN, False),
        (side(hand=["double_time"]), Play("double_time", 0, ANN), False),
    ],
)
def test_only_a_blunder_is_questioned(rig, mine, action, asks):
    scene = Scene(mine, side())
    assert bool(sit_at(rig, scene).table.warning(scene.view(), (action,))) == asks


def rivals_turn(mine, action, *, rush=False):
    scene = Scene(mine, side(ANN, BOB, hand=["grand_finale"]))
    scene.state.turn, scene.bands[1].rush = 1, rush
    return scene.do(action, wait=True)


@pytest.mark.parametrize(
    ("ask", "damage", "action", "asked"),
    [
        ("always", 0, Play("grand_finale"), True),
        ("attacked", 0, Play("grand_finale"), False),
        ("attacked", 0, Attack(ANN, 0, 0, ANN), True),
        ("survival", 0, Attack(ANN, 0, 0, ANN), False),
        ("survival", 17, Attack(ANN, 0, 0, ANN), True),
        ("survival", 16, Play("grand_finale"), True),  # the boost would make the attack fatal
    ],
)
def test_a_human_may_be_asked_less_but_never_when_the_game_hangs_on_it(
    rig, ask, damage, action, asked
):
    scene = rivals_turn(side((ANN, damage), hand=["rimshot"]), action)
    table = sit_at(rig, scene, ask)
    rig.wait(100)
    assert ((0, PASS) not in [entry[1:] for entry in truth(table).log]) == asked


@pytest.mark.parametrize(
    ("action", "asked"), [(Play("grand_finale"), False), (Attack(ANN, 0, 0, ANN), True)]
)
def test_nobody_is_asked_about_a_guard_until_there_is_an_attack(rig, action, asked):
    scene = rivals_turn(side(hand=["sudden_rest"]), action)
    assert sit_at(rig, scene).table.passes(scene.view()) != asked


def test_an_instant_that_hits_the_attacker_may_be_dropped_on_it(rig):
    scene = rivals_turn(side(hand=["feedback_squeal"]), Attack(BOB, 0, 0, ANN))
    table = sit_at(rig, scene)
    rig.drag(piece(table, 0, "feedback_squeal").box.centre, centre(table, "star:1:1"))
    assert truth(table).log[0].action == Play("feedback_squeal")


def test_the_last_window_before_a_fatal_draw_is_never_skipped(rig):
    scene = rivals_turn(side(hand=["one_more_song"], deck=(), discard=["da_capo"]), END_TURN)
    table = sit_at(rig, scene, "survival")
    rig.wait(2000)
    rig.key("space")
    assert isinstance(rig.scene, Dialog)
    assert truth(table).outcome is None


def test_a_human_with_no_instant_to_play_is_not_asked_and_one_key_passes(rig):
    stack = {"deck:0": ["feedback_squeal"]}
    table = rig.sit("strong-star", "human,easy", decks="backlash,big_bang", stacked=stack)
    rig.painting, asked = False, 0
    rig.click(piece(table, 0, "wisp_whitedwarf").box.centre)
    rig.key("space")
    while truth(table).state.round < 4 and not truth(table).outcome:
        rig.until(lambda: table.live or truth(table).outcome)
        rig.wait(50)
        if not table.live:
            continue
        if truth(table).window:
            assert len(truth(table).legal(0)) > 1
            asked += 1
        rig.key("space" if truth(table).window else "e")
        if isinstance(rig.scene, Dialog):
            rig.key("enter")
    assert asked


def test_the_close_up_of_a_star_goes_when_it_falls(rig):
    table = sit_at(rig, Scene(side(), side((ANN, 19), BOB), side()))
    victim = piece(table, 1, ANN)

    def close_ups():
        return [item for item in table.board.items if getattr(item, "look", 0) is victim.detail]

    rig.move(victim.box.centre)
    assert close_ups()
    rig.drag(piece(table, 0, ANN).box.at(0.5, 0.2), victim.box.centre)
    rig.until(lambda: table.live and table.settled)
    assert truth(table).state.bands[1].discard == (ANN,)
    assert not close_ups()


def test_a_card_that_returns_the_top_discard_may_be_dropped_on_the_pile(rig):
    scene = Scene(side(hand=["one_more_song"], discard=["rimshot"]), side())
    table = sit_at(rig, scene)
    rig.drag(piece(table, 0, "one_more_song").box.centre, centre(table, "discard:0"))
    assert scene.bands[0].recycled == ("rimshot",)


def test_no_click_passes_through_the_discard_picker(rig):
    scene = Scene(side(hand=["da_capo", "double_time"], discard=["rimshot", "dead_air"]), side())
    table = sit_at(rig, scene)
    beneath = [thing.box for thing in (*table.board.pieces.values(), *table.board.controls)]
    for point in (box.centre for box in beneath if box.y > table.room.y):
        if not table.board.cover_box:
            rig.drag(piece(table, 0, "da_capo").box.centre, centre(table, "discard:0"))
            rig.wait(600)
        offered = [p.box for p in table.board.pieces.values() if p.zone == "browser"]
        assert len(offered) == 2
        if not any(box.contains(point) for box in offered):
            rig.click(point)
            rig.wait(600)
            assert (rig.scene, table.hand.held, len(truth(table).log)) == (table, None, 0)


def test_at_six_seats_in_the_smallest_window_every_rivals_star_is_named_whole(rig, monkeypatch):
    written, draw = set(), fonts.draw

    def spy(onto, text, *rest):
        written.add(text.upper())
        draw(onto, text, *rest)

    monkeypatch.setattr(fonts, "draw", spy)
    rig.resize((1024, 640))
    stars = [card for card in Scene(side(), side()).rules.cards.values() if card.kind == "star"]
    longest = sorted(stars, key=lambda card: -len(card.name))[:15]
    rivals = [side(*(card.id for card in longest[n::5])) for n in range(5)]
    sit_at(rig, Scene(side(), *rivals))
    rig.painting = True
    for _ in range(8):  # painting is spread over frames
        rig.wait(0)
    assert {card.name.upper() for card in longest} <= written


def test_an_encore_is_called_over_the_deck_that_its_card_returns_to(rig):
    table = sit_at(rig, Scene(side(), side(), side(discard=[BOB])))
    cue = table.table.cue(Encored(2, BOB), table.client.view, table.board)
    assert cue.travel == (("discard:2", "deck:2"),)
    assert [flourish.text for flourish in cue.flourishes] == ["Encore!"]


@pytest.mark.parametrize("size", [(100, 100), (100, 140), (100, 170)])
def test_a_face_down_card_of_any_shape_has_its_rim_all_round(rig, size):
    picture = rig.window.cache.picture(CardBack(), *size)
    x, y = (card := pygame.Rect(0, 0, *size).move_to(center=picture.get_rect().center)).center
    rim = [(x, card.top + 1), (x, card.bottom - 2), (card.left + 1, y), (card.right - 2, y)]
    assert [point for point in rim if picture.get_at(point).r < 200] == []


def test_a_star_that_is_to_be_played_is_pointed_to_the_empty_slot(rig):
    stack = {"deck:0": ["baron_blackhole"]}
    table = rig.sit("strong-star", "human,easy", decks="backlash,big_bang", stacked=stack)
    rig.until(lambda: table.live and table.settled)
    for step in (Field("echo_eclipse"), READY):
        rig.by_mouse(rig.gesture_for((step,)))
        rig.wait()
    play = (Play("baron_blackhole"),)
    rig.until(lambda: table.live and table.settled and rig.gesture_for(play))
    assert table.board.box_of("star:0:1").contains(table.point(table.board, play).end.centre)
