"""One game in progress: its state, its timed log, and the drafts not yet committed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from engine.core.chance import ChanceResults, NamedChance, Rng
from engine.core.rehearsal import rehearse
from engine.core.rules import (
    GAME_OVER,
    NOT_STARTED,
    RESIGNED,
    UNFINISHED,
    Action,
    AnyRules,
    Event,
    Outcome,
    Refusal,
    Seat,
    Steps,
    Viewer,
    Window,
    WindowOpened,
)

# With no turn limit a game may never end. It is called off while a save can still hold it.
MOST_ACTIONS: Final = 40_000


class Entry(NamedTuple):
    time: int
    seat: Seat
    action: Action


class Mark(NamedTuple):
    """What undo needs to know of a log entry."""

    held: bool  # it waited in a draft, so it belongs with the entry after it
    passed: bool
    reveals: bool


class LogError(ValueError):
    """A stored log holds an action that the rules refuse."""


class Match:
    def __init__(
        self,
        rules: AnyRules,
        seed: int,
        recorded: ChanceResults | None = None,
        stacked: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.clock = -rules.countdown_ms
        self.listeners: list[Callable[[Event], None]] = []
        self.always_asked: frozenset[Seat] = frozenset()  # no forced pass is played for these
        self.resigned: list[Seat] = []
        self.covered: set[Seat] = set()  # people for whom an opponent plays just now
        self.abandoned = False
        self.changes = 0  # grows with every change, for whoever keeps a copy
        self._stacked = stacked
        self._deal(recorded)

    def _deal(self, recorded: ChanceResults | None) -> None:
        self.chance = NamedChance(self.seed, recorded, self._stacked, self.rules.label)
        self.state: Any = self.rules.start(self.chance)
        self.log: list[Entry] = []
        self.marks: list[Mark] = []
        self.stood_in: set[int] = set()  # where in the log an opponent acted for a person
        self.drafts: dict[Seat, Steps] = {}
        self._drafted_for: set[Seat] = set()  # whose last drafted step was such an opponent's
        self._drafted: dict[Seat, Any] = {}  # the state as each draft would leave it
        self._window_number: int | None = None
        self._revealed = False

    @property
    def outcome(self) -> Outcome | None:
        outcome = self.rules.outcome(self.state)
        if outcome is None and len(self.log) >= MOST_ACTIONS:
            return Outcome((), UNFINISHED, turns=0)
        if not self.resigned:
            return outcome
        if outcome:
            winners = tuple(seat for seat in outcome.winners if seat not in self.resigned)
            return replace(outcome, winners=winners)
        if not self.abandoned:
            return None
        left = tuple(seat for seat in range(self.rules.terms.seats) if seat not in self.resigned)
        return Outcome(left if len(left) == 1 else (), RESIGNED, turns=0)

    @property
    def stopped(self) -> bool:
        """Whether play has ended for a reason outside the rules."""
        return self.abandoned or len(self.log) >= MOST_ACTIONS

    @property
    def window(self) -> Window | None:
        return self.rules.window(self.state)

    @property
    def secret(self) -> bool:
        return not self.rules.race and len(self.rules.to_act(self.state)) > 1

    def waiting(self) -> tuple[Seat, ...]:
        """The seats that still have steps to give."""
        if self.stopped:
            return ()
        seats = self.rules.to_act(self.state)
        if not self.drafts:
            return seats
        return tuple(seat for seat in seats if seat in self.rules.to_act(self._seen_by(seat)))

    def view(self, viewer: Viewer) -> Any:
        """A seat sees its own draft as if it had been played."""
        return self.rules.view(self._seen_by(viewer), viewer)

    def legal(self, seat: Seat) -> Sequence[Action]:
        return () if self.stopped else self.rules.legal(self._seen_by(seat), seat)

    def refusal(self, seat: Seat, steps: Steps) -> Refusal | None:
        return self._try(self._seen_by(seat), seat, steps)

    def submit(self, seat: Seat, steps: Steps) -> Refusal | None:
        """Take all the steps, or none."""
        if refusal := self.refusal(seat, steps):
            return refusal
        for action in steps:
            self._take(seat, action)
        self.pass_forced()
        self.changes += 1
        return None

    def draft_refusal(self, seat: Seat, steps: Steps) -> Refusal | None:
        return self._try(self.state, seat, steps)

    def revise(self, seat: Seat, steps: Steps) -> Refusal | None:
        """Put other steps in place of the seat's draft."""
        if refusal := self.draft_refusal(seat, steps):
            return refusal
        self.drafts.pop(seat, None)
        self._drafted.pop(seat, None)
        return self.submit(seat, steps)

    def pass_forced(self) -> None:
        while (window := self.window) and not self.drafts:
            (seat,) = self.rules.to_act(self.state)
            if seat in self.always_asked or len(self.rules.legal(self.state, seat)) > 1:
                return
            self._apply(seat, window.decline)

    def resign(self, seat: Seat, *, ends_game: bool) -> None:
        self.resigned.append(seat)
        self.abandoned = ends_game
        self.changes += 1

    def replay(self, entries: Iterable[Entry]) -> None:
        """Play on from a log, which holds its own forced passes."""
        for time, seat, action in entries:
            if seat not in self.rules.to_act(self.state) or self.rules.refusal(
                self.state, seat, action
            ):
                raise LogError(f"action {len(self.log) + 1} ({action.stored_as}) is not legal")
            self.clock = time
            self._apply(seat, action, stood_in=seat in self.resigned)
        self.changes += 1

    def restart(self, recorded: ChanceResults) -> None:
        self.clock = -self.rules.countdown_ms
        self._deal(recorded)
        self.changes += 1

    def drop_drafts(self) -> None:
        self.drafts, self._drafted = {}, {}

    def rewind(self, position: int) -> None:
        """Go back to just before that log entry. Listeners hear the game again from its deal."""
        entries, clock, stood_in = self.log[:position], self.clock, self.stood_in
        self.restart(self.chance.results)
        self.replay(entries)
        self.chance.forget_the_future()
        self.clock, self.stood_in = clock, {at for at in stood_in if at < position}

    def _seen_by(self, viewer: Viewer) -> Any:
        return self._drafted.get(viewer, self.state)

    def _try(self, state: Any, seat: Seat, steps: Steps) -> Refusal | None:
        rules = self.rules
        if self.stopped or not rules.to_act(state):
            return GAME_OVER
        if self.clock < 0:
            return NOT_STARTED
        return rehearse(rules, state, seat, steps)

    def _after(self, state: Any, seat: Seat, action: Action) -> Any:
        state = state.copy()
        self.rules.apply(state, seat, action, _DRAFTING, None)
        return state

    def _take(self, seat: Seat, action: Action) -> None:
        secret, stood_in = self.secret, seat in self.covered or seat in self.resigned
        if not (secret or self.drafts or self.rules.partial(action)):
            self._apply(seat, action, stood_in=stood_in)
            return
        (self._drafted_for.add if stood_in else self._drafted_for.discard)(seat)
        self.drafts[seat] = (*self.drafts.get(seat, ()), action)
        if secret or self.rules.partial(action):
            self._drafted[seat] = self._after(self._seen_by(seat), seat, action)
            if not secret or self.waiting():
                return
        drafts = self.drafts
        self.drop_drafts()
        for owner in sorted(drafts):
            for step in drafts[owner]:
                self._apply(owner, step, stood_in=owner in self._drafted_for)

    def _apply(self, seat: Seat, action: Action, *, stood_in: bool = False) -> None:
        rules, window, uses, secret = self.rules, self.window, self.chance.uses, self.secret
        self._revealed = False
        if stood_in:
            self.stood_in.add(len(self.log))
        self.log.append(Entry(self.clock, seat, action))
        if rules.race:
            rules.stamp(self.state, self.clock)
        rules.apply(self.state, seat, action, self.chance, self._tell if self.listeners else None)
        self.marks.append(
            Mark(
                held=secret or rules.partial(action),
                passed=window is not None and action == window.decline,
                reveals=self._revealed or self.chance.uses != uses,
            )
        )
        if (opened := self.window) and opened.number != self._window_number:
            self._window_number = opened.number
            self._tell(WindowOpened(opened))

    def _tell(self, event: Event) -> None:
        self._revealed |= event.reveals
        for listener in self.listeners:
            listener(event)


# A drafted step must not move the real streams.
_DRAFTING: Final = Rng("drafting")
