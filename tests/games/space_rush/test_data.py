import re

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.source import DATA, ROOT
from engine.core.match import Match
from games import space_rush
from games.space_rush.rules.actions import Attack
from tests.games.space_rush.contract import census

DECK = (DATA / "space-rush/deck.yaml").read_text(encoding="utf-8")


def opened(folder, text):
    (folder / "space-rush").mkdir()
    (folder / "space-rush/deck.yaml").write_text(text, encoding="utf-8")
    return Library([space_rush.GAME], folder).open(space_rush.GAME)


def played(edition, seats, **options):
    setup = edition.seat(seats.split(","), 1, options)
    match = Match(edition.rules(setup), 1)
    play_out(match, edition.bots(match.rules, setup), Budget(4))
    return match


def test_the_mod_in_the_manual_adds_an_attack_that_is_worded_and_played(tmp_path):
    manual = (ROOT / "docs/game-data.md").read_text(encoding="utf-8")
    meteor = re.search(r"```yaml\n(attacks:\n.*?)```", manual, re.DOTALL)[1]
    edition = opened(tmp_path, DECK.replace("attacks:\n", meteor))
    match = played(edition, "normal,easy")
    words = edition.words(match.rules, edition.seat(["easy", "easy"], 1, {}).players)
    assert words.face("meteor") == ("Destroys one rival team card.", "Engineer stops it")
    assert words.face("engineer")[1] == "Stops a Meteor or a Saboteur"
    assert census(match.rules, match.state).total() == 79
    assert any(isinstance(a, Attack) and a.card == "meteor" for _, _, a in match.log)


def test_a_deck_that_cannot_break_a_full_team_keeps_the_round_limit(tmp_path):
    edition = opened(tmp_path, DECK.replace("effect: destroy", "effect: steal"))
    assert edition.rules(edition.seat(["easy", "easy"], 1, {"limit": "none"})).limit == 200


def test_the_smallest_deck_that_is_accepted_never_runs_dry(tmp_path):
    text = DECK.replace("hand: 5", "hand: 7").replace("Strike, copies: 4", "Strike, copies: 1")
    text = text.replace("System\n    copies: 3", "System\n    copies: 0")
    match = played(opened(tmp_path, text), "easy,easy,easy,easy", limit="60")
    assert census(match.rules, match.state).total() == 4 * (10 + 7) + 2
    assert match.outcome.stats["reshuffles"] > 3


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Pilot, copies: 4", "Pilot, copies: 0", "a slot needs at least 1 copy"),
        ("Field, copies: 3", "Field, copies: -1", "expected a number from 0 to 99"),
        ("Strike, copies: 4", "Strike, copies: 0", "nobody can win"),
        ("hits: [technology]", "hits: [tecnology]", "did you mean 'technology'"),
        ("stopped_by: engineer", "stopped_by: enginer", "did you mean 'engineer'"),
        ("shuttle: {", "pilot: {", "another card is already called 'pilot'"),
        ("shuttle: {", "blob: {", "another card is already called 'blob'"),
        ("picture: rush/spy", "picture: rush/spoon", "there is no sprite"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, problem):
    with pytest.raises(ContentError, match=problem) as caught:
        opened(tmp_path, DECK.replace(old, new, 1))
    assert caught.value.line == DECK[: DECK.index(old)].count("\n") + 1


def test_a_deck_too_small_to_deal_is_refused(tmp_path):
    with pytest.raises(ContentError, match="4 teams and hands of 5 need 34 cards, not 21"):
        opened(tmp_path, DECK.replace("copies: 4", "copies: 1").replace("copies: 3", "copies: 1"))
