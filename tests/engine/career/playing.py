"""A player's folder with no window, and games that are finished in it."""

from dataclasses import replace

from engine.career.career import Career
from engine.career.dealing import free_game
from engine.career.trial_run import played_out
from engine.catalogue.library import Library
from engine.storage.store import Store
from games import CATALOGUE


class Folder:
    def __init__(self, home, library=None):
        self.notices = []
        self.library = library or Library(CATALOGUE, None, home)
        self.store = Store(home, self.notices.append)
        self.career = Career(self.store, self.library)

    @property
    def logbook(self):
        return self.career.ledger.logbook.value

    def dealt(self, game="space-dash", seats="human,mira,orion", seed=1, **changes):
        edition = self.library.open(self.library.game(game))
        return free_game(edition, replace(edition.seat(seats.split(","), seed, {}), **changes))

    def finish(self, save):
        file = self.career.locker.saved_games.new_slot(save.heading.game)
        file.finish(save)
        file.release()
        assert self.store.unsaved() == []
        return self.career.ledger.receipt

    def play(self, dealt, stand_in="nova", **marks):
        return self.finish(finished(dealt, stand_in, **marks))


def finished(dealt, stand_in="nova", **marks):
    save = played_out(dealt.edition, dealt.setup, stand_in, 4)
    return save.with_ticket(replace(dealt.heading.ticket, **marks))
