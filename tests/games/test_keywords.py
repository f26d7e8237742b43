"""A keyword explains itself while its card is pointed at."""

import pytest

from engine.ui.widgets.looks import Paragraphs
from tests.rig import Rig


def notes(table, start):
    shown = [item for item in table.board.items if isinstance(getattr(item, "look", 0), Paragraphs)]
    return [item.box for item in shown if any(text.startswith(start) for text in item.look.texts)]


@pytest.mark.parametrize(
    ("game", "options", "card", "note"),
    [
        ("strong-star", {"decks": "solar_flare,road_crew"}, "Aria Aurora", "Pierce: "),
        ("astral-war", {}, "Decoy", "A decoy carries nothing"),
        ("push", {}, "The die", "The colour rolled"),
        ("space-rush", {"stacked": {"deck": ["assassin"]}}, "Assassin", "Personnel: The President"),
    ],
)
def test_a_keyword_is_explained_beside_its_card(home, game, options, card, note):
    rig = Rig(home, (1024, 640))
    table = rig.sit(game, "human,easy", **options)
    rig.until(lambda: table.live and table.settled)
    assert not notes(table, note)
    piece = next(piece for piece in table.board.pieces.values() if piece.label == card)
    rig.move(piece.box.centre)
    (box,) = notes(table, note)
    assert not box.overlap(piece.box)
    assert box.kept_in(rig.director.area) == box
    rig.move((1, 1))
    assert not notes(table, note)
    rig.close()
