"""Takes the pictures in docs/pictures, by playing the real program on the tests' fake clock.

    python .tools/take_pictures.py [NAME…] [--seed N] [--into FOLDER]

An opponent plays for the human, in one deal after another, until a position is worth showing.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from engine.ai.bot import Budget
from engine.career.posing import pose
from engine.content.source import ROOT
from engine.core.chance import Rng
from engine.screens.match.play import review
from engine.screens.match.replay.reading import Reading
from engine.screens.menus.lobby import Lobby
from engine.table.gestures import Gesture
from engine.table.scene import TableScene
from games.push.rules.actions import Place
from games.space_rush.rules import actions as rush
from games.strong_star.rules import actions as star
from tests.engine.net.evening import Evening
from tests.rig import Rig, host_of

CAREER_GAMES = 22
MOST_DEALS = 20
RACER_MS = 1800  # that the human takes over each card


class NeverCameError(Exception):
    """The game has ended without such a position."""


def play(rig: Rig, worth_showing: Callable[[TableScene], object], level: str = "normal") -> None:
    table, client = rig.table, rig.table.client
    bot = client.edition.opponent(level)(client.rules, 0, Rng("pictures"))
    while True:
        rig.until(lambda: client.status.outcome or worth_showing(table) or asks(table))
        if worth_showing(table):
            return
        if client.status.outcome:
            raise NeverCameError
        if not table.race:
            table.send(bot.choose(client.status.view, client.status.legal, Budget(8)))
            continue
        if steps := table.race.hint(client.view):
            table.send(steps)
        rig.wait(RACER_MS)


def asks(table: TableScene) -> bool:
    return table.live and table.settled and not table.board.autoplay


def drags(rig: Rig, kind: type) -> list[Gesture]:
    """The legal ones that begin with an action of that kind."""
    legal = rig.legal_gestures() if asks(rig.table) else []
    return [g for g in legal if g.target and isinstance(g.move, tuple) and type(g.move[0]) is kind]


def carry(rig: Rig, gesture: Gesture, across: float = 0.5, down: float = 0.5) -> None:
    """To that part of its target, without letting go."""
    rig.wait(600)
    rig.carry(rig.grip(gesture.start), gesture.target.box.at(across, down))
    rig.wait(300)


def push(rig: Rig, seed: int) -> None:
    def choice_of_columns(table: TableScene) -> object:
        view = table.client.view
        crowded = 30 < view.deck_size < 80 and sum(map(len, view.columns)) >= 5
        return crowded and asks(table) and view.drawn is not None and len(drags(rig, Place)) == 2

    rig.sit("push", "human,lyra,rigel,mira,sirius,nova", seed)
    play(rig, choice_of_columns, "easy")
    carry(rig, drags(rig, Place)[-1], 0.97, 0.48)


def bust(rig: Rig, seed: int) -> None:
    def costly(table: TableScene) -> object:
        moment = table.staging.moment
        return moment and moment.name == "bust" and table.client.event.points >= 8

    rig.sit("push", "human,lyra", seed)
    play(rig, costly, "easy")
    rig.wait(3300)


def space_rush(rig: Rig, seed: int) -> None:
    def attack_on_a_leader(table: TableScene) -> object:
        teams = table.client.view.teams
        return min(team.bit_count() for team in teams) >= 5 and drags(rig, rush.Attack)

    rig.sit("space-rush", "human,orion,rigel,altair", seed)
    play(rig, attack_on_a_leader)
    carry(rig, min(drags(rig, rush.Attack), key=lambda g: abs(g.target.box.centre[0] - 720)))


def space_dash(rig: Rig, seed: int) -> None:
    def cards_in_the_air(table: TableScene) -> object:
        view = table.client.view
        flying = sum(hand is not None and hand.pad is not None for hand in view.hands)
        return sum(map(bool, view.crews)) >= 9 and view.clock_ms > 9000 and flying >= 2

    rig.sit("space-dash", "human,mira,lyra,vega,sirius,nova", seed)
    play(rig, cards_in_the_air)
    rig.wait(150)


def astral_war(rig: Rig, seed: int) -> None:
    def good_turn(table: TableScene) -> object:
        if table.staging.news != "good":
            return False
        return sum(thing.role == "note" for thing in table.tree().walk()) > 3

    rig.sit("astral-war", "human,rigel", seed)
    play(rig, good_turn)
    rig.wait(1500)


def strong_star(rig: Rig, seed: int) -> None:
    def full_stage(table: TableScene) -> object:
        own = table.client.view.table.bands[0]
        equipped = len(own.stars) > 1 and any(own.gear) and len(own.hand) > 1
        return equipped and drags(rig, star.Attack)

    rig.sit("strong-star", "human,lyra,sirius,nova", seed)
    play(rig, full_stage)
    carry(rig, min(drags(rig, star.Attack), key=lambda g: abs(g.target.box.centre[0] - 640)), 0.68)


def lobby(rig: Rig, seed: int) -> None:
    pose(rig.shell.career, rig.library, CAREER_GAMES, seed)
    rig.sit("astral-war", "human,lyra", seed)
    play(rig, lambda table: table.client.view.turn == 7)
    rig.director.replace(Lobby(rig.shell), keep=0)
    rig.wait()


def circuit(rig: Rig, seed: int) -> None:
    lobby(rig, seed)
    rig.push_button("circuit")


def coach(rig: Rig, seed: int) -> None:
    table = rig.sit("push", "human,vega,altair", seed)
    play(rig, lambda table: table.client.status.outcome, "easy")
    rig.director.push(scene := review(rig.shell, host_of(table).save()))
    rig.until(lambda: scene.overlay(Reading).done)
    rig.wait()


def friends(rig: Rig, seed: int) -> None:
    evening = Evening(rig, rig.shell.home / "others", round_trip=40)
    rig.push_button("friends")
    rig.key("enter")
    evening.join(name="Guest")
    rig.push_button(("rival", 3))
    evening.wait(3000)


# Each with the first seed to try.
PICTURES: dict[str, tuple[Callable[[Rig, int], None], int]] = {
    "push": (push, 18),
    "bust": (bust, 1),
    "space-rush": (space_rush, 2),
    "space-dash": (space_dash, 3),
    "astral-war": (astral_war, 4),
    "strong-star": (strong_star, 2),
    "lobby": (lobby, 1),
    "circuit": (circuit, 1),
    "review": (coach, 1),
    "friends": (friends, 1),
}


def take(stage: Callable[[Rig, int], None], seed: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home))) as rig:
        rig.painting = False
        rig.shell.set(lessons_offered=tuple(game.id for game in rig.library.games))
        stage(rig, seed)
        if not isinstance(rig.scene, TableScene):
            rig.move((0, 0))
            rig.wait()
        rig.painting = True
        rig.window.draw()
        screen = rig.window.native.get_surface()
        return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def keep(name: str, first_seed: int, file: Path) -> None:
    for seed in range(first_seed, first_seed + MOST_DEALS):
        with suppress(NeverCameError):
            picture = take(PICTURES[name][0], seed)
            # The art is flat, so a palette loses little and takes a third of the room.
            picture.quantize(kmeans=1).save(file, optimize=True)
            print(f"{file}: seed {seed}")
            return
    sys.exit(f"{name}: {MOST_DEALS} deals never came to such a position")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    parser.add_argument("--seed", type=int)
    parser.add_argument("--into", type=Path, default=ROOT / "docs" / "pictures")
    args = parser.parse_args()
    if unknown := set(args.names) - PICTURES.keys():
        parser.error(f"there is no picture called {', '.join(sorted(unknown))}")
    for name in args.names or PICTURES:
        keep(name, PICTURES[name][1] if args.seed is None else args.seed, args.into / f"{name}.png")


if __name__ == "__main__":
    main()
