"""One game's messages and requests as plain JSON values."""

import sys
import typing
from collections.abc import Iterator
from typing import NamedTuple

from engine.catalogue.game import Game
from engine.content.codec import Codec, Coder
from engine.content.records import plain_to_record, to_plain
from engine.core.rules import Action, Event, WindowOpened
from engine.host.messages import Message, Request


class Wire(NamedTuple):
    messages: Coder
    requests: Coder

    @classmethod
    def of(cls, game: Game) -> "Wire":
        """The game's view is what its `Rules.view` is hinted to give."""
        rules: typing.Any = game.rules
        # Content is checked like a data file, since the rules trust it.
        content = Coder(to_plain, lambda plain: plain_to_record(game.content, plain, game.id))
        events = [WindowOpened, *_events_of(game, Event)]
        codec = Codec(
            {Action: game.actions, Event: events},
            {"view": typing.get_type_hints(rules.view)["return"], "content": content},
        )
        return cls(codec.coder(Message), codec.coder(Request))


def _events_of(game: Game, base: type) -> Iterator[type]:
    """Those that are defined in the game's package, which is where its words are."""
    package = game.words.__module__.rpartition(".")[0]
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        # `dataclass(slots=True)` leaves the class that it replaced among the subclasses.
        current = getattr(sys.modules[kind.__module__], kind.__name__, None) is kind
        if current and f"{kind.__module__}.".startswith(f"{package}."):
            yield kind
            yield from _events_of(game, kind)
