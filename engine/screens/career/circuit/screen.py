"""The Circuit's screen: choose a port on the chart, and an event in it."""

import cmath
import math
from functools import partial
from typing import Final

from engine.career.voyage import Call, Voyage
from engine.catalogue.names import kind_name
from engine.content.fields import fold
from engine.screens.career.circuit.chart import PortPlate, PortWorld, Route, StarChart
from engine.screens.career.circuit.crowning import Crowning
from engine.screens.career.circuit.port_panel import PortPanel
from engine.screens.career.looks import MedalCounts
from engine.screens.career.primer import compose_play
from engine.screens.career.top_bar import top_bar
from engine.screens.career.wording import CircuitWords
from engine.screens.match.play import begin_event, continue_game
from engine.screens.shell import Screen, Shell
from engine.storage.ticket import Booking
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import approach
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Meter, Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_MS_A_LEG: Final = 650
_MOORING: Final = 0.5  # of a leg before its port, where the rocket waits


class CircuitScreen(Screen):
    """`after` is the event that has just been played."""

    default = "play"

    def __init__(self, shell: Shell, voyage: Voyage, after: Call | None = None) -> None:
        super().__init__(shell)
        self.voyage, self.call = voyage, voyage.suggestion(after=after)
        self._rocket = float(self._number((after or self.call).port))
        self._chart = Box(0, 0, 0, 0)
        self._saves = shell.saved_games.in_progress()

    def resume(self) -> None:
        self.voyage = self.shell.career.voyage(self.voyage.id) or self.voyage
        super().resume()

    def compose(self, sheet: Sheet) -> None:
        words = CircuitWords(self.shell.library.phrases, self.voyage)
        bar, room = top_bar(self, sheet, words.title)
        panel, self._chart = room.cut_right(max(room.w * 0.355, 460), 14)
        PortPanel(self.shell, self.voyage, self.call, self._choose, self._compose_buttons).compose(
            sheet, panel
        )
        self._compose_chart(sheet, self._chart, words)
        self._compose_bar(sheet, bar, words)

    def update(self, ms: int) -> bool:
        voyage, logbook = self.voyage, self.shell.career.ledger.logbook
        if voyage.crowned and voyage.id not in logbook.value.endings:
            logbook.change(lambda old: old.having_seen_the_end(voyage.id))
            self._show_the_ending()
        before, wanted = self._rocket, self._moored_at()
        step = math.inf if self.director.reduced_motion else ms / _MS_A_LEG
        self._rocket = approach(before, wanted, step * max(1, abs(wanted - before)))
        return self._rocket != before

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (count := len(self.voyage.circuit.ports)) > 1:
            route = Route(count)
            along = max(self._rocket - _MOORING, _MOORING)
            here, ahead = (complex(*route.at(self._chart, along + by)) for by in (0, 0.02))
            angle = -math.degrees(cmath.phase(ahead - here)) - 90
            canvas.put(Picture("dash/rocket"), Box.around((here.real, here.imag), 64), angle=angle)

    def _moored_at(self) -> int:
        return min(self._number(self.call.port), len(self.voyage.open_ports) - 1)

    def _number(self, port: str) -> int:
        return list(self.voyage.circuit.ports).index(port)

    def _compose_bar(self, sheet: Sheet, bar: Box, words: CircuitWords) -> None:
        voyage, say = self.voyage, self.say
        counts, total = voyage.count(), voyage.count().total()
        purse, bar = bar.cut_right(min(640, bar.w - 190), 10)
        if len(self.shell.career.circuits) > 1:
            another = bar.cut_left(180)[0]
            sheet.button("another", another, say("voyage.another"), self._turn, icon="swap")
        else:
            motto = say("voyage.motto", n=len(voyage.circuit.ports), medals=voyage.most())
            sheet.text(motto, bar, theme.BODY.ink(theme.QUIET))
        sheet.show(Panel(theme.WELL, radius=20), purse)
        medals, rest = purse.inset(14, 5).cut_left(186, 10)
        sheet.show(MedalCounts.of(self.shell.library.phrases, counts), medals)
        needed = total + voyage.wanting if voyage.next_port else voyage.most()
        figure, rest = rest.cut_right(62, 8)
        meter, ahead = rest.cut_right(90, 10)
        sheet.show(Meter(total / needed), meter.inset(0, 10))
        sheet.text(
            say("voyage.fraction", n=total, count=needed), figure, theme.STRONG.ink(theme.QUIET)
        )
        if voyage.crowned:
            label = say("voyage.crowned")
            sheet.button("ending", ahead, label, self._show_the_ending, icon="crown")
        else:
            sheet.text(words.ahead(), ahead, theme.STRONG, "right", lines=2)

    def _compose_chart(self, sheet: Sheet, chart: Box, words: CircuitWords) -> None:
        voyage, library, say = self.voyage, self.shell.library, self.say
        route, reached = Route(len(voyage.circuit.ports)), voyage.open_ports
        sheet.show(StarChart(route, len(reached) - 1), chart)
        sheet.group(words.title, chart)
        side = min(chart.h * 0.205, chart.w * 0.19)
        for number, (key, port) in enumerate(voyage.circuit.ports.items()):
            is_open, chosen = key in reached, key == self.call.port
            world = Box.around(route.at(chart, number), side)
            plate = Box.around(world.at(0.5, 1), 204, 54).moved(0, 22).kept_in(chart.inset(8))
            rival, held = kind_name(library.phrases, port.rival), voyage.count(key).total()
            facts = {
                "rival": rival,
                "n": held if is_open else port.medals,
                "count": voyage.most(key),
            }
            note = say("voyage.fraction", **facts) if is_open else str(port.medals)
            name, face = (
                say("voyage.plate", n=number + 1, name=words.port(key)),
                library.rivals[port.rival].portraits.calm,
            )
            sheet.show(PortWorld(port.sprite, is_open, chosen), world)
            sheet.show(PortPlate(face, name, rival, note, is_open, chosen), plate)
            press = partial(self._choose, voyage.suggestion(key))
            control = Control(("port", key), Box.holding((world, plate)), words.port(key), press)
            control.value = say("voyage.open_port" if is_open else "voyage.shut_port", **facts)
            control.role, control.chosen, control.radius = "choice", chosen, 18
            sheet.control(control)

    def _compose_buttons(self, sheet: Sheet, box: Box) -> None:
        shell, say, voyage, call = self.shell, self.say, self.voyage, self.call
        game, port = shell.library.game(call.game), voyage.circuit.ports[call.port]
        booking, event = (
            Booking(voyage.id, call.port),
            CircuitWords(shell.library.phrases, voyage).event(call),
        )
        play = partial(begin_event, shell, game, booking)
        button = partial(sheet.button, "play", icon="play", tone="primary")
        begun = (
            path
            for path, heading in self._saves
            if heading.ticket and (heading.ticket.event, fold(heading.game)) == (booking, call.game)
        )
        if call.port not in voyage.open_ports:
            shut = say("voyage.shut", n=port.medals - voyage.count().total())
            sheet.button("play", box, shut, play, icon="lock", enabled=False)
        elif path := next(begun, None):
            button(box, say("voyage.go_on", event=event), partial(continue_game, shell, path))
        else:
            compose_play(shell, sheet, box, game, say("voyage.play", event=event), play)

    def _choose(self, call: Call) -> None:
        if self.focus_key == ("event", call.game):  # the row becomes the open card
            self.focus_key = "play"
        self.call = call

    def _turn(self) -> None:
        keys = list(self.shell.career.circuits)
        following = (
            keys[(keys.index(self.voyage.id) + 1) % len(keys)] if self.voyage.id in keys else None
        )
        self.voyage = self.shell.career.voyage(following) or self.voyage
        self.call = self.voyage.suggestion()
        self._rocket = self._moored_at()

    def _show_the_ending(self) -> None:
        self.director.push(Crowning(self.shell, self.voyage))
