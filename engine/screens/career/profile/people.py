"""Who is playing: choosing, adding, naming and removing profiles."""

from dataclasses import replace
from functools import partial
from typing import Final

from engine.career.profiles import LONGEST_NAME, MOST_PROFILES, Profile
from engine.catalogue.faces import human
from engine.catalogue.setup import MAX_SEATS
from engine.content.fields import clean
from engine.screens.career.top_bar import portrait_of, top_bar
from engine.screens.career.wording import profile_name, rank
from engine.screens.scenery import Portrait, Sky, card_stock
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Glow, Label, Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet
from engine.ui.widgets.text_field import TextField

_ACROSS: Final = 6


def compose_poster(shell: Shell, sheet: Sheet, box: Box, profile: Profile) -> None:
    """A profile's picture under its own sky, with its name and rank."""
    colour, phrases, career = human(profile.suit).colour, shell.library.phrases, shell.career
    darks = (theme.mix(colour, theme.INK, share) for share in (0.6, 0.4, 0.2, 0))
    inks = (*darks, *(theme.mix(colour, "#FFF3B8", share) for share in (0.35, 0.7)))
    words, sky = box.cut_bottom(62)
    sheet.show(Sky(inks, 0.4, sky.h / box.h, rays=False), box)
    sheet.show(Portrait(portrait_of(profile, glad=True)), sky.inset(10).fit(1).moved(0, 4))
    name, title = words.inset(8, 5).cut_top(32)
    sheet.text(profile_name(phrases, career, profile), name, Style("title", 28), "centre")
    style = theme.CAPTION.sized(13).ink(theme.GOLD)
    sheet.text(rank(phrases, career.voyage(profile=profile)), title, style, "centre")


class PeopleScreen(Screen):
    """The chosen profile is the one that is edited, and every change is kept at once."""

    default = "done"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._career = shell.career
        self._career.profiles.refresh()
        self._name = self._field()

    def compose(self, sheet: Sheet) -> None:
        say, everybody = self.say, self._career.profiles.value.everybody[:MOST_PROFILES]
        bar, room = top_bar(self, sheet, say("profile.who"))
        sheet.text(say("profile.who_note"), bar, theme.BODY.ink(theme.QUIET))
        editor, room = room.cut_bottom(132, 18)
        count = min(len(everybody) + 1, MOST_PROFILES)
        rows = room.rows(2, 16) if count > _ACROSS else [Box.around(room.centre, room.w, 320)]
        across = -(-count // len(rows))
        cells = [cell for row in rows for cell in row.columns(across, 16, 240)]
        for profile, cell in zip(everybody, cells, strict=False):
            self._compose_person(sheet, cell, profile)
        if len(everybody) < count:
            self._compose_newcomer(sheet, cells[len(everybody)])
        self._compose_editor(sheet, editor, removable=len(everybody) > 1)

    def _field(self) -> TextField:
        name = self._career.profile.name
        return TextField(name, LONGEST_NAME, changed=lambda text: self._change(name=clean(text)))

    def _change(self, name: str | None = None, suit: int | None = None) -> None:
        old = self._career.profile
        self._career.choose(
            replace(
                old,
                name=old.name if name is None else name,
                suit=old.suit if suit is None else suit,
            )
        )

    def _choose(self, profile: Profile) -> None:
        self._career.choose(profile)
        self._name = self._field()

    def _add(self) -> None:
        taken = [one.suit for one in self._career.profiles.value.everybody]
        self._choose(Profile.new(min(range(MAX_SEATS), key=taken.count)))
        self.focus_key = "name"

    def _compose_person(self, sheet: Sheet, box: Box, profile: Profile) -> None:
        if chosen := profile.id == self._career.profile.id:
            sheet.show(Glow(theme.GOLD, 16), box)
        compose_poster(self.shell, sheet, card_stock(sheet, box), profile)
        if chosen:
            tick = box.inset(16).cut_top(30)[0].cut_right(30)[0]
            sheet.show(Panel(theme.GOLD, radius=15), tick)
            sheet.show(Picture("icons/check", theme.INK), tick.inset(7))
        name, press = (
            profile_name(self.shell.library.phrases, self._career, profile),
            partial(self._choose, profile),
        )
        sheet.control(
            Control(
                ("profile", profile.id), box, name, press, radius=16, role="choice", chosen=chosen
            )
        )

    def _compose_newcomer(self, sheet: Sheet, box: Box) -> None:
        label = self.say("profile.add")
        sheet.show(Panel(theme.WELL, theme.QUIET, 16, 1.5, dashed=True), box)
        plus, words = Box.around(box.centre, box.w - 20, 100).cut_top(52, 8)
        sheet.show(Picture("icons/plus", theme.QUIET), plus)
        sheet.show(Label(label, theme.STRONG.sized(18), "centre", 2, role=None), words)
        sheet.control(Control("add", box, label, self._add, radius=16))

    def _compose_editor(self, sheet: Sheet, box: Box, *, removable: bool) -> None:
        say, profile = self.say, self._career.profile
        sheet.panel(box)
        name, room = box.inset(20, 14).cut_left(300, 28)
        buttons, pictures = room.cut_right(190, 28)
        caption, name = name.cut_top(24, 4)
        field, problem = name.cut_top(48, 2)
        sheet.text(say("profile.name"), caption, theme.CAPTION)
        sheet.field("name", field, say("profile.name"), self._name)
        if self._name.problem:
            sheet.text(say(self._name.problem), problem, theme.SMALL.ink(theme.WARNING), lines=2)
        sheet.group(say("profile.picture"), pictures)
        caption, pictures = pictures.cut_top(24, 4)
        sheet.text(say("profile.picture"), caption, theme.CAPTION)
        for suit, cell in enumerate(pictures.cut_left(6 * 88)[0].columns(MAX_SEATS, 12)):
            face, chosen = cell.fit(1), suit == profile.suit
            if chosen:
                sheet.show(Panel(theme.GOLD, radius=face.w), face.inset(-5))
            sheet.show(Portrait(human(suit).portraits.of("glad" if chosen else "calm")), face)
            label, press = say("profile.picture_n", n=suit + 1), partial(self._change, suit=suit)
            sheet.control(
                Control(
                    ("suit", suit),
                    face,
                    label,
                    press,
                    radius=face.w / 2,
                    role="choice",
                    chosen=chosen,
                )
            )
        done, remove = buttons.rows(2, 10)
        sheet.button("done", done, say("profile.done"), self.back, icon="check", tone="primary")
        if removable:
            sheet.button(
                "remove",
                remove,
                say("profile.remove"),
                self._ask_to_remove,
                icon="cross",
                tone="quiet",
            )

    def _ask_to_remove(self) -> None:
        career, say = self._career, self.say

        def remove() -> None:
            career.remove(career.profile)
            self._name = self._field()
            self.arrange()

        name = profile_name(self.shell.library.phrases, career, career.profile)
        answers = [Answer(say("lobby.keep")), Answer(say("profile.remove"), remove, "danger")]
        texts = [say("profile.remove_text", folder=career.locker.store.home)]
        self.director.push(
            Dialog(self.director, say("profile.remove_title", name=name), texts, answers)
        )
