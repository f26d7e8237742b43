"""An umpire that plays in twin.cpp, about a hundred times as fast. It needs g++."""

import ctypes
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

from engine.ai.bot import BotMaker
from engine.ai.learning.notebook import Recorders
from engine.ai.network import BIAS
from engine.ai.weights import Weights, installed
from engine.content.source import DataSource
from engine.core.chance import Rng
from engine.core.rules import Terms
from games.strong_star.balance.climb import Climb
from games.strong_star.balance.deck_search import kinds_of_deck
from games.strong_star.balance.umpire import Finish, Fixture, Umpire, scrambled
from games.strong_star.bots.features import NETWORK, Features
from games.strong_star.bots.levels import NormalBot
from games.strong_star.bots.openings import opening
from games.strong_star.bots.prices import Prices, price, strike_price
from games.strong_star.content import Content, Deck
from games.strong_star.deck_builder import deck_files
from games.strong_star.rules.cards import Kind, Script
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import Band
from games.strong_star.rules.vocabulary import Choice, Condition, Target, Verb, When

_SOURCE = Path(__file__).with_suffix(".cpp")
_BANDS = (1, 2, 3)
_LANES = 64
_PLACES = ("unseen", "hand", "leader", "star", "gear", "charge")
_PARTS = ("field", "cards", "stars", "deck", "provoked", "threat", "turn")
_SHARED = ("lead, deck", "lead without", "turn, first", "rivals, wait", "cards just", BIAS)


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "twin.so"
        flags = [
            "-O3",
            "-march=native",
            "-ffp-contract=off",
            "-std=c++17",
            "-shared",
            "-fPIC",
            "-fno-semantic-interposition",
            "-w",
        ]
        subprocess.run(["g++", *flags, _SOURCE, "-o", built], check=True)
        return ctypes.CDLL(str(built))


def _number(word: str | None, words: Any) -> int:
    return get_args(words).index(word) + 1 if word else 0


def _script(effects: Script) -> Iterator[float]:
    yield len(effects)
    for e in effects:
        yield from (_number(e.when, When), _number(e.if_, Condition), _number(e.do, Verb))
        yield from (e.n, _number(e.to, Target), *(price((e,), stars) for stars in _BANDS))


def _laid_out(rules: StarRules) -> Iterator[float]:
    prices = Prices(rules)
    yield len(rules.cards)
    for key, card in rules.cards.items():
        yield from (_number(card.kind, Kind), card.health, card.charge)
        yield from (_number(card.choice, Choice), (None, "attack", "groove").index(card.answers))
        yield from (card.redirects, prices.reach[key], key in prices.recyclers)
        yield from (key in prices.drawers, prices.held[key], prices.use[key], prices.replaced[key])
        yield from (*_script(card.effects), len(card.strikes))
        for strike in card.strikes:
            yield from (strike.damage, *_script(strike.during), *_script(strike.after))
            yield from (strike_price(strike, stars) for stars in _BANDS)


def _network(rules: StarRules, weights: Weights) -> Iterator[int]:
    """The rows of each input, in the order of `learn` in twin.cpp."""
    recorders, numbers = Recorders([NETWORK]), weights.networks[NETWORK].numbers()
    Features(rules, recorders.network(NETWORK))
    inputs = list(recorders.by_name[NETWORK].sizes)
    if len(numbers[BIAS]) > _LANES:
        raise SystemExit(f"twin.cpp holds {_LANES - 1} units at most")
    lists = []
    for side in ("own", "rival"):
        lists += [[f"{side} {place} {key}" for key in rules.cards] for place in _PLACES]
        lists += [[n for n in inputs if n.startswith(f"{side} {part}")] for part in _PARTS]
    lists += [[name for name in inputs if name.startswith(part)] for part in _SHARED]
    for names in lists:
        yield len(names)
        for name in names:
            yield from (numbers.get(name, []) + [0] * _LANES)[:_LANES]


@cache
def _finish(code: int) -> Finish:
    return Finish(code & 7, bool(code & 8), bool(code & 16), code >> 5)


class Twin(Umpire):
    """The library holds one pool, that of the latest twin."""

    def __init__(self, box: Content, level: BotMaker = NormalBot) -> None:
        """`level` is `normal`, which may have been given a mod's weights."""
        super().__init__(box, level)
        rules = StarRules(box, Terms(2))
        weights = getattr(level, "keywords", {}).get("weights") or installed("strong-star")
        rows = list(_network(rules, weights))
        _library().learn(weights.networks[NETWORK].adding, (ctypes.c_int32 * len(rows))(*rows))
        numbers = list(_laid_out(rules))
        _library().load((ctypes.c_double * len(numbers))(*numbers))
        self._places = {key: place for place, key in enumerate(box.pool.ids)}
        self._packed = lru_cache(4096)(self._pack)

    def play(self, fixtures: Sequence[Fixture]) -> list[Finish]:
        self.progress(len(fixtures))
        play, packed, finishes = _library().play, self._packed, []
        for decks, seed in fixtures:
            table = b"".join([packed(deck, len(decks)) for deck in decks])
            finishes.append(_finish(play(len(decks), table, ctypes.c_uint64(scrambled(seed)))))
        return finishes

    def agreement(self, fixtures: Sequence[Fixture]) -> float:
        """The share of these games that end as they do under the real rules and opponents."""
        real = list(map(self.judge, fixtures))
        return sum(a == b for a, b in zip(real, self.play(fixtures), strict=True)) / len(real)

    def _pack(self, deck: Deck, seats: int) -> bytes:
        starting = opening(self._rules_for([deck] * seats), Band("0", ()))
        places = [*map(self._places.__getitem__, deck.cards), *map(deck.cards.index, starting)]
        return bytes(places).ljust(13, b"\xff")


def load_box(folder: Path) -> Content:
    return deck_files.load(DataSource((folder,)))


def checked_twin(box: Content) -> Twin:
    """Stops the program if the rules or `normal` have changed, and twin.cpp has not."""
    rng, twin = Rng("check"), Twin(box)
    decks = [Climb(box, *kind, {}).guesses(1, rng)[0] for kind in kinds_of_deck(box)]
    decks += [replace(deck, opening=()) for deck in decks[::4]]
    tables = [
        tuple(rng.choice(decks) for _ in range(seats)) for seats in [2] * 60 + [3, 4, 5, 6] * 2
    ]
    if (share := twin.agreement([Fixture(table, n) for n, table in enumerate(tables)])) < 1:
        raise SystemExit(f"twin.cpp agrees with the game in only {share:.0%} of games")
    return twin
