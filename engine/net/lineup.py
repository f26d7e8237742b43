"""A network table before its deal: the game, its options, and who has which seat."""

from dataclasses import dataclass, replace
from typing import Any, Final, NamedTuple

from engine.catalogue.edition import Edition
from engine.catalogue.game import RIVALS
from engine.catalogue.options import Option, SetupError
from engine.catalogue.setup import FRIEND, HUMAN, PEOPLE, Player, Setup, new_seed
from engine.content.errors import ContentError, RecordError
from engine.content.records import plain_to_record, to_plain
from engine.core.rules import Seat

HOST_TOKEN: Final = "host"


class Brought(NamedTuple):
    choice: str
    record: Any  # none for a choice that is no one thing, such as a deck by lot
    name: str
    stock: bool = False  # every installed copy has it


@dataclass
class Berth:
    kind: str
    name: str = ""  # if one was typed
    token: str = ""  # of whoever holds it
    brought: Brought | None = None

    @property
    def is_free(self) -> bool:
        return self.kind == FRIEND and not self.token


class Lineup:
    """Only one person sits at the host's computer, so any other human is a friend."""

    def __init__(self, edition: Edition, setup: Setup) -> None:
        self.edition, self.first = edition, setup.first
        self.seed = setup.seed if setup.seed_typed else None
        self.options = {o.key: setup.options[o.key] for o in self.house_rules}
        self.berths: list[Berth] = []
        kinds = [player.kind for player in setup.players]
        for seat, player in enumerate(setup.players):
            kind = FRIEND if seat in setup.humans[1:] else player.kind
            typed = player.name * (player.name != edition.usual_name(seat, kinds))
            self.berths.append(Berth(kind, typed, HOST_TOKEN * (kind == HUMAN)))
        self._per_seat = {key: v for key, v in setup.options.items() if key not in self.options}
        if luggage := edition.game.luggage:
            choices = self._per_seat.pop(luggage.option).split(",")
            for berth, choice in zip(self.berths, choices, strict=True):
                berth.brought = self._brought(choice, luggage.pack(edition.content, choice))

    @property
    def house_rules(self) -> list[Option]:
        return [option for option in self.edition.game.options if not option.per_seat]

    @property
    def usual_rival(self) -> str:
        """The gentlest who has no seat yet."""
        return self.opponents_for(None)[0]

    def opponents_for(self, seat: Seat | None) -> list[str]:
        """The rivals who sit nowhere else, and then the plain levels."""
        levels = self.edition.game.levels
        taken = {berth.kind for other, berth in enumerate(self.berths) if other != seat}
        rivals = [rival for rival in RIVALS if rival not in taken] if "normal" in levels else []
        return rivals + ([level for level in levels if level != "random"] or [*levels])

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat, berth in enumerate(self.berths) if berth.is_free]

    def seat_of(self, token: str) -> Seat | None:
        return next((s for s, berth in enumerate(self.berths) if berth.token == token), None)

    def name(self, seat: Seat) -> str:
        kinds = [berth.kind for berth in self.berths]
        return self.berths[seat].name or self.edition.usual_name(seat, kinds)

    def add(self) -> None:
        self.berths.append(Berth(FRIEND))
        self._per_seat.clear()

    def remove(self, seat: Seat) -> None:
        del self.berths[seat]
        self.first = 0 if self.first == seat else self.first - (self.first > seat)
        self._per_seat.clear()

    def may_play(self, edition: Edition) -> bool:
        return sum(bool(berth.token) for berth in self.berths) <= edition.game.seats[-1]

    def change_game(self, edition: Edition) -> None:
        """Everybody who has a seat keeps one."""
        seats = edition.game.seats
        while len(self.berths) > seats[-1]:
            spare = [seat for seat, berth in enumerate(self.berths) if not berth.token]
            self.remove(max(spare, key=lambda seat: (not self.berths[seat].is_free, seat)))
        while len(self.berths) < seats[0]:
            self.add()
        self.edition, self.first, self._per_seat = edition, 0, {}
        self.options = {option.key: option.choices[0] for option in self.house_rules}
        for seat, berth in enumerate(self.berths):
            berth.brought = None
            if berth.kind not in (*PEOPLE, *self.opponents_for(seat)):
                berth.kind, berth.name = self.usual_rival, ""

    def follow(self, latest: Edition) -> None:
        """A rematch must not inherit the data that a continued game was saved with."""
        self.edition = latest
        for option in self.house_rules:
            try:
                option.settle(self.options[option.key], latest.content, 1)
            except SetupError:
                self.options[option.key] = option.choices[0]
        for berth in self.berths:
            if (brought := berth.brought) and brought.record:
                berth.brought = self.inspect(brought.choice, to_plain(brought.record))

    def inspect(self, choice: str, plain: Any) -> Brought | None:
        """What a guest has brought, if it may be played with the host's content."""
        if (luggage := self.edition.game.luggage) is None:
            return None
        if plain is None:
            return self._brought(choice, None) if choice in self._luggage_option.choices else None
        try:
            record: Any = plain_to_record(luggage.record, plain, "the luggage")
            luggage.unpack(self.edition.content, {"brought": record})
        except (ContentError, RecordError):
            return None
        return self._brought(choice, record)

    def deal(self) -> tuple[Edition, Setup]:
        """A rival takes every empty seat. Of the host's own things only those in play go along."""
        for seat in self.free_seats:
            self.berths[seat] = Berth(self.usual_rival, brought=self.berths[seat].brought)
        players = tuple(Player(self.name(s), berth.kind) for s, berth in enumerate(self.berths))
        edition, chosen = self._unpacked()
        first = self.first * edition.game.has_first
        typed, self.seed = self.seed, None
        setup = Setup(players, new_seed() if typed is None else typed, first)
        options = self.options | self._per_seat | chosen
        return edition, edition.settle(
            replace(setup, options=options, seed_typed=typed is not None)
        )

    @property
    def _luggage_option(self) -> Option:
        game = self.edition.game
        return next(o for o in game.options if game.luggage and o.key == game.luggage.option)

    def _brought(self, choice: str, record: Any) -> Brought:
        name = record.name if record else self.edition.option_name(self._luggage_option, choice)
        luggage, content = self.edition.game.luggage, self.edition.content
        ready = luggage and record == luggage.pack(luggage.unpack(content, {}), choice)
        return Brought(choice, record, name, not record or bool(ready and not self.edition.modded))

    def _unpacked(self) -> tuple[Edition, dict[str, str]]:
        edition, luggage = self.edition, self.edition.game.luggage
        if luggage is None:
            return edition, {}
        common, own, choices = luggage.unpack(edition.content, {}), {}, []
        for seat, berth in enumerate(self.berths):
            choice, record, *_ = berth.brought or Brought(self._luggage_option.choices[0], None, "")
            if record is not None and record != luggage.pack(common, choice):
                own[choice := f"seat_{seat + 1}"] = record
            choices.append(choice)
        content = luggage.unpack(edition.content, own)
        return replace(edition, content=content), {luggage.option: ",".join(choices)}
