"""The day's deal, which follows from the date and the installed data alone."""

from datetime import date

from engine.career.days import Showing
from engine.career.reckoning import Reckoning
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.measures import Measures
from engine.catalogue.rota import DAILY, Rota
from engine.catalogue.setup import HUMAN, Setup
from engine.content.fields import fold
from engine.content.source import DataSource
from engine.core.chance import Rng


def load_rota(library: Library) -> Rota | None:
    """No mod changes it, or the deal would not be everybody's. None if its games are not here."""
    known = {fold(game.id) for game in library.games}
    tables = tuple(table for table in DataSource().read(Rota, DAILY).tables if table.game in known)
    return Rota(tables) if tables else None


def deal_of(library: Library, rota: Rota, day: date) -> tuple[Edition, Setup]:
    table = rota.on(day)
    edition = library.without_mods(library.game(table.game))
    seed = Rng("daily", day.isoformat()).below(2**50)
    setup = edition.seat([HUMAN, *table.opponents], seed, table.options)
    return edition.narrowed(setup), setup


def showing_of(reckoning: Reckoning, measures: Measures) -> Showing:
    gave_up = reckoning.seat in reckoning.resigned
    measure = None if gave_up or not measures.daily else measures.daily[not reckoning.won]
    figure = reckoning.values[measure] if measure else None
    return Showing(reckoning.won, reckoning.place, figure, gave_up)


def merit(showing: Showing, measures: Measures) -> tuple[float, ...]:
    """The greater is the better showing."""
    if showing.figure is None or not measures.daily:
        return showing.won, -showing.place, float("-inf")
    aim = measures.measures[measures.daily[not showing.won]].aim
    return showing.won, -showing.place, showing.figure * (1 if aim == "more" else -1)
