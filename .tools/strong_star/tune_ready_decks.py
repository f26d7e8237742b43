"""Evens out the ready decks: among themselves, against the headliners and in crowds.

    PYTHONPATH=. python .tools/strong_star/tune_ready_decks.py DIR ROUNDS

In each round all six play with a few random swaps and openings at once, so that a game in a crowd
tells about every deck in it. A linear fit gives each card's effect on each figure. The fit is blind
to how cards and decks work together, so its favourite variants are then tried one at a time, and
kept if the figures come nearer to `AIMS`.
DIR's `strong-star/decks.yaml` is rewritten; measure the result with `novatable deck-balance`.
"""

import argparse
import re
from dataclasses import dataclass, field, replace
from itertools import permutations
from pathlib import Path

import numpy as np
from twin import Twin, checked_twin, load_box

from engine.core.chance import Rng
from games.strong_star.balance.umpire import Fixture, fresh_seeds
from games.strong_star.content import Content, Deck

# For each deck: the cards that its plan or the lesson needs, and others that suit that plan.
THEMES = {
    "big_bang": (
        "double_time grand_finale runaway_metronome",
        "stage_dive sudden_rest meteor_sticks take_the_mic diamond_pick power_chord rimshot"
        " fuzz_pedal meteor_mambo unplugged_blues curtain_call skip_a_track swan_song diss_track"
        " tribute_candle pyro_rig lunar_platforms second_wind",
    ),
    "solo_act": (
        "gravity_amp",
        "nebula_cape spotlight_serenade second_wind dead_air power_chord fuzz_pedal rimshot"
        " lunar_platforms meteor_sticks unplugged_blues stardust_tea urchin_jacket diamond_pick"
        " meteor_mambo pyro_rig feedback_squeal mosh_pit wall_of_sound hungry_theremin",
    ),
    "endless_encore": (
        "one_more_song twin_neck",
        "da_capo tape_loop unplugged_blues stardust_tea sudden_rest second_wind weightless_waltz"
        " binary_duet cover_version diamond_pick meteor_sticks fuzz_pedal lunar_platforms"
        " feedback_squeal mirror_ball power_chord diss_track",
    ),
    "solar_flare": (
        "power_chord meteor_mambo rimshot second_wind laser_harp double_time skip_a_track",
        "spotlight_serenade take_the_mic feedback_squeal unplugged_blues grand_finale"
        " three_part_harmony diss_track mosh_pit skip_a_track binary_duet swan_song"
        " sudden_rest weightless_waltz curtain_call early_curfew",
    ),
    "road_crew": (
        "confetti_cannon doomed_guitar flight_case",
        "fog_machine solar_wind_up laser_harp confetti_cannon fuzz_pedal diamond_pick meteor_sticks"
        " lunar_platforms stardust_tea urchin_jacket runaway_metronome pyro_rig tribute_candle"
        " hungry_theremin twin_neck cable_cutters crash_barrier feedback_squeal power_chord",
    ),
    "backlash": (
        "feedback_squeal",
        "early_curfew stage_dive second_wind stardust_tea meteor_sticks dead_air rimshot"
        " power_chord sudden_rest unplugged_blues lunar_platforms diamond_pick fuzz_pedal"
        " tribute_candle diss_track wall_of_sound twin_neck crash_barrier urchin_jacket",
    ),
}
# A Star that a deck can do without, and those who might play in its place.
UNDERSTUDIES = {
    "big_bang": ("pip_pulsar", "sable_supernova baron_blackhole hex_redshift"),
    "endless_encore": ("wisp_whitedwarf", "sable_supernova gemma_gemini baron_blackhole"),
}
# These end games, and suit any plan for more than one Star.
FINISHERS = "one_more_song double_time swan_song take_the_mic power_chord twin_neck binary_duet"

HEADLINERS = 1  # a kind of table is its number of ready decks
# For each kind of table: the games in a round, and the lowest and highest good value of each
# figure, with the miss that counts as 1. Wins are multiples of a fair share.
GAMES = {HEADLINERS: 70_000, 2: 40_000, 3: 12_000, 4: 5_000, 6: 12_000}
_CROWD = {"wins": (0.88, 1.15, 0.1), "first": (0.8, 1.24, 0.08), "last": (0.8, 1.24, 0.08)}
AIMS = {
    HEADLINERS: {"wins": (0.67, 2.0, 0.04), "early": (0.0, 0.0, 0.001)},
    2: {
        "wins": (0.89, 1.11, 0.06),
        "first": (0.94, 1.06, 0.02),
        "knock-outs": (0.73, 1.0, 0.02),
        "early": (0.0, 0.0, 0.001),
    },
    3: _CROWD,
    4: _CROWD,
    6: _CROWD,
}
FIGURES = ("wins", "first", "last", "knock-outs", "early")
MOST_SWAPS, VARIANTS, TRIALS, RIDGE = 2, 3000, 12, 150
COST_OF_A_CHANGE = 1.0  # the fit's gains are partly luck

Choices = dict[str, list[Deck]]
Games = dict[str, list[tuple[Deck, tuple[float, ...]]]]  # each deck's variant and `FIGURES`
Figures = dict[int, np.ndarray]  # for each kind of table, a row of `FIGURES` for each deck


def with_swaps(deck: Deck, swaps: dict[str, str]) -> Deck:
    cards, opening, crowd_opening = (
        tuple(swaps.get(card, card) for card in cards)
        for cards in (deck.cards, deck.opening, deck.crowd_opening)
    )
    return replace(deck, cards=cards, opening=opening, crowd_opening=crowd_opening)


def variant(key: str, deck: Deck, box: Content, rng: Rng) -> Deck:
    """Most keep their Stars and openings, since a card's worth depends on them."""
    kept, suited = (names.split() for names in THEMES[key])
    free = [card for card in deck.cards if card not in (*box.pool.stars, *kept)]
    finishers = FINISHERS.split() if len(deck.opening) > 1 else []
    spare = sorted({*suited, *finishers} - {*deck.cards})
    rng.mix(free)
    rng.mix(spare)
    swaps = dict(zip(free[: rng.below(MOST_SWAPS + 1)], spare, strict=False))
    if key in UNDERSTUDIES and not rng.below(3):
        star, others = UNDERSTUDIES[key]
        swaps[star] = rng.choice(others.split())
    deck = with_swaps(deck, swaps)
    stars = [card for card in deck.cards if card in box.pool.stars]
    lines = [line for count in (2, 3) for line in permutations(stars, count)]
    lines = [line for line in lines if sorted(line[1:]) == [*line[1:]]]
    if lines and not rng.below(5):
        deck = replace(deck, opening=rng.choice(lines))
    if lines and not rng.below(3):
        deck = replace(deck, crowd_opening=rng.choice(lines))
    return deck


def traits(decks: list[Deck], kind: int) -> np.ndarray:
    """A row for each deck: a constant, its cards, and the Stars that it starts."""
    own = [{*deck.cards, deck.crowd_opening if kind > 2 else deck.opening} for deck in decks]
    known = sorted(set().union(*own), key=str)
    return np.array([[1, *(trait in mine for trait in known)] for mine in own], np.float32)


def play(twin: Twin, choices: Choices, kind: int, games: int, rng: Rng) -> Games:
    keys, headliners, seeds = [*choices], [*twin.box.headliners.values()], fresh_seeds(rng)
    played: Games = {key: [] for key in keys}
    for _ in range(games):
        rng.mix(keys)
        table = [(key, rng.choice(choices[key])) for key in keys[:kind]]
        if kind == HEADLINERS:
            table.insert(rng.below(2), ("", rng.choice(headliners)))
        (game,) = twin.play([Fixture(tuple(deck for _, deck in table), next(seeds))])
        wins = [len(table) * (game.winner == seat) for seat in range(len(table))]
        for (key, deck), won in zip(table, wins, strict=True):
            if key:
                played[key].append((deck, (won, wins[0], wins[-1], game.knock_out, game.early)))
    return played


def misses(figures: Figures) -> np.ndarray:
    """Any axes before those of the decks and `FIGURES` are kept."""
    total = np.zeros(())
    for kind, rows in figures.items():
        for name, (low, high, unit) in AIMS[kind].items():
            values = rows[..., FIGURES.index(name)]
            if name != "wins":
                values = values.mean(-1, keepdims=True)
            total = total + (((values - values.clip(low, high)) / unit) ** 2).sum(-1)
    return total


@dataclass
class Tuner:
    twin: Twin
    rng: Rng
    # By kind of table, deck and variant: its games so far, and the sum of each of `FIGURES`.
    played: dict[int, dict[str, dict[Deck, np.ndarray]]] = field(default_factory=dict)

    def play(self, choices: Choices, kind: int, games: int) -> Games:
        played = play(self.twin, choices, kind, games, self.rng)
        for key, own in played.items():
            tried = self.played.setdefault(kind, {}).setdefault(key, {})
            for deck, row in own:
                tried[deck] = tried.get(deck, 0) + np.array([1, *row], float)
        return played

    def measure(self, decks: dict[str, Deck], kind: int) -> np.ndarray:
        games = GAMES[kind] * len(decks) // (3 * len(THEMES))
        played = self.play({key: [deck] for key, deck in decks.items()}, kind, games)
        return np.array([np.mean([row for _, row in own], 0) for own in played.values()])

    def trial(self, decks: dict[str, Deck], key: str, before: Figures) -> Figures | None:
        """The figures now that one deck has changed, or none once they cannot be better."""
        figures = {HEADLINERS: before[HEADLINERS].copy()}
        figures[HEADLINERS][[*decks].index(key)] = self.measure({key: decks[key]}, HEADLINERS)
        for kind in sorted(GAMES.keys() - {HEADLINERS}):
            figures[kind] = self.measure(decks, kind)
            if misses(figures) >= misses(before):
                return None
        return figures

    def explore(self, decks: dict[str, Deck]) -> Choices:
        """Plays variants of these decks, and returns them, with the deck itself first."""
        box, rng = self.twin.box, self.rng
        choices = {
            key: [deck, *(variant(key, deck, box, rng) for _ in range(VARIANTS))]
            for key, deck in decks.items()
        }
        for kind, games in GAMES.items():
            self.play(choices, kind, games)
        return choices

    def effects(self, choices: Choices, key: str, kind: int) -> np.ndarray:
        """What each of that deck's variants would add to the figures of every deck."""
        tried = self.played[kind][key]
        rows, x = np.split(traits([*choices[key], *tried], kind), [len(choices[key])])
        sums = np.array([*tried.values()])
        ridge = np.diag([0] + [RIDGE] * (x.shape[1] - 1))
        fit = np.linalg.solve(x.T @ (x * sums[:, :1]) + ridge, x.T @ sums[:, 1:])
        own = (rows - rows[0]) @ fit
        # Its wins are the others' losses, and the rest they share as often as they meet it.
        met = np.array([-(kind > 1), *[kind - 1] * (len(FIGURES) - 1)]) / (len(choices) - 1)
        return np.stack([own if other == key else own * met for other in choices], 1)

    def proposal(self, choices: Choices, figures: Figures) -> tuple[str, int]:
        """The deck, and the place among its variants, of the most promising change."""
        costs = {}
        for key, decks in choices.items():
            foreseen = {kind: figures[kind] + self.effects(choices, key, kind) for kind in GAMES}
            rows = np.hstack([traits(decks, kind) for kind in (2, 3)])
            changes = abs(rows - rows[0]).sum(1) / 4
            cost = np.where(changes, misses(foreseen) + COST_OF_A_CHANGE * changes, np.inf)
            costs[key, int(cost.argmin())] = cost.min()
        return min(costs, key=costs.__getitem__)


def rewrite(path: Path, key: str, deck: Deck) -> None:
    lists = (
        f"opening: [{', '.join(deck.opening)}]\n"
        f"    crowd_opening: [{', '.join(deck.crowd_opening)}]\n"
        f"    cards: [{', '.join(deck.cards[:5])},\n            {', '.join(deck.cards[5:])}]"
    )
    old = re.compile(rf"(\n  {key}:.*?\n    )opening:.*?cards: [^]]*]", re.DOTALL)
    path.write_text(old.sub(rf"\g<1>{lists}", path.read_text(), count=1))


def report(figures: Figures) -> None:
    print(f"misses {misses(figures):.1f}")
    for kind, rows in figures.items():
        print(kind, rows[:, 0].round(2), rows[:, 1:].mean(0).round(2), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rounds", type=int)
    args = parser.parse_args()
    twin = checked_twin(load_box(args.folder))
    decks = dict(twin.box.decks)
    tuner = Tuner(twin, Rng("ready decks", repr(decks)))
    for _ in range(args.rounds):
        choices = tuner.explore(decks)
        report(figures := {kind: tuner.measure(decks, kind) for kind in GAMES})
        for _ in range(TRIALS):
            key, place = tuner.proposal(choices, figures)
            deck = choices[key][place]
            old, new = set(decks[key].cards), set(deck.cards)
            print(key, *old - new, "->", *new - old, deck.opening, deck.crowd_opening, flush=True)
            if better := tuner.trial(decks | {key: deck}, key, figures):
                report(figures := better)
                decks[key] = deck
                rewrite(args.folder / "strong-star/decks.yaml", key, deck)
            choices[key] = [decks[key], *(other for other in choices[key] if other != deck)]


if __name__ == "__main__":
    main()
