"""Push's worked mod, read from the manual itself."""

import re

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.library import Library
from engine.content.source import ROOT
from engine.core.match import Match
from games.push import GAME


def test_the_worked_mod_is_played_as_the_page_says(tmp_path):
    page = (ROOT / "docs/game-data.md").read_text(encoding="utf-8")
    (tmp_path / "push").mkdir()
    (tmp_path / "push/deck.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    edition = Library([GAME], tmp_path).open(GAME)
    setup = edition.seat(["hard", "normal", "easy"], 1, {})
    match, widest = Match(edition.rules(setup), 1), []
    assert len(match.state.deck) == 3 * 12 + 6 + 4
    assert len(match.rules.die) == 3
    match.listeners.append(lambda event: widest.append(len(match.state.columns)))
    play_out(match, edition.bots(match.rules, setup), Budget(50))
    assert match.outcome.winners
    assert max(widest) == 2
