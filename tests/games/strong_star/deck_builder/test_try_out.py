"""The trial, and its search for the best swap."""

from dataclasses import replace

from engine.ai.worker import Thinker
from engine.core.chance import Rng
from games.strong_star.deck_builder import try_out
from games.strong_star.deck_builder.swaps import Swap
from games.strong_star.deck_builder.try_out import Bout, TryOut
from tests.games.strong_star.deck_builder.test_deck_files import BOX, DECK


def finished(trial):
    while not trial.done:
        trial.advance()
    return trial


def test_the_search_finds_the_swap_that_was_planted_among_noise(monkeypatch):
    planted, rng = Swap(DECK.cards[-1], "laser_harp"), Rng(1)

    def chance(cards):
        return 0.4 + 0.2 * (planted.into in cards) - 0.15 * (planted.out in cards)

    def play(box, bouts, level):
        return [rng.random() < chance(bout.deck.cards) for bout in bouts]

    monkeypatch.setattr(try_out, "play", play)
    trial = finished(TryOut(BOX, DECK, Thinker()))
    assert trial.games == dict.fromkeys(BOX.decks | BOX.headliners, 2 * try_out.DEALS)
    assert trial.advice.swap == planted
    assert abs(trial.advice.gain - 0.35) < 2 * trial.advice.margin < 0.15


def test_a_win_is_counted_for_the_deck_from_either_seat():
    stars = {key: replace(star, health=1) for key, star in BOX.pool.stars.items()}
    stars |= {key: replace(stars[key], health=60) for key in DECK.cards if key in stars}
    box = replace(BOX, pool=replace(BOX.pool, stars=stars))
    frail = next(d for d in BOX.decks.values() if not set(d.cards) & set(DECK.cards) & set(stars))
    assert try_out.play(box, [Bout(DECK, frail, seed) for seed in range(4)]) == [True] * 4
    assert try_out.play(box, [Bout(frail, DECK, seed) for seed in range(4)]) == [False] * 4


def test_games_that_cannot_be_played_end_the_trial(monkeypatch):
    monkeypatch.setattr(try_out, "play", lambda box, bouts, level: None)
    assert finished(TryOut(BOX, DECK, Thinker())).failed
