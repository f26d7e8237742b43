"""Judges steps without taking them, so that the verdict tells nothing that is hidden."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, TypeVar

from engine.core.rules import NOT_YOUR_MOVE, Action, AnyRules, Event, Refusal, Seat, Steps

T = TypeVar("T")

ONE_AT_A_TIME: Final = Refusal("one_at_a_time")


class _SurpriseError(Exception):
    """The step has shown something new, or asked for chance."""


class _NoChance:
    def shuffle(self, name: str, items: list[T]) -> None:
        raise _SurpriseError

    def pick(self, name: str, items: Sequence[T]) -> T:
        raise _SurpriseError


def _hear(event: Event) -> None:
    if event.reveals:
        raise _SurpriseError


def glimpse(rules: AnyRules, state: Any, seat: Seat, action: Action) -> tuple[Event, Any] | None:
    """A legal step's first event and the seat's view then, unless that is a surprise already.

    The state is spoilt.
    """
    seen = []

    def stop(event: Event) -> None:
        _hear(event)
        seen.append((event, rules.view(state, seat)))
        raise _SurpriseError

    with suppress(_SurpriseError):
        rules.apply(state, seat, action, _NoChance(), stop)
    return seen[0] if seen else None


def rehearse(rules: AnyRules, state: Any, seat: Seat, steps: Steps) -> Refusal | None:
    """Why the steps would not all be taken. The state is left as it is.

    No step may follow one that reveals or uses chance: its verdict would give the secret away,
    and might not be the one that it gets when the steps are really taken.
    """
    for done, action in enumerate(steps, 1):
        if seat not in rules.to_act(state):
            return NOT_YOUR_MOVE
        if refusal := rules.refusal(state, seat, action):
            return refusal
        if done < len(steps):
            state = state.copy()
            try:
                rules.apply(state, seat, action, _NoChance(), _hear)
            except _SurpriseError:
                return ONE_AT_A_TIME
    return None
