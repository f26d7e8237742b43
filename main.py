"""Nova Table: hands the catalogue of games to the engine."""

import multiprocessing
import os
import sys


def main() -> int:
    multiprocessing.freeze_support()  # first: a frozen build's workers start here too
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

    from engine.cli.missing import explain_what_is_missing

    if explain_what_is_missing():
        return 1

    from engine.cli.program import run
    from games import CATALOGUE

    return run(CATALOGUE)


if __name__ == "__main__":
    sys.exit(main())
