"""A game's table, told aloud: each event as it comes, and each zone at a key."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Final

from engine.core.rules import Seat
from engine.table.bar import BAR_HEIGHT
from engine.table.board import Move, Piece, Zone, within
from engine.table.commentary import Landmark
from engine.table.narration.board import BoardNarrator
from engine.table.narration.herald import Herald
from engine.table.narration.moves import MoveList
from engine.table.narration.walk import Walk
from engine.table.scene import TableScene
from engine.ui.input.commands import Command
from engine.ui.reader.diction import CONTROLS, Diction, tidy
from engine.ui.reader.recital import ListEntry, Recital, Source
from engine.ui.tree import Thing

_MOVES_AT_ONCE: Final = 8
_JUST_NOW_IN_A_RACE: Final = 4
_TOLD_OTHERWISE: Final = ("log", "prompt", "note", "remark")


class TableNarrator(BoardNarrator):
    """All that it knows is the tree, and what its client has been told."""

    helps: ClassVar[tuple[str, ...]] = ("table", "anywhere", "pieces")

    def __init__(self, scene: TableScene, diction: Diction) -> None:
        super().__init__(scene, diction)
        self._table, self._client = scene, scene.client
        self._commentary = scene.table.commentary()
        self._moves, self.walk = MoveList(scene, self), Walk(scene, diction, self._landmarks)
        self._rival = -1  # which of them was read last
        self._herald = Herald(scene, diction, self._commentary, self._moves)
        self._unrecorded: list[str] = []  # of what was just announced, all that is not history
        self._prompted = False
        self._panels: list[str] = []  # the words beside the table, such as a puzzle's task
        self._start_afresh()

    @property
    def listener(self) -> Hashable:
        return self._client.status.viewer if self._client.edition.game.has_secrets else None

    @property
    def guards_confirm(self) -> bool:
        teaching = self._client.teaching
        return self._table.live and not (teaching and teaching.awaits_next)

    @property
    def in_motion(self) -> bool:
        return self._table.waiting

    @property
    def most_recent(self) -> int:
        return _JUST_NOW_IN_A_RACE if self._client.rules.race else super().most_recent

    def source(self, command: Command) -> Source | None:
        self._rival = self._rival + 1 if command is Command.READ_RIVAL else -1
        near = self._client.status.near
        rivals = self._table.table.at.rivals or [near]
        zones: dict[Command, Source] = {
            Command.READ_MOVES: self.choices,
            Command.READ_HAND: self.hand,
            Command.READ_MINE: partial(self.side, near),
            Command.READ_RIVAL: partial(self.side, rivals[self._rival % len(rivals)]),
            Command.READ_MIDDLE: self.walk.from_home() if self.walk.exists else self.middle,
            Command.READ_SCORES: self.scores,
        }
        if command not in zones:
            return super().source(command)
        return partial(self._unless_paused, zones[command])

    def attend(self) -> None:
        super().attend()
        self._table.staging.end()

    def reword(self) -> None:
        self._commentary = self._herald.commentary = self._table.table.commentary()
        self._start_afresh()

    def opening(self, tree: Thing, *, again: bool) -> str:
        self._herald.begin_again()
        client, diction = self._client, self.diction
        if again:
            return client.edition.title
        kind = "lesson" if client.teaching else "replay" if client.playback else "game"
        return diction.with_keys(f"opening.{kind}", game=client.edition.title)

    def happenings(self) -> list[str]:
        herald, jumped = self._herald, self._herald.has_jumped
        past = (herald.jump(prompted=self._prompted) if jumped else []) + herald.events()
        if jumped:
            self._start_afresh()
        present = [*super().happenings(), *herald.draft(), *herald.notes()]
        present += herald.panels(self._panels)
        asking = herald.prompt() + herald.suggestion()
        self._unrecorded = asking + past * jumped
        return past + present + asking

    def remember(self, said: Sequence[str], *, afresh: bool) -> None:
        super().remember([text for text in said if text not in self._unrecorded], afresh=afresh)

    def news(self, tree: Thing, ms: int, *, prompted: bool) -> list[str]:
        client, scene, self._prompted = self._client, self._table, prompted
        self._panels = self._beside_the_table(tree)
        by_hand = prompted and (scene.live or scene.inspected) and not client.rules.race
        if not (by_hand or (prompted and client.playback)):
            self.take_as_known(tree)  # the events tell what has changed
        return super().news(tree, ms, prompted=prompted)

    def watched(self, root: Thing) -> Iterable[Thing]:
        if self._table.inspected:
            return root.children
        things = [t for t in root.children if t.role not in _TOLD_OTHERWISE and not _in_bar(t)]
        if self._client.playback:
            things = [thing for thing in things if not self._on_the_table(thing)]
        return super().watched(replace(root, children=things))

    def reading_order(self, things: Sequence[Thing]) -> list[Thing]:
        """The prompt and the notes, then any panel beside the table, the table, and the bar."""

        def rank(thing: Thing) -> tuple[bool, bool, bool]:
            spoken = thing.role in ("prompt", "note")
            return not spoken, _in_bar(thing), self._on_the_table(thing)

        return sorted(things, key=rank)

    def screen(self) -> Recital:
        """A panel hides a part of a map only by chance, so that part is read as well."""
        whole, board = super().screen(), self._table.board
        if not (self.has_panel and self.walk.exists):
            return whole
        hidden = (p for p in board.pieces.values() if board.is_hidden(p, p.box.centre))
        told = [self.diction.name(Thing("piece", p.label, p.box, p.value)) for p in hidden]
        entries = [*whole.entries, *map(ListEntry, told)]
        return Recital(self.diction.speech([whole.summary, *told]), entries)

    def choices(self) -> Recital:
        scene, diction, herald = self._table, self.diction, self._herald
        if scene.hand.held:
            return self.targets()
        moves = self._moves.moves() if scene.live else []
        suggested, told = self._moves.suggested(), [herald.prompt_line(), *herald.standing_notes()]
        entries = [*moves, *self._moves.others()]
        if suggested:
            text = diction.say("suggested", move=suggested.text)
            entries = [replace(suggested, text=text), *entries]
            return Recital(diction.speech([text, *told]), entries, 0)
        listed = diction.brief([entry.text for entry in moves or entries], _MOVES_AT_ONCE)
        return Recital(diction.speech([*told, listed]), entries)

    def hand(self) -> Recital:
        """In a game with no hands, the player's own side."""
        near, board = self._client.status.near, self._table.board
        name, things = f"hand:{near}", list(tidy(self.tree()).walk())
        cards = [t for t in things if (piece := self.piece_of(t)) and within(piece.zone, name)]
        told = self._commentary.hand(self._client.view, near)
        if told or not (cards or any(zone.name == name for zone in board.zones)):
            side = self.side(near, told)
            usable = [entry for entry in side.entries if entry.role == "piece" and entry.key]
            return side._replace(entries=usable or side.entries)
        return self.part(self.diction.say("hand", n=len(cards)), cards, [] if cards else [""])

    def side(self, seat: Seat, told: Sequence[str] = ()) -> Recital:
        key, label = ("zone", f"seat:{seat}"), self._client.words.label(seat)
        panel = next((t for t in tidy(self.tree()).walk() if t.key == key), None)
        title = self.diction.name(panel) if panel else label
        lying = panel.children if panel else []
        own_hand = ("zone", f"hand:{seat}") if seat == self._client.status.near else None
        lying = [
            inner
            for thing in lying
            if not (own_hand and thing.key == own_hand)
            for inner in (thing.children if _holds_places(thing) else [thing])
        ]
        side = self._commentary.side(self._client.view, seat)
        part = self.part("" if told else title, lying, told or side)
        return part._replace(entries=[*self.walk.held_by(seat), *part.entries])

    def middle(self) -> Recital:
        things = [
            inner
            for thing in tidy(self.tree()).children
            if thing.role not in ("seat", *_TOLD_OTHERWISE) and self._on_the_table(thing)
            for inner in (thing.children if _holds_places(thing) else [thing])
            if inner.role not in CONTROLS
        ]
        return self.part("", things, self._commentary.middle(self._client.view))

    def scores(self) -> Recital:
        view, words = self._client.view, self._client.words
        rows = [
            self.diction.say(
                "named", label=words.label(row.seat), value=self._commentary.score(view, row.seat)
            )
            for row in words.standings(view)
        ]
        rows += filter(None, [self._table.board.aside, *self._panels])
        return self.listing("", [ListEntry(row) for row in rows])

    def order(self, move: Move) -> str:
        if not isinstance(move, tuple):
            return ""
        view = self._client.view
        told = [self._client.words.move(view, move), *self._commentary.outlook(view, move)]
        return self.diction.speech(told)

    def drop(self, piece: Piece, zone: Zone, move: Move) -> str:
        own = self._commentary.gesture(self._client.view, piece, zone)
        return own or self.order(move) or super().drop(piece, zone, move)

    def _unless_paused(self, source: Source) -> Recital:
        """A paused race must not be studied."""
        return Recital(self.diction.say("paused")) if self._table.stopped else source()

    def _landmarks(self) -> Sequence[Landmark]:
        return self._commentary.landmarks(self._client.view)

    def _on_the_table(self, thing: Thing) -> bool:
        return self._table.room.contains(thing.box.centre)

    def _start_afresh(self) -> None:
        self.history = [line.text for line in self._client.log]
        self.recent = max(len(self.history) - 3, 0)

    def _beside_the_table(self, tree: Thing) -> list[str]:
        if self._client.playback or not any(self._table.overlays.margins):
            return []
        things = (tidy(t) for t in tree.children if not (self._on_the_table(t) or _in_bar(t)))
        inner = (each for thing in things if thing.role != "remark" for each in thing.walk())
        return [self.diction.name(thing) for thing in inner if thing.role not in CONTROLS]


def _in_bar(thing: Thing) -> bool:
    return thing.box.bottom <= BAR_HEIGHT


def _holds_places(thing: Thing) -> bool:
    """It only gathers other zones, and its own name would tell nothing."""
    places = [inner for inner in thing.children if inner.role in ("zone", "piece")]
    return thing.role == "zone" and sum(inner.role == "zone" for inner in places) > 2
