import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.source import DATA
from engine.core.match import Match
from games import space_dash

LONG_COUNTDOWN = {"highest: 5": "highest: 7", "[2, 3, 4, 5, 6]": "[2, 3, 4, 5, 6, 8]"}


def modded(folder, changes, name="deck.yaml"):
    text = (DATA / "space-dash" / name).read_text()
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "space-dash").mkdir()
    (folder / "space-dash" / name).write_text(text)
    return Library([space_dash.GAME], folder).open(space_dash.GAME)


def test_the_manuals_mod_counts_down_from_seven(tmp_path):
    edition = modded(tmp_path, LONG_COUNTDOWN)
    setup = edition.seat(["normal"] * 3, 1, {})
    match = Match(edition.rules(setup), 1)
    assert match.state.tableaus[0].down == (1, 2, 3, 4, 5, 7)
    play_out(match, edition.bots(match.rules, setup), Budget())
    (winner,) = match.outcome.winners
    assert len(match.state.scores[winner].played) == 28


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("deck.yaml", {"5, 6]": "5, 7]"}, r"deck.yaml:13: the piles hold 21 cards, but .* make 20"),
        ("deck.yaml", {"[2, 3,": "[-2, 7,"}, "deck.yaml:13: expected a number from 1 to 12"),
        ("deck.yaml", {"highest: 5": "highest: 50"}, "deck.yaml:11: expected a number from 2 to 7"),
        ("deck.yaml", {"back-6": "back-7"}, "deck.yaml:22: there is no sprite"),
        ("timing.yaml", {"overlooks: 0.6": "overlooks: 1"}, "timing.yaml:18: .* from 0 to 0.9"),
        ("timing.yaml", {"glance_ms": "glanse_ms"}, "timing.yaml:14: .* did you mean 'glance_ms'"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, name, changes, message):
    with pytest.raises(ContentError, match=message):
        modded(tmp_path, changes, name)
