"""The panels beside the poster: the race or the last moves, three facts, and the ending."""

from typing import Final

from engine.catalogue.story import Fact
from engine.screens.match.results.honours import MEDALS_HEIGHT
from engine.screens.match.results.race import compose_race
from engine.screens.match.results.telling import FACTS, Telling
from engine.screens.scenery import Spread, portrait
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Sheet

_GAP: Final = 12
_ROW: Final = 38
_HEADING: Final = Style("title", 22, theme.CARD, 0.04, capitals=True)


def compose_panels(sheet: Sheet, room: Box, telling: Telling) -> None:
    finishers = telling.finishers()
    rows = -(-len(finishers) // 2) if any(row.detail for row in finishers) else 0
    honours = telling.honours
    if honours and (contest := honours.contest) and honours.ticket.event:
        medals, room = room.cut_bottom(MEDALS_HEIGHT, _GAP)
        honours.compose_medals(sheet, medals, contest, honours.ticket.event)
        rows = 0  # the poster has everybody's figure
    ending, room = room.cut_bottom(58 + _ROW * rows + 4 * bool(rows), _GAP)
    facts, story = room.cut_bottom(124, _GAP)
    _compose_story(sheet, story, telling)
    boxes = facts.columns(FACTS, _GAP)
    for box in boxes:
        sheet.panel(box)
    if honours and honours.concerns_a_rating:
        honours.compose_rating(sheet, boxes.pop())
    for fact, box in zip(telling.facts() if telling.ready else (), boxes, strict=False):
        _compose_fact(sheet, box, fact)
    _compose_ending(sheet, ending, telling, rows)


def _compose_story(sheet: Sheet, box: Box, telling: Telling) -> None:
    say, chronicle = telling.say, telling.chronicle
    sheet.panel(box)
    top, room = box.inset(16, 8).cut_top(34, 4)
    title, aside = top.cut_left(170, 8)
    if not telling.ready:
        sheet.text(say("results.race"), title, _HEADING)
        sheet.text(say("results.reading"), room, theme.BODY.ink(theme.QUIET), "centre")
    elif chronicle and len(set(chronicle.race)) > 1 and len(chronicle.race) > 2:
        sheet.group(say("results.race"), box)
        sheet.text(say("results.race"), title, _HEADING)
        sheet.text(say("story.race"), aside, theme.SMALL.sized(14), "right")
        compose_race(sheet, room, telling, chronicle)
    else:
        sheet.group(say("results.last_moves"), box)
        sheet.text(say("results.last_moves"), top, _HEADING)
        _compose_last_moves(sheet, room.inset(0, 4), telling)


def _compose_last_moves(sheet: Sheet, room: Box, telling: Telling) -> None:
    rows = room.rows(int(room.h // 44), 5)
    lines = telling.client.log[-len(rows) :]
    if not lines:
        picture, words = Box.around(room.centre, room.w, 150).cut_top(110, 10)
        sheet.show(Picture("brand/mark"), picture)
        sheet.text(telling.say("results.no_moves"), words, theme.BODY.ink(theme.QUIET), "centre")
    for index, (line, row) in enumerate(zip(lines, rows, strict=False)):
        last = index == len(lines) - 1
        sheet.show(Panel(theme.CARD if last else theme.WELL, radius=10), row)
        face, words = row.inset(8, 3).cut_left(34, 10)
        if line.seat is not None:
            sheet.show(portrait(telling.words.likenesses[line.seat]), face.fit(1))
        style = Style("bold", 16, theme.INK) if last else theme.BODY
        sheet.text(line.text, words, style, lines=2)


def _compose_fact(sheet: Sheet, box: Box, fact: Fact) -> None:
    sheet.group(fact.title, box, fact.figure)
    detail, room = box.inset(9, 8).cut_bottom(34 * bool(fact.detail))
    picture, room = room.cut_left(76, 9)
    sheet.show(Panel(theme.WELL, radius=8), picture)
    plain = fact.pictures[0].sprite.startswith("icons/") and fact.pictures[0].numeral is None
    sheet.show(Spread(fact.pictures), picture.inset(16 if plain else 5))
    figure, title = Box.around(room.centre, room.w, 74).cut_top(38)
    sheet.text(fact.figure, figure, Style("title", 36))
    sheet.text(fact.title, title, theme.STRONG.sized(14), lines=2, top=True)
    sheet.text(fact.detail, detail.moved(0, 4), theme.SMALL.sized(14), lines=2)


def _compose_ending(sheet: Sheet, box: Box, telling: Telling, rows: int) -> None:
    sheet.panel(box)
    top, room = box.inset(16, 7).cut_top(44)
    deal, ending = top.cut_right(190, 8)
    sheet.text(telling.words.ending(telling.outcome), ending, theme.STRONG.sized(17), lines=2)
    seed = str(telling.record.setup.seed)
    sheet.group(telling.say("results.deal"), deal, seed)
    for text, line in zip(
        (telling.say("results.deal"), seed), deal.inset(0, 3).rows(2), strict=True
    ):
        sheet.text(text, line, theme.SMALL, "right")
    cells = [cell for row in room.cut_top(_ROW * rows)[0].rows(rows) for cell in row.columns(2, 12)]
    for finisher, cell in zip(telling.finishers(), cells, strict=False):
        face, words = cell.inset(0, 2).cut_left(32, 8)
        name, detail = words.rows(2)
        sheet.group(finisher.name, cell, finisher.detail or finisher.figure)
        sheet.show(telling.portrait(finisher), face.fit(1))
        sheet.text(finisher.name, name, theme.NAME.sized(14))
        sheet.text(finisher.detail or finisher.figure, detail, theme.SMALL)
