"""Beneath the coach's card: the accuracy, and the luck or in a race the reactions."""

from collections.abc import Callable
from statistics import median
from typing import Any, Final

from engine.ai.review.race import RaceAppraisal
from engine.ai.review.summary import Appraisal
from engine.catalogue.words import Words
from engine.screens.match.review.looks import AccuracyRing, LuckDial
from engine.screens.match.review.slides import Slides, shown_cost
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Sheet

_LUCK: Final = ("cruel", "bad", "even", "good", "charmed")
_MOST_LUCK: Final = 0.9  # at either end of the dial
_USUAL_REACTION_MS: Final = 1500  # in the middle of the dial


def compose_gauges(
    sheet: Sheet, panel: Box, words: Words[Any, Any], slides: Slides, explain: Callable[[], object]
) -> None:
    sheet.panel(panel)
    left, right = panel.inset(4, 10).columns(2, 12)
    sheet.show(Panel(theme.BUTTON, radius=0), Box(panel.centre[0], panel.y + 18, 1, panel.h - 36))
    appraisal = slides.reading.appraisal if slides.reading.done else None
    say = words.say
    if isinstance(appraisal, Appraisal) and appraisal.judged:
        counted = appraisal.mattered or appraisal.judged
        sound = counted - len(appraisal.mistakes)
        worst = max(map(shown_cost, appraisal.mistakes), default=0)
        ring = AccuracyRing(appraisal.accuracy, words.phrases.percent(appraisal.accuracy))
        count = say("review.sound", sound=sound, n=counted)
        cost = say("review.worst", n=worst) if appraisal.mistakes else say("review.clean")
        _gauge(sheet, left, say("review.accuracy"), ring, count, cost)
        lean = max(-1, min(1, appraisal.luck / _MOST_LUCK))
        whole, tenths = divmod(round(10 * abs(appraisal.luck)), 10)
        wins = say(f"review.luck.{'lost' if lean < 0 else 'gained'}", whole=whole, tenths=tenths)
        luck = say(f"review.luck.{_LUCK[min(int(2.5 * (lean + 1)), 4)]}", wins=wins)
        gifts = say("review.rivals_mistakes", n=appraisal.rivals_mistakes)
        _gauge(sheet, right, say("review.luck.title"), LuckDial(round(lean, 2)), luck, gifts)
        corner = Box(panel.right - 42, panel.y + 6, 36, 36)
        sheet.button("gauges", corner, say("review.gauges.title"), explain, icon="info")
    elif isinstance(appraisal, RaceAppraisal) and (appraisal.made or appraisal.missed):
        made, missed = len(appraisal.made), len(appraisal.missed)
        ring = AccuracyRing(made / (made + missed), words.phrases.percent(made / (made + missed)))
        count = say("review.race.made", made=made, n=made + missed)
        _gauge(
            sheet, left, say("review.accuracy"), ring, count, say("review.race.missed", n=missed)
        )
        if made:
            ms = median(play.idle_ms for play in appraisal.made)
            dial = LuckDial(round(max(-1, 1 - ms / _USUAL_REACTION_MS), 2), "clock")
            time, note = slides.seconds(ms), say("review.race.to_see")
            _gauge(sheet, right, say("review.race.reaction"), dial, time, note)


def _gauge(sheet: Sheet, box: Box, title: str, look: Look, figure: str, note: str) -> None:
    sheet.group(title, box)
    head, rest = box.cut_top(24, 6)
    last, rest = rest.cut_bottom(24)
    first, rest = rest.cut_bottom(26, 6)
    sheet.text(title, head, Style("bold", 20, theme.QUIET, 0.04, capitals=True), "centre")
    sheet.show(look, rest)
    sheet.text(figure, first, Style("black", 20), "centre")
    sheet.text(note, last, Style("regular", 20, theme.QUIET), "centre")
