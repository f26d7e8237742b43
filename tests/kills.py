"""Kills the program at random moments, and measures how much play each kill costs.

It runs on the real clock, so it is no part of the test suite: `python -m tests.kills 200`.
"""

import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from engine.catalogue.library import Library
from engine.storage.saved_games import SavedGames
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from games import CATALOGUE
from tests import ending_kills
from tests.rig import host_of, truth


def progress(log, drafts):
    return len(log) + sum(map(len, drafts.values()))


def play(home, game_id):
    """Plays on at speed for ever, printing the time of every move that has been made."""
    import pygame

    from engine.screens.match.play import continue_game
    from tests.rig import Rig

    rig, clock = Rig(Path(home), (1024, 640)), pygame.time.Clock()
    rig.shell.set(animation_speed=400, opponent_speed=400)
    saved = rig.shell.saved_games.in_progress()
    table = rig.scene if saved and continue_game(rig.shell, saved[0].path) else None
    while True:
        if table is None or host_of(table).autosave.slot is None:
            rig.director.unwind(1)
            table = rig.sit(game_id, "human,easy" + ",easy" * (game_id == "space-dash"))
        name = host_of(table).autosave.slot.path.name
        rig.window.frame([], clock.tick(60))
        legal = table.client.status.legal if table.live else ()
        if legal and random.random() < 0.3 and not table.refusal(steps := (random.choice(legal),)):
            table.send(steps)
        match = truth(table)
        print(time.monotonic(), name, progress(match.log, match.drafts), flush=True)


def kill_once(home, game_id):
    """Gives the seconds of play that were lost."""
    command = [sys.executable, "-m", "tests.kills", "play", str(home), game_id]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        lines = [child.stdout.readline()]
        reader = threading.Thread(target=lambda: lines.extend(child.stdout))
        reader.start()
        time.sleep(random.uniform(0.2, 1.5))
        assert child.poll() is None, "it ended by itself"
        killed = time.monotonic()
        child.kill()
        reader.join()
    notices = []
    store = Store(home, notices.append)
    saved_games = SavedGames(store, Library(CATALOGUE), StatisticsFile(store))
    paths = [*(listed.path for listed in saved_games.in_progress()), *saved_games.replays()]
    moves = [line.split() for line in lines if line.endswith("\n")]
    saves = {
        path.name: saved_games.open(path) for path in paths if path.name in {m[1] for m in moves}
    }
    assert not notices, notices
    kept = {name: progress(save.log, save.drafts) for name, save in saves.items()}
    lost = [float(when) for when, name, count in moves if int(count) > kept.get(name, 0)]
    return max(killed - lost[0], 0) if lost else 0


def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        games = [CATALOGUE[kill % len(CATALOGUE)].id for kill in range(kills)]
        losses = [kill_once(Path(folder) / game_id, game_id) for game_id in games]
    print(f"{kills} kills, every save whole; {sum(map(bool, losses))} lost a move")
    print(f"the most play lost was {max(losses) * 1000:.0f} ms")
    ending_kills.main(kills)


if __name__ == "__main__":
    play(*sys.argv[2:]) if sys.argv[1] == "play" else main(int(sys.argv[1]))
