"""Whole sentences with named blanks, and the lists, numbers and times that fill them."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import partial, reduce
from typing import Final, NamedTuple

from engine.text.grammar import Inflected, count_of, forms_of, in_form
from engine.text.language import ENGLISH, Language
from engine.text.translator import Translator

BLANK: Final = re.compile(r"\{(\w+)\}")
PERSONS: Final = ("you", "on_you")
LESSON: Final = "lesson"  # the context of a lesson's notes in a PO file


class Message(NamedTuple):
    """A sentence as gettext knows it: one entry holds its plural forms."""

    context: str
    english: str
    plural: str | None = None


class Phrases:
    """Templates by dotted key.

    A sentence may come in forms. `you` is chosen when the fact `you` holds (the viewer is
    `{who}`), and `on_you` when that one does (the viewer is the other player in it); for both,
    `on_you` stands within `you`. Then `{n}` chooses a plural form such as `one`, which may also
    stand within a person's form. `other` is for the rest.

    The templates are English. With a `translator`, each is said in the language of the moment,
    from the PO files of the `folders`.
    """

    def __init__(
        self,
        templates: Mapping[str, str],
        language: Language = ENGLISH,
        translator: Translator | None = None,
        folders: tuple[str, ...] = (),
    ) -> None:
        self.templates = templates
        self.language = language
        self._translator, self._folders = translator, folders

    @property
    def is_translated(self) -> bool:
        return self._translator is not None and not self._translator.is_english

    @property
    def english(self) -> "Phrases":
        """For what is stored or sent, since its reader may have another language."""
        return Phrases(self.templates, self.language)

    def __contains__(self, key: str) -> bool:
        return key in self.templates or f"{key}.other" in self.templates

    def say(self, key: str, /, **facts: object) -> str:
        form = key if key in self.templates else self._form(key, facts)
        if self._translator and self._translator.on_controller:
            form = double if (double := f"on_controller.{form}") in self.templates else form
        template = self.templates[form]
        if (translator := self._translator) and not translator.is_english:
            count = 1 if form.endswith(".one") else count_of(facts.get("n"))
            if wording := translator.wording(self._folders, *self.message(form)):
                return wording.fill(facts, count)
        # One pass, so that braces in a name that somebody typed stay braces.
        return BLANK.sub(lambda blank: str(facts[blank[1]]), template)

    def message(self, form: str) -> Message:
        """Any sentence with `{n}` has a plural, since another language may need one."""
        stem, _, last = form.rpartition(".")
        if last not in ("one", "other") or f"{stem}.other" not in self.templates:
            stem, one, other = form, None, self.templates[form]
        else:
            one, other = self.templates.get(f"{stem}.one"), self.templates[f"{stem}.other"]
        return Message(stem, one or other, other if one or "{n}" in other else None)

    def translate(self, context: str, english: str) -> str:
        """A text that has no blanks and lies in another file, such as a rule book's."""
        if not (english and self._translator and self.is_translated):
            return english
        wording = self._translator.wording(self._folders, context, english)
        return wording.fill({}) if wording and "{" not in english else english

    def fault(self, fault: object) -> str:
        """What is wrong with a file, as the window tells it."""
        translator = self._translator
        return translator.fault(str(fault)) if translator and self.is_translated else str(fault)

    def over(self, base: "Phrases") -> "Phrases":
        templates = {**base.templates, **self.templates}
        folders = tuple(dict.fromkeys(self._folders + base._folders))
        return Phrases(templates, self.language, self._translator or base._translator, folders)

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

    def day(self, day: date) -> str:
        month = self.say(f"writing.month.{day.month}")
        return self.say("writing.date", day=day.day, month=month, year=day.year)

    def date(self, timestamp: float) -> str:
        return self.day(datetime.fromtimestamp(timestamp))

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
        return reduce(partial(self._pair, key), items) if items else ""

    def _pair(self, key: str, first: str, last: str) -> str:
        """A list has each form that one of its items has."""
        text = self.say(key, first=first, last=last)
        forms = {
            name: self.say(key, first=in_form(first, name), last=in_form(last, name))
            for name, form in (*forms_of(first).items(), *forms_of(last).items())
            if form
        }
        return Inflected(text, forms) if forms else text

    def _series(self, key: str, items: list[str]) -> str:
        if len(items) < 2:
            return self.listed(items)
        return self._pair(key, self.listed(items[:-1]), items[-1])
