"""The entries under the posters, each of which shows how its part of the game stands."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date
from typing import Final, NamedTuple

from engine.career.voyage import Voyage
from engine.catalogue.names import kind_name
from engine.catalogue.rota import Rota
from engine.screens.career.looks import MedalCounts, Streak
from engine.screens.career.wording import CircuitWords
from engine.screens.menus.lobby.tiles import foot_colour
from engine.screens.menus.lobby.under_way import Unfinished, greeting
from engine.screens.scenery import Portrait
from engine.screens.shell import Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Meter, Pill, Pips

_TITLE: Final = Style("title", 25, theme.CARD, 0.03, capitals=True)
_TAG: Final = Style("black", 13, theme.INK, 0.04, capitals=True)
_FOOT: Final = 24


@dataclass(frozen=True)
class EntryFace(Look):
    art: str
    title: str
    text: str
    foot: tuple[Look | None, Look | None] = (None, None)  # left and right
    face: Look | None = None

    def paint(self, p: Painter) -> None:
        words = p.box.inset(2).cut_bottom(p.box.h * 0.52)[0]
        art = f"career/entry-{self.art}"
        p.panel(p.box, foot_colour(p, art), 13)
        p.cover(art, p.box.cut_top(p.box.h * 0.85)[0], 13, anchor=0.3)
        p.panel(p.box, None, 13, theme.CARD, 2)
        room = words.inset(12, 4).moved(0, -3)
        if self.face:
            face, room = room.cut_right(72, 8)
            p.look(self.face, face.fit(1))
        title, room = room.cut_top(30)
        foot, text = room.cut_bottom(_FOOT * any(self.foot), 2)
        p.text(self.title, title, _TITLE)
        p.text(self.text, text, theme.BODY.sized(14.5), lines=4)
        left, right = self.foot
        rest, first = foot.cut_right(max(foot.w * 0.3, 55) * bool(right), 4 * bool(right))
        for look, box in ((left, first), (right, rest)):
            if look:
                p.look(look, box)


@dataclass(frozen=True)
class _Slim(Look):
    """A bar in the middle of a taller box."""

    look: Look

    def paint(self, p: Painter) -> None:
        bar = Box.around(p.box.centre, p.box.w - 6, 10)
        p.panel(bar.inset(-3), "#FFFFFF24", 8)
        p.look(self.look, bar)


class LobbyEntry(NamedTuple):
    key: Hashable
    look: EntryFace
    press: Callable[[], object]
    told: str = ""  # what its pictures say
    width: float = 1


def continue_entry(
    shell: Shell, pending: Unfinished | None, welcome: Callable[[], object]
) -> LobbyEntry:
    say = shell.say
    if pending is None:
        return LobbyEntry(
            "welcome",
            EntryFace("continue", say("home.welcome"), greeting(shell)),
            welcome,
            width=1.2,
        )
    title = _title(shell, pending.game)
    tag = Pill(title, theme.GOLD, _TAG, "play", "left")
    look = EntryFace("continue", say("lobby.continue"), pending.text, (tag, None))
    return LobbyEntry(("continue", pending.key), look, pending.resume, title, 1.2)


def circuit_entry(shell: Shell, voyage: Voyage, press: Callable[[], object]) -> LobbyEntry:
    say, phrases = shell.say, shell.library.phrases
    words, call, counts = CircuitWords(phrases, voyage), voyage.suggestion(), voyage.count()
    rival, ports = voyage.circuit.ports[call.port].rival, len(voyage.circuit.ports)
    facts = {"game": _title(shell, call.game), "rival": kind_name(phrases, rival)}
    text = say("home.circuit_next", event=words.event(call), **facts)
    if voyage.crowned:
        text = say(
            "home.circuit_perfect" if counts.total() == voyage.most() else "home.circuit_done"
        )
    medals = MedalCounts.of(phrases, counts)
    foot = (
        medals,
        _Slim(Pips(len(voyage.open_ports), ports)),
    )
    face = Portrait(shell.library.rivals[rival].portraits.calm)
    look = EntryFace("circuit", words.title, text, foot, face)
    where = say("home.circuit_port", n=len(voyage.open_ports), count=ports)
    return LobbyEntry("circuit", look, press, phrases.listed([where, medals.told]), 1.72)


def daily_entry(
    shell: Shell, rota: Rota, pending: list[Unfinished], press: Callable[[], object]
) -> LobbyEntry:
    say, today, days = shell.say, date.today(), shell.career.ledger.days.value
    begun = any(each.ticket and each.ticket.is_for(today) for each in pending)
    state, streak = "done" if days.on(today) else "begun" if begun else "open", days.streak(today)
    text = say(f"home.daily_{state}", game=_title(shell, rota.on(today).game))
    run = Streak.of(shell.library.phrases, streak)
    new = Pill(say("home.new"), theme.GOLD, _TAG, align="right") if state == "open" else None
    foot = (run, new)
    return LobbyEntry(
        "daily", EntryFace("daily", say("daily.title"), text, foot), press, run.text, 1.06
    )


def puzzles_entry(shell: Shell, solved: int, count: int, press: Callable[[], object]) -> LobbyEntry:
    say, figure = shell.say, shell.say("home.out_of", n=solved, count=count)
    foot = (
        _Slim(Meter(solved / count, theme.MINT)),
        Label(figure, theme.STRONG.sized(14).ink(theme.MINT), "right"),
    )
    look = EntryFace("puzzles", say("home.puzzles"), say("home.puzzles_note"), foot)
    return LobbyEntry("puzzles", look, press, figure, 0.94)


def friends_entry(shell: Shell, press: Callable[[], object]) -> LobbyEntry:
    say = shell.say
    tag = Pill(say("home.friends_foot"), "#86205F", theme.STRONG.sized(14), "nearby", "left")
    look = EntryFace("friends", say("friends.title"), say("home.friends_note"), (tag, None))
    return LobbyEntry("friends", look, press, width=1.06)


def _title(shell: Shell, game: str) -> str:
    return shell.library.cover(shell.library.game(game))[0].say("title")
