"""All that can be continued: games, visits to friends, matches, and a game's own pursuits."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from engine.career.profiles import FIRST
from engine.career.reckoning import why_unrated
from engine.career.rubbers import Rubber
from engine.catalogue.game import Game
from engine.screens.career.billing import listed_as
from engine.screens.shell import Shell
from engine.storage.friends import Friends, Visit
from engine.storage.save import Heading
from engine.storage.saved_games import Listed
from engine.storage.ticket import Ticket
from engine.ui.widgets.dialog import Answer, Dialog


class Unfinished(NamedTuple):
    key: Hashable
    game: str
    text: str
    resume: Callable[[], object]
    discard: Callable[[], object] | None = None
    ticket: Ticket | None = None


def greeting(shell: Shell) -> str:
    if games := shell.statistics.value.games:
        return shell.say("lobby.record", n=len(games), won=sum(played.won for played in games))
    settings = shell.settings
    been_here = shell.career.profile.id == FIRST and (settings.setups or settings.lessons_offered)
    known = been_here or shell.saved_games.replays()
    return shell.say("lobby.welcome_back" if known else "lobby.welcome")


def _counts(heading: Heading) -> bool:
    """Whether discarding it would dodge a loss, or give a second look at its deal."""
    ticket, setup = heading.ticket, heading.setup
    if ticket is None or len(setup.humans) != 1 or setup.practice:
        return False
    return bool(ticket.day or ticket.leg) or why_unrated(setup, ticket) is None


class UnderWay:
    """`changed` is called when `pending` is out of date."""

    def __init__(self, shell: Shell, changed: Callable[[], object]) -> None:
        self._shell, self._say, self._changed = shell, shell.say, changed
        self._friends = shell.store.record(Friends)
        self.pending = [*map(self._of_save, shell.saved_games.in_progress())]
        known, visits = {game.id for game in shell.library.games}, self._friends.refresh().visits
        self.pending += [self._of_visit(v) for v in visits[::-1] if v.playing and v.game in known]
        begun = {each.ticket.leg for each in self.pending if each.ticket}
        self.pending += [
            self._of_match(rubber)
            for rubber in shell.career.ledger.rubbers.refresh().matches[::-1]
            if rubber.winner is None and rubber.next_leg not in begun and rubber.game in known
        ]
        for game in shell.library.games:
            if game.under_way:
                found = game.under_way(shell.career.locker.store, shell.library.cover(game)[0])
                self.pending += [
                    Unfinished((game.id, screen), game.id, text, partial(self._go_on, game, screen))
                    for screen, text in found.items()
                ]

    def _of_save(self, listed: Listed) -> Unfinished:
        (path, heading), text = listed, listed_as(self._shell, listed.heading)
        texts = [
            text,
            self._say("rating.discard_text" if _counts(heading) else "lobby.discard_text"),
        ]
        ask = partial(self._ask, "lobby.discard_title", texts, partial(self._discard, listed))
        resume = partial(self._continue, listed)
        return Unfinished(path, heading.game, text, resume, ask, heading.ticket)

    def _of_visit(self, visit: Visit) -> Unfinished:
        when = self._shell.library.phrases.when(visit.when)
        whose = "friends.visit" if visit.host else "friends.visit_unnamed"
        forget = partial(self._friends.change, lambda friends: friends.without(visit.token))
        ask = partial(self._ask, "friends.forget_title", [self._say("friends.forget_text")], forget)
        text, go = self._say(whose, name=visit.host, when=when), partial(self._return_to, visit)
        return Unfinished(("visit", visit.when), visit.game, text, go, ask)

    def _of_match(self, rubber: Rubber) -> Unfinished:
        shell, text = self._shell, self._say("rubber.waiting", n=len(rubber.scores) + 1)
        drop = partial(shell.career.ledger.rubbers.change, lambda old: old.without(rubber.id))
        ask = partial(self._ask, "rubber.discard_title", [self._say("rubber.discard_text")], drop)
        game, ticket = shell.library.game(rubber.game), Ticket(leg=rubber.next_leg)
        return Unfinished(
            ("match", rubber.id), game.id, text, partial(shell.return_to, game, ticket), ask
        )

    def _go_on(self, game: Game, screen: str) -> None:
        self._shell.director.push(game.screens[screen]()(self._shell, game))

    def _continue(self, listed: Listed) -> None:
        from engine.screens.match.play import continue_game  # not before the lobby's first frame

        if listed.heading.setup.has_friends:
            from engine.screens.friends.doors import continue_hosting

            opened = continue_game(self._shell, listed.path, continue_hosting)
        else:
            opened = continue_game(self._shell, listed.path)
        if not opened:
            self._changed()

    def _return_to(self, visit: Visit) -> None:
        from engine.screens.friends.doors import continue_visit

        continue_visit(self._shell, visit)

    def _discard(self, listed: Listed) -> None:
        games = self._shell.saved_games
        if slot := games.claim(listed.path):
            if _counts(listed.heading) and (save := games.open(listed.path)):
                slot.finish(save.given_up())
            else:
                slot.discard()
            slot.release()

    def _ask(self, title: str, texts: list[str], discard: Callable[[], object]) -> None:
        def do_it() -> None:
            discard()
            self._changed()

        say, director = self._say, self._shell.director
        answers = [Answer(say("lobby.keep")), Answer(say("lobby.discard"), do_it, "danger")]
        director.push(Dialog(director, say(title), texts, answers))
