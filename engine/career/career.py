"""The chosen profile's files, and the circuits and measures that its games are judged by."""

from dataclasses import replace
from typing import Final

from engine.career.ledger import Ledger
from engine.career.profiles import FIRST, Profile, Profiles
from engine.career.rating import Skill
from engine.career.voyage import Voyage
from engine.catalogue.circuit import OURS, Circuit, Contest, circuit_files
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.catalogue.measures import Measures, load_measures
from engine.catalogue.styles import Ratings, load_ratings
from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.source import DataSource
from engine.storage.saved_games import SavedGames
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store
from engine.storage.ticket import Booking

_FOLDER: Final = "profiles"


class Locker:
    """All that is one profile's. The first keeps its games at the top of the player's folder."""

    def __init__(self, career: "Career", store: Store, library: Library, profile: str) -> None:
        folder = f"{_FOLDER}/{profile}"
        self.store = store if profile == FIRST else store.within(folder)
        self.ledger = Ledger(store, folder, career.measures, career.contest)
        self.statistics = StatisticsFile(self.store)
        self.saved_games = SavedGames(self.store, library, self.statistics, self.ledger)


class Career:
    def __init__(self, store: Store, library: Library) -> None:
        self.profiles = store.record(Profiles)
        self._store, self._library = store, library
        # Kept here, so that choosing in another copy of the program does not change this one.
        self._chosen = self.profiles.value.find(self.profiles.value.chosen)
        self._lockers: dict[str, Locker] = {}
        self._circuits: dict[str, Circuit] | None = None
        self._measures: dict[str, Measures] = {}
        self._ladders: dict[str, Ratings] = {}
        library.listeners.append(self._forget)

    @property
    def profile(self) -> Profile:
        listed = self.profiles.value.find(self._chosen.id)
        return listed if listed.id == self._chosen.id else self._chosen

    @property
    def locker(self) -> Locker:
        return self.locker_of(self._chosen)

    @property
    def ledger(self) -> Ledger:
        return self.locker.ledger

    def locker_of(self, profile: Profile) -> Locker:
        if profile.id not in self._lockers:
            self._lockers[profile.id] = Locker(self, self._store, self._library, profile.id)
        return self._lockers[profile.id]

    def choose(self, profile: Profile) -> None:
        """It may be new, or changed."""
        self._chosen = profile
        self.profiles.change(lambda old: replace(old.keeping(profile), chosen=profile.id))

    def remove(self, profile: Profile) -> None:
        """From the list. Its folder is left as it is."""
        self.profiles.change(lambda old: old.without(profile.id))
        self.choose(self.profiles.value.find(self._chosen.id))

    def skill(self, game: Game) -> Skill | None:
        return self.ledger.logbook.value.of(game.id).skill

    def ladder(self, game: Game) -> Ratings:
        """The rivals' installed ratings, which are the ones that a rated game is played against."""
        if game.id not in self._ladders:
            self._ladders[game.id] = load_ratings(DataSource(), game)
        return self._ladders[game.id]

    def measures(self, game: Game) -> Measures:
        """A mod's faulty file gives way to ours, and is named by the survey of the mods."""
        if game.id not in self._measures:
            try:
                self._measures[game.id] = load_measures(self._library.source(), game)
            except ContentError:
                self._measures[game.id] = load_measures(DataSource(), game)
        return self._measures[game.id]

    @property
    def circuits(self) -> dict[str, Circuit]:
        """Those that can be read, and whose games are all here."""
        if self._circuits is None:
            files, known = circuit_files(self._library.source()), self._known_games()
            read = {key: self._read_circuit(key, name) for key, name in files.items()}
            self._circuits = {
                key: circuit
                for key, circuit in read.items()
                if circuit and all(port.events.keys() <= known for port in circuit.ports.values())
            }
        return self._circuits

    def voyage(self, circuit: str | None = None, profile: Profile | None = None) -> Voyage | None:
        """The first circuit, unless another is named."""
        key = circuit or next(iter(self.circuits), "")
        medals = self.locker_of(profile or self._chosen).ledger.logbook.value.medals
        return Voyage(key, self.circuits[key], medals) if key in self.circuits else None

    def contest(self, booking: Booking | None, game: str) -> Contest | None:
        if booking is None:
            return None
        circuit = self.circuits.get(booking.circuit)
        port = circuit.ports.get(booking.port) if circuit else None
        return port.events.get(fold(game)) if port else None

    def _known_games(self) -> set[str]:
        return {fold(game.id) for game in self._library.games}

    def _read_circuit(self, key: str, name: str) -> Circuit | None:
        try:
            return self._library.source().read(Circuit, name)
        except ContentError:
            return DataSource().read(Circuit, name) if key == OURS else None

    def _forget(self) -> None:
        self._circuits, self._measures = None, {}
