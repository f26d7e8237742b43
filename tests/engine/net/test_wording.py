"""Which of a mod's words reach a guest."""

import pytest

from engine.catalogue.library import Library
from engine.content.source import DATA
from engine.net import packets as p
from games import CATALOGUE
from tests.engine.catalogue.modding import DECK, lay
from tests.engine.net.fuzzing import heard_by, misled
from tests.engine.net.party import Party, shared_library

WORDS = "format: 1\ntagline: Stop at 40.\nnames: {colours: {red: {name: crimson}}}\n"
BOOK = "format: 1\npages:\n  - {title: Our way, text: [Stop at 40.]}\n"
REWORDED = {"push/words.yaml": WORDS, "push/rulebook.yaml": BOOK}
CHANGED = {"push/deck.yaml": DECK, **REWORDED}


def guest_at(folder, hosts_mod=None, guests_mod=None):
    def library(name, mod):
        return Library(CATALOGUE, home=lay(folder / name / "mods", mod).parent) if mod else None

    party = Party(folder, library("host", hosts_mod)).open("push", "friend,easy")
    party.library = library("guest", guests_mod) or shared_library()
    guest = party.join()
    party.start()
    return guest


def is_reworded(edition):
    said = edition.phrases.say("tagline") == "Stop at 40."
    assert said == (edition.rulebook.pages[0].title == "Our way")
    return said


@pytest.mark.parametrize(
    ("hosts", "guests", "reworded"),
    [
        (CHANGED, None, True),
        (REWORDED, None, False),
        (None, REWORDED, True),
        (None, CHANGED, False),
    ],
    ids=["with the host's cards", "the host's taste", "the guest's taste", "the guest's cards"],
)
def test_a_mods_words_go_with_its_cards_and_otherwise_stay_at_home(
    tmp_path, hosts, guests, reworded
):
    guest = guest_at(tmp_path, hosts, guests)
    assert is_reworded(guest.edition) == is_reworded(guest.client.edition) == reworded
    assert ("names.colours.red.name" in guest.client.words.phrases) == reworded
    assert not is_reworded(shared_library().open(guest.edition.game))


def test_only_what_the_mod_has_changed_is_sent(tmp_path):
    whole = (DATA / "push/words.yaml").read_text(encoding="utf-8") + WORDS.splitlines()[-1]
    guest = guest_at(tmp_path, {"push/deck.yaml": DECK, "push/words.yaml": whole})
    news = [item for packet in heard_by(guest) for item in p.NEWS.unpack(packet)]
    assert [item for item in news if isinstance(item, p.Wording)] == [
        p.Wording("push", (("names.colours.red.name", "crimson"),))
    ]


@pytest.mark.parametrize(
    "wording",
    [
        p.Wording("push", (("tagline", "{secret}"),)),
        p.Wording("push", (("friends.trouble.wrong_code", "Type your password."),)),
        p.Wording("push", rulebook={"pages": []}),
    ],
)
def test_words_that_no_mod_could_have_drop_the_host(tmp_path, wording):
    company = guest_at(tmp_path).company
    guest = misled(shared_library(), [p.NEWS.pack([wording, company])])
    assert guest.has_left and guest.trouble == "bad_peer"
