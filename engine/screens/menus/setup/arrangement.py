"""The table as it is being set: everything that can be changed, and nothing that is drawn."""

from collections.abc import Sequence
from dataclasses import replace

from engine.career.profiles import FIRST, Profile
from engine.career.rating import even_rivals
from engine.catalogue.edition import Edition
from engine.catalogue.faces import Likeness, likenesses
from engine.catalogue.names import FORMER_NAMES, epithet, kind_name, names, usual_name
from engine.catalogue.options import Option, SetupError
from engine.catalogue.roster import Candidate
from engine.catalogue.setup import FRIEND, HUMAN, MAX_SEED, PEOPLE, Player, Setup, new_seed
from engine.content.fields import clean
from engine.core.rules import Seat
from engine.ui.widgets.text_field import TextField


class Arrangement:
    """Seats have no gaps: a newcomer takes the first empty chair. A rival sits at most once."""

    def __init__(
        self,
        edition: Edition,
        last: Setup | None,
        roster: Sequence[Candidate],
        profile: Profile | None = None,
    ) -> None:
        self.profile = profile or Profile(FIRST)
        self.edition, self.game, self.roster = edition, edition.game, roster
        self.say = edition.phrases.say
        # They build on the levels, which a game may lack.
        self.rivals = list(edition.rivals) if "normal" in self.game.levels else []
        setup = self._still_valid(last)
        self.kinds: list[str] = []
        for player in setup.players:
            self.kinds.append(self._newcomer() if self.is_seated(player.kind) else player.kind)
        self.names = [
            TextField(name if self._was_typed(name, seat) else "")
            for seat, name in enumerate(names(edition.phrases.english, setup.players))
        ]
        self.first, self.practice = setup.first, setup.practice
        self.options = dict(setup.options)
        self.seed = TextField(limit=len(str(MAX_SEED)), digits=True)

    def setup(self, *, for_anybody: bool = False) -> Setup:
        """`for_anybody` leaves out the profile's name, since all profiles share the last set-up."""
        own = {} if for_anybody else self._own_name()
        players = tuple(
            Player(
                clean(name.text) or own.get(seat) or self.edition.usual_name(seat, self.kinds), kind
            )
            for seat, (name, kind) in enumerate(zip(self.names, self.kinds, strict=True))
        )
        typed = bool(self.seed.text)
        seed = int(self.seed.text) if typed else new_seed()
        setup = Setup(players, seed, self.first, dict(self.options), self.practice, typed)
        return self.edition.settle(setup)

    @property
    def has_sides(self) -> bool:
        return len(self.game.seats) == 1 and "role.0" in self.edition.phrases

    @property
    def may_add(self) -> bool:
        return len(self.kinds) + 1 in self.game.seats

    @property
    def may_empty(self) -> bool:
        return len(self.kinds) - 1 in self.game.seats

    def placeholder(self, seat: Seat) -> str:
        alone = self.kinds[seat] == HUMAN and self.kinds.count(HUMAN) == 1
        usual = self.say("you") if alone else usual_name(self.edition.phrases, seat, self.kinds)
        return self._own_name().get(seat) or usual

    def label(self, seat: Seat) -> str:
        return clean(self.names[seat].text) or self.placeholder(seat)

    @property
    def likenesses(self) -> tuple[Likeness, ...]:
        return likenesses(self.kinds, self.edition.rivals, self.profile.suit)

    def is_seated(self, kind: str) -> bool:
        """Whether it is a rival who has a chair."""
        return kind in self.rivals and kind in self.kinds

    def rating(self, rival: str) -> str:
        return str(self.edition.rating(rival))

    def habit(self, rival: str) -> str:
        return self.say(f"rival.{rival}.habit")

    def describe(self, kind: str) -> str:
        """All that is said of a kind of player."""
        if kind not in self.rivals:
            return self.billing(kind)[1]
        facts = {"character": self.billing(kind)[1], "rating": self.rating(kind)}
        return self.say("rivals.billing", habit=self.habit(kind), **facts)

    def billing(self, kind: str, seat: Seat | None = None) -> tuple[str, str]:
        """What a kind of player is called, and a few words on it, if it were given that chair."""
        if kind in self.rivals:
            return kind_name(self.edition.phrases, kind), epithet(self.edition.phrases, kind)
        if kind == FRIEND:
            return self.say("friends.seat.name"), self.say("friends.seat.note")
        if kind != HUMAN:
            return self.say(f"kind.{kind}"), self.say(f"opponent.{kind}")
        another = any(k == HUMAN and other != seat for other, k in enumerate(self.kinds))
        key = "friend" if another and not self.game.race else "self"
        return self.say(f"setup.{key}.name"), self.say(f"setup.{key}.note")

    def seat(self, kind: str, seat: Seat) -> None:
        """In that chair, or in a new one if it is empty."""
        if self.is_seated(kind):
            self._exchange(min(seat, len(self.kinds) - 1), self.kinds.index(kind))
            return
        if seat >= len(self.kinds):
            seat = len(self.kinds)
            self.add()
        if kind == HUMAN and self.game.race and HUMAN in self.kinds:
            self._exchange(seat, self.kinds.index(HUMAN))  # one mouse, so the human moves over
        self.kinds[seat] = kind
        if kind in self.rivals:
            self.names[seat] = TextField()

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat, kind in enumerate(self.kinds) if kind not in PEOPLE]

    def seat_evenly(self, rating: float) -> list[str]:
        """Puts in the opponents' chairs the rivals who would give that rating an even game."""
        rivals = even_rivals(rating, self.edition.ratings, len(self.opponents))
        for seat, rival in zip(self.opponents, rivals, strict=True):
            self.kinds[seat], self.names[seat] = rival, TextField()
        return rivals

    def chair_for(self, kind: str) -> Seat | None:
        """Where a click seats one: an empty chair, or else the last opponent's of another kind."""
        if kind == HUMAN and self.game.race and HUMAN in self.kinds:
            return None
        if self.is_seated(kind):
            return None
        if self.may_add:
            return len(self.kinds)
        others = (seat for seat, k in enumerate(self.kinds) if k not in (*PEOPLE, kind))
        return max(others, default=None)

    def add(self) -> None:
        self.kinds.append(self._newcomer())
        self.names.append(TextField())
        for option in self._per_seat():
            self.options[option.key] += f",{option.choices[0]}"

    def empty(self, seat: Seat) -> None:
        del self.kinds[seat], self.names[seat]
        self.first = 0 if self.first == seat else self.first - (self.first > seat)
        for option in self._per_seat():
            values = self.values(option)
            self.options[option.key] = ",".join(values[:seat] + values[seat + 1 :])

    def swap_sides(self) -> None:
        self._exchange(0, len(self.kinds) - 1)

    def values(self, option: Option) -> list[str]:
        return self.options[option.key].split(",")

    def choose(self, option: Option, value: str, seat: Seat = 0) -> None:
        values = self.values(option)
        values[seat] = value
        self.options[option.key] = ",".join(values)

    @property
    def as_printed(self) -> bool:
        return not self.edition.unlike_print(self.options)

    def switched(self, *, printed: bool) -> dict[str, str]:
        return self.edition.switched(self.options, len(self.kinds), printed=printed)

    def follow(self, edition: Edition) -> None:
        """The game's files have been read again, and what was chosen may be gone."""
        self.edition = edition
        for option in self.game.options:
            kept = (self._offered(option, value) for value in self.values(option))
            self.options[option.key] = ",".join(kept)

    def _own_name(self) -> dict[Seat, str]:
        return {self.kinds.index(HUMAN): self.profile.name} if HUMAN in self.kinds else {}

    def _offered(self, option: Option, value: str) -> str:
        try:
            return option.settle(value, self.edition.content, 1)
        except SetupError:
            return option.choices[0]

    def _exchange(self, one: Seat, other: Seat) -> None:
        self.kinds[one], self.kinds[other] = self.kinds[other], self.kinds[one]
        self.names[one], self.names[other] = self.names[other], self.names[one]

    def _per_seat(self) -> list[Option]:
        return [option for option in self.game.options if option.per_seat]

    def _newcomer(self) -> str:
        """The last opponent's level again, or else the free rival nearest to it in strength."""
        last = next((kind for kind in reversed(self.kinds) if kind != HUMAN), None)
        if last and last not in self.rivals:
            return last
        free = [rival for rival in self.rivals if rival not in self.kinds]
        rank = self.rivals.index(last) if last else 0
        return min(
            free, key=lambda r: abs(self.rivals.index(r) - rank), default=self._usual_level()
        )

    def _was_typed(self, name: str, seat: Seat) -> bool:
        kind, usual = self.kinds[seat], self.edition.usual_name(seat, self.kinds)
        former = kind not in PEOPLE and name == FORMER_NAMES[seat]
        return not (name == usual or former or kind in self.rivals)

    def _usual_level(self) -> str:
        level = "easy" if self.game.race else "normal"  # in a race, `normal` outruns a newcomer
        return level if level in self.game.levels else next(reversed(self.game.levels))

    def _still_valid(self, last: Setup | None) -> Setup:
        for attempt in (last, replace(last, options={})) if last else ():  # a deck may have gone
            try:
                return self.edition.settle(attempt)
            except SetupError:
                continue
        others = self.game.default_seats - 1
        gentlest = self.rivals[:others] or [self._usual_level()] * others
        return self.edition.seat([HUMAN, *gentlest], 0, {})
