"""What Strong Star's cards and log say."""

import pytest

from engine.core.rules import ALL_OPEN
from games.strong_star import GAME
from games.strong_star.card_text import CardText
from games.strong_star.rules import events
from games.strong_star.rules.actions import READY, Field
from games.strong_star.rules.cards import cards_of
from games.strong_star.table.pieces import Pieces
from tests.games.playthrough import deal, stored_moves
from tests.games.strong_star.positions import FIRST_BOX
from tests.rig import Rig
from tests.support import edition_of, frames_of

EDITION = edition_of("strong-star")
CARDS = cards_of(EDITION.content.pool)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "runaway_metronome",
            "Use once a turn: Its Star’s attacks deal 1 more this turn. Draw a card.",
        ),
        ("laser_harp", "It has 3 charges. Use a charge: Deal 1 damage to an enemy Star."),
        ("early_curfew", "Discard the top card of a rival’s deck."),
    ],
)
def test_a_card_says_what_it_does(card, text):
    assert CardText(EDITION.phrases).paragraph(cards_of(FIRST_BOX.pool)[card]) == text


def test_every_card_fits_a_hand_and_a_close_up_in_the_smallest_window(home):
    rig, pieces = Rig(home, (1024, 640)), Pieces(EDITION.phrases)
    cache = rig.window.cache
    cache.cut_texts.clear()
    for card in CARDS.values():
        cache.picture(pieces.face(card), 130, 177)
        cache.picture(pieces.close_up(card), 168, 282 if card.kind == "star" else 228)
    rig.close()
    assert cache.cut_texts == set()


def test_the_log_says_whose_star_it_is():
    setup, match = deal(GAME)
    words, heard = EDITION.words(match.rules, setup.players), frames_of(match, ALL_OPEN)
    match.replay(stored_moves(GAME))
    checked = 0
    for event, _ in heard:
        if isinstance(event, events.Hit | events.Affected | events.Fell):
            seat, card = event.seat, event.card
        elif isinstance(event, events.Declared) and getattr(event.action, "target", None):
            seat, card = event.action.owner, event.action.target
        else:
            continue
        if CARDS[card].kind == "star" and "went back" not in (text := words.event(event).text):
            assert f"{words.names[seat]}’s {CARDS[card].name}" in text
            checked += 1
    assert checked > 20


def test_a_line_without_a_condition_does_not_read_as_part_of_the_one_before():
    text = CardText(EDITION.phrases).strike(CARDS["gemma_gemini"].strikes[0])
    assert text.endswith("more. Either way: This Star takes the lead.")


def test_a_second_starting_star_is_told_as_joining_the_first(rig):
    client = rig.sit("strong-star", "human,easy", decks="road_crew,big_bang").client
    rig.until(lambda: rig.table.live)
    first, second = [step for step in client.status.legal if isinstance(step, Field)][:2]
    rig.table.send((first,))
    words = client.words
    both = f"Start with {words.card(first.card)} as leader, and {words.card(second.card)}."
    for steps in ((second,), (second, READY), (first, second, READY)):
        assert words.move(client.status.view, steps) == both
