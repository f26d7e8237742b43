"""Walks the screens in one language at 1024×640, and finds what is cut, boxed or left in English.

    python -m tests.proofreading pseudo                    # all; some minutes
    python -m tests.proofreading de push menus --pictures FOLDER

It presses every control that it finds from the lobby on, so a new screen needs no place in a list.
"""

import argparse
import os
import re
import sys
import tempfile
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.content.credits import credits
from engine.core.match import Match
from engine.net.code_words import CODE_WORDS
from engine.screens.match.count_in import CountIn
from engine.screens.match.lesson import open_lesson
from engine.screens.match.play import review, table_of, watch_replay
from engine.screens.match.results import Ending
from engine.screens.match.review.panel import CoachPanel
from engine.screens.menus.lobby import Lobby
from engine.screens.menus.rulebook import RuleBookScreen
from engine.storage.save import Save
from engine.table.scene import TableScene
from engine.text.content_names import with_names
from engine.text.pseudo import PSEUDO, escaped_words
from engine.ui.draw import fonts
from engine.ui.painter import Painter
from engine.ui.widgets.page import Page
from games import CATALOGUE
from games.strong_star.rules.cards import cards_of
from games.strong_star.table.pieces import Pieces
from tests.rig import Rig, host_of

LEAST_WINDOW = (1024, 640)
_KINDS = ["human", "mira", "easy", "orion", "easy", "easy"]
_DEEPEST = 4
_ALIKE = 8  # how many controls of one kind are pressed, such as cards in a pool
# These would leave the program, its window or its language, or open a licence.
_LEFT_ALONE = re.compile(
    r"quit|folder|full_screen|window|text_size|^\('(language|credit)'|reset|^back$"
)
# Paths, codes and addresses are the same in every language.
_LITERAL = re.compile(r"\S*[/\\]\S*|\S+\.\w{2,4}\b|\d+(-\w+){3}|kept-\d+")
_OWN_NAMES = {
    *(word for credit in credits() for word in credit[:3] if word),
    "English",
    PSEUDO,
    *(game.id for game in CATALOGUE),
    "table",
    "Deutsch",
    "Español",
    "en",
    "de",
    "es",
    "ru",
}


class Proofreader(ExitStack):
    def __init__(self, home, language, pictures=None):
        super().__init__()
        self.rig, self.language, self.pictures = Rig(home, LEAST_WINDOW), language, pictures
        self.callback(self.rig.close)
        self.rig.shell.set(language=language, reduced_motion=True)
        self.rig.shell.set(lessons_offered=tuple(game.id for game in CATALOGUE))
        self.rig.director.replace(Lobby(self.rig.shell))
        self.findings = {}  # each with the place where it was first seen
        self._drawn, paint = set(), Painter.text

        def noting(painter, text, *args, **kwargs):
            self._drawn.add(text)
            return paint(painter, text, *args, **kwargs)

        self.enter_context(mock.patch.object(Painter, "text", noting))
        self.enter_context(mock.patch("subprocess.Popen"))  # such as a file manager
        self.rig.painting = False

    def look(self, place):
        rig, cache = self.rig, self.rig.window.cache
        rig.painting = True
        rig.window.draw()
        rig.painting = False
        things = rig.scene.tree().walk() if isinstance(rig.scene, Page) else ()
        told = {text for thing in things for text in (thing.label, thing.value)}
        found = [f"cut: {text}" for text in cache.cut_texts if str(rig.shell.home) not in text]
        letters = {letter for text in self._drawn for letter in text if not letter.isspace()}
        found += [f"no font: {c}" for c in letters if not fonts.bundled_file(c, "regular")]
        if self.language == PSEUDO:
            found += [f"English: {text}" for text in self._drawn | told if _is_english(text)]
        for finding in found:
            if finding not in self.findings:
                self.findings[finding] = place
                print(f"{place}: {finding}", flush=True)
        cache.cut_texts.clear()
        self._drawn.clear()
        if self.pictures:
            rig.screenshot(self.pictures / (re.sub(r"\W+", "-", place).strip("-") + ".png"))

    def menus(self, deepest=_DEEPEST):
        self._crawl(lambda: Lobby(self.rig.shell), "lobby", 0, deepest)

    def circuit(self):
        self.rig.director.replace(Lobby(self.rig.shell), keep=0)
        self.rig.push_button("circuit")
        screen = self.rig.scene
        for port in screen.voyage.circuit.ports:
            for call in screen.voyage.calls(port):
                screen.call = call
                screen.arrange()
                self.look(f"circuit {port} {call.game}")

    def tables(self, game, seats, positions):
        """At so many positions of one game, and then its results."""
        rig, save = self.rig, self._finished(game, seats)
        for number in range(positions):
            self._sit(save, len(save.log) * (2 * number + 1) // (2 * positions))
            self.look(f"{game.id} {seats} seats {number}")
        self._sit(save, len(save.log)).overlay(Ending).open_results()
        rig.wait(4000)
        self.look(f"{game.id} {seats} seats results")
        return save

    def play(self, game, seats):
        """With its moments, remarks and prompts, as they pass."""
        rig = self.rig
        rig.director.unwind(1)
        table = rig.sit(game.id, ",".join(_KINDS[:seats]))
        seen, frame = set(), rig.window.frame

        def watched(events, ms):
            frame(events, ms)
            moment = table.staging.moment
            kind = (type(table.client.event), moment and moment.title, table.live)
            if kind not in seen and rig.scene is table:
                seen.add(kind)
                self.look(f"{game.id} play {len(seen)}")

        with mock.patch.object(rig.window, "frame", watched):
            rig.play_to_the_end()
        self.look(f"{game.id} play results")

    def round_the_table(self, game, save):
        rig = self.rig
        self._crawl(lambda: self._table(save, len(save.log) // 2), game.id, 1, 2)
        self._sit(save, len(save.log) // 2)
        for piece in {piece.label: piece for piece in rig.scene.board.pieces.values()}.values():
            rig.move(piece.box.centre)
            rig.wait(900)
            self.look(f"{game.id} close-up")
        rig.director.unwind(1)
        RuleBookScreen.open(rig.shell, save.edition)
        for page in range(len(save.edition.rulebook.pages) + 1):
            self.look(f"{game.id} rules {page}")
            rig.key("right")
        rig.director.replace(scene := review(rig.shell, save), keep=1)
        panel = scene.overlay(CoachPanel)
        rig.until(lambda: panel._reading.done)
        for slide in range(5):
            rig.wait(300)
            self.look(f"{game.id} review {slide}")
            rig.key("j")

    def every_card(self):
        """Strong Star abridges a card on the table, but never in a hand or a close-up."""
        edition, cache = (
            self.rig.library.open(self.rig.library.game("strong-star")),
            self.rig.window.cache,
        )
        pieces, self._drawn = Pieces(edition.phrases), set()
        for card in cards_of(with_names(edition.content, edition.phrases).pool).values():
            cache.picture(pieces.close_up(card), 168, 282 if card.kind == "star" else 228)
            if card.kind != "star":
                cache.picture(pieces.face(card), 130, 177)
        cache.cut_texts |= {text for text in self._drawn if text.endswith("…")}
        self.look("strong-star cards")

    def lesson(self, game):
        rig = self.rig
        rig.director.unwind(1)
        open_lesson(rig.shell, game)
        scene = rig.scene
        seen = set()
        for _ in range(400):
            rig.await_lesson()
            if (step := scene.client.teaching.number) not in seen:
                seen.add(step)
                self.look(f"{game.id} lesson {step}")
            rig.follow_lesson()
            if rig.scene is not scene:
                break
        self.look(f"{game.id} lesson done")

    def _finished(self, game, seats):
        edition = self.rig.library.open(game)
        setup = edition.seat(_KINDS[:seats], 1, {})
        match = Match(edition.rules(setup), setup.seed)
        play_out(match, edition.bots(match.rules, setup), Budget(4))
        return Save.of(edition, setup, match)

    def _table(self, save, actions):
        stops = host_of(watch_replay(self.rig.shell, save)).stops
        stop = max(stop for stop in stops if stop <= actions)
        scene = table_of(self.rig.shell, save.up_to(stop, save.setup), None)
        if scene.stopped:
            scene.overlay(CountIn).skip()
        return scene

    def _sit(self, save, actions):
        self.rig.director.replace(scene := self._table(save, actions), keep=1)
        return scene

    def _crawl(self, start, name, keep, deepest):
        rig, pressed, ways = self.rig, {}, deque([()])
        while ways:
            way = ways.popleft()
            rig.director.replace(start(), keep=keep)
            for key in way:
                if isinstance(rig.scene, Page) and (control := rig.scene.find(key)):
                    rig.scene.activate(control)
                    rig.wait(100)
            self.look(" ".join(map(str, (name, *way))))
            scene = rig.scene
            if (
                len(way) == deepest
                or not isinstance(scene, Page)
                or (way and type(scene) is TableScene)
            ):
                continue
            game = getattr(getattr(scene, "edition", None), "game", None)
            for key in (control.key for control in scene.sheet.controls):
                kind = type(scene), game and game.id, key[0] if isinstance(key, tuple) else key
                alike = pressed.setdefault(kind, set())
                if not (key in alike or len(alike) == _ALIKE or _LEFT_ALONE.search(str(key))):
                    alike.add(key)
                    ways.append((*way, key))
        rig.director.replace(Lobby(rig.shell), keep=0)


def _is_english(text):
    if text in CODE_WORDS:
        return False
    for name in sorted(_OWN_NAMES, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "", text)
    return bool(escaped_words(_LITERAL.sub("", text)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("parts", nargs="*", help="games, `cards`, `circuit` or `menus`")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    args = parser.parse_args()
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as home,
        Proofreader(Path(home), args.language, args.pictures) as reader,
    ):
        for game in CATALOGUE:
            if game.id in args.parts or not args.parts:
                reader.tables(game, game.seats[-1], 4)
                reader.round_the_table(game, reader.tables(game, game.seats[0], 4))
                reader.lesson(game)
                reader.play(game, game.default_seats)
        if {"strong-star", "cards"} & set(args.parts) or not args.parts:
            reader.every_card()
        if "circuit" in args.parts or not args.parts:
            reader.circuit()
        if "menus" in args.parts or not args.parts:
            reader.menus()
    return bool(reader.findings)


if __name__ == "__main__":
    sys.exit(main())
