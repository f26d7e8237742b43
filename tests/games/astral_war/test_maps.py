"""The maps to choose from: installed, random, joined, and the player's own."""

import os
import shutil
import subprocess
from dataclasses import replace
from itertools import combinations

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.arena.series import Series
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.content.source import DATA
from engine.core.match import Match
from engine.storage.save import Save, read_save
from games import CATALOGUE
from games.astral_war.maps.choice import INSTALLED, board_of, listed
from games.astral_war.maps.keeping import keep
from games.astral_war.rules.map import Map
from tests.support import edition_of

RING = DATA / "astral-war" / "maps" / "ring"


def board(name, seed=1, edition=None):
    edition = edition or edition_of("astral-war")
    return edition.narrowed(edition.seat(["easy", "easy"], seed, {"map": name})).content


def opened(home):
    library = Library(CATALOGUE, home=home)
    return library.open(library.game("astral-war"))


def shape(content):
    """All but the pictures."""
    return content.lanes, {key: replace(body, sprite="") for key, body in content.bodies.items()}


def side_of(start, end, point):
    return ((end - start).conjugate() * (point - start)).imag


def assert_is_tidy(content):
    at = {key: complex(body.x, body.y) for key, body in content.bodies.items()}
    for (one, first), (other, second) in combinations(content.bodies.items(), 2):
        assert abs(at[one] - at[other]) > (first.size + second.size) / 2 + 50, (one, other)
    for lanes in combinations(content.lanes, 2):
        (a, b), (c, d) = ([at[end] for end in lane] for lane in lanes)
        straddled = side_of(a, b, c) * side_of(a, b, d), side_of(c, d, a) * side_of(c, d, b)
        assert max(straddled) >= 0, f"{lanes} cross"
    for one, other in content.lanes:
        for key in at.keys() - {one, other}:
            seen = (at[key] - at[one]) / (at[other] - at[one])
            gap = abs(seen.imag * (at[other] - at[one]))
            assert not 0 < seen.real < 1 or gap > content.bodies[key].size / 2, (one, other, key)


@pytest.mark.parametrize("name", INSTALLED)
def test_an_installed_map_is_tidy_and_has_the_printed_bodies(name):
    content = board(name)
    assert_is_tidy(content)
    assert len(content.bodies) == (9 if name == "skirmish" else 17)
    assert (content.name, content.maps) == (name, {})


def test_each_installed_map_has_a_backdrop_of_its_own():
    assert len({p.sprite for name in INSTALLED for p in board(name).pictures}) == 12


def test_every_random_map_is_symmetric_connected_tidy_and_safe_for_three_turns():
    layouts = set()
    for seed in range(200):
        content = board_of(edition_of("astral-war").content, "random", seed)
        content.check()  # which includes that the lanes join all the bodies
        assert_is_tidy(content)
        at = {(b.x, b.y): key for key, b in content.bodies.items()}
        twin = {k: at[content.width - b.x, content.height - b.y] for k, b in content.bodies.items()}
        for key, body in content.bodies.items():
            other = content.bodies[twin[key]]
            assert (body.class_, body.minerals) == (other.class_, other.minerals)
        assert {tuple(sorted(twin[end] for end in lane)) for lane in content.lanes} == {
            *content.lanes
        }
        game_map = Map(content)
        assert len(game_map.ids) == 17
        assert game_map.distances[game_map.planets[0]][game_map.planets[1]] > 3 * 2
        layouts.add(frozenset(at))
    assert len(layouts) == 200


def test_a_random_map_follows_the_seed_unless_its_roll_is_named():
    assert board("random", 5) == board("random", 5) != board("random", 6)
    assert shape(board("Random 5", 99)) == shape(board("random", 5))


def test_each_game_of_a_series_gets_its_own_random_map():
    edition, lanes = edition_of("astral-war"), set()
    setup = edition.seat(["random", "random"], 1, {"map": "random", "limit": "1"})
    series = Series(
        edition, setup, Budget(), lambda _, s, match: lanes.add(match.rules.board.lanes)
    )
    list(series.results(3))
    assert len(lanes) == 3


@pytest.mark.parametrize("name", ["random", "random-4", "ring+narrows", "mine"])
def test_a_save_replays_on_its_own_map_whatever_has_become_of_it(tmp_path, monkeypatch, name):
    shutil.copytree(RING, tmp_path / "maps" / "mine")
    edition = opened(tmp_path)
    setup = edition.seat(["random", "random"], 3, {"map": name, "limit": "5"})
    match = Match(edition.rules(setup), setup.seed)
    play_out(match, edition.bots(match.rules, setup), Budget())
    (tmp_path / "save.json").write_bytes(Save.of(edition, setup, match).encode())
    shutil.rmtree(tmp_path / "maps")
    monkeypatch.setattr("games.astral_war.maps.generator.generate", None)
    save = read_save(tmp_path / "save.json", Library(CATALOGUE, home=tmp_path))
    assert save.deal().rules.board == match.rules.board
    assert save.setup.options["map"] == name


def test_halves_of_two_maps_join_at_their_gates():
    content = board("Ring + CLASSIC")
    assert content.name == "ring+classic"
    assert [p.sprite.rpartition("/")[2] for p in content.pictures] == [
        "backdrop-ring-humans.svg",
        "backdrop-aliens.svg",
    ]
    assert {("citrine", "topaz"), ("amber", "honey")} <= set(content.lanes)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ring+archipelago", "gate 'North 2' of 'archipelago' has no gate .* in 'ring'"),
        ("ring+narows", "did you mean 'narrows'"),
        ("rnig", "did you mean 'ring'"),
    ],
)
def test_a_map_that_cannot_be_had_is_refused_with_the_reason(name, message):
    with pytest.raises(SetupError, match=message):
        board(name)


@pytest.mark.parametrize("origin", [RING, DATA / "astral-war"])
def test_a_folder_of_two_halves_is_a_map_without_a_restart(tmp_path, origin):
    library = Library(CATALOGUE, home=tmp_path)
    game = library.game("astral-war")
    assert "Mine, at last" not in listed(library.open(game).content)
    folder = tmp_path / "maps" / "Mine, at last"
    folder.mkdir(parents=True)
    for half in ("humans", "aliens"):
        shutil.copy(origin / f"{half}.tmx", folder / f"{half.title()}.TMX")
    edition = library.open(game)
    assert not edition.modded
    expected = board("ring" if origin == RING else "classic")
    assert shape(board("mine, at last", edition=edition)) == shape(expected)


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        (
            "mine",
            lambda text: text.replace('value="3"', 'value="77"'),
            r"aliens.tmx:\d+: .*nowhere",
        ),
        ("mine", lambda text: text.replace('"North"', '"West"'), r"tmx:\d+: 'North'.* no gate"),
        ("mine", None, "aliens.tmx: no such file; a map's folder holds"),
        ("Ring", str, "Ring: there is a map called 'Ring' already"),
        ("random", str, "there is a map called 'random' already"),
        ("m" * 41, str, "needs 1 to 40 letters"),
    ],
)
def test_a_players_broken_map_is_named_and_costs_no_other(tmp_path, name, spoil, message):
    shutil.copytree(RING, tmp_path / "maps" / "sound")
    half = shutil.copytree(RING, tmp_path / "maps" / name) / "aliens.tmx"
    half.write_text(spoil(half.read_text())) if spoil else half.unlink()
    edition = opened(tmp_path)
    assert set(edition.content.maps) == {*INSTALLED, "sound"}
    (notice,) = edition.notices
    with pytest.raises(type(notice), match=message):
        raise notice


def test_a_half_among_the_mods_changes_the_classic_map_alone(tmp_path):
    half = tmp_path / "mods" / "astral-war" / "humans.tmx"
    half.parent.mkdir(parents=True)
    half.write_text((DATA / "astral-war" / "humans.tmx").read_text().replace("Earth", "Terra"))
    edition = opened(tmp_path)
    assert "terra" in board("classic", edition=edition).bodies
    assert board("ring", edition=edition) == board("ring")


def kept(home, seed):
    content = board("random", seed)
    return keep(home, content.pieces, content.maps["random"])


def test_a_kept_map_is_the_same_map_and_is_kept_once(tmp_path):
    assert [kept(tmp_path, seed).name for seed in (7, 8, 7)] == ["kept-1", "kept-2", "kept-1"]
    assert sorted(os.listdir(tmp_path / "maps")) == ["kept-1", "kept-2"]  # noqa: PTH208
    content = board("kept-1", edition=opened(tmp_path))
    assert shape(content) == shape(board("random", 7))
    sprites = [part.sprite for part in (*content.bodies.values(), *content.pictures)]
    assert all(sprite.startswith("~/maps/kept-1/") for sprite in sprites)


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_opens_a_kept_map_and_saves_the_same_one(tmp_path):
    settings = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    for half in kept(tmp_path, 7).glob("*.tmx"):
        command = ["tiled", "--embed-tilesets", "--export-map", "tmx", half, half]
        subprocess.run(command, env=settings, check=True, capture_output=True)
        assert "tiledversion" in half.read_text()
    assert shape(board("kept-1", edition=opened(tmp_path))) == shape(board("random", 7))
