"""The promises that the store gives to any kind of file, shown on a kind of the test's own."""

import json
import threading
from dataclasses import dataclass, field, replace
from typing import Annotated

import pytest

from engine.content.errors import ContentError
from engine.content.fields import Between, Name
from engine.storage import documents, writer
from engine.storage.inspection import inspect_stored
from engine.storage.settings import Settings
from engine.storage.shared import parse_record, stored
from engine.storage.store import Store


@dataclass(frozen=True)
class Prize:
    name: Name
    stars: Annotated[int, Between(0, 3)] = 0


@stored("cabinet")
@dataclass(frozen=True)
class Cabinet:
    coins: Annotated[int, Between(0, 99)] = 0
    prizes: tuple[Prize, ...] = ()
    scores: dict[str, int] = field(default_factory=dict)


def earn(cabinet):
    return replace(cabinet, coins=cabinet.coins + 1)


def put(home, **body):
    path = home / "cabinet.json"
    path.write_text(json.dumps({"novatable": "cabinet", "format": 2} | body))
    return path


def on_disk(home):
    return Store(home).record(Cabinet).value


def keys(told):
    return [notice.key for notice in told]


def test_one_bad_value_costs_that_value_and_is_named(store, home, told):
    prizes = [{"name": "Cup", "stars": 9}, {"stars": 1}, {"name": "Vase", "stars": 2}]
    path = put(home, coins=100, prizes=prizes, scores={"a": 1, "b": "many"}, colour="red")
    before = path.read_bytes()
    cabinet = store.record(Cabinet)
    assert cabinet.value == Cabinet(0, (Prize("Cup"), Prize("Vase", 2)), {"a": 1})
    cabinet.change(earn)
    assert store.unsaved() == []
    (notice,) = told
    assert (notice.facts["value"], notice.facts["n"]) == ("coins", 4)
    assert (home / "cabinet.json.damaged-1").read_bytes() == before


def test_check_lets_no_bad_value_pass(store, home):
    assert inspect_stored(put(home, coins=3), None) == "a stored cabinet"
    with pytest.raises(ContentError, match=r"prizes\.0\.stars: expected a number from 0 to 3"):
        inspect_stored(put(home, prizes=[{"name": "Cup", "stars": 9}]), None)


def test_an_unreadable_file_is_never_written_over_and_takes_the_changes_later(
    store, home, told, disk
):
    path = put(home, coins=40)
    before = path.read_bytes()
    disk.watch(home, "read")
    cabinet = store.record(Cabinet)
    assert cabinet.unreadable
    cabinet.change(earn)
    cabinet.change(earn)
    assert store.unsaved() == [path]
    disk.mend()
    assert keys(told) == ["unreachable", "held_back"]
    assert store.unsaved() == []
    assert (cabinet.value.coins, on_disk(home).coins, cabinet.unreadable) == (42, 42, False)
    assert (home / "cabinet.json.earlier-1").read_bytes() == before


def test_a_damaged_file_that_cannot_be_set_aside_is_not_written_over(store, home, monkeypatch):
    (path := home / "cabinet.json").write_text("{ half")
    with monkeypatch.context() as system:
        system.setattr(type(path), "rename", lambda *names: (home / "no/such").touch())
        store.record(Cabinet).change(earn)
        assert store.unsaved() == [path]
        assert path.read_text() == "{ half"


def test_a_failed_write_is_tried_again_unasked(home, disk, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    saved = threading.Event()
    store = Store(home, lambda notice: saved.set() if notice.key == "saved_again" else disk.mend())
    disk.watch(home, "write")
    store.record(Cabinet).change(earn)
    assert saved.wait(20)
    assert on_disk(home).coins == 1


def test_a_rename_that_is_refused_for_a_moment_alarms_nobody(store, home, told, disk):
    disk.watch(home, "rename", for_good=False)
    store.record(Cabinet).change(earn)
    assert (store.unsaved(), disk.failures, told, on_disk(home).coins) == ([], 1, [], 1)


def test_each_spell_of_failure_is_told_once(store, home, told, disk):
    for _ in range(2):
        disk.watch(home, "flush")
        for _ in range(3):
            store.record(Cabinet).change(earn)
            store.unsaved()
        disk.mend()
        store.unsaved()
    assert keys(told) == ["cannot_write", "saved_again"] * 2
    assert on_disk(home).coins == 6


def test_two_copies_lose_none_of_each_others_changes(store, home):
    other = Store(home)
    for _ in range(10):
        for copy in (store, other):
            copy.record(Cabinet).change(earn)
    assert (other.close(), store.unsaved(), on_disk(home).coins) == ([], [], 20)


def test_what_could_not_be_read_back_is_not_written(store, home, told, monkeypatch):
    cabinet = store.record(Cabinet)
    cabinet.change(lambda old: Cabinet(coins=500, scores={"a": 1}))
    store.unsaved()
    assert (keys(told), inspect_stored(cabinet.path, None)) == (["bad_value"], "a stored cabinet")
    monkeypatch.setattr(documents, "MAX_VALUES", 50)
    cabinet.change(lambda old: replace(old, prizes=(Prize("Cup"),) * 50))
    assert store.unsaved() == [cabinet.path]
    assert on_disk(home) == Cabinet(scores={"a": 1})


def test_a_file_changed_from_outside_is_kept_beside_ours_and_not_removed(store, told):
    notes = store.folder("notes", ".txt")
    path = notes.add("note.txt", b"first")
    assert notes.replace(notes.read(path), b"second") == path
    found = notes.read(path)
    path.write_bytes(b"theirs")
    ours = notes.replace(found, b"ours")
    notes.remove(found)
    assert (path.read_bytes(), ours.read_bytes(), ours.name) == (b"theirs", b"ours", "note-2.txt")
    assert keys(told) == ["kept_both", "not_removed"]
    notes.remove(notes.read(path))
    assert notes.paths() == [ours]


def test_files_that_wait_to_be_written_are_listed_and_can_be_changed(store, home, disk):
    notes = store.folder("notes", ".txt")
    disk.watch(home, "write")
    one, two, three = (notes.add("note.txt", text) for text in (b"one", b"two", b"three"))
    notes.replace(notes.read(one), b"one again")
    notes.remove(notes.read(three))
    assert (notes.paths(), notes.is_written(one)) == ([one, two], False)
    disk.mend()
    assert store.unsaved() == []
    assert [path.read_bytes() for path in notes.paths()] == [b"one again", b"two"]


def test_a_thing_of_several_files_is_made_when_it_can_be(store, home, told):
    folder = home / "albums/first"
    assert store.make(folder, lambda: folder.mkdir() or folder) is None
    folder.parent.mkdir()
    assert (store.unsaved(), folder.is_dir()) == ([], True)
    assert keys(told) == ["cannot_write", "saved_again"]
    assert store.make(folder, folder.is_dir)


@pytest.mark.parametrize("version", ['"2"', "2.0"])
def test_the_format_is_read_as_any_other_number_is(version):
    data = f'{{"novatable": "settings", "format": {version}, "volume": "35"}}'.encode()
    assert parse_record(Settings, data, "settings.json") == (Settings(volume=35), [])
