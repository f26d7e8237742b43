"""How the rivals take the deeds of a game. Nothing else moves them."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, NamedTuple

from engine.catalogue.characters import Character, Mood
from engine.catalogue.deeds import Deed, DeedKind
from engine.core.rules import Seat

Occasion = Literal["gain", "loss", "strike", "struck", "envy", "pity"]

_SHOWS_FROM: Final = 0.5
_GREATEST: Final = 2  # times the usual amount; more stirs nobody further
_LEFT_OF_THE_OLD: Final = 0.3  # of a feeling, when news of one's own comes
_LEFT_AFTER_A_ROUND: Final = 0.6  # of a feeling, after one deed for each seat


class Reaction(NamedTuple):
    seat: Seat
    deed: Deed
    occasion: Occasion
    news: float  # how great the deed is for whom it befell


class Reactions:
    """Feelings fade with deeds and not with time, so the same game always gives the same faces."""

    def __init__(self, kinds: Mapping[str, DeedKind], cast: Sequence[Character | None]) -> None:
        self._kinds, self._seats = kinds, len(cast)
        self._rivals = {seat: one for seat, one in enumerate(cast) if one}
        self._feelings = dict.fromkeys(self._rivals, 0.0)

    def take(self, deed: Deed) -> list[Reaction]:
        kind = self._kinds[deed.name]
        size = min(deed.amount / kind.usual, _GREATEST)
        done, suffered = size * kind.to_doer, size * kind.to_victim * (deed.victim is not None)
        reactions = []
        for seat, rival in self._rivals.items():
            feels, feeling = rival.feels, self._feelings[seat]
            occasion: Occasion
            if seat in (deed.seat, deed.victim):
                news = done if seat == deed.seat else suffered
                occasion = _own_occasion(news, doer=seat == deed.seat, clash=suffered < 0)
                stir = news * (feels.gain if news > 0 else feels.loss)
                # A trifle does not wipe out what came before it.
                feeling *= 1 - (1 - _LEFT_OF_THE_OLD) * min(abs(news), 1)
            else:
                news = suffered or done
                occasion = "envy" if news > 0 else "pity"
                stir = -news * (feels.envy if news > 0 else feels.spite) * min(2 / self._seats, 0.7)
            self._feelings[seat] = feeling * _LEFT_AFTER_A_ROUND ** (1 / self._seats) + stir
            reactions.append(Reaction(seat, deed, occasion, abs(news)))
        return reactions

    def mood(self, seat: Seat) -> Mood | None:
        """None for whoever is no rival."""
        if (rival := self._rivals.get(seat)) is None:
            return None
        if abs(feeling := self._feelings[seat]) < _SHOWS_FROM:
            return "calm"
        return rival.shows.well if feeling > 0 else rival.shows.badly


def _own_occasion(news: float, *, doer: bool, clash: bool) -> Occasion:
    if news > 0:
        return "strike" if doer and clash else "gain"
    return "loss" if doer else "struck"
