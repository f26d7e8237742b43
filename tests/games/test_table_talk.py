"""The rivals at every table: their deeds, faces and remarks."""

from dataclasses import replace
from functools import cache

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.deeds import Overtakings
from engine.catalogue.game import RIVALS
from engine.catalogue.library import Library
from engine.catalogue.remarks import Conversation, Evening, Remark
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ONLOOKER, WindowOpened
from engine.host import messages as m
from engine.host.client import Client
from engine.host.onlooker import Onlooker
from engine.screens.match.count_in import CountIn
from engine.screens.match.table_talk import TableTalk
from engine.table.furniture import Plate
from engine.ui.widgets.sheet import Shown
from games import CATALOGUE
from tests import sixth_game
from tests.engine.screens.shelves import SIXTH_DATA
from tests.games.test_contract import kit_of
from tests.rig import Rig, show_anew, truth
from tests.sixth_game import contract as sixth_kit
from tests.support import FIVE

GAMES = (*CATALOGUE, sixth_game.GAME)
LIBRARY = Library(GAMES, SIXTH_DATA)
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def fullest(game):
    return ["human", *("mira", "vega", "rigel", "sirius", "nova")[: game.seats[-1] - 1]]


@cache
def played(game_id, seats, seed=2):
    """A whole game between quick bots, whoever is said to sit there."""
    edition = LIBRARY.open(LIBRARY.game(game_id))
    setup = edition.seat(["easy"] * seats, seed, {})
    match = Match(edition.rules(setup), seed)
    play_out(match, edition.bots(match.rules, setup), Budget(2))
    return match.log


class Mailbox:
    def __init__(self):
        self.messages = []

    def receive(self):
        messages, self.messages = self.messages, []
        return messages


def follow(game, viewer, scramble=None, most=None):
    """Every face and remark, and all that the game's deeds were shown, as one client follows it.

    With `scramble`, each resting view is of a state whose hidden things have been dealt anew.
    """
    shown, kinds = [], fullest(game)

    class Nosy(game.deeds):
        def hear(self, event):
            shown.append(event)
            return super().hear(event)

        def survey(self, look):
            return super().survey(lambda: shown.append(look()) or shown[-1])

    edition = replace(LIBRARY.open(game), game=replace(game, deeds=Nosy))
    setup, box, rng = edition.seat(kinds, 2, {}), Mailbox(), Rng("scramble")
    match = Match(rules := edition.rules(setup), setup.seed)

    def status():
        state = match.state.copy()
        if scramble:
            scramble(rules, state, viewer, rng)
        return m.Status(len(match.log), viewer, 0, rules.view(state, viewer), 0, running=True)

    def tell(event):  # with nothing taken out, as if the host had leaked it
        if not isinstance(event, WindowOpened):
            told = event if viewer != ONLOOKER else rules.redact(event, ONLOOKER)
            box.messages.append(m.Frame(told, None))

    welcome = m.Welcome(game.id, edition.content, rules.terms, setup.players, (), practice=False)
    box.messages, box.advance = [welcome, m.Sync((), None), status()], lambda ms: None
    client = Client(edition, box)
    onlooker, faces, remarks = Onlooker(client), [], []
    talk = Conversation(LIBRARY.remarks, game.id, setup.players, edition.rivals, Evening())
    match.listeners.append(tell)
    for entry in played(game.id, len(kinds))[:most]:
        match.replay([entry])
        if box.messages and not match.outcome:
            box.messages.append(status())
            client.advance(0)
            client.catch_up()
            onlooker.follow()
            faces.append(onlooker.moods)
            for remark in filter(None, map(talk.answer, onlooker.news())):
                talk.spoken(remark)
                remarks.append(remark)
    return faces, remarks, shown, onlooker.deeds


@every_game
def test_faces_and_remarks_do_not_change_with_anything_that_is_hidden(game):
    """One client is told no secret at all; the others every draw, and hands that were redealt."""
    kit = sixth_kit if game is sixth_game.GAME else kit_of(game.id)
    faces, remarks, *_ = blind = follow(game, ONLOOKER, most=400)
    assert len(set(faces)) > 2 and (remarks or game not in FIVE)
    for viewer in (0, 1):
        assert follow(game, viewer, kit.scramble, most=400) == blind


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_a_game_has_few_remarks_none_twice_and_every_rival_shows_a_feeling(game):
    faces, remarks, _, deeds = follow(game, ONLOOKER)
    assert 1 <= len(remarks) <= 10
    assert len({remark.key for remark in remarks}) == len(remarks)
    assert all(len(set(seat)) > 1 for seat in list(zip(*faces, strict=True))[1:])
    assert all(deed.victim != deed.seat and deed.name in game.deeds.kinds for deed in deeds)


def test_a_game_that_names_no_deeds_has_those_of_its_standings():
    assert sixth_game.GAME.deeds is Overtakings
    assert "lead" in {deed.name for deed in follow(sixth_game.GAME, 0)[3]}


def test_every_line_for_a_game_is_about_one_of_its_deeds():
    deeds = {(game.id.replace("-", "_"), name) for game in FIVE for name in game.deeds.kinds}
    own = [key.split(".") for key in LIBRARY.remarks.templates if key.count(".") == 3]
    assert {(game, deed) for _, game, deed, _ in own} <= deeds
    assert len({(rival, game) for rival, game, *_ in own}) == len(RIVALS) * len(FIVE)


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_each_rival_has_a_habit_of_its_own_in_the_game(game):
    says = LIBRARY.open(game).phrases.say, LIBRARY.phrases.say
    assert len({say(f"rival.{rival}.habit") for rival in RIVALS for say in says}) == 16


@every_game
def test_a_full_table_shows_each_face_and_a_remark_hides_nothing(home, game):
    rig = Rig(home, (1024, 640), GAMES, SIXTH_DATA)
    rig.shell.set(reduced_motion=True)
    rig.painting, kinds = False, fullest(game)
    table = rig.sit(game.id, ",".join(kinds), 2)
    if table.stopped:
        table.overlay(CountIn).skip()
    talk, match, edition, seen = table.overlay(TableTalk), truth(table), LIBRARY.open(game), set()
    bots = edition.bots(match.rules, edition.seat(["easy"] * len(kinds), 2, {}))
    lines = LIBRARY.remarks.templates
    longest = max(
        (text for key, text in lines.items() if ".won" not in key and ".lost" not in key), key=len
    )
    for step in range(1, 5):
        play_out(match, bots, Budget(2), 35 * step)
        show_anew(table)
        talk.update(0)
        shown = [item.look for item in table.board.items if isinstance(item, Shown)]
        for plate in (look for look in shown if isinstance(look, Plate) and look.seat):
            mood = table.onlooker.moods[plate.seat]
            assert plate.portrait == f"portraits/{kinds[plate.seat]}-{mood}"
            seen.add(mood)
        talk.begin(Remark(1 + step % (len(kinds) - 1), "line", longest))
        talk.update(400)
        things = list(table.tree().walk())
        (bubble,) = (thing for thing in things if thing.role == "remark")
        assert bubble.value == longest
        wanted = (t for t in things if t.role in ("piece", "number", "plate", "button", "prompt"))
        assert [thing.label for thing in wanted if thing.box.overlap(bubble.box)] == []
    rig.painting = True
    rig.window.draw()
    characters = {edition.phrases.say(f"rival.{rival}.character") for rival in RIVALS}
    assert not {longest, *characters} & rig.window.cache.cut_texts
    assert len(seen) > 1 or game is sixth_game.GAME
    rig.close()


@pytest.mark.parametrize("size", [(1024, 640), (1260, 709)])
def test_a_remark_lies_in_the_speakers_own_panel_while_that_has_room(home, size):
    rig = Rig(home, size)
    rig.painting = False
    table = rig.sit("push", "human,mira,orion,lyra,rigel,nova")
    talk = table.overlay(TableTalk)
    for seat in range(1, 6):
        talk.begin(Remark(seat, "line", "Place your bets, darlings."))
        talk.update(400)
        assert table.board.box_of(f"seat:{seat}").contains(talk.shown.box.centre)
    rig.close()
