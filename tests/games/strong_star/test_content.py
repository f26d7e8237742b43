"""Cards and decks as players write them, and as they get them wrong."""

import re
from itertools import product
from typing import get_args

import pytest

from engine.catalogue.library import Library
from engine.content.errors import ContentError, RecordError
from engine.content.source import ROOT
from games.strong_star import GAME
from games.strong_star.card_text import CardText
from games.strong_star.content import AttackRecord, EquipmentCard, GrooveCard, Pool, StarRecord
from games.strong_star.rules.cards import cards_of
from games.strong_star.rules.vocabulary import COUNTED, TARGETS, Ability, Condition, When
from tests.games.strong_star.positions import ANN, FIRST_DATA, Scene, box_with, side
from tests.support import edition_of


def modded(tmp_path, name, old, new):
    text = (FIRST_DATA / "strong-star" / name).read_text("utf-8")
    assert old in text
    (tmp_path / "strong-star").mkdir(exist_ok=True)
    (tmp_path / "strong-star" / name).write_text(text.replace(old, new, 1), "utf-8")
    return Library([GAME], tmp_path).open(GAME)


def every_card_of_one_line():
    """Each line that the vocabulary allows, in each place of a card that allows it."""
    lines = [
        Ability(when=when, do=verb, n=2 if verb in COUNTED else None, to=target)
        for when, verb in product((None, *get_args(When)), TARGETS)
        for target in TARGETS[verb]
    ]
    hit = AttackRecord("Hit", 1)
    for line in lines:
        move = AttackRecord("Hit", 1, (line,))
        for section, card, parts in (
            ("stars", StarRecord(name="X", health=9, attacks=(move,)), [move]),
            ("stars", StarRecord(name="X", health=9, attacks=(hit,), leader=(line,)), []),
            ("grooves", GrooveCard(name="X", effects=(line,)), []),
            ("grooves", GrooveCard(name="X", effects=(line,), instant=True), []),
            ("equipment", EquipmentCard(name="X", effects=(line,)), []),
        ):
            try:
                for record in (line, card, *parts):
                    record.check()
            except RecordError:
                continue
            yield section, card


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{do: damge, n: 3, to: enemy}", "unknown word 'damge'; did you mean 'damage'?"),
        ("{do: damage, n: -3, to: enemy}", "expected a number from 1 to 20, not -3"),
        ("{do: damage, to: enemy}", "'damage' needs an amount"),
        ("{do: scrap, n: 1, to: enemy_gear}", "'scrap' takes no amount"),
        ("{do: heal, n: 3, to: enemy}", "'heal' cannot go to 'enemy'"),
        ("{do: heal, n: 3, to: self}", "a Groove has no 'self'"),
        ("{do: cancel, to: groove}", "only an instant can 'cancel'"),
        ("{do: damage, n: 1, to: attacker}", "'attacker' needs an instant"),
        ("{when: equip, do: draw, n: 1, to: you}", "takes no 'when'"),
        ("{when: use, do: recharge, n: 1, to: you}", "would loop"),
        ("{when: always, do: draw, n: 1, to: you}", "only boost, guard and pierce"),
    ],
)
def test_a_bad_line_is_named_with_its_file_and_line(tmp_path, line, problem):
    old = "{do: damage, n: 3, to: enemy}"
    with pytest.raises(ContentError, match=re.escape(problem)) as caught:
        modded(tmp_path, "cards.yaml", old, line)
    assert (
        line in (tmp_path / caught.value.file).read_text("utf-8").split("\n")[caught.value.line - 1]
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("cards", "{do: draw, n: 1, to: you}", "{do: heal, n: 1, to: ally}", "attack's one choice"),
        ("cards", "do: heal, n: 3, to: band}", "do: heal, n: 3, to: ally}", "one choice, not"),
        ("cards", "to: weakest_enemy}", "to: enemy}", "cannot ask its player to choose"),
        ("cards", "{when: use, do: damage", "{when: equip, do: damage", "cannot ask"),
        ("cards", "  rimshot:", "  pip_pulsar:", "another card has the id 'pip_pulsar'"),
        ("cards", "star/rimshot", "../rimshot", "inside the data folder"),
        ("decks", "deck_size: 10", "deck_size: 6", "too small to deal"),
        ("decks", "deck_size: 10", "deck_size: 11", "a deck has 11 cards, not 10"),
        ("decks", "most_stars: 3", "most_stars: 2", "a deck has 1 to 2 Stars, not 3"),
        ("decks", "grand_finale", "grand_final", "did you mean 'grand_finale'?"),
        ("decks", "grand_finale", "double_time", "'double_time' is in the deck twice"),
        ("decks", "opening: [madame_vermilion]", "opening: [rimshot]", "unknown Star of this"),
        ("decks", "  backlash:", "  dealt:", "cannot be 'dealt'"),
    ],
)
def test_a_bad_card_or_deck_is_refused(tmp_path, name, old, new, problem):
    with pytest.raises(ContentError, match=re.escape(problem)) as caught:
        modded(tmp_path, f"{name}.yaml", old, new)
    assert caught.value.line > 1


def test_every_line_that_loads_has_words():
    text = CardText(edition_of("strong-star").phrases)
    written = list(every_card_of_one_line())
    assert len(written) > 200
    for section, card in written:
        pool = Pool(**{"stars": {}, "grooves": {}, "equipment": {}, section: {"x": card}})
        assert all(text.whole(cards_of(pool)["x"]))
    assert all(f"if.{word}" in edition_of("strong-star").phrases for word in get_args(Condition))


def test_a_cards_text_follows_its_lines(tmp_path):
    line = "{if: duo, do: damage, n: 7, to: enemy_band}"
    edition = modded(tmp_path, "cards.yaml", "{do: damage, n: 3, to: enemy}", line)
    card = cards_of(edition.content.pool)["power_chord"]
    assert CardText(edition.phrases).rules(card) == "In a duo: Deal 7 to all of a rival’s Stars."


def test_every_card_has_an_illustration_of_its_own():
    pictures = [card.picture for card in cards_of(edition_of("strong-star").content.pool).values()]
    drawings = {(ROOT / "assets/sprites" / f"{name}.svg").read_text("utf-8") for name in pictures}
    assert len(drawings) == len(pictures) >= 72


def test_the_card_that_the_manual_adds_works_as_it_says(tmp_path):
    page = (ROOT / "docs/strong-star-cards.md").read_text("utf-8")
    added = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "strong-star/packs").mkdir(parents=True)
    (tmp_path / "strong-star/packs/mine.yaml").write_text(added)
    edition = Library([GAME], tmp_path).open(GAME)
    assert edition.content.pool.stars["tempo_nova"].health == 9
    box = box_with(grooves=edition.content.pool.grooves)
    scene = Scene(side(hand=["mic_drop"], provoked=True), side(), box=box)
    assert scene.play("mic_drop", 1, ANN).hurt(1) == [4]
    assert CardText(edition.phrases).rules(scene.rules.cards["mic_drop"]) in page
