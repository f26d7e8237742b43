"""The two halves, as players will change them."""

import os
import shutil
import subprocess

import pytest

from engine.content.errors import ContentError
from engine.content.records import plain_to_record, to_plain
from engine.content.source import DATA, DataSource
from engine.core.match import Match
from engine.core.rules import Terms
from games.astral_war.content import Content
from games.astral_war.map_loader import load
from games.astral_war.rules.actions import LAUNCH, Load, Place
from games.astral_war.rules.rules import AstralRules
from tests.support import edition_of

EARTH_LANES = """\
    <property name="lane1" type="object" value="2"/>
    <property name="lane2" type="object" value="3"/>
"""
BODIES = '<objectgroup id="2" name="Bodies">'


@pytest.fixture
def modded(tmp_path):
    """Loads the board with one file copied alone into a mod folder, and changed."""

    def change(old, new, name="humans.tmx"):
        text = (DATA / "astral-war" / name).read_text()
        assert old in text
        (tmp_path / "astral-war").mkdir(exist_ok=True)
        (tmp_path / "astral-war" / name).write_text(text.replace(old, new, 1))
        return load(DataSource((tmp_path,)))

    return change


def test_lanes_follow_an_asteroid_that_is_moved_and_renamed(modded):
    board = modded('name="Pebble" gid="3" x="60"', 'name="Grit" gid="3" x="160"')
    assert board.bodies["grit"].x == 160
    assert {("earth", "grit"), ("flint", "grit"), ("grit", "slate")} <= set(board.lanes)


def test_the_worked_mod_adds_a_rich_moon(modded):
    moon = """
  <object id="12" name="Luna" gid="5" x="190" y="490" width="50" height="50">
   <properties>
    <property name="lane1" type="object" value="1"/>
    <property name="minerals" type="int" value="3"/>
   </properties>
  </object>"""
    match = Match(AstralRules(modded(BODIES, BODIES + moon), Terms(2, 0, {"orders": "sealed"})), 1)
    assert not match.submit(0, (Place("first", "earth", "luna"), Load("first", 3), LAUNCH))
    assert not match.submit(1, (Place("decoy", "zorn", "rust"), LAUNCH))
    assert match.state.amounts[match.rules.game_map.planets[0]] == 4 - 3 + 4


def test_a_pasted_or_unnamed_asteroid_gets_a_name_of_its_own(modded):
    assert modded('name="Flint"', 'name="Slate"').bodies["slate_2"].name == "Slate 2"
    assert "gray_asteroid" in modded('name="Flint"', "").bodies


def test_a_lane_declared_at_both_ends_is_one_lane(modded):
    to_flint = '<property name="lane1" type="object" value="4"/>'
    board = modded(to_flint, to_flint + '<property name="back" type="object" value="1"/>')
    assert board.lanes == edition_of("astral-war").content.lanes


def test_the_halves_meet_at_the_centre_wherever_each_file_has_it(modded):
    board = modded(BODIES, BODIES.replace(">", ' offsetx="300.5" offsety="-40">'), "aliens.tmx")
    zorn, heart = board.bodies["zorn"], board.bodies["the_heart"]
    assert (zorn.x - heart.x, zorn.y - heart.y) == (420, -211)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('value="2"', 'value="77"', r":8: 'Earth' \(object 1\) has a lane to nowhere: 'lane1'"),
        ('value="2"', 'value="1"', "'Earth'.* has a lane to itself"),
        (EARTH_LANES, "", r":8: 'Earth' \(object 1\) cannot be reached"),
        ('name="Flint"', 'name="Flint" type="grey"', "'Flint'.* class 'grey'; did you mean 'gray'"),
        ('name="Flint"', 'name="Flint" type="planet"', "'Flint'.* second planet, after 'Earth'"),
        ('gid="6"', 'gid="5"', "has no object of the class 'centre'"),
        ('name="Flint" gid="4"', 'name="Flint"', "'Flint'.* has no class"),
        ('name="North"', 'name="West"', "'West'.* no gate of its name to meet in aliens.tmx"),
        ('name="North"', 'name="South"', "'South'.* has the name of another gate"),
        ('value="10"', 'value="0"', "'North'.* is a gate with 0 lanes"),
        ("backdrop-humans", "gone", "the image layer 'Backdrop' has no picture.*gone.svg"),
        ('x="60"', 'x="900000"', "'Pebble'.* more than 100,000 pixels across"),
        (EARTH_LANES, EARTH_LANES + '<property name="minerals" value="-2"/>', "'Earth'.* '-2'"),
        (BODIES, BODIES + '<object type="gray"/>' * 61, "past its limit of 60 bodies"),
    ],
)
def test_a_broken_map_is_refused_by_file_and_object(modded, old, new, message):
    with pytest.raises(ContentError, match=f"humans.tmx.*{message}"):
        modded(old, new)


def test_a_missing_image_names_the_first_object_that_shows_it(modded):
    with pytest.raises(ContentError, match=r"humans\.tmx:\d+: 'Flint'.*no picture.*gone\.svg"):
        modded("asteroid-gray", "gone", "bodies.tsx")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("worth: 1,", "worth: 3,", "the chips must start at a worth of 1"),
        ("  centre:", "  middle:", "the class 'centre' is missing"),
        ("minerals: 8", "minerals: -8", "expected a number from 0 to 999"),
        ("half: humans.tmx", "half: ../humans.tmx", "must name a file beside this one"),
    ],
)
def test_broken_pieces_are_refused_by_line(modded, old, new, message):
    with pytest.raises(ContentError, match=rf"board\.yaml:\d+: .*{message}"):
        modded(old, new, "board.yaml")


@pytest.mark.parametrize("lane", [["earth", "nowhere"], ["earth", "earth"], ["pebble", "earth"]])
def test_the_board_in_a_save_is_checked_too(lane):
    stored = to_plain(edition_of("astral-war").content)
    stored["lanes"].append(lane)
    with pytest.raises(ContentError, match="each lane must join two bodies, once"):
        plain_to_record(Content, stored, "save")


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("flags", [[], ["--embed-tilesets", "--resolve-types-and-properties"]])
def test_a_half_saved_by_tiled_into_a_mod_folder_gives_the_same_board(tmp_path, flags):
    saved = tmp_path / "astral-war" / "humans.tmx"
    saved.parent.mkdir()
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    command = ["tiled", *flags, "--export-map", "tmx", DATA / "astral-war" / "humans.tmx", saved]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
    source = DataSource((tmp_path,))
    assert load(source) == edition_of("astral-war").content
    assert saved in source.overlaid
