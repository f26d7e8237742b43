"""Which rival speaks, when, and with which line."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import Final, NamedTuple

from engine.catalogue.characters import Character
from engine.catalogue.reactions import Reaction
from engine.catalogue.setup import Player
from engine.content.fields import fold
from engine.core.chance import Rng
from engine.core.rules import Seat
from engine.text.phrases import Phrases

REMARKS: Final = "table/remarks.yaml"
RESTS_FOR: Final = 12  # games, before a line may be said again
_QUIET_FOR: Final = 12  # deeds after a remark, and so many more for each remark so far
_QUIETER_BY: Final = 6
_WORTH_A_WORD: Final = 1
_BYSTANDER: Final = 0.15  # how much less likely a word on another's fortune is


class Remark(NamedTuple):
    seat: Seat
    key: str
    text: str


class Evening:
    """What has been said since the program was started. `salt` makes each evening another."""

    def __init__(self, salt: int = 0) -> None:
        self.salt, self.games = salt, 0
        self.said: dict[str, int] = {}  # the game in which each line was last said


class Conversation:
    """One game's. It is told only reactions, and its dice owe nothing to the deal."""

    def __init__(
        self,
        lines: Phrases,
        game: str,
        players: Sequence[Player],
        rivals: Mapping[str, Character],
        evening: Evening,
    ) -> None:
        evening.games += 1
        self._lines, self._game, self._evening = lines, fold(game), evening
        self._kinds = {seat: p.kind for seat, p in enumerate(players) if p.kind in rivals}
        self._talk = {seat: rivals[kind].talk for seat, kind in self._kinds.items()}
        self._rng = Rng("remarks", evening.salt, evening.games)
        self._quiet, self._made = _QUIET_FOR // 3, 0

    def greeting(self) -> Remark | None:
        if not self._kinds:
            return None
        seat = self._rng.choice(list(self._kinds))
        return self._fresh(seat, "hello") if self._rng.random() < self._talk[seat] else None

    def answer(self, reactions: Sequence[Reaction]) -> Remark | None:
        """To one deed. Those whom it befell have the first word."""
        self._quiet -= 1
        if self._quiet > 0:
            return None
        for seat, deed, occasion, news in sorted(reactions, key=_is_bystander):
            chance = self._talk[seat] * (1 if seat in (deed.seat, deed.victim) else _BYSTANDER)
            if news >= _WORTH_A_WORD and self._rng.random() < chance:
                own = [f"{self._game}.{deed.name}"] * (seat == deed.seat)
                if remark := self._fresh(seat, *own, occasion):
                    return remark
        return None

    def last_word(self, seat: Seat, *, won: bool) -> Remark | None:
        """It is always said, so it is the line that has rested longest."""
        said, keys = self._evening.said, list(self._keys(seat, "won" if won else "lost"))
        self._rng.mix(keys)
        key = min(keys, key=lambda key: said.get(key, 0))
        return Remark(seat, key, self._lines.say(key)) if self._talk[seat] else None

    def spoken(self, remark: Remark) -> None:
        self._evening.said[remark.key] = self._evening.games
        self._quiet, self._made = _QUIET_FOR + _QUIETER_BY * self._made, self._made + 1

    def _fresh(self, seat: Seat, *topics: str) -> Remark | None:
        """From the first topic that has a line left. Silence is better than a repeat."""
        said, rested = self._evening.said, self._evening.games - RESTS_FOR
        for topic in topics:
            if keys := [key for key in self._keys(seat, topic) if said.get(key, rested) <= rested]:
                key = self._rng.choice(keys)
                return Remark(seat, key, self._lines.say(key))
        return None

    def _keys(self, seat: Seat, topic: str) -> Iterator[str]:
        keys = (f"{self._kinds[seat]}.{topic}.{number}" for number in count(1))
        return takewhile(self._lines.__contains__, keys)


def _is_bystander(reaction: Reaction) -> bool:
    return reaction.seat not in (reaction.deed.seat, reaction.deed.victim)
