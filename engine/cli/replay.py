"""Open a save or a replay, or print it."""

import argparse
from pathlib import Path

from engine.catalogue.library import Library
from engine.catalogue.names import winners_line
from engine.core.rules import ALL_OPEN, ONLOOKER, Event, WindowOpened
from engine.storage.save import Save, read_save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--text", action="store_true", help="print its log and result")


def run(args: argparse.Namespace, library: Library) -> int:
    save = read_save(args.file, library)
    if args.text:
        print(*as_text(save), sep="\n")
        return 0

    from engine.screens.launch import launch
    from engine.screens.match.play import watch_replay

    return launch(library, lambda shell: watch_replay(shell, save))


def as_text(save: Save) -> list[str]:
    """A game that is not over keeps its secrets, of which its seed is one."""
    match, setup = save.deal(), save.setup
    words = save.edition.words(match.rules, setup.players)
    over, told = save.heading.winners is not None, list[Event]()
    match.listeners.append(told.append)
    save.play_into(match)
    viewer = ALL_OPEN if over else ONLOOKER
    events = (match.rules.redact(e, viewer) for e in told if not isinstance(e, WindowOpened))
    names = words.phrases.listed(map(words.label, range(len(setup.players))))
    heading = "text.heading" if over or setup.seed_typed else "text.heading_without_seed"
    lines = [words.say(heading, game=save.edition.title, names=names, seed=setup.seed)]
    lines += [line.text for line in map(words.event, events) if line]
    if (outcome := match.outcome) is None:
        return [*lines, words.say("text.unfinished")]
    lines.append(words.ending(outcome))
    lines += [
        words.say("text.standing", place=place, name=words.label(seat), figure=figure)
        for seat, place, figure, _ in words.standings(match.view(ALL_OPEN))
    ]
    return [*lines, winners_line(words.phrases, words.names, words.you, outcome.winners)]
