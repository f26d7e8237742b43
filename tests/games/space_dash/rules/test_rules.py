from collections import Counter

import pytest

from engine.catalogue.options import SetupError
from engine.core.rules import ALL_OPEN
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play
from games.space_dash.rules.events import Bounced, Launched, Played, TouchedDown, Turned
from games.space_dash.rules.state import EMPTY
from tests.games.space_dash.positions import card, cards, listen, play, race, reason, shift
from tests.support import edition_of, match_of, setup_of


def words_of(match):
    return edition_of("space-dash").words(
        match.rules, setup_of("space-dash", "human,easy,easy").players
    )


def test_each_deck_is_four_sets_of_five_dealt_into_piles_of_two_to_six():
    state = match_of("space-dash", 6).state
    for tableau, hidden in zip(state.tableaus, state.hidden, strict=True):
        assert tableau.down == (1, 2, 3, 4, 5)
        assert [len(up) for up in tableau.up] == [1] * 5
        assert sorted(sum(tableau.up + hidden, ())) == list(range(20))


def test_a_stacked_deck_is_dealt_pile_by_pile_from_the_top():
    state = match_of("space-dash", 3, stacked={"deck:0": ["star_5", "circle_1", "square_2"]}).state
    assert state.tableaus[0].up[:2] == (cards("s5"), cards("q2"))
    assert state.hidden[0][0] == cards("c1")


def test_one_mouse_means_one_human():
    with pytest.raises(SetupError, match="one human"):
        setup_of("space-dash", "human,human,easy")


def test_uncovering_a_face_down_card_turns_it_up():
    match = race(["s1 q3 / c4"], centre="c5")
    events = listen(match)
    play(match, 0, 0, 0)
    assert Turned(0, card("q3"), 0) in events
    assert (match.view(0).tableaus[0].up[0], match.view(0).tableaus[0].down[0]) == (cards("q3"), 1)


def test_nothing_can_be_picked_up_before_go():
    match = match_of("space-dash", 3)
    lift = match.legal(0)[0]
    assert match.clock == -3000
    match.clock = -1
    assert reason(match.submit(0, (lift,))) == "not_started"
    match.clock = 0
    assert match.submit(0, (lift,)) is None


def test_only_a_five_opens_a_pile():
    match = race(["c4 / c5", "q1"])
    assert play(match, 0, 0, 7) is None
    assert match.state.centre[7] == card("c5")
    assert play(match, 0, 0, 8) == "needs_opener"


def test_while_a_five_shows_playing_a_five_is_the_only_move():
    match = race(["c5", "q4", "s5", ""], centre="q5")
    assert set(match.legal(0)) == {Lift(0), Lift(0, CENTRE), Lift(2), Lift(2, CENTRE)}
    assert play(match, 0, 1, 0) == "opener_first"
    assert shift(match, 0, 0, 1) == shift(match, 0, 0, 3) == "opener_to_centre"


def test_a_card_goes_on_anyones_pile_of_its_set_that_is_one_higher():
    match = race(["c4", "c3"], ["q1 / c5"], centre="q5 c2")
    assert play(match, 1, 0, 2) is None
    assert play(match, 0, 0, 0) == play(match, 0, 0, 1) == play(match, 0, 1, 2) == "needs_card"
    assert play(match, 0, 0, 2) is None
    assert match.state.crews[2] == (1, 0)


def test_a_one_launches_the_pile_and_frees_its_pad_alone():
    match = race(["c1", "q1"], centre="q5 c2 s3")
    events = listen(match)
    play(match, 0, 0, 1)
    assert Launched(0, card("c1"), 1) in events
    assert match.state.centre[:3] == [card("q5"), EMPTY, card("s3")]
    assert match.view(0).scores[0].launches == 1


def test_launches_do_not_decide_the_winner():
    match = race(["c1", "q1", "t3"], ["s4"], centre="c2 q2 s5")
    assert play(match, 0, 0, 0) is play(match, 0, 1, 1) is play(match, 1, 0, 2) is None
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("build", "under", "refused"),
    [
        ("next", "q2", None),
        ("next", "", None),
        ("next", "c2", "same_set"),
        ("next", "q1", "needs_next"),
        ("next", "q3", "needs_next"),
        ("next", "q4", "nothing_builds"),
        ("any", "q1", None),
        ("any", "c1", "same_set"),
        ("any", "q3", "needs_higher"),
    ],
)
def test_a_tableau_builds_upward_in_another_set_or_on_an_empty_pile(build, under, refused):
    assert shift(race(["c3", under], build=build), 0, 0, 1) == refused


def test_a_player_holds_one_card_at_a_time():
    match = race(["c3", "q2"])
    match.submit(0, (Lift(0),))
    assert reason(match.submit(0, (Lift(1),))) == "one_hand"
    assert match.submit(0, (PUT_BACK, Lift(1))) is None


def test_a_held_card_still_hides_what_lies_under_it():
    match = race(["s1 / c3"])
    before = match.view(0).tableaus
    match.submit(0, (Lift(0),))
    assert match.view(0).tableaus == before
    match.submit(0, (PUT_BACK,))
    assert match.view(0).tableaus == before


def test_everyone_sees_where_a_hand_is_going_and_two_hands_share_out_the_pads():
    match = race(["c4"], ["c4"], ["c4", "q3"], centre="c5 c5")
    for seat, lift in enumerate([Lift(0, CENTRE), Lift(0, CENTRE), Lift(0, 1)]):
        match.submit(seat, (lift,))
    first, second, third = match.view(0).hands
    assert {first.pad, second.pad} == {0, 1}
    assert (third.pad, third.onto) == (None, 1)


def test_the_loser_of_a_race_goes_to_another_pile_that_it_fits():
    match = race(["c4", "q1"], ["c4", "q1"], centre="c5 q5 c5")
    match.submit(0, (Lift(0),))
    play(match, 1, 0, 0)
    events = listen(match)
    assert match.submit(0, (Play(0),)) is None
    assert events == [Played(0, card("c4"), 2, diverted=True)]


def test_the_loser_of_a_race_for_the_only_pile_flies_home_with_no_penalty():
    match = race(["s1 / c4"], ["c4", "q1"], centre="c5")
    before = match.view(0).tableaus[0]
    match.submit(0, (Lift(0),))
    play(match, 1, 0, 0)
    events = listen(match)
    assert match.submit(0, (Play(0),)) is None
    assert events == [Bounced(0, card("c4"), 0)]
    assert match.view(0).tableaus[0] == before
    assert shift(match, 0, 0, 1) is None


def test_two_fives_that_race_for_one_pad_both_open_a_pile():
    match = race(["c5", "q1"], ["s5", "q1"])
    match.submit(0, (Lift(0),))
    play(match, 1, 0, 4)
    match.submit(0, (Play(4),))
    assert Counter(match.state.centre) == {card("c5"): 1, card("s5"): 1, EMPTY: 10}
    assert match.state.centre[4] == card("s5")


def test_there_is_a_pad_for_every_five_of_six_players():
    match = race(*[["c5", "q5", "s5", "t5", "c4"]] * 6)
    for seat in range(6):
        for pile in range(4):
            match.submit(seat, (Lift(pile, CENTRE),))
            assert match.submit(seat, (Play(match.view(seat).hands[seat].pad),)) is None
    assert match.state.centre == [five for five in cards("c5 q5 s5 t5") for _ in range(6)]


def test_the_first_with_no_cards_wins_and_the_rest_rank_by_cards_left():
    match = race(["q4", "t1 t2 / s1"], ["c4"], ["s2", "s3"], centre="c5 q5")
    events = listen(match)
    match.clock = 12_340
    play(match, 0, 0, 1)
    match.clock = 61_550
    play(match, 1, 0, 0)
    assert events[-1] == TouchedDown(1)
    assert (match.outcome.ending, match.outcome.turns) == ("touch-down", 2)
    assert match.outcome.stats["seconds"] == 61.55
    assert words_of(match).standings(match.view(ALL_OPEN)) == [
        (1, 1, "1:01.5", "Played every card · 0 piles finished"),
        (2, 2, "2 cards left", "No card played"),
        (0, 3, "3 cards left", "Last played at 0:12.3 · 0 piles finished"),
    ]
    assert play(match, 2, 0, 0) == "game_over"


def test_a_hint_says_what_the_digging_is_for():
    match = race(["t1 / c2 q3 s4", "t3", "t2", "s1", "q1"], centre="q4")
    words, view, steps = words_of(match), match.view(0), (Lift(0, 1),)
    assert words.move(view, steps) == "Move the star 4 to pile 2."
    assert words.why(view, steps) == "That frees your square 3, which fits in the centre."
    match.state.centre[0] = EMPTY
    assert words.why(match.view(0), steps).startswith("It is the first of 3 moves that turn up")
