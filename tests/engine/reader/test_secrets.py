"""No hidden card is ever in the tree, or in anything that a screen reader is told."""

import pytest

from engine.core.chance import Rng
from engine.screens.match.handover import Curtain
from games import CATALOGUE
from tests.engine.reader.ear import Ear
from tests.engine.reader.test_speech import make_a_move
from tests.rig import show_anew, truth


def all_that_is_told(ear):
    """By every key, with each entry's lines, and all that is published."""
    narrator, told = ear.narrator, []
    for source in (
        *(narrator.screen, narrator.choices, narrator.past, narrator.hand, narrator.middle),
        *(narrator.scores, narrator.walk.from_home() if narrator.walk.exists else narrator.keys),
        *(
            lambda seat=seat: narrator.side(seat)
            for seat in range(len(ear.rig.table.client.players))
        ),
    ):
        recital = source()
        told += [recital.summary, *(t for e in recital.entries for t in (e.text, *e.lines))]
    return told + published(ear, live=False)


def published(ear, live=True):
    nodes = [node for node in ear.mirror.nodes.values() if live or not node.live]
    return [text for node in nodes for text in (node.name, node.description)]


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_dealing_the_hidden_cards_anew_changes_not_a_word(rig, game):
    ear = Ear(rig)
    rig.shell.set(remarks=False, race_pace=10)
    table = rig.sit(game.id, ",".join(["human"] + ["easy"] * (game.seats[0] - 1)))
    rig.wait(3500)
    for _ in range(2):
        ear.my_turn()
        make_a_move(ear)
    ear.my_turn()
    match, heard, states = truth(table), [], []
    view = match.rules.view(match.state, 0)
    for seed in (1, 2):
        states.append(match.rules.imagine(view, Rng(seed)))
        match.state = states[-1]
        show_anew(table)
        ear.press("f2")
        heard.append(all_that_is_told(ear))
    assert states[0] != states[1] or game.id == "astral-war"  # its secrets have their own test
    assert heard[0] == heard[1]


def test_a_rivals_hand_is_never_named(rig):
    ear = Ear(rig)
    table = rig.sit("space-rush", "human,easy")
    ear.my_turn()
    own, rivals = (set(hand) for hand in truth(table).state.hands)
    # A slot is named after its card, and a card's lines name other cards.
    secret = [table.words.name(c) for c in rivals - own if c not in table.words.rules.cards.bit]
    names = [node.name for node in ear.mirror.nodes.values()] + [ear.press("o")]
    assert all(any(table.words.name(card) in name for name in names) for card in own)
    assert secret and not any(card in name for card in secret for name in names)


def test_the_last_players_orders_are_forgotten_at_a_shared_screen(rig):
    ear = Ear(rig)
    table = rig.sit("astral-war", "human,human")
    ear.listen(lambda: isinstance(rig.scene, Curtain))
    ear.press("enter")
    ear.my_turn()
    ear.press("z", "right", "space")
    assert any("Earth to Pebble, carries" in text for text in published(ear))
    make_a_move(ear)
    ear.listen(lambda: isinstance(rig.scene, Curtain))
    assert not any("Pebble" in text for text in [*published(ear), ear.press("w")])
    ear.press("enter")
    ear.my_turn()
    assert table.client.status.viewer == 1
    assert not any("Earth to Pebble" in text for text in all_that_is_told(ear) + published(ear))


def test_a_rivals_craft_are_told_face_down(rig):
    ear = Ear(rig)
    table = rig.sit("astral-war", "human,normal")
    ear.my_turn()
    ear.press("z", "right", "space")
    make_a_move(ear)
    ear.my_turn()
    assert any(truth(table).state.desks[1].orders.plan)
    rival = ear.press("o")
    assert "face-down craft points from Zorn" in rival and "Green" not in rival
    assert not any("Green" in t and "from Zorn" in t for t in published(ear) if "lanes" not in t)
