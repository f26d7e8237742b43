"""A game's events in a few plain words: who did what, how much, and to whom."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Final, NamedTuple

from engine.catalogue.words import Words
from engine.core.rules import Event, Seat


class Deed(NamedTuple):
    name: str
    seat: Seat
    amount: int = 1
    victim: Seat | None = None


class DeedKind(NamedTuple):
    """What a deed of the `usual` amount is worth: 1 is good news, and -1 bad."""

    to_doer: float
    to_victim: float = 0
    usual: float = 1

    @property
    def is_felt(self) -> bool:
        return bool(self.to_doer or self.to_victim)


UNFELT: Final = DeedKind(0)  # no rival minds it, but a feat may count it


class Deeds:
    """It hears one game from its start, and only as an onlooker does.

    So whatever follows from deeds, such as a rival's face, can give nothing away.
    """

    kinds: ClassVar[Mapping[str, DeedKind]] = {}  # every name that it may give

    def __init__(self, words: Words[Any, Any]) -> None:
        self.words = words

    def hear(self, event: Event) -> Iterable[Deed]:
        return ()

    def survey(self, look: Callable[[], Any]) -> Iterable[Deed]:
        """Between two moves. `look` gives the onlooker's view, at some cost."""
        return ()


class Overtakings(Deeds):
    """For a game that names no deeds: all that its standings tell."""

    kinds: ClassVar = {"lead": DeedKind(1.2, -1.2), "climb": DeedKind(0.8), "slip": DeedKind(-0.8)}

    def __init__(self, words: Words[Any, Any]) -> None:
        super().__init__(words)
        self._places: dict[Seat, int] = {}

    def survey(self, look: Callable[[], Any]) -> Iterable[Deed]:
        now = {row.seat: row.place for row in self.words.standings(look())}
        before, self._places = self._places or now, now
        leader, former = _sole_leader(now), _sole_leader(before)
        overtook = leader is not None and leader != former
        deeds = [
            Deed("climb" if gained > 0 else "slip", seat, abs(gained))
            for seat, place in now.items()
            if (gained := before[seat] - place) and not (overtook and seat in (leader, former))
        ]
        if overtook and leader is not None:
            deeds.append(Deed("lead", leader, victim=former))
        return deeds


def _sole_leader(places: Mapping[Seat, int]) -> Seat | None:
    first = [seat for seat, place in places.items() if place == 1]
    return first[0] if len(first) == 1 else None
