"""The middle of the screen before there is a table: the welcome, or a call that is ringing."""

from collections.abc import Callable

from engine.net.visitor import Visitor
from engine.screens.friends.customs_panel import CustomsPanel
from engine.screens.friends.looks import HEADING, BoardingPass, EmptyChair
from engine.screens.scenery import card_stock
from engine.screens.shell import Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Picture, Shadow
from engine.ui.widgets.sheet import Sheet

_STEPS = (("host", "icons/crown"), ("tell", "icons/speech"), ("play", "icons/cards"))


def compose_welcome(
    sheet: Sheet, box: Box, shell: Shell, customs: CustomsPanel, host: Callable[[], object]
) -> None:
    say = shell.say
    foot, box = box.cut_bottom(66, 12)
    sheet.show(Cover("friends/entry", 9, 0), picture := card_stock(sheet, box))
    steps = Box.around(picture.at(0.5, 0.77), picture.w, 206)  # on the picture's plain foot
    title, steps = steps.inset(20, 12).cut_top(52, 6)
    sheet.text(say("friends.welcome"), title, HEADING.sized(34), "centre")
    for (key, icon), cell in zip(_STEPS, steps.columns(len(_STEPS), 16), strict=True):
        top, words = cell.cut_top(34, 6)
        mark, name = top.cut_left(24, 8)
        sheet.show(Picture(icon, theme.GOLD), mark)
        sheet.text(say(f"friends.step.{key}.name"), name, theme.NAME.sized(17))
        style = Style("regular", 14, "#FFC9DE")
        sheet.text(say(f"friends.step.{key}.note"), words, style, lines=4, top=True)
    button, name = foot.cut_right(foot.w * 0.48, 14)
    customs.compose_name(sheet, name)
    sheet.button(
        "host", button.inset(0, 2), say("friends.host_table"), host, icon="play", tone="primary"
    )


def compose_calling(
    sheet: Sheet, box: Box, shell: Shell, guest: Visitor, give_up: Callable[[], object]
) -> None:
    say, code = shell.say, guest.invitation.code
    ticket, box = box.cut_top(box.h * 0.245, 12)
    note = say("friends.seat_kept" if guest.known else "friends.calling_note")
    sheet.show(Shadow(16, 10), ticket.moved(0, 5))
    sheet.show(BoardingPass(say("friends.pass"), (str(code.number), *code.words), note), ticket)
    sheet.show(Panel(theme.WELL, theme.LINE, 16, 2, dashed=True), box)
    button, room = box.inset(28).cut_bottom(46, 18)
    words, picture = room.cut_bottom(44, 12)
    sheet.show(EmptyChair(), picture)
    sheet.text(say("friends.calling"), words, HEADING.sized(30), "centre")
    sheet.button(
        "give_up", Box.around(button.centre, 200, 46), say("friends.give_up"), give_up, icon="cross"
    )
