from types import SimpleNamespace

import pygame
import pytest

from engine.core.driver import Driver
from engine.core.rules import ALL_OPEN
from engine.screens.match.count_in import CountIn
from engine.screens.match.pause import PauseMenu
from engine.screens.match.results import Ending
from games.space_dash.rules.actions import CENTRE, Lift, Play
from games.space_dash.rules.state import EMPTY
from games.space_dash.table.looks import CardFace
from tests.games.space_dash.positions import STUCK, card, cards, play, race
from tests.rig import host_of, show_anew, truth

MINE = ["t1 / c4", "s1 / q3", "t2", "s3 / c1", "q1"]


def seated(rig, *seats, centre="c5"):
    """The human at a table whose rivals move only when the test moves them."""
    table = rig.sit("space-dash", "human,easy,easy")
    truth(table).state, truth(table).clock = race(*seats, centre=centre).state, 0
    truth(table).changes += 1
    host_of(table).opponents.driver = Driver(truth(table), {})
    rig.painting = False
    rig.wait(1000)
    return table


def top(table, pile):
    return next(p for p in table.board.pieces.values() if p.movable and p.data == pile).box.centre


def zone(table, name):
    return table.board.box_of(name).centre


def played(table):
    return truth(table).state.scores[0].played


def glowing(table):
    return {zone.name for zone, no in table.hand.verdicts.items() if no is None and zone.glows}


def race_with(rig, make, seats):
    """Follows the hints at about a move a second. Gives the finished table."""
    table, rig.painting = rig.sit("space-dash", seats, seed=4), False
    rig.until(lambda: truth(table).clock >= 0)
    while not truth(table).outcome:
        if steps := table.table.hint(table.client.view):
            before = len(truth(table).log)
            make(table, *steps)
            assert [entry.action for entry in truth(table).log[before:]] == list(steps)
        rig.wait(1000)
    rig.until(lambda: table.overlay(Ending).announced)
    return table


def test_a_whole_race_is_won_by_dragging(rig):
    def drag(table, lift, landing):
        name = f"pad:{landing.pad}" if isinstance(landing, Play) else f"pile:0:{landing.pile}"
        rig.drag(top(table, lift.pile), zone(table, name))

    table = race_with(rig, drag, "human,normal,easy,normal,easy,easy")
    assert truth(table).outcome.winners == (0,)
    assert all(score.played for score in truth(table).state.scores)


def test_a_whole_race_is_won_by_the_number_keys(rig):
    def press(table, lift, landing):
        if isinstance(landing, Play):
            rig.key(str(lift.pile + 1))
        else:
            rig.key(f"shift+{lift.pile + 1}")
            rig.key(str(landing.pile + 1))

    assert truth(race_with(rig, press, "human,normal,normal")).outcome.winners == (0,)


def test_a_click_plays_in_its_own_frame_and_the_next_card_can_be_clicked_at_once(rig):
    table = seated(rig, ["c2 c3 / c4", "q1"])
    point = top(table, 0)
    for _ in range(3):
        rig.click(point)
    assert played(table) == cards("c4 c3 c2")


def test_a_click_during_which_the_mouse_slips_still_plays(rig):
    table = seated(rig, MINE)
    x, y = top(table, 0)
    rig.drag((x, y), (x + 15, y - 15))
    assert played(table) == cards("c4")


def test_a_card_that_is_held_and_then_dropped_at_home_is_put_back(rig):
    table = seated(rig, MINE)
    x, y = top(table, 0)
    rig.carry((x, y), (x + 15, y - 15))
    rig.wait(500)
    rig.release((x + 15, y - 15))
    assert (played(table), truth(table).state.hands[0], table.said) == ((), None, None)


def test_a_right_click_picks_up_and_a_click_puts_down(rig):
    table = seated(rig, MINE)
    rig.click(top(table, 0), button=3)
    assert glowing(table) == {"pad:0", "pile:0:1"}
    rig.click(top(table, 1))
    assert truth(table).state.tableaus[0].up[1] == cards("q3 c4")


def test_a_wrong_drop_says_why_and_costs_nothing(rig):
    table = seated(rig, MINE)
    rig.drag(top(table, 1), zone(table, "pad:0"))
    assert table.said[0] == "This pile needs a circle 4"
    rig.key("1")
    assert played(table) == cards("c4")


def test_a_click_on_a_card_that_fits_nowhere_costs_a_short_delay(rig):
    table = seated(rig, MINE)
    rig.click(top(table, 1))
    assert table.said[0] == "There is no square 4 in the centre"
    rig.wait(700)
    rig.click(top(table, 0))
    rig.drag(top(table, 0), zone(table, "pad:0"))
    assert not played(table)
    rig.wait(100)
    rig.click(top(table, 0))
    assert played(table) == cards("c4")


def test_mashing_the_keys_does_not_pay(rig):
    table = seated(rig, MINE)
    for key in "23451" * 6:
        rig.key(key)
        rig.wait(150)
    assert not played(table)


def test_misclicks_in_a_row_cost_ever_more_until_a_move_is_made(rig):
    table = seated(rig, MINE)
    for held in (800, 1600, 2400, 2400):
        rig.key("2")
        rig.wait(held - 100)
        assert table.client.held
        rig.wait(200)
        assert not table.client.held
    rig.key("1")
    rig.wait(1000)
    rig.key("2")
    assert table.client.held
    rig.wait(900)
    assert not table.client.held


def test_a_click_just_after_a_rival_has_landed_costs_nothing(rig):
    table = seated(rig, ["q1 / c4", "q1 / s4"], ["c4", "q2 / t1"], centre="c5 s5")
    play(truth(table), 1, 0, 0)
    rig.wait(200)
    rig.key("1")
    assert table.said[0] == "A rival got there first"
    rig.key("2")
    assert played(table) == cards("s4")


@pytest.mark.parametrize(("centre", "lands"), [("c5", ()), ("c5 c5", cards("c4"))])
def test_a_pile_lost_in_mid_drag_stops_glowing_but_forgives_the_drop(rig, centre, lands):
    table = seated(rig, MINE, ["c4", "q2 / t1"], centre=centre)
    rig.carry(top(table, 0), zone(table, "pad:0"))
    play(truth(table), 1, 0, 0)
    rig.wait(50)
    assert table.hand.held and "pad:0" not in glowing(table)
    rig.release(zone(table, "pad:0"))
    assert (played(table), table.said, truth(table).state.hands[0]) == (lands, None, None)


def test_a_rivals_card_travels_while_the_player_drags(rig):
    table = seated(rig, MINE, ["c4", "q2 / t1"])
    rig.carry(top(table, 1), zone(table, "centre"))
    truth(table).submit(1, (Lift(0, CENTRE),))
    heights = []
    for _ in range(4):
        rig.wait(200)
        heights.append(table.animator.sprites[table.board.pieces["hand:1", 0]].box.y)
    assert heights == sorted(set(heights))
    assert table.hand.held.carried


def test_no_pad_moves_during_a_race(rig):
    table, rig.painting = rig.sit("space-dash", "human,hard,hard,hard,hard,hard"), False
    places = set()
    for _ in range(20):
        rig.wait(1000)
        places |= {(z.name, z.box) for z in table.board.zones if z.name.startswith("pad:")}
    assert len(places) == 24
    assert sum(score.launches for score in truth(table).state.scores) > 3


def test_a_five_calls_attention_to_itself_and_the_others_say_so(rig):
    table = seated(rig, ["q1 / s5", "c4"])
    assert [p.kind for p in table.board.pieces.values() if p.beckons] == [(0, card("s5"))]
    rig.key("2")
    assert table.said[0] == "Play your 5 first"
    rig.key("1")
    assert played(table) == cards("s5")


def test_a_jam_is_explained_and_takes_the_card_from_the_hand(rig):
    table = seated(rig, STUCK, ["t1 / s4", *STUCK[:4]], STUCK, centre="s5")
    rig.carry(top(table, 0), zone(table, "centre"))
    play(truth(table), 1, 0, 0)
    rig.wait(100)
    assert truth(table).state.jams and table.hand.held is None
    assert "shuffled" in table.words.prompt(table.client.view).text
    assert table.client.log[-1].text.startswith("A jam!")


def test_a_click_just_after_a_jam_costs_nothing_but_a_later_one_does(rig):
    table = seated(rig, MINE)
    truth(table).state.regrouped_ms = truth(table).clock
    truth(table).changes += 1
    rig.wait(100)
    rig.key("2")
    assert table.said[0] == "Your cards have just been dealt again"
    rig.wait(600)
    rig.key("2")
    rig.key("1")
    assert (table.said[0], played(table)) == ("Your last card did not fit, so wait a moment", ())


@pytest.mark.parametrize(("rival", "shown"), [(STUCK, True), (["c1 / q1", ""], False)])
def test_when_only_the_human_has_a_way_on_the_table_shows_it_after_five_seconds(rig, rival, shown):
    table = seated(rig, ["t1 / c2 q3 s4", "t3", "t2", "s1", "q4"], rival, STUCK, centre="")
    rig.wait(3900)
    assert table.pointer is None
    rig.wait(200)
    assert (table.pointer is not None) == shown
    if shown:
        assert table.pointer.start.centre == top(table, 0)
        assert table.pointer.end.centre == zone(table, "pile:0:1")


@pytest.mark.parametrize("how", ["key", "focus"])
def test_pausing_or_leaving_the_window_stops_the_clock_and_hides_the_cards(rig, how):
    table = rig.sit("space-dash", "human,hard,hard")
    rig.wait(5000)
    rig.key("p") if how == "key" else rig.post(pygame.WINDOWFOCUSLOST)
    before = truth(table).clock, len(truth(table).log)
    rig.wait(5000)
    assert isinstance(rig.scene, PauseMenu)
    assert (truth(table).clock, len(truth(table).log)) == before
    looks = []
    table.draw(SimpleNamespace(put=lambda look, box, **_: looks.append(look)))
    assert looks and not any(isinstance(look, CardFace) for look in looks)


def test_a_paused_race_goes_on_after_a_count_of_three_in_which_nothing_moves(rig):
    table = rig.sit("space-dash", "human,hard,hard")
    rig.wait(5000)
    rig.key("p")
    rig.key("p")
    before = truth(table).clock, len(truth(table).log)
    rig.wait(1400)
    for key in "12345":
        rig.key(key)
    assert (truth(table).clock, len(truth(table).log)) == before
    assert table.overlay(CountIn).count == 1
    rig.wait(300)
    assert truth(table).clock == before[0] + 200


def test_a_stalled_window_gives_the_opponents_no_burst(rig):
    table = rig.sit("space-dash", "human,hard,hard")
    rig.until(lambda: truth(table).clock >= 0)
    rig.window.frame([], 30_000)
    assert truth(table).clock < 300
    assert set(truth(table).state.centre) == {EMPTY}


def test_only_with_all_cards_open_does_a_top_card_name_the_cards_below(rig):
    table = seated(rig, ["t1 s2 / c4"])
    assert "star 2" not in table.board.pieces["pile:0:0", 0].note
    table.client.channel.link.seating.look_as(ALL_OPEN)
    show_anew(table)
    rig.wait(50)
    assert table.board.pieces["pile:0:0", 0].note.endswith("star 2, triangle 1.")
