"""One whole game of each kind, written out as every seat saw it.

After a deliberate change, `python -m tests.games.playthrough [GAME…]` writes the texts again:
with the stored moves while those are still legal, or else with a new game. Read the diff.
"""

import dataclasses
import json
import sys
from collections import defaultdict
from pathlib import Path

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.content.actions import decode_action, encode_action
from engine.content.nodes import from_plain
from engine.content.records import Reader
from engine.core.match import Entry, LogError, Match
from engine.core.rules import WindowOpened
from games import CATALOGUE
from tests.support import edition_of, setup_of

FOLDER = Path(__file__).parents[1] / "fixtures/playthroughs"
SEED = 3


def path_of(game):
    return FOLDER / f"{game.id}.txt"


def deal(game):
    """At three seats where the game allows it, so that a response window has a bystander."""
    setup = setup_of(
        game.id, ",".join(["normal"] * (3 if 3 in game.seats else game.seats[0])), SEED
    )
    return setup, Match(edition_of(game.id).rules(setup), SEED)


def stored_moves(game):
    lines = path_of(game).read_text(encoding="utf-8").splitlines()
    moves = [json.loads(line[2:]) for line in lines if line.startswith("> ")]
    return [
        Entry(time, seat, decode_action(game.actions, from_plain(action, "move"), Reader("move")))
        for time, seat, action in moves
    ]


def new_moves(game):
    setup, match = deal(game)
    play_out(match, edition_of(game.id).bots(match.rules, setup), Budget(8))
    return match.log


def parts(value, path=""):
    """A view or an event as values by path. A card's record stands as its id."""
    if hasattr(value, "id"):
        return {path: value.id}
    if dataclasses.is_dataclass(value):
        named = [(f".{f.name}", getattr(value, f.name)) for f in dataclasses.fields(value)]
    elif hasattr(value, "_fields"):
        named = [(f".{name}", item) for name, item in value._asdict().items()]
    elif isinstance(value, tuple | list) and not all(isinstance(v, int | str) for v in value):
        named = [(f"[{index}]", item) for index, item in enumerate(value)]
    else:
        return {path: json.dumps(value, separators=(",", ":")) if _is_row(value) else repr(value)}
    return {key: text for step, item in named for key, text in parts(item, path + step).items()}


def _is_row(value):
    return isinstance(value, tuple | list)


def write_out(game, moves):
    setup, match = deal(game)
    rules, seats = match.rules, range(len(setup.players))
    words, seen, lines = edition_of(game.id).words(rules, setup.players), defaultdict(dict), []

    def tell_seats(say):
        """One line for all the seats that it is the same for."""
        alike = defaultdict(list)
        for seat in seats:
            for text in say(seat):
                alike[text].append(str(seat))
        lines.extend(f"  {','.join(some)}: {text}" for text, some in alike.items())

    def changes(seat):
        before, now = seen[seat], parts(match.view(seat))
        seen[seat] = now
        changed = [(key, now.get(key, "-")) for key in before | now]
        return [f"{key[1:]} = {text}" for key, text in changed if before.get(key, "-") != text]

    def heard(event, seat):
        if isinstance(event, WindowOpened):
            return [f"A window asks {event.window.asked}", *changes(seat)]
        event = rules.redact(event, seat)
        fields = ", ".join(f"{key[1:]}={text}" for key, text in parts(event).items())
        said = [f"“{line.text}”"] if (line := words.event(event)) else []
        return [f"{type(event).__name__}({fields})", *said, *changes(seat)]

    match.listeners.append(lambda event: tell_seats(lambda seat: heard(event, seat)))
    tell_seats(changes)
    for time, seat, action in moves:
        lines.append(f"> {json.dumps([time, seat, encode_action(action)])}")
        match.replay([Entry(time, seat, action)])
        # Inside a move the true state holds steps that only their own seat has seen.
        if not match.marks[-1].held:
            tell_seats(changes)
    if match.outcome is None:
        raise LogError("the moves do not end the game")
    return "\n".join([*lines, f"{match.outcome.ending}: {match.outcome.winners}", ""])


def rewrite(game):
    try:
        text = write_out(game, stored_moves(game))
    except (FileNotFoundError, LogError):
        text = write_out(game, new_moves(game))
    path_of(game).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for entry in CATALOGUE:
        if entry.id in sys.argv[1:] or not sys.argv[1:]:
            rewrite(entry)
