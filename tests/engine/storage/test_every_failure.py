"""Each file operation of an evening fails in turn, and then nothing may be gone.

The evening is a whole game that is left and continued, its result, a setting and a deck edit, in a
folder that already holds one of each.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.host import local
from engine.storage import statistics_file
from engine.storage.saved_games import SavedGames
from engine.storage.settings import Settings
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from games import CATALOGUE
from games.astral_war.rules.actions import LAUNCH, Place
from games.strong_star.deck_builder.deck_files import DeckFiles
from tests.engine.storage.failing_disk import OPERATIONS

SAMPLES = Path(__file__).parents[2] / "fixtures/format-1"
EARLIER = ("settings.json", "statistics.json", "decks/my-band.yaml", "replays/strong-star.json")
LIBRARY = Library(CATALOGUE)
GAME, BOX = LIBRARY.open(LIBRARY.game("astral-war")), LIBRARY.open(CATALOGUE[4]).content
SETUP = GAME.seat(["human", "random"], 1, {"limit": "1", "orders": "sealed"})


class Run:
    """The program's stores and host, with no window."""

    def __init__(self, home):
        self.told = []
        self.store = Store(home, self.told.append)
        self.statistics, self.settings = StatisticsFile(self.store), self.store.record(Settings)
        self.games = SavedGames(self.store, LIBRARY, self.statistics)
        self.decks = DeckFiles(home, BOX, self.store)

    def spend_an_evening(self):
        self.settings.change(lambda settings: replace(settings, volume=15))
        self.store.unsaved()
        file = self.games.new_slot(GAME.game.id)
        client = self._move(local.play(local.dealt(GAME, SETUP), Thinker(Budget(2)), file))
        client.channel.close()
        again = self.games.claim(file.path)
        if not (again and (save := self.games.open(file.path))):  # unreadable, so start anew
            if again:
                again.release()
            again, save = self.games.new_slot(GAME.game.id), client.channel.host.save()
        client = local.play(save, Thinker(Budget(2)), again)
        for step in (None, *[LAUNCH] * 20):
            if not client.status.outcome:
                self._move(client, step)
        assert client.status.outcome
        self.log = client.channel.host.save().log
        path, deck, _ = self.decks.read()[0]
        self.decks.save(replace(deck or BOX.decks["backlash"], name="Renamed"), path)
        self.edited_the_deck = deck is not None

    def _move(self, client, step=None):
        """With no step given, a decoy is placed."""
        client.acknowledge()
        client.advance(50)
        client.catch_up()
        if legal := client.status.legal:
            client.submit((step or next(each for each in legal if isinstance(each, Place)),))
            client.catch_up()
        self.store.unsaved()  # one write for each move, so that every run counts alike
        return client


def assert_nothing_is_gone(home, run, unsaved):
    """What was there is there still, and what is new is there unless closing named it."""
    after, owed = Run(home), {path.relative_to(home).parts[0] for path in unsaved}
    settings = after.settings.value
    assert (settings.text_size, settings.setups["push"].seed) == (115, 7)
    assert settings.volume == 15 or (settings.volume == 40 and "settings.json" in owed)

    names = {deck.name for _, deck, _ in after.decks.read()}
    if "decks" in owed:
        assert "My band" in names
    else:
        assert names == ({"Renamed"} if run.edited_the_deck else {"Renamed", "My band"})

    unfinished = after.games.in_progress()
    assert all(after.games.open(path) for path, _ in unfinished)
    old = home / EARLIER[-1]
    assert old.read_bytes() == (SAMPLES / EARLIER[-1]).read_bytes()
    logs = [after.games.open(path).log for path in after.games.replays() if path != old]
    assert logs == [run.log] or (logs == [] and "saves" in owed)

    summaries = after.statistics.wait_for_summaries()
    assert all(summaries[game.id, ""].played for game in CATALOGUE[:5])
    new = summaries[GAME.game.id, ""].played - 1
    assert new == 1 or (new == 0 and not logs)
    assert (after.store.close(), after.told) == ([], [])


@pytest.mark.parametrize("spell", ["once", "until closing", "for good"])
@pytest.mark.parametrize("operation", OPERATIONS)
def test_nothing_is_gone_whichever_operation_fails(tmp_path, disk, operation, spell):
    assert fail_each_in_turn(tmp_path, disk, operation, spell) >= 2


@pytest.mark.parametrize("spell", ["once", "for good"])
def test_nor_when_the_statistics_are_full_and_move(tmp_path, disk, monkeypatch, spell):
    monkeypatch.setattr(statistics_file, "FULL_BYTES", 500)
    assert fail_each_in_turn(tmp_path, disk, "rename", spell) >= 2


def fail_each_in_turn(folder, disk, operation, spell):
    """Gives how many there were."""
    for at in range(1, 500):
        home = folder / f"home-{at}"
        for name in EARLIER:
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SAMPLES / name, home / name)
        disk.watch(home, operation, at, for_good=spell != "once")
        run = Run(home)
        run.spend_an_evening()
        if spell == "until closing":
            disk.mend()
        unsaved = run.store.close()
        disk.mend()
        assert unsaved == [] or (spell == "for good" and any(told.urgent for told in run.told))
        for file in run.games._held:  # as the system does when a process ends
            file.let_go()
        assert_nothing_is_gone(home, run, unsaved)
        if not disk.failures:
            return at - 1
    raise AssertionError("the operations never end")
