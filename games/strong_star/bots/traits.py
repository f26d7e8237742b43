"""What a move says of its player."""

from typing import Final

from engine.core.rules import Seat, Steps
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import PASS, Attack, EndTurn, Field, Play, Use
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, PLAYING, View

NAMES: Final = (
    "starts",  # Stars, as a share of three
    "burns",  # plays a card that draws or mills from its own deck, when it can
    "shelters",  # plays a card that heals or guards, when it can
    "hunts_leader",  # attacks the leader, of several Stars
    "hunts_weakest",  # or the one with least Health left
    "grooves",  # plays a Groove before the Rush, when it can
    "answers",  # with an instant, when it can
    "holds_fire",  # ends its turn with no attack, and so provokes nobody
)
_VERBS: Final = {"burns": ("draw",), "shelters": ("heal", "guard")}


def traits(rules: StarRules, view: View, seat: Seat, move: Steps) -> dict[str, float]:
    table, step, cards = view.table, move[0], rules.cards
    band = table.bands[seat]
    if table.phase == CHOOSING:
        return {"starts": (len(band.stars) + sum(isinstance(s, Field) for s in move)) / SLOTS}
    legal, shown = rules.legal(table, seat), {}
    plays = [action for action in legal if isinstance(action, Play | Use)]
    played = step.card if isinstance(step, Play | Use) else None
    for trait, verbs in _VERBS.items():
        if fitting := [play for play in plays if _does(rules, view, seat, play, verbs)]:
            shown[trait] = float(step in fitting)
    grooves = {play.card for play in plays if cards[play.card].kind == "groove"}
    if table.stack:
        shown["answers"] = float(step != PASS)
    elif grooves and table.phase == PLAYING and not band.rush:
        shown["grooves"] = float(played in grooves)
    if table.phase == PLAYING and table.attackers() and isinstance(step, Attack | EndTurn):
        shown["holds_fire"] = float(isinstance(step, EndTurn))
    if isinstance(step, Attack) and len(left := table.bands[step.owner].remaining()) > 1:
        slot = table.bands[step.owner].find(step.target) or 0
        shown |= {"hunts_leader": float(slot == 0), "hunts_weakest": float(left[slot] == min(left))}
    return shown


def _does(
    rules: StarRules, view: View, seat: Seat, play: Play | Use, verbs: tuple[str, ...]
) -> bool:
    """To some purpose. A taste for healing the unhurt would look like a fault, not a habit."""
    band = view.table.bands[seat]
    hurt = any(star.damage for star in band.stars if play.target in (None, star.card.id))
    useful = {"heal": hurt, "guard": view.table.attack_on(seat) is not None}
    return any(
        line.do in verbs and useful.get(line.do, True) and (not line.if_ or band.holds(line.if_))
        for line in rules.cards[play.card].effects
    )
