"""Shows a player's own steps before a far host has answered them, where they hide no surprise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.core.chance import Rng
from engine.core.rehearsal import glimpse, rehearse
from engine.core.rules import AnyRules, Event
from engine.host import messages as m


def foresee(
    rules: AnyRules, status: m.Status, requests: Sequence[m.Request]
) -> tuple[m.Status, list[m.Frame]] | None:
    """The status after these requests, and the frames of the last. None if only the host can tell.

    That is so of every move in a game of turns, but not of a change to a draft.
    """
    frames: list[m.Frame] = []
    for request in requests:
        if rules.race:
            frames = _race_frames(rules, status, request)
            status = replace(status, view=frames[-1].view) if frames else status
        elif drafted := _drafted(rules, status, request):
            status = drafted
        else:
            return None
    if rules.race and requests:
        legal = rules.legal(_imagined(rules, status.view), status.viewer) if status.to_move else ()
        status = replace(status, legal=tuple(legal))
    return status, frames


def _imagined(rules: AnyRules, view: Any) -> Any:
    return rules.imagine(view, Rng("foresight"))


def _race_frames(rules: AnyRules, status: m.Status, request: m.Request) -> list[m.Frame]:
    """Each step as far as its first event: what that turns up or sets off is the host's to say."""
    if not (isinstance(request, m.Submit) and status.to_move):
        return []
    seat, view = status.viewer, status.view
    if rehearse(rules, _imagined(rules, view), seat, request.steps):
        return []
    frames = []
    for action in request.steps:
        seen: tuple[Event, Any] | None = glimpse(rules, _imagined(rules, view), seat, action)
        if seen is None:
            break
        frames.append(m.Frame(*seen))
        view = seen[1]
    return frames


def _drafted(rules: AnyRules, status: m.Status, request: m.Request) -> m.Status | None:
    if not (isinstance(request, m.Submit | m.Revise) and status.to_move):
        return None
    draft = request.steps if isinstance(request, m.Revise) else (*status.draft, *request.steps)
    if request.position != status.position or not all(map(rules.partial, draft)):
        return None
    seat, bare = status.viewer, status.bare_view if status.draft else status.view
    state = _imagined(rules, bare)
    if rehearse(rules, state, seat, draft):
        return None
    for action in draft:
        rules.apply(state, seat, action, Rng("foresight"), None)
    return replace(
        status,
        position=status.position + 1,
        view=rules.view(state, seat),
        bare_view=bare if draft else None,
        draft=draft,
        legal=tuple(rules.legal(state, seat)),
        may_undo=True,
    )
