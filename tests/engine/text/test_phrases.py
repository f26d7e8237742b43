"""Forms, lists, numbers and times."""

from datetime import datetime, timedelta

import pytest

from engine.catalogue.library import Library
from engine.text.language import Language, abridged
from engine.text.phrases import Phrases

TABLE = Library([]).phrases


@pytest.mark.parametrize(
    ("facts", "form"),
    [
        ({"n": 2}, "other"),
        ({"n": 1}, "one"),
        ({"n": 1, "you": True}, "you.one"),
        ({"n": 0, "you": True, "on_you": False}, "you.other"),
        ({"n": 1, "on_you": True}, "on_you"),
        ({"n": 1, "you": True, "on_you": True}, "you.on_you"),
    ],
)
def test_the_person_is_chosen_first_and_then_the_plural(facts, form):
    forms = ("one", "other", "on_you", "you.one", "you.other", "you.on_you")
    assert Phrases({f"hit.{each}": each for each in forms}).say("hit", **facts) == form


def test_a_language_brings_its_own_plurals_and_lists():
    def plural(n):
        if n % 10 in (1, 2, 3, 4) and n % 100 // 10 != 1:
            return "one" if n % 10 == 1 else "few"
        return "many"

    templates = {"cards.one": "{n} карта", "cards.few": "{n} карты", "cards.many": "{n} карт"}
    templates["writing.all_of"] = "{first} и {last}"
    russian = Phrases(templates, Language("ru", plural)).over(TABLE)
    cards = [russian.say("cards", n=n) for n in (21, 3, 12)]
    assert russian.all_of(cards) == "21 карта, 3 карты и 12 карт"


def test_lists_of_every_length():
    assert [TABLE.all_of("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert (TABLE.any_of("ABC"), TABLE.listed("ABC")) == ("A, B or C", "A, B, C")
    assert TABLE.paragraph(["Go.", "", "Stop."]) == "Go. Stop."


def test_braces_that_were_typed_stay_braces():
    assert TABLE.all_of(["{last}", "{first}", "{x}"]) == "{last}, {first} and {x}"


def test_numbers_and_durations():
    assert [TABLE.number(n) for n in (0, -3, 1234567)] == ["0", "−3", "1,234,567"]
    assert [TABLE.signed(n) for n in (2, 0, -1)] == ["+2", "0", "−1"]
    assert TABLE.percent(2 / 3) == "67%"
    assert [TABLE.duration(ms) for ms in (-5, 59_999, 3_605_000)] == ["0:00", "0:59", "60:05"]
    assert TABLE.duration(61_590, tenths=True) == "1:01.5"


def test_a_recent_time_is_told_by_its_day():
    today = datetime.now().replace(hour=9, minute=5)
    assert TABLE.when(today.timestamp()) == "today at 09:05"
    assert TABLE.when((today - timedelta(days=1)).timestamp()) == "yesterday at 09:05"
    assert TABLE.when(datetime(2020, 3, 7, 12).timestamp()) == "on 7 Mar 2020"


def test_an_abridged_text_ends_with_a_whole_word():
    assert list(abridged("If solo: Draw.")) == ["If solo: Draw.", "If solo…", "If…"]
