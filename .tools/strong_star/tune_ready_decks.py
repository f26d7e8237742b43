"""Evens out the ready decks: among themselves, against the headliners and in crowds.

    PYTHONPATH=. python .tools/strong_star/tune_ready_decks.py DIR DECK... [--duels]

Each named deck in turn plays with a few random swaps and random openings, against the others as
they stand. A linear fit gives each card's effect on each figure, and the deck becomes the variant
that comes nearest to `AIMS`. It keeps its Stars and the cards that it is about. DIR's
`strong-star/decks.yaml` is rewritten; measure the result with `novatable deck-balance`.
"""

import argparse
import re
from dataclasses import replace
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
        " feedback_squeal mirror_ball gravity_amp nebula_cape power_chord diss_track",
    ),
    "solar_flare": (
        "power_chord meteor_mambo rimshot second_wind laser_harp double_time skip_a_track",
        "spotlight_serenade take_the_mic feedback_squeal unplugged_blues grand_finale"
        " three_part_harmony diss_track mosh_pit skip_a_track binary_duet swan_song"
        " sudden_rest weightless_waltz curtain_call early_curfew",
    ),
    "road_crew": (
        "doomed_guitar flight_case",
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
# For each figure: the seats, its lowest and highest good value, and the miss that counts as 1.
# In a crowd it is a multiple of a fair share.
AIMS = {
    "headliners": (2, 0.33, 1.0, 0.02),
    "ready": (2, 0.46, 0.54, 0.04),
    "knock-outs": (2, 0.72, 1.0, 0.07),
    "first seat": (2, 0.46, 0.535, 0.02),
    "early": (2, 0.0, 0.0, 0.004),
    "3 seats": (3, 0.9, 1.12, 0.12),
    "4 seats": (4, 0.9, 1.12, 0.12),
    "6 seats": (6, 0.9, 1.12, 0.12),
}
# These end games, and suit any plan.
FINISHERS = "one_more_song double_time swan_song take_the_mic power_chord twin_neck binary_duet"
MOST_SWAPS, VARIANTS, FINALISTS = 3, 2000, 7
RIDGE = 60


def variants(key: str, box: Content, rng: Rng, *, crowds: bool) -> list[Deck]:
    """Half of them keep each opening, since a card's worth depends on it."""
    deck = box.decks[key]
    kept, suited = (names.split() for names in THEMES[key])
    stars = [card for card in deck.cards if card in box.pool.stars]
    free = [card for card in deck.cards if card not in (*stars, *kept)]
    spare = sorted({*suited, *FINISHERS.split()} - {*deck.cards})
    lines = [line for count in (1, 2, 3) for line in permutations(stars, count)]
    lines = [line for line in lines if sorted(line[1:]) == [*line[1:]]]
    duel_lines = [line for line in lines if len(line) > 1] or lines
    found = []
    for _ in range(VARIANTS):
        rng.mix(free)
        rng.mix(spare)
        swaps = dict(zip(free[: rng.below(MOST_SWAPS + 1)], spare, strict=False))
        variant = replace(deck, cards=tuple(swaps.get(card, card) for card in deck.cards))
        if rng.below(2):
            variant = replace(variant, opening=rng.choice(duel_lines))
        if crowds and rng.below(2):
            variant = replace(variant, crowd_opening=rng.choice(lines))
        found.append(variant)
    return found


def traits(decks: list[Deck]) -> np.ndarray:
    """A row for each deck: a constant, its cards, and the Stars that it starts."""
    own = [{*deck.cards, (2, deck.opening), (3, deck.crowd_opening)} for deck in decks]
    known = sorted(set().union(*own), key=str)
    return np.array([[1, *(trait in mine for trait in known)] for mine in own], float)


def results(twin: Twin, key: str, aims: list[str], decks: list[Deck], rng: Rng) -> np.ndarray:
    """A row of figures for each of these decks, from one game at each kind of table."""
    box, seeds, rows = twin.box, fresh_seeds(rng), []
    ready = [deck for other, deck in box.decks.items() if other != key]
    for deck in decks:
        figures: dict[str, float] = {}
        for aim in aims:
            if aim in figures:
                continue
            rivals = [*box.headliners.values()] if aim == "headliners" else ready
            seat = rng.below(seats := AIMS[aim][0])
            rng.mix(rivals)
            table = (*rivals[:seat], deck, *rivals[seat : seats - 1])
            (game,) = twin.play([Fixture(table, next(seeds))])
            figures[aim] = (game.winner == seat) * (seats if seats > 2 else 1)
            if aim == "ready":
                figures["knock-outs"], figures["early"] = game.knock_out, game.early
                figures["first seat"] = game.winner == 0
        rows.append([figures[aim] for aim in aims])
    return np.array(rows, float)


def misses(figures: np.ndarray, aims: list[str]) -> np.ndarray:
    """For each row of figures, in the order of `aims`."""
    _, low, high, unit = np.array([AIMS[aim] for aim in aims]).T
    return (((figures - figures.clip(low, high)) / unit) ** 2).sum(1)


def tuned(key: str, twin: Twin, aims: list[str], games: int, rng: Rng) -> tuple[Deck, np.ndarray]:
    """The best variant, and its figures."""
    decks = variants(key, twin.box, rng, crowds=any(AIMS[aim][0] > 2 for aim in aims))
    rows, tried = traits(decks), [rng.below(len(decks)) for _ in range(games)]
    x, y = rows[tried], results(twin, key, aims, [decks[place] for place in tried], rng)
    ridge = np.diag([0] + [RIDGE] * (rows.shape[1] - 1))
    fit = rows @ np.linalg.solve(x.T @ x + ridge, x.T @ y)
    ranked = [decks[place] for place in misses(fit, aims).argsort()]
    # The fit is blind to how cards work together, so its favourites are then measured.
    finalists = list(dict.fromkeys([twin.box.decks[key], *ranked]))[:FINALISTS]
    measured = np.array(
        [results(twin, key, aims, [deck] * (games // 6), rng).mean(0) for deck in finalists]
    )
    best = int(misses(measured, aims).argmin())
    return finalists[best], measured[best]


def rewrite(path: Path, key: str, deck: Deck) -> None:
    lists = (
        f"opening: [{', '.join(deck.opening)}]\n"
        f"    crowd_opening: [{', '.join(deck.crowd_opening)}]\n"
        f"    cards: [{', '.join(deck.cards[:5])},\n            {', '.join(deck.cards[5:])}]"
    )
    old = re.compile(rf"(\n  {key}:.*?\n    )opening:.*?cards: [^]]*]", re.DOTALL)
    path.write_text(old.sub(rf"\g<1>{lists}", path.read_text(), count=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("decks", nargs="+", choices=THEMES, metavar="DECK")
    parser.add_argument("--games", type=int, default=12_000, help="for each figure")
    parser.add_argument("--duels", action="store_true", help="leave out the crowds, which are slow")
    args = parser.parse_args()
    aims = [aim for aim, (seats, *_) in AIMS.items() if seats == 2 or not args.duels]
    checked_twin(load_box(args.folder))
    for key in args.decks:
        box = load_box(args.folder)
        rng = Rng("ready decks", repr(box.decks))
        deck, figures = tuned(key, Twin(box), aims, args.games, rng)
        rewrite(args.folder / "strong-star/decks.yaml", key, deck)
        new = sorted(set(deck.cards) - set(box.decks[key].cards))
        print(key, *(f"{figure:.2f}" for figure in figures), *new, flush=True)


if __name__ == "__main__":
    main()
