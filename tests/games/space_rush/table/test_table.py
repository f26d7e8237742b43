import pytest

from engine.ai.bot import Budget, RandomBot
from engine.ai.play_out import play_out
from engine.core.chance import Rng
from engine.screens.match.handover import AnyoneRespond, Curtain
from engine.ui.widgets.dialog import Dialog
from games.space_rush.rules.actions import DRAW, TAKE, Attack, Discard, Fetch, Play
from tests.games.space_rush.positions import NINE, SLOTS, arrange, team_of
from tests.rig import host_of, show_anew, truth

STRIKE, FIELD, SYSTEM = "nuclear_strike", "force_field", "targeting_system"


def sit(rig, seats="human,easy", **position):
    rig.painting = False
    table = rig.sit("space-rush", seats)
    arrange(truth(table), **position).changes += 1
    rig.wait(1500)
    return table


def card(rig, kind, zone="hand:0"):
    pieces = reversed(rig.table.board.pieces.values())
    return next(piece for piece in pieces if (piece.kind, piece.zone) == (kind, zone)).box.centre


def spot(rig, zone):
    return rig.table.board.box_of(zone).centre


def faces(rig):
    """The hands with a card that is face up, or has not finished turning face down."""
    sprites = rig.table.animator.sprites.values()
    shown = [s.piece for s in sprites if s.piece.kind or (s.flight and s.flight.turns_over)]
    return {piece.zone for piece in shown if piece.zone.startswith("hand")}


def rival_plays(rig, *steps):
    """The human throws away a card, and seat 1 draws and takes these steps."""
    match = truth(rig.table)
    assert match.submit(0, (Discard(match.state.hands[0][-1]),)) is None
    assert match.submit(1, (DRAW,)) is None
    assert match.submit(1, steps) is None
    rig.wait(0)
    rig.until(lambda: rig.table.live and rig.table.settled)
    rig.wait(400)


@pytest.mark.parametrize(
    ("way", "limit", "ending"),
    [("by_mouse", "200", "last-standing"), ("by_keys", "12", "round-limit")],
)
def test_a_whole_game_is_played_through_real_input_events(rig, way, limit, ending):
    table = rig.sit("space-rush", "human,easy", limit=limit)
    moves = rig.play_to_the_end(getattr(rig, way))
    assert truth(table).outcome.ending == ending
    assert moves > 15


def test_an_attack_lights_just_the_cards_that_it_can_hit_and_the_discard_pile(rig):
    table = sit(rig, hands=[["assassin"]], teams=[["pilot"], ["general", "blob:pilot", "shuttle"]])
    rig.carry(card(rig, "assassin"), spot(rig, "team:1:shuttle"))
    lit = {zone.name for zone, refusal in table.hand.verdicts.items() if refusal is None}
    assert lit == {"team:1:general", "team:1:pilot", "discard"}
    rig.release(spot(rig, "team:1:shuttle"))
    assert table.said[0] == "The Assassin cannot hit Technology cards"


def test_the_targeting_system_opens_the_pile_and_one_drag_fetches_and_aims(rig):
    table = sit(rig, hands=[[SYSTEM]], teams=[[], ["shuttle"]], discard=["spy", "engineer"])
    rig.drag(card(rig, SYSTEM), spot(rig, "discard"))
    rig.wait(400)
    assert not truth(table).log
    rig.click(card(rig, "engineer", "spread"))
    assert table.said[0] == "Keep it until you are attacked"
    rig.drag(card(rig, "spy", "spread"), spot(rig, "team:1:shuttle"))
    assert [e.action for e in truth(table).log[:2]] == [Fetch("spy"), Attack("spy", 1, "shuttle")]
    assert table.board.cover_box is None


def test_the_targeting_system_opens_the_pile_under_attack(rig):
    table = sit(
        rig, hands=[[SYSTEM], ["saboteur"]], teams=[["shuttle"]], discard=["engineer", "saboteur"]
    )
    rival_plays(rig, Attack("saboteur", 0, "shuttle"))
    rig.drag(card(rig, SYSTEM), spot(rig, "attack"))
    rig.wait(400)
    rig.click(card(rig, "engineer", "spread"))
    assert (team_of(truth(table), 0), truth(table).state.defences) == ({"shuttle"}, 1)


def test_a_targeting_system_is_thrown_away_only_on_purpose(rig):
    table = sit(rig, hands=[[SYSTEM]])
    rig.drag(card(rig, SYSTEM), spot(rig, "discard"))
    assert (truth(table).log, table.said[0][:28]) == ([], "The discard pile has nothing")
    rig.wait(400)
    rig.drag(card(rig, SYSTEM), spot(rig, "bin"))
    assert truth(table).log[0].action == Discard(SYSTEM)


def test_anyone_may_look_through_the_pile_and_looking_fetches_nothing(rig):
    table = sit(rig, hands=[[SYSTEM]], discard=["pilot", "spy", "pilot"])
    rig.key("b")
    spread = [piece for piece in table.board.pieces.values() if piece.zone == "spread"]
    assert [(p.kind, p.movable, p.tap) for p in spread] == [
        ("pilot", False, None),
        ("spy", False, None),
    ]
    rig.key("escape")
    assert (rig.scene, table.board.cover_box) == (table, None)


def test_a_player_with_no_defence_gets_a_notice_and_no_question(rig):
    table = sit(rig, hands=[[], ["spy"]], teams=[["pilot"]], discard=["spy"])
    truth(table).state.hands[0] = ("general",) * 6
    truth(table).submit(0, (Discard("general"),))
    truth(table).submit(1, (DRAW,))
    truth(table).submit(1, (Attack("spy", 0, "pilot"),))
    rig.until(lambda: table.client.view.attack)
    assert (
        table.words.prompt(table.client.view).text
        == "Bolt’s Spy is after your Pilot, and you have no Double Agent."
    )
    assert table.find("pass") is None


def test_a_player_under_a_strike_is_told_the_rescue_and_asked_before_wasting_it(rig):
    table = sit(rig, hands=[[FIELD, "pilot"], [STRIKE]], teams=[[], SLOTS])
    rival_plays(rig, Play(STRIKE))
    assert (
        table.words.prompt(table.client.view).text
        == "Draw a card, then play your Force Field to survive."
    )
    rig.key("space")
    rig.wait(500)
    rig.drag(card(rig, "pilot"), spot(rig, "team:0:pilot"))
    assert isinstance(rig.scene, Dialog)
    rig.key("escape")
    rig.wait(500)
    rig.drag(card(rig, FIELD), spot(rig, "seat:0"))
    assert (rig.scene, truth(table).state.threatened, truth(table).state.out) == (table, (), ())


@pytest.mark.parametrize(("hand", "asks"), [([], True), (["spy"], True), ([FIELD], False)])
def test_drawing_past_the_one_sure_rescue_asks_first(rig, hand, asks):
    table = sit(
        rig, hands=[hand], teams=[NINE, ["fighter_ship"]], discard=["fighter_ship"], drawn=False
    )
    truth(table).state.threatened = (0,)
    view = truth(table).view(0)
    assert bool(table.table.warning(view, (DRAW,))) == asks
    assert table.table.warning(view, (TAKE,)) is None


def test_a_shared_screen_asks_everyone_in_the_open_and_shows_a_hand_only_after_the_curtain(rig):
    table = sit(rig, "human,human", hands=[["spy"], ["double_agent"]], teams=[[], ["pilot"]])
    assert (type(rig.scene), faces(rig)) == (Curtain, set())
    rig.key("enter")
    rig.wait(500)
    rig.drag(card(rig, "spy"), spot(rig, "team:1:pilot"))
    rig.until(lambda: isinstance(rig.scene, AnyoneRespond))
    assert faces(rig) == set()
    rig.key("1")
    rig.until(lambda: isinstance(rig.scene, Curtain))
    rig.key("enter")
    assert faces(rig) == {"hand:1"}
    rig.wait(500)
    rig.key("y")
    assert (team_of(truth(table), 1), truth(table).state.defences) == ({"pilot"}, 1)


def test_a_player_who_is_out_can_skip_to_the_result(rig):
    table = rig.sit("space-rush", "human,normal,normal,normal")
    match, rig.painting = truth(table), False
    bots = table.client.edition.bots(match.rules, host_of(table).setup)
    bots[0] = RandomBot(match.rules, 0, Rng("careless"))
    while 0 not in match.state.out:
        play_out(match, bots, Budget(), len(match.log) + 1)
    show_anew(table)
    rig.until(lambda: table.find("skip"))
    assert match.outcome is None
    rig.push_button("skip")
    rig.until(lambda: match.outcome, most_ms=1000)
