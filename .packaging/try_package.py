"""Installs a package that has been built, upgrades to it, plays it and removes it again.

Run it as root on Linux, in the environment of the tests. It has a network of its own, with nothing
but loopback. Pictures of the window are left in build/trial.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Final

from building import BUILD, emptied, require, run
from product import COMMAND, GAME, NAME, NOTICES, ROOT, VERSION
from trial.desktop import SCREEN, TOOLS, GameWindow, desktop, output_of, running, wait_for
from trial.player import MousePlayer
from trial.systems import Debian, System, WindowsUnderWine

from engine.catalogue.game import Game
from engine.ui.placement import SMALLEST
from games import CATALOGUE

_SYSTEMS: Final = {"linux": Debian, "windows": WindowsUnderWine}
_RELEASED: Final = ROOT / "tests/fixtures/format-2"
_SEED: Final = 1
_ISOLATED: Final = "NOVATABLE_TRIAL_ISOLATED"

_failures: list[str] = []


def expect(holds: object, what: str) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        _failures.append(what)


class Trial:
    def __init__(self, system: System, scratch: Path, language: str) -> None:
        self.system, self.scratch, self.language = system, scratch, language

    def upgrade(self, older: Path) -> None:
        system = self.system
        system.install(older)
        print(f"The older copy is {output_of(*system.console, '--version').strip()}")
        for kind in ("saves", "replays", "decks"):
            shutil.copytree(_RELEASED / kind, system.home / kind)
        before = self._players_files()
        system.install(system.package)
        expect(output_of(*system.console, "--version").split() == [COMMAND, VERSION], "upgraded")
        expect(system.traces() and (system.folder / NOTICES).is_file(), "launcher and notices")
        expect(self._players_files() == before, "the player's files are as they were")
        stored = [path.relative_to(system.home) for path in before]
        told = output_of(*system.console, "check", *stored, cwd=system.home).splitlines()
        expect(len(told) == len(stored), f"all {len(stored)} of them open")
        fast = {"animation_speed": 400, "opponent_speed": 400, "reduced_motion": True}
        settings = {"novatable": "settings", "format": 2, "language": self.language, **fast}
        settings |= {"window": SMALLEST, "window_position": (40, 60)}
        (system.home / "settings.json").write_text(json.dumps(settings))

    def open_files(self) -> None:
        own = {
            f"Моя игра.{GAME.ending}": _RELEASED / "saves/push.json",
            f"replay.{GAME.ending}": _RELEASED / "replays/astral-war.json",
            "deck.novadeck": _RELEASED / "decks/deck-1.yaml",
        }
        for name, source in own.items():
            path = Path(shutil.copy(source, self.scratch / name))
            with running(*self.system.double_click(path)):
                window = GameWindow()
                expect(self.system.claims(path) and not window.is_a_message, f"{name} opens")
                window.photograph(self.scratch / f"opened-{source.parent.name}.png")
                window.close()
        for name, text in (("other.json", '{"a": 1}'), ("other.yaml", "a: 1")):
            (path := self.scratch / name).write_text(text)
            expect(not self.system.claims(path), f"{name} is not claimed")

    def meet_windows(self, system: WindowsUnderWine) -> None:
        """What goes wrong there and nowhere else."""
        settings = (file := system.home / "settings.json").read_bytes()
        file.write_text(json.dumps(json.loads(settings) | {"window": SCREEN}))
        system.scale_screen(150)
        for start in ("first", "second"):
            with running(*system.windowed):
                window = GameWindow()
                expect(window.fits_the_screen, f"at 150% the {start} window fits: {window.size}")
                window.photograph(self.scratch / "scaled.png")
                window.close()
        system.scale_screen(100)
        file.write_bytes(settings)
        by_explorer = "wine", "start", "/wait", "/unix", system.windowed[-1]  # with no stderr
        with running(*by_explorer, "--data", "nowhere") as failing:
            (box := GameWindow()).photograph(self.scratch / "failed-start.png")
            box.key("Return")
            expect(box.is_a_message and failing.wait() == 1, "a failed start shows a box")
        with running(
            *system.console, "check", stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as unread:
            unread.stdout.close()
            expect((unread.stderr.read(), unread.wait()) == ("", 0), "a closed pipe gives silence")
        output_of(*system.console, "shortcut", "--remove")
        output_of(*system.console, "shortcut")
        links = [trace.read_bytes() for trace in system.traces() if isinstance(trace, Path)]
        expect(links and all(f"{NAME}.exe".encode() in link for link in links), "shortcut")

    def play_against_hard(self, game: Game) -> None:
        seats, known = ["human", *["hard"] * (game.seats[0] - 1)], self._stored_games()
        with running(
            *self.system.windowed, "play", game.id, *_table(seats), stderr=subprocess.PIPE
        ) as copy:
            window = GameWindow()
            # A race's opponents plan in the window's own process.
            thinkers = game.race or wait_for("the opponents' process", self._thinkers)
            self._play(window, game.id, seats, known, game.id)
            if not game.race:
                still = self._thinkers()
                same = still.keys() == thinkers.keys()
                expect(same, f"one process thought throughout, for {sum(still.values())} s")
            window.close()
            expect("Traceback" not in (told := copy.stderr.read()), f"nothing raised {told}")

    def play_against_a_friend(self, game: str) -> None:
        seats, known, console = ["human", "friend"], self._stored_games(), self.system.console
        hosting = "host", game, *_table(seats), "--listen=127.0.0.1:0", "--json"
        with running(*console, *hosting, stdout=subprocess.PIPE) as host:
            window, invited = GameWindow(), json.loads(host.stdout.readline())
            joining = "join", invited["code"], "--at", invited["address"], "--as=normal", "--json"
            elsewhere = os.environ | {"NOVATABLE_HOME": "friend"}
            details = {"stdout": subprocess.PIPE, "env": elsewhere, "cwd": self.scratch}
            with running(*console, *joining, **details) as friend:
                wait_for("the deal", lambda: window.key("Return") or self._stored_games() - known)
                winners = self._play(window, game, ["human", "normal"], known, "friend")
                heard = json.loads(friend.stdout.readline())["winners"]
                expect(heard == list(winners), "the friend has the same result")
            window.close()

    def uninstall(self) -> None:
        before = self._players_files()
        expect(not (self.system.home / "reports").exists(), "no error was reported")
        self.system.uninstall()
        expect(not (self.system.folder.exists() or self.system.traces()), "nothing is left")
        expect(self._players_files() == before, f"but the player's {len(before)} files")

    def _play(
        self, window: GameWindow, game: str, seats: list[str], known: set[str], picture: str
    ) -> tuple[int, ...]:
        player = MousePlayer(window, self.system.home, self.language, known)
        try:
            replay = player.play(game, seats, _SEED)
            time.sleep(8)
        finally:
            window.photograph(self.scratch / f"{picture}.png")
        own, winners = sum(entry.seat == 0 for entry in replay.log), replay.heading.winners
        expect(
            own and not replay.resigned, f"{picture}: {own} of {len(replay.log)} moves were ours"
        )
        return winners

    def _stored_games(self) -> set[str]:
        folders = ("saves", "replays")
        return {path.name for name in folders for path in self.system.home.rglob(f"{name}/*.json")}

    def _players_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.system.home.rglob("*") if path.is_file()}

    def _thinkers(self) -> dict[str, int]:
        """Each worker's seconds of CPU. If one dies, `normal` stands in and nothing says so."""
        listed = output_of("ps", "-ww", "-eo", "pid=,times=,args=").splitlines()
        ours = (row for row in listed if f"/{COMMAND} " in row or f"{NAME}.exe" in row)
        workers = (row.split() for row in ours if "--multiprocessing-fork" in row)
        return {pid: int(seconds) for pid, seconds, *_ in workers}


def _table(seats: list[str]) -> list[str]:
    return [f"--seats={','.join(seats)}", f"--seed={_SEED}"]


def main() -> None:
    games = {game.id: game for game in CATALOGUE}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=_SYSTEMS)
    parser.add_argument("--older", type=Path, help="a package to upgrade from; by default itself")
    parser.add_argument("--games", nargs="*", choices=games, default=list(games))
    parser.add_argument("--language", default="ru")
    parser.add_argument("--display", default=":76")
    args = parser.parse_args()
    system = _SYSTEMS[args.system]()
    require("unshare", "ip", *TOOLS, *system.tools)
    if not os.environ.get(_ISOLATED):
        os.environ[_ISOLATED] = "1"
        os.execvp("unshare", ["unshare", "--net", sys.executable, *sys.argv])
    run("ip", "link", "set", "lo", "up")
    os.environ.pop("NOVATABLE_HOME", None)
    scratch = emptied(BUILD / "trial" / args.system)
    with desktop(args.display), system.fresh(scratch):
        trial = Trial(system, scratch, args.language)
        trial.upgrade(args.older or system.package)
        trial.open_files()
        if isinstance(system, WindowsUnderWine):
            trial.meet_windows(system)
        for game in args.games:
            trial.play_against_hard(games[game])
        trial.play_against_a_friend("push")
        trial.uninstall()
    if _failures:
        raise SystemExit(f"{len(_failures)} of the checks failed.")


if __name__ == "__main__":
    main()
