"""Measures an opponent against `normal` as an earlier commit had it, to show that none got weaker.

PYTHONPATH=. python .tools/yardstick.py COMMIT GAME --seats hard,normal [the rest of `strength`]

Every `normal` after the first seat is the old one. It plays by today's rules.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from engine.catalogue.library import Library
from engine.cli import strength
from games import CATALOGUE

_CHECKOUT = Path(subprocess.getoutput("git rev-parse --show-toplevel"))


def unpack_bots(commit: str, package: str, into: Path) -> None:
    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=_CHECKOUT, text=True)

    into.mkdir()
    # Space Rush counts cards among its rules, and its bots need that as it was too.
    folder, module = f"games/{package}", f"games.{package}"
    for name in git(
        "ls-tree", "--name-only", commit, f"{folder}/bots/", f"{folder}/rules/memory.py"
    ).split():
        source = git("show", f"{commit}:{name}").replace(f"{module}.bots", into.name)
        source = source.replace(f"{module}.rules.memory", f"{into.name}.memory")
        (into / Path(name).name).write_text(source, encoding="utf-8")


def old_normal(rules: object, seat: int, rng: object, **weights: object) -> object:
    return importlib.import_module("old_bots.levels").NormalBot(rules, seat, rng)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    strength.add_arguments(parser)
    args = parser.parse_args()
    game = Library(CATALOGUE).game(args.game)
    # The old one takes the place of a level that the first seat does not need.
    spare = "easy" if args.seats[0] == "hard" else "hard"
    args.seats[1:] = [spare if kind == "normal" else kind for kind in args.seats[1:]]
    game = replace(game, bots={**game.bots, spare: old_normal})
    with tempfile.TemporaryDirectory() as folder:
        unpack_bots(args.commit, game.id.replace("-", "_"), Path(folder) / "old_bots")
        sys.path.append(folder)
        print(f"'{spare}' stands for the normal of {args.commit}.")
        return strength.run(args, Library([game], getattr(args, "data", None)))


if __name__ == "__main__":
    sys.exit(main())
