"""Kills the program just as a game ends, and checks that its medals and rating count once.

`python -m tests.kills` runs it after the kills in mid-game.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from engine.career.dealing import event_game
from engine.career.trial_run import played_out
from engine.catalogue.library import Library
from engine.core.match import Match
from engine.host.autosave import Autosave
from engine.storage.save import Save
from engine.storage.ticket import Booking
from games import CATALOGUE
from tests.engine.career.playing import Folder


def end_a_game(home):
    """Says when the last move is about to be made, and then waits to be killed."""
    folder = Folder(Path(home))
    port = random.choice(["hideaway", "meridian"])  # their races are rated
    dealt = event_game(
        folder.library,
        folder.career.profile,
        Booking("nova", port),
        "space-dash",
        random.randrange(10**9),
    )
    whole = played_out(dealt.edition, dealt.setup, random.choice(["orion", "nova"]), 1)
    file = folder.career.locker.saved_games.new_slot("space-dash")
    file.ticket = dealt.heading.ticket
    match = Match(dealt.edition.rules(dealt.setup), dealt.setup.seed, whole.chance)
    autosave = Autosave(match, lambda: Save.of(dealt.edition, dealt.setup, match), file)
    match.replay(whole.log[:-1])
    autosave.keep()
    folder.store.unsaved()
    # The kill follows one of the renames by which files take their places, or comes before any.
    renames, rename = iter(range(random.randrange(9))), os.replace

    def die_or_rename(*paths):
        if next(renames, None) is None:
            print(flush=True)
            time.sleep(60)
        rename(*paths)

    os.replace = os.rename = die_or_rename
    match.replay(whole.log[-1:])
    autosave.keep()
    folder.store.unsaved()
    print(flush=True)
    time.sleep(60)


def main(kills):
    library, stages = Library(CATALOGUE), Counter()
    with tempfile.TemporaryDirectory() as name:
        home = Path(name) / "killed"
        for _ in range(kills):
            command = [sys.executable, "-m", "tests.ending_kills", str(home)]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
                assert child.stdout.readline(), "it ended by itself"
                child.kill()
            folder = Folder(home, library)
            games = folder.career.locker.saved_games
            filed, before = len(games.replays()), folder.logbook
            for listed in games.in_progress():  # its last move is made again
                stages["before the last move was saved"] += 1
                save, file = games.open(listed.path), games.claim(listed.path)
                file.finish(
                    played_out(save.edition, save.setup, "orion", 1).with_ticket(
                        save.heading.ticket
                    )
                )
                file.release()
                break
            else:
                late = len(games.replays()) == filed
                stages[
                    "after filing"
                    if late
                    else "before the logbook"
                    if folder.logbook != before
                    else "between the logbook and filing"
                ] += 1
            assert folder.store.unsaved() == folder.notices == []
        clean = Folder(Path(name) / "clean", library)
        saves = {path.stem: games.open(path) for path in games.replays()}
        for stem in sorted(saves, key=lambda stem: saves[stem].heading.saved):
            clean.career.ledger.enter(stem, saves[stem])
        assert Folder(home, library).logbook == clean.logbook
        assert len(saves) == kills == clean.logbook.of("space-dash").skill.games
        clean.store.close()
    print(f"{kills} kills as a game ended: every medal and rating change counted once")
    print(*(f"{count:6} {stage}" for stage, count in stages.items()), sep="\n")


if __name__ == "__main__":
    end_a_game(sys.argv[1])
