"""What a translation may do with a blank, beyond filling it: inflect it, or agree with it.

A text may list its forms and tags after bars: `Station | f | the=die Station`. A blank that it
fills can ask for a form, `{card:the}`, or choose by a tag, `{card?f=sie;ihn}`. A count chooses by
its plural form, `{n?очко;очка;очков}`, or by its value, `{n?1=last;next}`.
`{Card}` begins with a capital.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Final

from engine.text.language import as_heading

Facts = Mapping[str, object]
PluralIndex = Callable[[int], int]

INFLECTED_BLANK: Final = re.compile(r"\{(\w+)(?::(\w+)|\?((?:[^{}]|\{[^{}]*\})*))?\}")
_NUMERAL: Final = re.compile(r"[+−-]?\d[\d\s.,]{0,20}")
_LABEL: Final = re.compile(r"([a-z0-9_]+)=")
_NO_BREAK: Final = "\xa0"


class Inflected(str):
    """A text that knows its other forms. A tag is a form with no text."""

    forms: Mapping[str, str]

    def __new__(cls, text: str, forms: Mapping[str, str] | None = None) -> "Inflected":
        term = super().__new__(cls, text)
        term.forms = forms or {}
        return term


def forms_of(value: object) -> Mapping[str, str]:
    return value.forms if isinstance(value, Inflected) else {}


def in_form(value: object, form: str | None) -> str:
    """One that lacks the form, such as a name that was typed, stands as it is."""
    return forms_of(value).get(form or "") or str(value)


def count_of(value: object) -> int | None:
    """Also of a number that has been written out already."""
    if isinstance(value, str) and _NUMERAL.fullmatch(value):
        return int("".join(filter(str.isdecimal, value)))
    return abs(value) if isinstance(value, int) else None


def parse(text: str) -> Inflected:
    """A translator's text, as one line that any font can set."""
    words = re.sub(r"[^\S\xa0]+", " ", unicodedata.normalize("NFC", text))
    printable = "".join(c for c in words if c.isprintable() or c == _NO_BREAK)
    plain, *others = (part.strip() for part in printable.split("|"))
    forms = (other.partition("=") for other in others)
    return Inflected(plain, {name.strip(): form.strip() for name, _, form in forms})


def fill(template: Inflected, facts: Facts, plural: PluralIndex) -> str:
    """A template that is one blank hands on that fact's forms, besides its own."""
    text = _filled(template, facts, plural)
    only = INFLECTED_BLANK.fullmatch(template)
    forms = dict(forms_of(facts.get(only[1]))) if only and only.lastindex == 1 else {}
    forms |= {name: _filled(form, facts, plural) for name, form in template.forms.items()}
    return Inflected(text, forms) if forms else text


def blanks(template: str) -> Iterator[tuple[str, str | None]]:
    """Each blank's name, with the form that it asks for."""
    for name, form, choices in INFLECTED_BLANK.findall(template):
        yield name.lower(), form or None
        yield from blanks(choices)


def has_stray_brace(template: str) -> bool:
    return not {"{", "}"}.isdisjoint(INFLECTED_BLANK.sub("", template))


def _filled(template: str, facts: Facts, plural: PluralIndex) -> str:
    def filling(blank: re.Match[str]) -> str:
        name, form, choices = blank.groups()
        value = facts[name.lower()] if name.lower() in facts else facts.get(name, "")
        if choices is not None:
            return _filled(_chosen(choices, value, plural), facts, plural)
        return as_heading(in_form(value, form)) if name[0].isupper() else in_form(value, form)

    # One pass, so that braces in a name that somebody typed stay braces.
    return INFLECTED_BLANK.sub(filling, template)


def _chosen(choices: str, value: object, plural: PluralIndex) -> str:
    count, unlabelled = count_of(value), []
    for choice in choices.split(";"):
        if not (label := _LABEL.match(choice)):
            unlabelled.append(choice)
        elif label[1] in forms_of(value) or label[1] == str(count):
            return choice[label.end() :]
    if not unlabelled:
        return ""
    return unlabelled[-1 if count is None else min(plural(count), len(unlabelled) - 1)]
