"""Set-up: who sits where, who starts, the house rules and the deal."""

from dataclasses import replace
from functools import partial
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson
from engine.catalogue.options import Option, SetupError
from engine.catalogue.setup import HUMAN, MAX_SEED, Player, Setup, new_seed
from engine.content.fields import clean
from engine.screens.match.lesson import open_lesson
from engine.screens.match.play import start_game
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Cover, Panel, Shadow, avatar
from engine.ui.widgets.sheet import Sheet
from engine.ui.widgets.text_field import TextField

_OFFERED_KINDS: Final[tuple[str, ...]] = (HUMAN, "easy", "normal", "hard")
_ROW: Final = 44


def open_setup(shell: Shell, game: Game) -> None:
    """The first time that a game is opened, its lesson is offered."""
    director, screen = shell.director, SetupScreen(shell, game)
    director.push(screen)
    if game.id in shell.settings.lessons_offered or not has_lesson(shell.library, game):
        return
    shell.edit_settings(
        lambda s: replace(s, lessons_offered=tuple(sorted({*s.lessons_offered, game.id})))
    )
    say = shell.say
    learn = Answer(say("setup.take_lesson"), partial(open_lesson, shell, game), "primary")
    title = say("setup.new_to", game=screen.edition.title)
    director.push(
        Dialog(director, title, [say("setup.offer")], [Answer(say("setup.not_now")), learn])
    )


class SetupScreen(Screen):
    default = "start"

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.game, self.edition = game, shell.library.open(game)
        self.say = self.edition.phrases.say
        last = self._last_setup()
        self.kinds = [player.kind for player in last.players]
        self.names = [
            TextField(
                "" if player.name == self.edition.usual_name(seat, self.kinds) else player.name
            )
            for seat, player in enumerate(last.players)
        ]
        self.first, self.practice = last.first, last.practice
        self.options = {key: value.split(",") for key, value in last.options.items()}
        self.seed = TextField(limit=len(str(MAX_SEED)), digits=True)
        for fault in self.edition.notices:
            self.director.notify(self.say("lobby.left_out", fault=fault), kind="left_out")

    def resume(self) -> None:
        # A game's own screen may have changed what there is to choose from.
        self.edition = self.shell.library.open(self.game)
        for option in self.game.options:
            if option.listed:
                offered, chosen = option.offered(self.edition.content), self.options[option.key]
                chosen[:] = [value if value in offered else offered[0] for value in chosen]
        super().resume()

    def compose(self, sheet: Sheet) -> None:
        room = self.header(sheet, self.edition.title, self.game.accent)
        room = room.cut_top(min(room.h, 680))[0]
        side, room = room.cut_left(212, 16)
        rules, seats = room.cut_right(316, 16)
        start, rules = rules.cut_bottom(60, 16)
        self._compose_seats(sheet, seats)
        self._compose_rules(sheet, rules)
        label = self.say("setup.start")
        sheet.button("start", start, label, self.start, icon="play", tone="primary")
        self._compose_side(sheet, side)

    def setup(self) -> Setup:
        players = tuple(
            Player(clean(name.text) or self.edition.usual_name(seat, self.kinds), kind)
            for seat, (name, kind) in enumerate(zip(self.names, self.kinds, strict=True))
        )
        typed = bool(self.seed.text)
        seed = int(self.seed.text) if typed else new_seed()
        options = {key: ",".join(values) for key, values in self.options.items()}
        return self.edition.settle(Setup(players, seed, self.first, options, self.practice, typed))

    def start(self) -> None:
        setup, game = self.setup(), self.game.id
        self.shell.edit_settings(lambda s: replace(s, setups={**s.setups, game: setup}))
        start_game(self.shell, self.edition, setup)

    def _placeholder(self, seat: int) -> str:
        alone = self.kinds[seat] == HUMAN and self.kinds.count(HUMAN) == 1
        return self.say("you") if alone else self.edition.usual_name(seat, self.kinds)

    def _last_setup(self) -> Setup:
        level = "easy" if self.game.race else "normal"  # in a race, `normal` outruns a newcomer
        usual = self.edition.seat([HUMAN] + [level] * (self.game.default_seats - 1), 0, {})
        last = self.shell.settings.setups.get(self.game.id, usual)
        for attempt in (last, replace(last, options={})):  # a deck may have gone since
            try:
                return self.edition.settle(attempt)
            except SetupError:
                continue
        return usual

    def _compose_side(self, sheet: Sheet, side: Box) -> None:
        shell, game, say = self.shell, self.game, self.say
        poster, side = side.cut_top(300, 16)
        sheet.show(Shadow(12, 8), poster.moved(0, 4))
        sheet.show(Panel(theme.CARD), poster)
        picture, tagline = poster.inset(7).cut_top(230)
        sheet.show(Cover(f"posters/{game.id}", 7, 0.15), picture)
        sheet.text(
            say("tagline"),
            tagline.inset(6, 2),
            theme.BODY.sized(15).ink(theme.INK),
            "centre",
            lines=3,
        )
        rules = partial(RuleBookScreen.open, shell, self.edition)
        doors = [("rules", say("setup.rules"), "rules", rules)]
        if has_lesson(shell.library, game):
            doors.append(("lesson", say("setup.lesson"), "hint", partial(open_lesson, shell, game)))
        doors += [(k, say(f"screen.{k}"), "cards", partial(self._open, k)) for k in game.screens]
        for key, label, icon, press in doors:
            box, side = side.cut_top(_ROW, 10)
            sheet.button(key, box, label, press, icon=icon)

    def _compose_seats(self, sheet: Sheet, panel: Box) -> None:
        game, say, count = self.game, self.say, len(self.kinds)
        sheet.panel(panel)
        top, room = panel.inset(20, 18).cut_top(40, 14)
        sheet.text(say("setup.seats"), top.cut_left(200)[0], theme.CAPTION.sized(14))
        if len(game.seats) > 1:
            box = top.cut_right(52 * len(game.seats))[0]
            labels, chosen = [str(n) for n in game.seats], game.seats.index(count)
            sheet.choices("count", box, labels, chosen, lambda at: self._seat(game.seats[at]))
        elif "role.0" in self.edition.phrases:
            sheet.button("swap", top.cut_right(180)[0], say("setup.swap"), self._swap, icon="undo")
        note, room = room.cut_bottom(46)
        for seat in range(count):
            row, room = room.cut_top(64, 8)
            self._compose_seat(sheet, seat, row)
        fields = (*self.names, self.seed)
        if problem := next((f.problem for f in fields if f.problem), None):
            sheet.text(say(problem), note, theme.STRONG.ink(theme.WARNING), lines=2)
        elif self.kinds.count(HUMAN) != 1:
            shared = "setup.curtain" if game.has_secrets else "setup.shared"
            text = say(shared if HUMAN in self.kinds else "setup.watching")
            sheet.text(text, note, theme.SMALL.sized(15), lines=2)
        elif game.has_first and any(option.per_seat for option in game.options):
            sheet.text(say("setup.tick_starts"), note, theme.SMALL.sized(15), "right")

    def _compose_seat(self, sheet: Sheet, seat: int, row: Box) -> None:
        say = self.say
        sheet.show(Panel(theme.mix(theme.PANEL, theme.BUTTON, 0.45)), row)
        face, row = row.inset(10).cut_left(_ROW, 10)
        sheet.show(avatar(seat), face)
        per_seat = [option for option in self.game.options if option.per_seat]
        first, row = row.cut_right((_ROW if per_seat else 110) * self.game.has_first, 8)
        if f"role.{seat}" in self.edition.phrases:
            role, row = row.cut_left(110, 8)
            sheet.text(say(f"role.{seat}"), role, theme.NAME.sized(17))
        name, kind, *cells = row.columns(2 + len(per_seat), 8)
        if cells:  # a deck's name needs more room than a level's
            name, kind = name.cut_right(14)[1], kind.moved(-14, 0).cut_right(20)[1]
            cells[0] = Box(cells[0].x - 34, row.y, cells[0].w + 34, row.h)
        sheet.field(("name", seat), name, self._placeholder(seat), self.names[seat])
        label = say(f"kind.{self.kinds[seat]}")
        sheet.stepper(f"kind:{seat}", kind, label, partial(self._step_kind, seat))
        for option, cell in zip(per_seat, cells, strict=True):
            self._compose_option(sheet, option, seat, cell)
        if self.game.has_first:
            starts = seat == self.first
            choose = partial(setattr, self, "first", seat)
            sheet.button(
                ("first", seat),
                first,
                say("setup.starts"),
                choose,
                icon="check" if starts else "play" if per_seat else None,
                tone="chosen" if starts else "quiet",
            )

    def _compose_rules(self, sheet: Sheet, panel: Box) -> None:
        say = self.say
        sheet.panel(panel)
        top, room = panel.inset(20, 18).cut_top(40, 2)
        sheet.text(say("setup.house_rules"), top, theme.CAPTION.sized(14))

        def labelled(text: str) -> Box:
            nonlocal room
            label, room = room.cut_top(28)
            box, room = room.cut_top(_ROW - 2, 14)
            sheet.text(text, label, theme.BODY.sized(15).ink(theme.QUIET))
            return box

        for option in self.game.options:
            if not option.per_seat:
                self._compose_option(sheet, option, 0, labelled(say(f"option.{option.key}.label")))
        sheet.field("seed", labelled(say("setup.seed")), say("setup.any_deal"), self.seed)
        if not self.game.race:
            box, labels = labelled(say("setup.practice")), [say("off"), say("on")]
            sheet.choices("practice", box, labels, self.practice, self._set_practice)
            note = room.cut_top(min(room.h, 56))[0].moved(0, -6)
            sheet.text(say("setup.practice_text"), note, theme.SMALL, lines=3, top=True)

    def _compose_option(self, sheet: Sheet, option: Option, index: int, box: Box) -> None:
        values, offered = self.options[option.key], option.offered(self.edition.content)

        def step(by: int) -> None:
            at = offered.index(values[index]) + by if values[index] in offered else 0
            values[index] = offered[at % len(offered)]

        label = self.edition.option_name(option, values[index])
        sheet.stepper(f"{option.key}:{index}", box, label, step)

    def _set_practice(self, on: int) -> None:
        self.practice = bool(on)

    def _seat(self, count: int) -> None:
        like = "normal" if self.kinds[-1] == HUMAN else self.kinds[-1]
        self.kinds = (self.kinds + [like] * count)[:count]
        self.names = (self.names + [TextField() for _ in range(count)])[:count]
        self.first = self.first if self.first < count else 0
        for option in self.game.options:
            if option.per_seat:
                values = self.options[option.key]
                values[:] = (values + [option.choices[0]] * count)[:count]

    def _step_kind(self, seat: int, by: int) -> None:
        another_human = HUMAN in self.kinds[:seat] + self.kinds[seat + 1 :]
        kinds = [kind for kind in _OFFERED_KINDS if kind == HUMAN or kind in self.game.levels]
        kinds = kinds[self.game.race and another_human :]
        at = kinds.index(self.kinds[seat]) + by if self.kinds[seat] in kinds else 0
        self.kinds[seat] = kinds[at % len(kinds)]

    def _swap(self) -> None:
        self.kinds.reverse()
        self.names.reverse()

    def _open(self, key: str) -> None:
        self.director.push(self.game.screens[key]()(self.shell, self.game))
