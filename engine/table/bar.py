"""The bar above every table, and the log's last lines."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from engine.catalogue.words import Prompt
from engine.core.rules import RESIGNED, UNFINISHED
from engine.host.client import Client
from engine.table.board import Board
from engine.table.furniture import LogFrame, LogLines, PromptLine
from engine.table.moments.staging import Staging
from engine.table.overlay import BarButton, Overlays
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import scheme
from engine.ui.input.commands import Command
from engine.ui.widgets.glyphs import Glyph
from engine.ui.widgets.looks import Panel
from engine.ui.widgets.sheet import Control, Sheet

BAR_HEIGHT: Final = 52
_LOG_LINES_SHOWN: Final = 14
_CUT_SHORT: Final = (RESIGNED, UNFINISHED)  # endings that no view knows of


def lay_out_bar(
    board: Board,
    bar: Box,
    client: Client,
    line: PromptLine,
    menu: Callable[[], None],
    buttons: Sequence[BarButton],
) -> None:
    words, edition = client.words, client.edition
    board.show(Panel(theme.BAR, radius=0), bar)
    corner, rest = bar.inset(12, 8).cut_left(40, 12)
    title, rest = rest.cut_left(140, 12)
    board.button("menu", corner, words.say("bar.menu"), menu, icon="menu")
    style = theme.Style("title", 21, edition.game.accent, 0.04, capitals=True)
    board.heading(edition.title, title, style)
    for key, icon, press, hotkey, enabled, narrow in reversed(buttons):
        label = words.say(f"bar.{key}")
        box, rest = rest.cut_right(40 if narrow else max(82, 46 + 7.5 * breadth(label)), 6)
        board.button(key, box, label, press, icon=icon, hotkey=hotkey, enabled=enabled)
    board.show(line, rest.cut_right(10)[1])


def line_for(
    client: Client, board: Board, staging: Staging, overlays: Overlays, hurrying: bool | None
) -> PromptLine:
    """`hurrying` is None unless the player only watches."""
    say, prompt = client.words.say, usual_prompt(client, board)
    if moment := staging.moment:
        colour = theme.WARNING if staging.news == "bad" else None
        # A strip has the room for a long sentence, and says it once.
        text = prompt.text if moment.form == "strip" else moment.text
        return PromptLine(moment.title, text, True, "", say("play.skip"), colour)
    for overlay in overlays:
        prompt = overlay.prompt(prompt, board)
    line, status = prompt_line(client, prompt, board.aside), client.status
    if hurrying is None or status.outcome or status.responders or not board.may_hurry:
        return line
    glyph = Glyph("a", scheme.now.pad) if scheme.now.pad and not hurrying else None
    return replace(line, nudge=say("play.hurrying" if hurrying else "play.hurry"), glyph=glyph)


def usual_prompt(client: Client, board: Board) -> Prompt:
    """In the middle of an action a view asks for nothing, so the prompt says what happened."""
    prompt = client.words.prompt(client.view)
    outcome = client.status.outcome
    if outcome and outcome.ending in _CUT_SHORT and not client.frames:
        return Prompt(None, client.words.say(f"ending.{outcome.ending}"))
    if board.prompt:
        return prompt._replace(text=board.prompt)
    if client.mid_action and client.log and not client.rules.race:
        seat, text = client.log[-1]
        return Prompt(seat, text, "" if seat is None else client.words.label(seat))
    return prompt


def prompt_line(client: Client, prompt: Prompt, aside: str) -> PromptLine:
    words, (seat, text, tag) = client.words, prompt
    yours = seat == client.status.viewer and seat in client.humans
    tag = tag or (words.say("tag.table") if seat is None else words.about(seat, "tag.move"))
    return PromptLine(tag, text, yours, aside)


def lay_out_log(board: Board, client: Client, open_log: Callable[[], None]) -> None:
    board.hotkeys[Command.LOG] = open_log
    if not (box := board.log_box):
        return
    title, sheet = client.words.say("log.title"), Sheet()
    sheet.show(LogFrame(title), box)
    faces = tuple(one.token for one in client.words.likenesses)
    sheet.show(
        LogLines(tuple(client.log[-_LOG_LINES_SHOWN:]), faces), box.inset(12, 8).cut_top(22)[1]
    )
    # Slipped in at the back, so that a game's own panels can lie over it.
    board.items[1:1] = sheet.items
    board.covered += len(sheet.items)
    if not (board.cover_box and board.cover_box.overlap(box)):
        board.control(Control("log", box, title, open_log, radius=12, role="log"))
