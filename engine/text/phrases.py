"""Whole sentences with named blanks, and the lists, numbers and times that fill them."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import reduce
from typing import Final

from engine.text.language import ENGLISH, Language

BLANK: Final = re.compile(r"\{(\w+)\}")
PERSONS: Final = ("you", "on_you")


class Phrases:
    """Templates by dotted key.

    A sentence may come in forms. `you` is chosen when the fact `you` holds (the viewer is
    `{who}`), and `on_you` when that one does (the viewer is the other player in it); for both,
    `on_you` stands within `you`. Then `{n}` chooses a plural form such as `one`, which may also
    stand within a person's form. `other` is for the rest.
    """

    def __init__(self, templates: Mapping[str, str], language: Language = ENGLISH) -> None:
        self.templates = templates
        self.language = language

    def __contains__(self, key: str) -> bool:
        return key in self.templates or f"{key}.other" in self.templates

    def say(self, key: str, /, **facts: object) -> str:
        template = self.templates[key if key in self.templates else self._form(key, facts)]
        # One pass, so that braces in a name that somebody typed stay braces.
        return BLANK.sub(lambda blank: str(facts[blank[1]]), template)

    def over(self, base: "Phrases") -> "Phrases":
        return Phrases({**base.templates, **self.templates}, self.language)

    def all_of(self, items: Iterable[str]) -> str:
        """Such as "Vega, Lyra and Orion"."""
        return self._series("writing.all_of", list(items))

    def any_of(self, items: Iterable[str]) -> str:
        """Such as "Vega, Lyra or Orion"."""
        return self._series("writing.any_of", list(items))

    def listed(self, items: Iterable[str]) -> str:
        """With commas alone, for a list that is not part of a sentence."""
        return self._chain("writing.listed", list(items))

    def paragraph(self, sentences: Iterable[str]) -> str:
        """Whole sentences, one after another. Empty ones are left out."""
        return self._chain("writing.paragraph", list(filter(None, sentences)))

    def quoted(self, text: str) -> str:
        return self.say("writing.quoted", text=text)

    def number(self, n: int) -> str:
        """With a true minus sign, and its thousands marked."""
        groups = f"{abs(n):_}".split("_")
        digits = self._chain("writing.thousands", groups)
        return self.say("writing.minus", n=digits) if n < 0 else digits

    def signed(self, n: int) -> str:
        """A gain or a loss: "+2", "−1", "0"."""
        return self.say("writing.plus", n=self.number(n)) if n > 0 else self.number(n)

    def percent(self, share: float) -> str:
        return self.say("writing.percent", n=round(100 * share))

    def duration(self, milliseconds: int, *, tenths: bool = False) -> str:
        """As a stopwatch shows it."""
        minutes, rest = divmod(max(milliseconds, 0), 60_000)
        key = "writing.duration_in_tenths" if tenths else "writing.duration"
        return self.say(key, minutes=minutes, seconds=f"{rest // 1000:02}", tenths=rest // 100 % 10)

    def date(self, timestamp: float) -> str:
        day = datetime.fromtimestamp(timestamp)
        month = self.say(f"writing.month.{day.month}")
        return self.say("writing.date", day=day.day, month=month, year=day.year)

    def when(self, timestamp: float) -> str:
        """Such as "today at 14:05", or for an older time its date."""
        then = datetime.fromtimestamp(timestamp)
        day = {0: "today", 1: "yesterday"}.get((date.today() - then.date()).days, "earlier")
        time = self.say("writing.time", hours=f"{then.hour:02}", minutes=f"{then.minute:02}")
        return self.say(f"listing.{day}", time=time, date=self.date(timestamp))

    def _form(self, key: str, facts: Mapping[str, object]) -> str:
        n = facts.get("n")
        plural = self.language.plural(n) if isinstance(n, int) else "other"
        persons = [person for person in PERSONS if facts.get(person)]
        both = [f"{key}.you.on_you"] if len(persons) > 1 else []
        stems = [*both, *(f"{key}.{person}" for person in persons), key]
        forms = (form for stem in stems for form in (stem, f"{stem}.{plural}", f"{stem}.other"))
        return next((form for form in forms if form in self.templates), key)

    def _chain(self, key: str, items: list[str]) -> str:
        return reduce(lambda a, b: self.say(key, first=a, last=b), items) if items else ""

    def _series(self, key: str, items: list[str]) -> str:
        if len(items) < 2:
            return self.listed(items)
        return self.say(key, first=self.listed(items[:-1]), last=items[-1])
