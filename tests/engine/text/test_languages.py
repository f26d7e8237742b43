import pickle

import pytest

from engine.catalogue.inspection import inspect_installed, inspect_path
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.screens.language_choice import system_languages
from engine.text.grammar import fill, parse
from engine.text.line_breaks import breadth, unbreakable, wrapped
from engine.text.translation import Translation
from engine.text.translator import Translator
from games import CATALOGUE
from tests.engine.catalogue.modding import lay

RUSSIAN = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
BACK = 'msgctxt "back"\nmsgid "Back"\nmsgstr "Précédent"\n'
CARDS = 'msgctxt "pile.cards"\nmsgid "1 card"\nmsgid_plural "{n} cards"\n'
SEED = 'msgctxt "pause.seed"\nmsgid "Deal number {seed}"\nmsgstr "%s"\n'


def po(*entries, forms="nplurals=2; plural=n>1;", charset="UTF-8"):
    header = f'"Content-Type: text/plain; charset={charset}\\n"\n"Plural-Forms: {forms}\\n"\n'
    return "\n".join([f'msgid ""\nmsgstr ""\n{header}', *entries])


def speaking(code, home=None):
    library = Library(CATALOGUE, home=home)
    library.translator.switch_to(code)
    return library


def french(home, data):
    lay(home / "mods", {"table/languages/fr.po": data})
    return speaking("fr", home)


def test_a_blank_inflects_agrees_and_takes_a_capital():
    station = parse("станция | f | acc=станцию")
    sentence = parse("{Card:acc} {card?f=взяли её;взяли его}: {who:gen}")
    assert fill(sentence, {"card": station, "who": "{card}"}, int) == "Станцию взяли её: {card}"
    assert fill(sentence, {"card": "laser", "who": "Bo"}, int) == "Laser взяли его: Bo"
    assert pickle.loads(pickle.dumps(station)).forms == {"f": "", "acc": "станцию"}


def test_each_count_takes_its_plural_form(home):
    forms = 'msgstr[0] "{n?1=одна;{n}} карта"\nmsgstr[1] "{n} карты"\nmsgstr[2] "{n} карт"\n'
    say = french(home, po(CARDS + forms, forms=f"nplurals=3; plural={RUSSIAN};")).phrases.say
    said = [say("pile.cards", n=n) for n in (1, 2, 5, 11, 21, 1012, "1,022")]
    assert said == [
        *("одна карта", "2 карты", "5 карт", "11 карт", "21 карта", "1012 карт", "1,022 карты")
    ]


def test_german_inflects_cards_colours_and_lists():
    library = speaking("de")
    edition = library.open(library.game("space-rush"))
    setup = edition.seat(["human", "easy"], 1, {})
    words = edition.words(edition.rules(setup), setup.players)
    played = [words.about(1, "log.played", card=words.called(c)) for c in ("pilot", "shuttle")]
    assert played == ["Bolzen spielt einen Piloten.", "Bolzen spielt ein Shuttle."]
    assert [player.name for player in setup.players] == ["Player 1", "Bolt"]
    both = edition.phrases.all_of(map(words.name, ("pilot", "space_station")))
    assert both.forms["den"] == "den Piloten und die Raumstation"
    assert library.phrases.number(-12345) == "−12.345"
    assert library.phrases.date(1_700_050_000).endswith(". Nov. 2023")


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (SEED % "Donne {graine}", "unknown blank 'graine'"),
        (SEED % "Donne", "the blank 'seed' is missing"),
        (SEED % "Donne {seed} {", "a brace is not part of a blank"),
        (SEED % "Donne {seed.__class__}", "a brace is not part of a blank"),
        (SEED.replace('"%s"', '"Donne {seed}'), "in quotes"),
        (SEED.replace("Deal number", "Seed") % "Donne {seed}", "not today's English"),
        (SEED % "", None),
        ("#, fuzzy\n" + SEED % "Donne {seed}", None),
    ],
)
def test_a_broken_sentence_is_english_and_costs_no_other(home, entry, fault):
    library = french(home, po(entry, BACK))
    assert library.phrases.say("pause.seed", seed=7) == "Deal number 7"
    assert library.phrases.say("back") == "Précédent"
    path = home / "mods/table/languages/fr.po"
    if fault and "English" in fault:
        (found,) = inspect_path(path, library)
        assert (found.line, fault in found.problem) == (6, True)
    else:
        assert [fault in each.problem for each in Translation(path).faults()] == [True] * bool(
            fault
        )


@pytest.mark.parametrize("forms", ["nplurals=2; plural=n/0;", "nplurals=2; plural=n;", "plural=x"])
def test_a_wrong_plural_rule_is_named_and_english_s_is_used(home, forms):
    library = french(home, po(CARDS + 'msgstr[0] "1 carte"\nmsgstr[1] "{n} cartes"', forms=forms))
    assert library.phrases.say("pile.cards", n=5) == "5 cartes"
    (fault,) = library.translator.files("table", "fr")[0].faults()
    assert "Plural-Forms" in fault.problem


@pytest.mark.parametrize(
    "data",
    [
        po(BACK).replace("\n", "\r\n").encode("utf-8-sig"),
        po(BACK).encode("utf-16"),
        po(BACK).encode("cp1252"),
        po(BACK, charset="ISO-8859-15").encode("iso-8859-15"),
        po(BACK.replace('"Précédent"', '""\n  "Pré"\t\n"cédent"')),
        BACK.replace("é", "e\u0301"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(home, data):
    assert french(home, data).phrases.say("back") == "Précédent"


def test_a_mod_corrects_one_sentence_and_a_reworded_one_is_not_translated(home):
    words = "format: 1\nlobby: {play: Begin}\n"
    lay(home / "mods", {"table/languages/de.po": BACK, "table/words.yaml": words})
    library = speaking("de", home)
    said = [library.phrases.say(key) for key in ("back", "close", "lobby.play")]
    assert said == ["Précédent", "Schließen", "Begin"]
    library.switch_off(["table"])
    assert library.phrases.say("back") == "Zurück"


def test_check_counts_a_mods_language_and_it_makes_no_game_modded(home):
    title = 'msgctxt "title"\nmsgid "Push"\nmsgstr "Pousse"\n'
    lay(home / "mods", {"push/languages/fr.po": title, "push/languages/fr.mo": b"\0"})
    library = Library(CATALOGUE[:1], home=home)
    (fault,) = (f for f in inspect_installed(library) if isinstance(f, ContentError))
    assert "also needs a 'table/languages/fr.po'" in fault.problem
    library = french(home, po(BACK))
    (said,) = inspect_path(home / "mods/push/languages/fr.po", library)
    assert "a translation of 1 of " in said
    edition = library.open(library.game("push"))
    assert (edition.title, edition.modded) == ("Pousse", False)


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("deck.yaml:3: the file is empty", "deck.yaml:3: die Datei ist leer"),
        (
            "unknown key 'card'; did you mean 'cards'?",
            "Schlüssel 'card' ist unbekannt; meinst du 'cards'?",
        ),
        ("expected a number from 1 to 5, not 9", "erwartet: eine Zahl von 1 bis 5, nicht 9"),
        (
            "'A to B' (object 3) has a lane to itself in 'lane1'",
            "'A to B' (Objekt 3) hat in 'lane1' eine Route zu sich selbst",
        ),
        ("something new went to pieces", "something new went to pieces"),
    ],
)
def test_a_fault_is_told_in_the_players_language(english, german):
    assert speaking("de").phrases.fault(english) == german


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "gsw:de"}, "de"),
        ({"LANG": "C.UTF-8"}, None),
    ],
)
def test_the_systems_language_is_found(monkeypatch, variables, code):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Translator().nearest(system_languages()) == code


def test_chinese_breaks_anywhere_but_beside_a_mark_or_in_a_number():
    assert unbreakable("抽12张“牌”，好。Go on") == ["抽", "12", "张", "“牌”，", "好。", "Go ", "on"]


def test_a_box_is_sized_for_chinese_as_for_twice_as_many_letters():
    assert (breadth("抽12张。"), breadth("Zurück")) == (8, 6)
    assert wrapped("八条胳膊，没有刹车！", 10) == ["八条胳膊，", "没有刹车！"]
    assert wrapped("Eight arms, no brakes!", 10) == ["Eight", "arms, no", "brakes!"]
