"""The sentences and rule book of a mod that changes a game, which go wherever its cards go.

A mod that only rewords is its owner's taste, and stays at home: each player reads their own words.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final, NamedTuple

from engine.catalogue.edition import Edition
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.content.records import plain_to_record, to_plain
from engine.content.rulebook import RuleBook
from engine.content.source import DATA, DataSource
from engine.net import limits, vetting
from engine.net.packets import Wording
from engine.text.loading import load_phrases, sentence_of
from engine.text.phrases import BLANK, Phrases


class _Installed(NamedTuple):
    content: Any
    sentences: Mapping[str, str]
    rulebook: RuleBook


_READ: Final[dict[str, _Installed]] = {}


def wording_of(edition: Edition) -> Wording:
    game = edition.game
    if not _changes_the_game(edition):
        return Wording(game.id)
    installed = _installed(game)
    sentences = tuple(
        (key, text)
        for key, text in edition.phrases.templates.items()
        if (_is_a_name(key) or installed.sentences.get(key, text) != text)
        and len(text) <= limits.TEXT_LETTERS
    )
    rewritten = edition.rulebook != installed.rulebook
    return Wording(game.id, sentences, to_plain(edition.rulebook) if rewritten else None)


def as_worded(library: Library, game: Game, wording: Wording) -> Edition:
    """This computer's edition, fit for the host's cards. The wording is checked as a mod's is."""
    edition = library.open(game)
    if _changes_the_game(edition):  # its words are about cards that will not be played
        edition = library.load(game, library.source(mods=False))
    if wording.game != game.id or wording == Wording(game.id):
        return edition
    with vetting.suspicion():
        _vet(wording, _installed(game).sentences)
        book = wording.rulebook and plain_to_record(RuleBook, wording.rulebook, "the rule book")
    phrases = Phrases(dict(wording.sentences)).over(edition.phrases)
    return replace(edition, phrases=phrases, rulebook=book or edition.rulebook)


def _vet(wording: Wording, installed: Mapping[str, str]) -> None:
    """It may reword the game's sentences with their own blanks, and never the program's."""
    blanks = defaultdict[str, set[str]](set)
    for key, text in installed.items():
        blanks[sentence_of(key)].update(BLANK.findall(text))
    for key, text in wording.sentences:
        fits = key in installed and blanks[sentence_of(key)].issuperset(BLANK.findall(text))
        vetting.require(fits or _is_a_name(key))


def _is_a_name(key: str) -> bool:
    return key.startswith("names.")


def _changes_the_game(edition: Edition) -> bool:
    game = edition.game
    if not (edition.modded and (DATA / game.id).is_dir()):  # a game may be all overlay
        return False
    content = game.luggage.unpack(edition.content, {}) if game.luggage else edition.content
    return bool(content != _installed(game).content)


def _installed(game: Game) -> _Installed:
    if game.id not in _READ:
        source = DataSource()
        sentences = load_phrases(source, f"{game.id}/words.yaml").templates
        book = source.read(RuleBook, f"{game.id}/rulebook.yaml")
        _READ[game.id] = _Installed(game.load(source), sentences, book)
    return _READ[game.id]
