"""The closed vocabulary that cards are written in, and which words may stand together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from engine.content.errors import RecordError
from engine.content.fields import Between

When = Literal["always", "use", "turn_start", "groove", "equip", "attacked", "fallen", "replaced"]
Condition = Literal["solo", "duo", "trio", "rush", "provoked"]
Verb = Literal[
    "damage", "heal", "boost", "guard", "pierce", "draw", "mill",
    "recycle", "scrap", "recharge", "promote", "redirect", "cancel",
]  # fmt: skip
Target = Literal[
    "self", "ally", "band", "enemy", "enemy_band", "weakest_enemy", "attacker",
    "you", "opponent", "discard", "top_discard", "enemy_gear", "groove",
]  # fmt: skip
Choice = Literal["ally", "enemy", "opponent", "discard", "enemy_gear"]
Holder = Literal["attack", "leader", "groove", "instant", "equipment"]

_OWN_STARS: Final = ("self", "ally", "band")
TARGETS: Final[dict[Verb, tuple[Target, ...]]] = {
    "damage": (*_OWN_STARS, "enemy", "enemy_band", "weakest_enemy", "attacker"),
    "heal": _OWN_STARS,
    "boost": _OWN_STARS,
    "guard": _OWN_STARS,
    "pierce": _OWN_STARS,
    "draw": ("you",),
    "mill": ("you", "opponent"),
    "recycle": ("discard", "top_discard"),
    "scrap": ("enemy_gear",),
    "recharge": ("you",),
    "promote": ("self", "ally"),
    "redirect": ("ally",),
    "cancel": ("groove",),
}
COUNTED: Final = ("damage", "heal", "boost", "guard", "draw", "mill", "recharge")
STANDING: Final = ("boost", "guard", "pierce")

_CHOICES: Final[dict[Target, Choice]] = {
    "ally": "ally",
    "enemy": "enemy",
    "enemy_band": "opponent",
    "opponent": "opponent",
    "discard": "discard",
    "enemy_gear": "enemy_gear",
}
_TRIGGERS: Final = ("turn_start", "groove", "equip", "attacked", "fallen")
_WHENS: Final[dict[Holder, tuple[When, ...]]] = {
    "leader": ("always", *_TRIGGERS),
    "equipment": ("always", "use", *_TRIGGERS, "replaced"),
}


@dataclass(frozen=True, kw_only=True)
class Ability:
    when: When | None = None
    if_: Condition | None = None
    do: Verb
    n: Annotated[int, Between(1, 20)] | None = None
    to: Target

    def check(self) -> None:
        if self.to not in TARGETS[self.do]:
            allowed = ", ".join(TARGETS[self.do])
            raise RecordError(f"'{self.do}' cannot go to '{self.to}'; expected {allowed}", "to")
        if self.n is None and self.do in COUNTED:
            raise RecordError(f"'{self.do}' needs an amount, such as 'n: 1'", "do")
        if self.n is not None and self.do not in COUNTED:
            raise RecordError(f"'{self.do}' takes no amount", "n")
        if self.when == "always" and self.do not in STANDING:
            raise RecordError("only boost, guard and pierce can hold 'always'", "do")
        if self.when == "use" and self.do == "recharge":
            raise RecordError("'recharge' on 'use' would loop: it pays for its own use", "do")


def choice_of(lines: Iterable[Ability]) -> Choice | None:
    """The one thing that the lines ask their player to choose."""
    choices = _choices(lines)
    return choices.pop() if choices else None


def check_lines(lines: Sequence[Ability], place: Holder, key: str) -> None:
    """Raises for a line that makes no sense in that place of a card. `key` leads to the list."""
    for index, line in enumerate(lines):
        if problem := _problem(line, place):
            raise RecordError(problem, key, index)
        if len(choices := _choices(lines[: index + 1])) > 1:
            asked = " and ".join(f"'{choice}'" for choice in sorted(choices))
            raise RecordError(f"a card may ask for one choice, not {asked}", key, index)


def _choices(lines: Iterable[Ability]) -> set[Choice]:
    choices = {_CHOICES[line.to] for line in lines if line.to in _CHOICES}
    # To choose something of an opponent's is also to choose that opponent.
    return choices - {"opponent"} if choices & {"enemy", "enemy_gear"} else choices


def _problem(line: Ability, place: Holder) -> str | None:
    whens, choice = _WHENS.get(place), _CHOICES.get(line.to)
    if whens is None and line.when:
        return "a line of a Groove or an attack takes no 'when'"
    if whens is not None and line.when not in whens:
        return f"this line needs a 'when' from {', '.join(whens)}"
    if choice and line.when not in (None, "use"):
        return f"a line with 'when: {line.when}' cannot ask its player to choose '{line.to}'"
    if line.to == "self" and place in ("groove", "instant"):
        return "a Groove has no 'self'; use 'ally' or 'band'"
    if line.do in ("redirect", "cancel") and place != "instant":
        return f"only an instant can '{line.do}'"
    if line.to == "attacker" and place != "instant" and line.when != "attacked":
        return "'attacker' needs an instant, or 'when: attacked'"
    if place == "attack" and choice not in (None, "enemy", "opponent"):
        return f"an attack's one choice is the Star that it hits, so it cannot take '{line.to}'"
    if place == "attack" and line.do in ("boost", "pierce") and line.to != "self":
        return f"an attack's '{line.do}' counts for that attack alone; write 'to: self'"
    return None
