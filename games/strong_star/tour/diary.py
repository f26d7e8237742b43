"""Keeps the tour under way, and the game of its next gig.

That game is an ordinary save, but in a folder of its own, where the lobby cannot discard
it. Its finished file is the one record of who won: the tour reads the result from there, whenever
it finds one under the name of its next game. So a kill at any point neither loses nor doubles it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Final

from engine.catalogue.edition import Edition
from engine.catalogue.setup import HUMAN, Player, Setup
from engine.content.fields import Between
from engine.storage.save import Save
from engine.storage.saved_games import SavedGames, SaveFile
from engine.storage.shared import stored
from engine.storage.store import Store
from engine.text.content_names import with_names
from engine.text.phrases import Phrases
from games.strong_star.content import Content
from games.strong_star.deck_builder.deck_files import free_id
from games.strong_star.tour.plan import MOST_TOURS
from games.strong_star.tour.tour import Tour

PLAYER: Final = 0
_GIGS: Final = "gigs"


@stored("tour")
@dataclass(frozen=True)
class Touring:
    tour: Tour | None = None  # one that is over stays until the player has moved on
    hardest_won: Annotated[int, Between(0, MOST_TOURS)] = 0


def under_way(store: Store, phrases: Phrases) -> dict[str, str]:
    tour = store.record(Touring).value.tour
    if tour is None or tour.over:
        return {}
    return {"tour": phrases.say("tour.waiting", deck=with_names(tour.first_deck, phrases).name)}


class Diary:
    def __init__(self, store: Store, saved_games: SavedGames, edition: Edition) -> None:
        self._record, self._home = store.record(Touring), store.home
        self._saved_games, self._edition = saved_games, edition
        self._box: Content = edition.content

    @property
    def tour(self) -> Tour | None:
        return self._record.value.tour

    @property
    def hardest_won(self) -> int:
        return self._record.value.hardest_won

    def begin(self, tour: Tour) -> None:
        """Unless another copy of the program has begun one."""
        self._record.change(lambda old: replace(old, tour=old.tour or tour))

    def step(self, change: Callable[[Tour], Tour | None]) -> None:
        """Only if the stored tour still stands before the same game, so no step is taken twice."""
        if (seen := self.tour) is None:
            return

        def edit(old: Touring) -> Touring:
            if old.tour is None or old.tour.game != seen.game:
                return old
            tour = change(old.tour)
            return Touring(tour, max(old.hardest_won, tour.number if tour and tour.won else 0))

        self._record.change(edit)

    def catch_up(self) -> bool:
        """Takes in the next game's result, if it has one. Gives whether that game is under way."""
        self._saved_games.in_progress(_GIGS)  # which files away any that is over
        self._record.refresh()
        while (tour := self.tour) and not tour.over:
            path = self._path(tour)
            found = self._saved_games.headings([path, self._home / "replays" / path.name])
            ended = next((each for each in found if each.heading.winners is not None), None)
            if ended is None:
                if found and tour.offer:  # the run ended before the tour had heard of the deal
                    self.step(Tour.dealt)
                return bool(found)
            self._take(won=PLAYER in (ended.heading.winners or ()))
        return False

    def next_game(self) -> tuple[Save, SaveFile] | None:
        """None if it is over or cannot be opened; of the second the player has been told."""
        shown = self.tour
        begun, tour = self.catch_up(), self.tour
        if not (tour and shown) or tour.game != shown.game or tour.over or tour.picking:
            return None
        path = self._path(tour)
        if (file := self._saved_games.claim(path)) is None:
            return None
        save = self._saved_games.open(path)
        if save is None and not path.exists():
            if begun:  # it was damaged, and has been set aside since it was claimed
                file.release()
                return None
            save = self._deal(tour) if tour.is_playable(self._box) else None
        if save is None:
            file.release()
            return None
        self.step(Tour.dealt)
        return save, file

    def give_up(self) -> None:
        begun = self.catch_up()
        if (tour := self.tour) is None or tour.over:
            return
        file = self._saved_games.claim(self._path(tour)) if begun else None
        if file or not begun:
            self.step(lambda old: replace(old, given_up=True))
        if file:
            file.discard()
            file.release()

    def _take(self, *, won: bool) -> None:
        self.step(lambda old: old.after_game(self._box, won=won))

    def _path(self, tour: Tour) -> Path:
        return self._home / _GIGS / f"strong-star-gig-{tour.game}.json"

    def _deal(self, tour: Tour) -> Save:
        from engine.host import local  # the lobby reads the diary, and needs no host

        box, gig = replace(self._box, own_decks={}), tour.gig
        ours, theirs = (free_id(key, box.all_decks) for key in ("on tour", "tour band"))
        decks = {ours: tour.deck(box), theirs: gig.band}
        edition = replace(self._edition, content=replace(box, own_decks=decks), notices=())
        name, fronted_by = (edition.usual_name(seat, [HUMAN, gig.level]) for seat in (0, 1))
        other = fronted_by if gig.level in edition.rivals else gig.band.name
        players = Player(name, HUMAN), Player(other, gig.level)
        setup = Setup(players, *tour.deal(), options={"decks": f"{ours},{theirs}"})
        return local.dealt(edition, edition.settle(setup))
