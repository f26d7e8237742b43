"""What the Tour's screen shows, and what the player has chosen on it."""

from dataclasses import replace

from engine.catalogue.game import Game
from engine.content.errors import ContentError
from engine.content.source import DataSource
from engine.core.rules import Refusal, refuse
from engine.screens.shell import Shell
from engine.text.content_names import with_names
from games.strong_star.content import MAX_OWN_DECKS, Content, Deck
from games.strong_star.deck_builder.deck_files import DeckFiles
from games.strong_star.rules.cards import cards_of
from games.strong_star.table.pieces import Pieces
from games.strong_star.tour.diary import Diary
from games.strong_star.tour.plan import load_plans
from games.strong_star.tour.tour import Tour, new_tour


class Backstage:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self.edition = shell, shell.library.open(game)
        self.say = self.edition.phrases.say
        self.reword()
        try:
            self.plans = load_plans(shell.library.source())
        except ContentError:  # set-up has named the fault
            self.plans = load_plans(DataSource())
        self.diary = Diary(shell.career.locker.store, shell.saved_games, self.edition)
        self.chosen_deck, self.chosen_tour = 0, 1
        self.shown_gig = 0  # whose band is in view
        self.under_way = False  # the next game has a move in it
        self._own = self.box.own_decks

    def reword(self) -> None:
        phrases = self.edition.phrases
        self.box: Content = with_names(self.edition.content, phrases)
        self.cards, self.pieces = cards_of(self.box.pool), Pieces(phrases)

    def new_tour(self, seed: int) -> Tour:
        """With the decks as they are written, since it may be gone on with in another language."""
        box, number = self.edition.content, self.chosen_tour
        deck = list(box.decks.values())[self.chosen_deck]
        return new_tour(number, self.plans[number - 1], box, deck, seed)

    @property
    def ready_deck(self) -> Deck:
        return list(self.box.decks.values())[self.chosen_deck]

    def tour_name(self, number: int) -> str:
        key = f"tour.name.{number}"
        return self.say(key) if key in self.edition.phrases else self.say("tour.numbered", n=number)

    def choose(self, deck: int) -> None:
        self.chosen_deck = deck % len(self.box.decks)

    def keepsake(self, tour: Tour) -> Deck:
        name = self.say(
            "tour.deck_name", name=with_names(tour.first_deck, self.edition.phrases).name
        )
        return replace(tour.deck(self.box), name=name[:60].strip())

    def kept_as(self, tour: Tour) -> str | None:
        """The name of the player's own deck that has just these cards."""
        cards = set(tour.deck(self.box).cards)
        return next((deck.name for deck in self._own.values() if set(deck.cards) == cards), None)

    def keeping_refusal(self, tour: Tour) -> Refusal | None:
        if self.kept_as(tour):
            return refuse("kept")
        return refuse("shelf_full", n=MAX_OWN_DECKS) if len(self._own) >= MAX_OWN_DECKS else None

    def keep_deck(self, tour: Tour) -> None:
        deck = self.keepsake(tour)
        path = DeckFiles(self._shell.home, self.box, self._shell.store).save(deck)
        self._own = self._own | {str(path): deck}
        self._shell.director.sounds.play("gain")
