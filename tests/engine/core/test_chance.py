import pytest

from engine.core.chance import ChanceError, NamedChance, Rng


def shuffled(chance, name):
    cards = list("abcdefgh")
    chance.shuffle(name, cards)
    return "".join(cards)


def test_a_seed_gives_the_same_deal_on_every_python():
    assert shuffled(NamedChance(1), "deck") == "cfdeahbg"


def test_each_name_has_its_own_stream():
    busy = NamedChance(1)
    busy.pick("die", range(6))
    assert shuffled(busy, "deck") == shuffled(NamedChance(1), "deck") != shuffled(busy, "other")


def test_recorded_results_come_first_and_the_stream_goes_on_as_it_would_have():
    first = NamedChance(1)
    dealt = [shuffled(first, "deck") for _ in range(2)]
    again = NamedChance(1, {"deck": first.results["deck"][:1]})
    assert [shuffled(again, "deck") for _ in range(2)] == dealt
    assert shuffled(NamedChance(2, first.results), "deck") == dealt[0]


def test_stacked_cards_are_drawn_in_the_order_named():
    assert shuffled(NamedChance(1, stacked={"deck": "hab"}), "deck").endswith("bah")


def test_a_record_that_does_not_fit_is_refused():
    with pytest.raises(ChanceError):
        shuffled(NamedChance(1, {"deck": [[0] * 8]}), "deck")


def test_a_shuffle_makes_every_order_about_as_likely():
    rng, seen = Rng(1), {}
    for _ in range(6000):
        cards = [0, 1, 2]
        rng.mix(cards)
        seen[tuple(cards)] = seen.get(tuple(cards), 0) + 1
    assert len(seen) == 6
    assert all(900 < count < 1100 for count in seen.values())
