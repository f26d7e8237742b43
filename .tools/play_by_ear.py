"""Plays Nova Table as a blind player does: it hears only AT-SPI, and presses only keys.

    /usr/bin/python3 .tools/play_by_ear.py --python .venv/bin/python [PART ...]

From the lobby it takes each game's lesson and plays a whole game, and then goes through the other
parts. It needs Linux, with Debian's python3-pyatspi, at-spi2-core, xvfb, openbox, xdotool and
orca. It makes its own display, session bus and network, and leaves the desktop's alone.
"""

import argparse
import json
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from by_ear import games
from by_ear.desk import Desk, end, enter_a_network_of_its_own
from by_ear.listener import Listener, LostError
from by_ear.orca import try_orca

GAMES = {
    "push": "Push",
    "space-rush": "Space Rush",
    "space-dash": "Space Dash",
    "astral-war": "Astral War",
    "strong-star": "Strong Star",
}


def learn_and_play(game: str, me: Listener, desk: Desk) -> str:
    me.choose(f"^{GAMES[game]}")
    me.find("^Learn to play")
    mark = len(me.heard)
    me.press("Return")
    games.take_lesson(me, mark)
    me.press("Return", patience=5)
    me.find("^Start")
    mark = len(me.heard)
    me.press("Return")
    if game == "space-dash":
        result = games.space_dash(me, mark)
    else:
        result = games.play_turns(me, mark, getattr(games, game.replace("-", "_")))
    mark = len(me.heard)
    me.choose("^Review")
    coach = me.wait_for("Press J for the next|Nothing to", mark, 240)
    me.press("j", "Down", "Escape")
    me.choose("^Lobby")
    return f"{result[:70]}… The coach: …{coach[-130:]}"


def play_an_event(me: Listener, desk: Desk) -> str:
    me.choose("^The Circuit")
    me.find("^(Play|I know)")
    mark = len(me.heard)
    me.press("Return")
    result = games.play_turns(me, mark, games.push)
    medals = me.find("Bronze|Win the game", "Down")
    me.choose("^Lobby")
    return f"{result[:70]}… {medals}"


def build_a_deck(me: Listener, desk: Desk) -> str:
    """One Star and nine other cards, each heard before it is taken."""
    me.choose("^Strong Star")
    me.choose("^Deck builder")
    me.find("The card pool")
    lines = [me.press("Down") for _ in range(3)]
    me.press("Return")
    me.choose("^Grooves")
    for _ in range(9):
        me.find(r"\(The card pool\)")
        said = me.press("Return")
    saved = me.press("ctrl+s")
    if "Deck 1 of 1" not in saved and "Saved" not in saved:
        raise LostError(f"the deck was not saved: {said} {saved}")
    me.press("Escape", "Escape")
    return f"{' '.join(lines)[:60]}… {saved[:80]}"


def join_a_friend(me: Listener, desk: Desk) -> str:
    """The friend's program has no window. All that passes between the two people is the code."""
    table = ["push", "--seats", "friend,easy", "--no-window", "--fast", "--json"]
    host = desk.novatable(
        "host", *table, "--listen", "127.0.0.1:0", home="host", stdout=subprocess.PIPE
    )
    invitation = "{code}@{address}".format_map(json.loads(host.stdout.readline()))
    me.choose("^Play with friends")
    me.find("friend’s code")
    me.type(invitation)
    mark = len(me.heard)
    me.press("Return")
    return games.play_turns(me, mark, games.push)[:70]


PARTS = {game: partial(learn_and_play, game) for game in GAMES}
PARTS |= {
    "circuit": play_an_event,
    "decks": build_a_deck,
    "friend": join_a_friend,
    "orca": try_orca,
}


def run(part: str, me: Listener, desk: Desk) -> bool:
    """From the first start of a new player's program."""
    mark, program = len(me.heard), desk.novatable(home=part)
    began, presses = time.monotonic(), me.presses
    try:
        me.wait_for("Nova Table speaks", mark)
        told = PARTS[part](me, desk)
    except LostError as error:
        print(f"{part}: LOST: {error}", flush=True)
        return False
    finally:
        end(program)
    print(
        f"{part}: {me.presses - presses} keys, {time.monotonic() - began:.0f} s. {told}", flush=True
    )
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--python", required=True, help="one that can run Nova Table")
    parser.add_argument("--display", default=":74", help="a free one")
    parser.add_argument("--transcript", type=Path, default=Path("by-ear.txt"))
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    enter_a_network_of_its_own()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # so that all is cleared away
    with (
        tempfile.TemporaryDirectory() as folder,
        Desk(Path(folder), args.display, args.python) as desk,
        args.transcript.open("w", encoding="utf-8") as transcript,
    ):
        desk.open()
        desk.tell_of_a_reader(True)
        me = Listener(transcript)
        passed = [run(part, me, desk) for part in args.parts or PARTS]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
