"""The Tour's rules, and the command that measures it."""

from dataclasses import replace

import pytest

from engine.catalogue.game import RIVALS
from engine.cli.program import run
from engine.content.errors import ContentError
from engine.content.source import DataSource
from games import CATALOGUE
from games.strong_star.balance.umpire import Finish, Umpire
from games.strong_star.content import check_deck
from games.strong_star.deck_builder.swaps import Swap, legal_swaps, swapped
from games.strong_star.tour.odds import Road
from games.strong_star.tour.plan import load_plans
from games.strong_star.tour.tour import new_tour
from tests.games.strong_star.deck_builder.test_deck_files import BOX
from tests.support import edition_of

PLANS = load_plans(DataSource())


def begun(seed=1, deck="solo_act", number=1):
    return new_tour(number, PLANS[number - 1], BOX, BOX.decks[deck], seed)


def after(tour, results):
    for result in results:
        tour = tour.after_game(BOX, won=result == "w")
    return tour


@pytest.mark.parametrize("number", range(1, len(PLANS) + 1))
def test_seven_legal_bands_end_in_a_whole_headliner_and_the_weakest_rival_comes_first(number):
    for seed in range(10):
        tour = begun(seed, number=number)
        for gig, planned in zip(tour.gigs, PLANS[number - 1].gigs, strict=True):
            check_deck(gig.band, BOX.pool, BOX.limits)
            assert len(set(gig.band.cards) & set(BOX.pool.stars)) <= planned.stars
            assert gig.stand_ins >= planned.stand_ins
        assert (len({gig.band.name for gig in tour.gigs} - {"Solo Act"}), tour.lives) == (7, 3)
        assert tour.gigs[-1].band in BOX.headliners.values()
        ranks = [RIVALS.index(gig.level) for gig in tour.gigs]
        assert ranks == sorted(ranks) and len(set(ranks)) >= 6


def test_each_tour_is_played_by_stronger_opponents_than_the_last():
    levels = [sum(RIVALS.index(gig.rival) for gig in plan.gigs) for plan in PLANS]
    assert levels == sorted(set(levels))


def test_a_seed_gives_one_tour_and_another_seed_another():
    first, again, other = (after(begun(seed), "w") for seed in (1, 1, 2))
    assert first == again
    assert (first.gigs, first.offer, first.deal()) != (other.gigs, other.offer, other.deal())


def test_a_loss_costs_a_life_and_the_gig_is_played_again_with_a_new_deal():
    won, lost = after(begun(), "w"), after(begun(), "wl")
    assert (lost.lives_left, lost.gig, lost.offer, lost.losses_at(1)) == (2, won.gig, (), 1)
    assert lost.deal() != won.deal()
    assert [after(begun(), r).over for r in ("ll", "lwll", "wwwwww")] == [False, True, False]
    assert after(begun(), "wwlwwwlww").won


def test_one_offered_card_is_taken_once_and_never_breaks_the_deck():
    tour = after(begun(), "w")
    deck, (star,) = tour.deck(BOX), set(tour.first_deck.cards) & set(BOX.pool.stars)
    assert len(set(tour.offer) - set(deck.cards)) == 3
    tour = replace(tour, offer=("rimshot", "da_capo"))
    assert tour.after_pick(Swap(star, "rimshot"), BOX) == tour
    assert tour.after_pick(Swap(deck.cards[-1], "fuzz_pedal"), BOX) == tour
    picked = tour.after_pick(Swap(deck.cards[-1], "rimshot"), BOX)
    assert picked.deck(BOX).cards == (*deck.cards[:-1], "rimshot")
    assert picked.after_pick(Swap(deck.cards[-2], "da_capo"), BOX) == picked
    assert picked.undecided() == tour
    assert picked.dealt().undecided() == picked.dealt()


def test_the_good_picker_takes_the_swap_that_wins_its_rehearsals():
    tour = after(begun(), "w")
    swap = legal_swaps(tour.deck(BOX), BOX, tour.offer)[-2]
    best = swapped(tour.deck(BOX), swap, BOX.pool)

    class Partial(Umpire):
        def judge(self, fixture):
            seat = fixture.decks.index(best) if best in fixture.decks else fixture.seed % 2
            return Finish(seat, knock_out=True, early=False, turns=1)

    assert (
        Road(BOX, PLANS[0], edition_of("strong-star").opponent, None, 1, 100, Partial).pick(
            tour, "well"
        )
        == swap
    )


def test_the_command_plays_tours_for_each_picker(capsys, tmp_path):
    (tmp_path / "strong-star").mkdir()
    gigs = "[{level: random, band: ready, stars: 1}, {level: easy, band: headliner}]"
    plan = f"format: 1\ntours: [{{lives: 2, offers: 1, gigs: {gigs}}}]"
    (tmp_path / "strong-star/tour.yaml").write_text(plan)
    call = ["tour-odds", "--tours", "1", "--rehearsals", "1", "--data", str(tmp_path)]
    assert run(CATALOGUE, call) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[0] for row in rows] == ["well", "random", "never"]
    assert all(2 <= float(row[5]) <= 3 for row in rows)


@pytest.mark.parametrize(
    ("gig", "told"),
    [
        ("level: Hard,", "hard"),
        ("rival: Mira,", "mira"),
        ("rival: mria,", "did you mean 'mira'"),
        ("rival: mira, level: hard,", "either a 'rival' or a 'level'"),
        ("", "either a 'rival' or a 'level'"),
    ],
)
def test_a_mods_gig_is_played_by_a_rival_or_a_level(tmp_path, gig, told):
    (tmp_path / "strong-star").mkdir()
    gigs = f"[{{{gig} band: ready}}, {{level: easy, band: ready}}]"
    text = f"format: 1\ntours: [{{lives: 1, offers: 1, gigs: {gigs}}}]"
    (tmp_path / "strong-star/tour.yaml").write_text(text)
    if " " in told:
        with pytest.raises(ContentError, match=told):
            load_plans(DataSource((tmp_path,)))
    else:
        (plan,) = load_plans(DataSource((tmp_path,)))
        tour = new_tour(1, plan, BOX, next(iter(BOX.decks.values())), 1)
        assert [each.level for each in tour.gigs] == [told, "easy"]


def test_two_cards_of_each_offer_are_from_the_headliners_most_like_the_deck():
    cards = set(BOX.decks["solo_act"].cards)
    likeness = sorted(len(cards & {*band.cards}) for band in BOX.headliners.values())
    alike = [b for b in BOX.headliners.values() if len(cards & {*b.cards}) >= likeness[-3]]
    kindred = {card for band in alike for card in band.cards}
    offers = [after(begun(seed), "w").offer for seed in range(12)]
    assert all({*offer[:2]} <= kindred for offer in offers)
    assert {offer[2] for offer in offers} - kindred
