"""In set-up's bar: an even game for the player's rating, and the length of a match."""

from engine.career.rating import chance_to_win
from engine.career.rubbers import WINS, Finishline
from engine.catalogue.game import RIVALS
from engine.catalogue.names import kind_name
from engine.catalogue.setup import FRIEND, HUMAN
from engine.screens.career.wording import finishline
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.shell import Shell
from engine.ui.geometry import Box
from engine.ui.widgets.choosers import drop_down
from engine.ui.widgets.sheet import Sheet


class ContestChoices:
    def __init__(self, shell: Shell, table: Arrangement) -> None:
        self._shell, self._table, self._chosen = shell, table, 0
        totals = shell.career.measures(table.game).totals if table.game.story else ()
        self._lines = [
            *(Finishline("wins", wins) for wins in WINS),
            *(Finishline("total", total) for total in totals),
        ]

    @property
    def finishline(self) -> Finishline | None:
        return self._lines[self._chosen - 1] if self._chosen and self._at_one_screen else None

    @property
    def _at_one_screen(self) -> bool:
        return HUMAN in self._table.kinds and FRIEND not in self._table.kinds

    def compose(self, sheet: Sheet, bar: Box) -> Box:
        """From the right. Gives what is left."""
        shell, table, say = self._shell, self._table, self._shell.say
        if self._at_one_screen:
            box, bar = bar.cut_right(176, 8)
            lines = (finishline(shell.library.phrases, line) for line in self._lines)
            labels, title = [say("rubber.one_game"), *lines], say("rubber.length")
            drop_down(
                sheet, shell.director, "length", box, title, labels, self._chosen, self._choose
            )
        if table.rivals and self._at_one_screen and len(table.opponents) == len(table.kinds) - 1:
            box, bar = bar.cut_right(150, 12)
            sheet.button("even", box, say("rating.even"), self._seat_evenly, icon="swap")
        return bar

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _seat_evenly(self) -> None:
        table, phrases = self._table, self._shell.library.phrases
        skill, rating_of = self._shell.career.skill(table.game), table.edition.rating
        rivals = table.seat_evenly(skill.mean if skill else rating_of(RIVALS[0]))
        names = phrases.all_of(kind_name(phrases, rival) for rival in rivals)
        text = phrases.say("rating.even_guess", names=names)
        if skill:
            chance = phrases.percent(chance_to_win(skill.mean, [*map(rating_of, rivals)]))
            text = phrases.say("rating.even_seated", rating=skill.shown, names=names, chance=chance)
        self._shell.director.notify(text, 5000, good=True)
