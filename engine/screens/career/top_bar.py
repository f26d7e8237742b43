"""The bar over the career's screens, and the profile's chip."""

from collections.abc import Callable

from engine.career.profiles import Profile
from engine.catalogue.faces import human
from engine.screens.career.looks import ProfileChip
from engine.screens.career.wording import profile_name, rank
from engine.screens.shell import Screen, Shell
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Backdrop, Panel
from engine.ui.widgets.sheet import Control, Sheet


def top_bar(screen: Screen, sheet: Sheet, title: str) -> tuple[Box, Box]:
    """Gives what is left of the bar, and the room below it."""
    area = screen.director.area
    sheet.show(Backdrop(), area)
    bar, room = area.cut_top(56)
    room = Box.around(room.centre, min(room.w - 32, 1500), min(room.h - 26, 800))
    sheet.show(Panel(theme.BAR, radius=0), bar)
    back, rest = Box(room.x, bar.y + 8, room.w, bar.h - 16).cut_left(112, 16)
    heading, rest = rest.cut_left(min(max(15 * breadth(title) + 14, 130), 280), 8)
    sheet.button("back", back, screen.say("back"), screen.back, icon="chevron-left")
    sheet.heading(title, heading, theme.TITLE.sized(29).in_capitals())
    return rest, room


def portrait_of(profile: Profile, *, glad: bool = False) -> str:
    return human(profile.suit).portraits.of("glad" if glad else "calm")


def compose_chip(shell: Shell, sheet: Sheet, box: Box, press: Callable[[], object]) -> None:
    career, phrases = shell.career, shell.library.phrases
    voyage, name = career.voyage(), profile_name(phrases, career, career.profile)
    medals, title = voyage.count().total() if voyage else 0, rank(phrases, voyage)
    sheet.show(ProfileChip(portrait_of(career.profile), name, title, medals), box)
    told = phrases.say("profile.chip", rank=title, medals=phrases.say("voyage.medals", n=medals))
    value = phrases.listed([name, told])
    sheet.control(
        Control("profile", box, shell.say("profile.title"), press, radius=box.h / 2, value=value)
    )
