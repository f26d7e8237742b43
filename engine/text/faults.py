"""Faults in the player's language.

Code words a fault in English, where it finds it, and the command line prints that. The window
recognises the wording among a translation's `fault` entries, and carries its blanks over.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from typing import Final

from engine.text.translation import Rendering

FAULT: Final = "fault"  # the context of these entries
_BLANK: Final = re.compile(r"\{\w+\}")
_LONGEST: Final = 600  # letters; matching takes time with the square of this
_DEEPEST: Final = 4  # faults within faults
_MOST_BLANKS: Final = 5
_SLIGHT: Final = 6  # letters
_LONGEST_SUBJECT: Final = 10  # words, of what a fault is said of
_QUOTED: Final = re.compile("'[^']*'")  # somebody's own text
_PLACE: Final = re.compile(r"(?:[^'\n]*?\.\w{2,4}(?::\d+)?|\S+): ")


class FaultReader:
    def __init__(self, wordings: Iterable[str], look_up: Callable[[str], Rendering | None]) -> None:
        self._look_up = look_up
        plain = (english for english in wordings if english.count("{") <= _MOST_BLANKS)
        # The one that spells out most is the likeliest.
        self._wordings = sorted(plain, key=lambda english: -len(_BLANK.sub("", english)))

    def translate(self, problem: str, depth: int = 0) -> str:
        """What is not recognised stays as it is, such as a file's name before the fault."""
        if depth > _DEEPEST or len(problem) > _LONGEST or _QUOTED.fullmatch(problem):
            return problem
        if place := _PLACE.match(problem):
            return place[0] + self.translate(problem[place.end() :], depth)
        if whole := self._recognised(problem, depth):
            return whole
        for space in islice(re.finditer(" ", problem), _LONGEST_SUBJECT):
            if rest := self._recognised(problem[space.end() :], depth):
                return f"{self.translate(problem[: space.start()], depth + 1)} {rest}"
        return problem

    def _recognised(self, problem: str, depth: int) -> str | None:
        for english in self._wordings:
            if (facts := _facts(english, problem)) is None:
                continue
            if wording := self._look_up(english):
                inner = {name: self.translate(fact, depth + 1) for name, fact in facts.items()}
                return wording.fill(inner)
        return None


def _facts(english: str, problem: str) -> dict[str, str] | None:
    if not all(part in problem for part in _BLANK.split(english)):
        return None
    found = _pattern(english).fullmatch(problem)
    names = (blank[1:-1] for blank in _BLANK.findall(english))
    return dict(zip(names, found.groups(), strict=True)) if found else None


@lru_cache(maxsize=512)
def _pattern(english: str) -> re.Pattern[str]:
    """One as slight as "{low} to {high}" would fit too much, so it takes no plain words."""
    parts = _BLANK.split(english)
    blank = "(.*?)" if sum(map(len, parts)) > _SLIGHT else rf"([\d.,-]+|{_QUOTED.pattern})"
    return re.compile(blank.join(map(re.escape, parts)))
