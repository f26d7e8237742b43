"""The panel that explains the moment: an attack's sum, what waits for answers, and the buttons."""

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from functools import partial
from typing import Final

from engine.core.rules import Action, Seat
from engine.table.board import Zone
from engine.table.cards import IllustratedCard
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Paragraphs, Picture, Pill
from games.strong_star.rules.actions import END_TURN, PASS, Attack, EndTurn, Equip, Play, Use
from games.strong_star.rules.preview import Forecast, attack_sum
from games.strong_star.rules.state import OVER, PLAYING
from games.strong_star.table.looks import PINK
from games.strong_star.table.pieces import Spot, StarLayout

ASK: Final = "ask"
ASK_LEVELS: Final = ("attacked", "survival", "always")  # the first is the default

_ROW: Final = 18
_TERM: Final = Style("regular", 13.5, theme.QUIET)
_RESULT: Final = Style("black", 14)


@dataclass(frozen=True)
class Console(StarLayout):
    preferences: MutableMapping[str, str]
    pass_on: Callable[[], object]  # passes, and goes on passing until something touches the player

    def lay_out(self, box: Box, aimed: Action | None, preview: Forecast | None) -> None:
        """`aimed` is what the held piece would do if it were dropped now."""
        board, table = self.board, self.view.table
        board.panel(box, theme.WELL)
        board.zone(Zone("stack", box, self.words.say("table.stack"), Spot("stack"), explains=True))
        buttons, room = box.inset(12, 8).cut_bottom(34, 4)
        waiting = [pending for pending in table.stack if not isinstance(pending.action, EndTurn)]
        if table.stack and self.at.live and ask_level(self.preferences) == "always":
            row, room = room.cut_bottom(26, 2)
            board.button(
                "pass_on", row, self.say("table.pass_on"), self.pass_on, hotkey="u", show_key=True
            )
        text = self._waiting_cards(room)
        if isinstance(aimed, Attack):
            self._sum(room, self.view.viewer, aimed, preview)
        elif aimed and preview:
            self._outcome(text, aimed, preview)
        elif waiting and isinstance(attack := waiting[-1].action, Attack):
            self._sum(text, waiting[-1].seat, attack, preview)
        elif waiting:
            self._announce(text)
        elif table.phase != OVER:
            self._phases(room)
        self._buttons(buttons)

    def _title(self, room: Box, text: str) -> Box:
        title, room = room.cut_top(20, 2)
        self.board.text(text, title, theme.CAPTION.ink(PINK))
        return room

    def _waiting_cards(self, room: Box) -> Box:
        """Lays out the cards that wait, the latest on top. Gives the room beside them."""
        stack = self.view.table.stack
        cards = [(p.seat, p.action.card) for p in stack if isinstance(p.action, Play | Equip)]
        if not cards:
            return room
        pile, rest = room.cut_left(92, 10)
        faces = [(seat, self.words.rules.cards[key]) for seat, key in cards]
        made = [
            partial(
                self.pieces.piece, "stack", seat, card, look=IllustratedCard(self.pieces.art(card))
            )
            for seat, card in faces
        ]
        self.cascade(pile.inset(3), made, 0.16)
        return rest

    def _announce(self, room: Box) -> None:
        pending = self.view.table.stack[-1]
        if isinstance(pending.action, EndTurn):
            return
        card = self.words.rules.cards[pending.action.card]
        self.board.text(self.words.waiting(pending), room.cut_top(56)[0], _RESULT, lines=3)
        face = self.pieces.face(card)
        self.board.show(Paragraphs((face.text,), _TERM), room.cut_top(58)[1])

    def _phases(self, room: Box) -> None:
        table, say, board = self.view.table, self.words.say, self.board
        room = self._title(room, say("table.round", n=table.round))
        pills, room = room.cut_top(26, 10)
        now = "play" if table.phase == PLAYING else "attack"
        for phase, cell in zip(("draw", "play", "attack"), pills.columns(3, 6), strict=True):
            fill, ink = (theme.GOLD, theme.INK) if phase == now else (theme.PANEL, theme.QUIET)
            board.show(Pill(say(f"table.phase.{phase}"), fill, Style("bold", 13, ink)), cell)
        key = "rush" if table.bands[table.turn].rush else now
        key = "first_round" if table.round == 1 else key
        board.show(Paragraphs((say(f"table.rule.{key}"),), _TERM), room)

    def _sum(self, room: Box, seat: Seat, attack: Attack, preview: Forecast | None) -> None:
        table, say, name = self.view.table, self.words.say, self.words.card
        room = self._title(room, say("table.attacks", card=name(attack.card)))
        if (total := attack_sum(table, seat, attack)) is None:
            return
        if caution := self._caution(seat, preview):
            row, room = room.cut_bottom(_ROW + 1)
            icon, row = row.cut_left(14, 5)
            self.board.show(Picture("icons/warning", theme.WARNING), icon)
            self.board.text(caution, row, Style("bold", 13, theme.WARNING))
        result, room = room.cut_bottom(24)
        strike = self.words.rules.cards[attack.card].strikes[attack.strike]
        cards = self.words.rules.cards
        terms = (self.pieces.term(term, cards[term.effect.source]) for term in total.terms)
        rows = [(strike.name, total.base), *terms]
        if len(rows) > (most := max(int(room.h // _ROW), 2)):
            rest = rows[most - 1 :]
            rows[most - 1 :] = [(say("table.term.others", n=len(rest)), sum(n for _, n in rest))]
        for index, (text, n) in enumerate(rows):
            row, room = room.cut_top(_ROW)
            self._row(row, text, self.words.phrases.signed(n) if index else str(n), _TERM)
        foe = table.bands[attack.owner]
        left = foe.remaining()[foe.find(attack.target) or 0]
        key = "table.falls" if total.damage >= left else "table.takes"
        text = say(key, card=name(attack.target), n=total.damage)
        self._row(
            result,
            text,
            say("table.health_left", n=max(left - total.damage, 0)),
            _RESULT,
        )

    def _caution(self, seat: Seat, preview: Forecast | None) -> str | None:
        table, me, say = self.view.table, self.view.viewer, self.words.say
        if preview and me in preview.out:
            return say("table.caution.out")
        if seat != me or table.stack:
            return None
        band = table.bands[me]
        kinds = {self.words.rules.cards[card].kind for card in band.hand}
        unused = kinds - {"instant"} or any(gear and gear.usable for gear in band.gear)
        if table.phase == PLAYING and unused:
            return say("table.caution.instants_only")
        instants = self.words.rules.instants
        holders = [rival for rival in table.rivals(me) if table.bands[rival].hand]
        may = any(not instants.isdisjoint(self.words.rules.unseen(table, r)) for r in holders)
        return say("table.caution.answers") if may else None

    def _outcome(self, room: Box, action: Action, preview: Forecast) -> None:
        say, name = self.words.say, self.words.card
        assert isinstance(action, Play | Equip | Use)
        room = self._title(room, say("table.if_unanswered"))
        if self.view.viewer in preview.out:
            row, room = room.cut_top(22)
            self.board.text(say("table.caution.out"), row, Style("bold", 13, theme.WARNING))
        for (_, card), change in list(preview.changes.items())[: int(room.h // 22)]:
            row, room = room.cut_top(22)
            self._row(
                row,
                name(card),
                say("table.health_left", n=change.after),
                _RESULT,
            )
        if not preview.changes:
            text = self.pieces.face(self.words.rules.cards[action.card]).text
            self.board.show(Paragraphs((text,), _TERM), room.inset(0, 4))

    def _row(self, row: Box, text: str, figure: str, style: Style) -> None:
        total = style is _RESULT
        right, left = row.cut_right(56 if total else 34, 2)
        self.board.text(text, left, style)
        ink = theme.MINT if total else theme.CARD
        self.board.text(
            figure, right, Style("title", 18, ink) if total else Style("black", 14, ink), "right"
        )

    def _buttons(self, row: Box) -> None:
        say, table, board = self.words.say, self.view.table, self.board
        if self.view.own is None or table.phase == OVER:
            return
        ask, main = row.cut_left(row.w * 0.5, 6)
        level = ask_level(self.preferences)
        following = ASK_LEVELS[(ASK_LEVELS.index(level) + 1) % len(ASK_LEVELS)]
        change = partial(self.preferences.__setitem__, ASK, following)
        board.button(ASK, ask.inset(0, 2), say(f"table.ask.{level}"), change, hotkey="a")
        if table.stack and self.view.viewer in self.words.rules.to_act(table):
            board.move_button(
                "pass", main, say("table.pass"), (PASS,), tone="primary", hotkey="space"
            )
        else:
            done = self.at.live and len(self.words.rules.legal(table, self.view.viewer)) == 1
            label, steps = say("table.end_turn"), (END_TURN,)
            board.move_button(
                "end", main, label, steps, tone="primary" if done else "plain", hotkey="e"
            )


def ask_level(preferences: MutableMapping[str, str]) -> str:
    level = preferences.get(ASK, ASK_LEVELS[0])
    return level if level in ASK_LEVELS else ASK_LEVELS[0]
