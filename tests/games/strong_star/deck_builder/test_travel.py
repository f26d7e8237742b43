"""Decks as codes, and as lists that people type."""

import itertools
from dataclasses import replace

import pytest

from games.strong_star.content import Deck
from games.strong_star.deck_builder import deck_codes
from games.strong_star.deck_builder.travel import NoDeckError, as_list, receive
from tests.support import edition_of

EDITION = edition_of("strong-star")
BOX, PHRASES = EDITION.content, EDITION.phrases
NAMES = ["Echo Eclipse", "Grandpa Gravity", "Power Chord", "Rimshot", "Second Wind"]
NAMES += ["Da Capo", "Solar Wind-Up", "Gravity Amp", "Take the Mic", "Laser Harp"]
CARDS = tuple(name.lower().replace(" ", "_").replace("-", "_") for name in NAMES)
DECK = Deck(name="Mine", cards=CARDS, opening=CARDS[:2])
CODE = "STAR-2M8BD-2VRT9-N59G2-V8XKM-3J83X-3DJX1-3K1E3"


def read(text):
    return receive(text, BOX, PHRASES, "Unnamed")


def lines(form):
    return "\n".join(form.format(name=name, n=n) for n, name in enumerate(NAMES, 1))


LISTS = [
    *map(lines, ["{name}", "1x {name}", "1 x {name}", "1× {name}", "1 {name}", "1X{name}"]),
    *map(lines, ["{name} x1", "{name} (1)", "{name}\t1", "1,{name}", '"{name}";1', "x1 {name}"]),
    *map(
        lines, ["- {name}", "* 1x {name}", "• {name}", "{n}. {name}", "{n}) {name}", "{n} {name}"]
    ),
    *map(lines, ["- [x] **{name}**", "{name} (Groove)", "| 1 | {name} |", "{name},", "> {name}."]),
    *map(lines, ["\n  {name}  \r\n", "{name} # a must", "{name} - Star"]),
    lines("{name}").upper(),
    lines("{name}").lower().replace("-", " "),
    lines("{name}").replace(" ", "\xa0"),
    ", ".join(NAMES),
    "; ".join(NAMES),
    " ".join(NAMES),
    " ".join(f"1x {name}" for name in NAMES),
    ", ".join(NAMES[:-1]) + " and " + NAMES[-1] + ".",
    ", ".join(NAMES[:-1]) + ", and " + NAMES[-1],
    f"[{', '.join(CARDS)}]",
    "```\n" + lines("{name}") + "\n```",
    "Qty,Name\n" + lines("1,{name}"),
    "Stars (2)\n" + "\n".join(NAMES[:2]) + "\n\nGrooves:\n" + "\n".join(NAMES[2:]),
    f"Stars: {', '.join(NAMES[:2])}\nEquipment (8): {', '.join(NAMES[2:])}",
]


@pytest.mark.parametrize("text", LISTS, ids=lambda text: ascii(text[:22]))
def test_a_list_is_read_as_it_is_typed(text):
    assert read(text) == (Deck(name="Unnamed", cards=CARDS), ())


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Loud & Proud\n\n", "Loud & Proud"),
        ("# Loud, and Proud\n=====\n", "Loud, and Proud"),
        ("Deck: Big Night\n", "Big Night"),
        ("Power Chords\n", "Power Chords"),
        ("Tempo Nova\n\n", "Tempo Nova"),
        ("Rimshot:\n", "Rimshot"),
        ("Big Night: ", "Big Night"),
        ("2 Fast\n", "2 Fast"),
        ("Gear\n\n", "Unnamed"),
    ],
)
def test_a_title_is_the_decks_name_even_if_a_card_is_called_so(above, title):
    assert read(above + ", ".join(NAMES)) == (Deck(name=title, cards=CARDS), ())


@pytest.mark.parametrize(
    ("typed", "card"),
    [("Ecko Eclips", 0), ("granpa gravty", 1), ("rim shoot", 3), ("harp laser", 9), ("capo", 5)],
)
def test_a_mistyped_name_gets_the_nearest_and_says_so(typed, card):
    deck, remarks = read(lines("{name}").replace(NAMES[card], typed))
    assert (deck.cards, remarks) == (CARDS, (f"“{typed}” was taken for {NAMES[card]}.",))


def test_what_is_left_out_is_named():
    deck, remarks = read(lines("{name}").replace("Rimshot", "3x Rimshot") + "\nHave fun!")
    assert deck.cards == CARDS
    assert remarks == (
        "A deck holds each card once, so it has only one Rimshot.",
        "“Have fun!” is not like any card’s name, and was left out.",
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "neither"),
        ("Dear Sam,\nthe star of the show was late.\nLove, Kim", "neither"),
        ("x" * 10_001, "too long"),
        ("Rimshot, " * 101, "too long"),
        (CODE[:-3], "cut short"),
        (CODE[:12] + "Z" + CODE[13:], "wrong letter"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_deck_is_refused_with_the_reason(text, reason):
    with pytest.raises(NoDeckError, match=reason):
        read(text)


def test_a_deck_files_text_is_read_as_one():
    text = f"format: 1\nname: Mine\nopening: [{CARDS[0]}, {CARDS[1]}]\ncards: [{', '.join(CARDS)}]"
    assert read(text) == (DECK, ())


def test_a_code_never_changes():
    assert deck_codes.encode(DECK) == CODE


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("0", "O").replace("1", "l"),
        f"Try my Star deck, `{CODE}`, tonight",
        f"{CODE} is good",
        CODE[:23] + "\r\n" + CODE[23:],
    ],
)
def test_a_code_is_found_however_it_was_passed_on(text):
    assert read(text) == (replace(DECK, name="Unnamed"), ())


def test_every_installed_deck_survives_both_forms():
    for deck in BOX.all_decks.values():
        coded, listed = read(deck_codes.encode(deck)).deck, read(as_list(deck, BOX, PHRASES))
        assert (set(coded.cards), coded.opening) == (set(deck.cards), deck.opening)
        assert listed == (Deck(name=deck.name, cards=deck.cards), ())


def test_a_card_that_the_pool_lacks_is_counted():
    deck, (remark,) = read(deck_codes.encode(replace(DECK, cards=(*CARDS[:-1], "kazoo_solo"))))
    assert deck.cards == CARDS[:-1]
    assert remark.startswith("One of its cards is not in your pool")


def test_two_cards_with_the_same_letters_are_told_apart():
    def letters(card):
        return deck_codes.encode(Deck(name="x", cards=(card,)))[6:9]

    ids = (f"card_{n}" for n in itertools.count())
    twin = next(card for card in ids if letters(card) == letters("rimshot"))
    assert deck_codes.decode(CODE, [twin, *CARDS]).cards == CARDS
