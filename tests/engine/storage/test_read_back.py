"""Whatever can be played can be saved and read back."""

from dataclasses import dataclass, replace
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.records import plain_to_record, to_plain
from engine.content.source import DATA
from engine.host.local import dealt
from engine.storage.save import parse_save
from games import CATALOGUE


@pytest.mark.parametrize(
    "names", [("<<", "null"), ("İ" * 31, "İ" * 40), ("İ" * 40, "İ" * 40), ("J\u030c", "ǰ")]
)
def test_a_map_with_odd_names_is_saved_whole(tmp_path, names):
    (tmp_path / "astral-war").mkdir()
    text = (DATA / "astral-war/humans.tmx").read_text("utf-8")
    for old, new in zip(('name="Pebble"', 'name="Earth"'), names, strict=True):
        assert old in text
        text = text.replace(old, f"name={quoteattr(new)}")
    (tmp_path / "astral-war/humans.tmx").write_text(text, "utf-8")
    library = Library(CATALOGUE, tmp_path)
    edition = library.open(library.game("astral-war"))
    save = dealt(edition, edition.seat(["random", "random"], 1, {}))
    read, losses = parse_save(save.encode(), tmp_path / "save.json", library)
    assert (read.edition.content, losses) == (save.edition.content, [])
    assert any(body.name.startswith(names[0]) for body in read.edition.content.bodies.values())


@given(st.text())
def test_an_id_is_the_same_when_it_is_read_again(word):
    assert fold(fold(word)) == fold(word)


@dataclass(frozen=True)
class Aim:
    at: str | None = None


@pytest.mark.parametrize("word", ["null", "~", "", None])
def test_a_stored_word_is_never_taken_for_nothing(word):
    assert plain_to_record(Aim, to_plain(Aim(word)), "file") == Aim(word)


def test_a_game_too_long_to_read_back_is_not_written():
    library = Library(CATALOGUE)
    edition = library.open(library.game("push"))
    save = dealt(edition, edition.seat(["random", "random"], 1, {}))
    with pytest.raises(ContentError, match="more than 500,000 values"):
        replace(save, chance={"die": [(1,)] * 250_001}).encode()
