"""Who the rivals are, how they take things, and what a mod may do to them."""

import pytest

from engine.catalogue.deeds import Deed, DeedKind
from engine.catalogue.faces import likenesses
from engine.catalogue.game import LEVELS, RIVALS
from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.lesson import load_lesson
from engine.catalogue.library import Library
from engine.catalogue.reactions import Reaction, Reactions
from engine.catalogue.remarks import RESTS_FOR, Conversation, Evening
from engine.catalogue.setup import Player
from engine.content.errors import ContentError
from engine.content.source import DATA, DataSource
from games import CATALOGUE
from tests.support import setup_of

LIBRARY = Library(CATALOGUE)
KINDS = {"win": DeedKind(1), "lose": DeedKind(-1), "hurt": DeedKind(1, -1), "idle": DeedKind(0)}


def mood_after(rival, *deeds):
    reactions = Reactions(KINDS, [None, LIBRARY.rivals[rival], None])
    for deed in deeds:
        reactions.take(deed)
    return reactions.mood(1)


def modded(home, name, text):
    (home / "mods/table").mkdir(parents=True, exist_ok=True)
    (path := home / "mods/table" / name).write_text(f"format: 1\n{text}", encoding="utf-8")
    return Library(CATALOGUE, home=home), path


@pytest.mark.parametrize(
    ("rival", "deed", "mood"),
    [
        ("vega", Deed("win", 1), "glad"),
        ("vega", Deed("lose", 1), "sore"),
        ("vega", Deed("hurt", 0, victim=1), "sore"),
        ("vega", Deed("win", 0, 2), "calm"),
        ("orion", Deed("win", 0, 2), "sore"),
        ("rigel", Deed("hurt", 0, victim=2), "glad"),
        ("sirius", Deed("lose", 1), "glad"),
        ("sirius", Deed("win", 1, 2), "calm"),
    ],
)
def test_a_face_is_in_character(rival, deed, mood):
    assert mood_after(rival, deed) == mood


def test_a_feeling_fades_and_gives_way_to_fresh_news():
    assert mood_after("vega", Deed("win", 1), *[Deed("idle", 0)] * 6) == "calm"
    assert mood_after("vega", Deed("win", 1), Deed("lose", 1)) == "sore"


@pytest.mark.parametrize("rival", RIVALS)
def test_no_line_comes_twice_in_an_evening(rival):
    evening, said = Evening(), []
    occasions = ("gain", "loss", "strike", "struck", "envy", "pity")
    for _ in range(RESTS_FOR):
        talk = Conversation(LIBRARY.remarks, "push", [Player("A", rival)], LIBRARY.rivals, evening)
        for turn in range(120):
            reaction = Reaction(0, Deed("win", 0), occasions[turn % 6], 1)
            if remark := talk.answer([reaction]) if turn else talk.greeting():
                talk.spoken(remark)
                said.append(remark.text)
    assert len(set(said)) == len(said) >= 26


def test_nobody_else_has_a_rivals_name_or_face_and_no_two_seats_look_alike():
    rivals = setup_of("push", ",".join(RIVALS[:6])), setup_of("push", ",".join(RIVALS[2:]))
    names = {player.name for setup in rivals for player in setup.players}
    faces = {one.portraits.calm for one in LIBRARY.rivals.values()}
    assert len(names) == len(faces) == len(RIVALS) and tuple(LIBRARY.rivals) == RIVALS
    for kind in ("human", *LEVELS):
        assert not names & {
            player.name for player in setup_of("push", ",".join([kind] * 6)).players
        }
        others = likenesses([kind] * 6, LIBRARY.rivals)
        assert len({one.token for one in others} - faces) == 6
        sprites = [sprite for one in others for sprite in vars(one.portraits).values()]
        assert all(map(DataSource().sprite, sprites))


def test_a_rival_who_is_seated_twice_has_two_names():
    players = setup_of("push", "mira,nova,mira").players
    assert [player.name for player in players] == ["Mira", "Nova", "Mira 2"]


def test_a_mod_changes_one_rival_and_leaves_the_rest(home):
    faces = "{calm: seats/1, glad: seats/2, sore: seats/3}"
    modded(home, "characters.yaml", f'rivals: {{nova: {{colour: "#123456", portraits: {faces}}}}}')
    modded(home, "rivals-words.yaml", "rival: {nova: {name: Ada}}")
    library, _ = modded(home, "remarks.yaml", "nova: {hello: {1: Hullo.}}")
    edition = library.open(library.game("push"))
    assert edition.seat(["nova", "mira"], 1, {}).players[0].name == "Ada"
    assert (edition.rivals["nova"].portraits.glad, tuple(edition.rivals)) == ("seats/2", RIVALS)
    assert edition.rivals["mira"] == LIBRARY.rivals["mira"]
    assert library.remarks.say("nova.hello.1") == "Hullo."
    for path in (home / "mods/table").iterdir():
        assert [type(found) for found in inspect_path(path, library)] == [str]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "told"),
    [
        ("characters.yaml", "  nova:", "  nvoa:", "did you mean 'nova'"),
        ("characters.yaml", "portraits/nova-glad", "portraits/none", "no sprite"),
        ("characters.yaml", "talk: 0.4", "talk: 4", "from 0 to 1"),
        ("rivals-words.yaml", "  nova:", "  nvoa:", "did you mean"),
        ("remarks.yaml", "Naturally.", "Naturally, {who}.", "blank"),
    ],
)
def test_a_fault_in_a_mod_is_named_and_the_rivals_play_on(home, name, right, wrong, told):
    text = (DATA / "table" / name).read_text("utf-8").replace("format: 1\n", "")
    library, path = modded(home, name, text.replace(right, wrong))
    faults = [found for found in inspect_path(path, library) if isinstance(found, ContentError)]
    assert len(faults) == 1 and told in str(faults[0]) and faults[0].line
    assert library.open(library.game("push")).rivals == LIBRARY.rivals
    assert library.remarks.templates == LIBRARY.remarks.templates


def test_check_finds_a_faulty_remark_by_itself(home):
    library, _ = modded(home, "remarks.yaml", "nova: {helo: {1: Hullo.}}")
    library.games = library.games[:1]
    assert any("nova.hello.1" in str(found) for found in inspect_installed(library))


def test_an_older_lesson_keeps_the_names_that_its_notes_use(home):
    text = (DATA / "push/lesson.yaml").read_text("utf-8").replace("[mira, orion]", "[easy, easy]")
    (home / "mods/push").mkdir(parents=True)
    (home / "mods/push/lesson.yaml").write_text(text.replace("Mira", "Vega"), encoding="utf-8")
    library = Library(CATALOGUE, home=home)
    players = load_lesson(library, library.game("push")).setup.players
    assert [player.name for player in players[1:]] == ["Vega", "Wedge"]
