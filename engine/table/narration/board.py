"""Any scene of pieces, told aloud: its cards line by line, and where a held one can go."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import ClassVar

from engine.table.board import Move, Piece, Zone, within
from engine.table.board_scene import BoardScene
from engine.table.cards import IllustratedCard
from engine.ui.reader.diction import CONTROLS, Diction, tidy
from engine.ui.reader.narrator import Narrator
from engine.ui.reader.recital import ListEntry, Recital, Source
from engine.ui.tree import Thing


class BoardNarrator(Narrator):
    helps: ClassVar[tuple[str, ...]] = ("anywhere", "pieces")

    def __init__(self, scene: BoardScene, diction: Diction) -> None:
        super().__init__(scene, diction)
        self._scene = scene
        self._held: object = None
        self._refused: object = None
        self._covered = False
        self._focused: tuple[Hashable, Hashable] = (None, None)  # the stop, and what lay there

    @property
    def has_panel(self) -> bool:
        return self._scene.board.cover_box is not None

    def tree(self) -> Thing:
        root, board = super().tree(), self._scene.board
        slots = {("zone", zone.name) for zone in board.zones if zone.data is not None}
        for thing in root.walk():
            if piece := self.piece_of(thing):
                thing.details = self.card_lines(piece)
            elif thing.role == "zone" and thing.key in slots and not thing.value:
                filled = thing.children or any(thing.box == p.box for p in board.pieces.values())
                thing.states += ("empty",) * (not filled)
        return root

    def home(self) -> Source:
        return self.targets if self._scene.hand.held else super().home()

    def attend(self) -> None:
        self._scene.inspected = None

    def point_at(self, key: Hashable) -> None:
        hand = self._scene.hand
        aimed = next((zone for zone in hand.verdicts if ("zone", zone.name) == key), None)
        if aimed:
            self._scene.focus_key = key
            hand.aim(aimed)
        else:
            super().point_at(key)
        self._focused = key, self._focused_kind()

    def news(self, tree: Thing, ms: int, *, prompted: bool) -> list[str]:
        told = self.happenings()
        if told or self.leads_to or self._scene.hand.held:
            self.take_as_known(tree)
            return told
        return super().news(tree, ms, prompted=prompted)

    def happenings(self) -> list[str]:
        """What has come of picking up, putting down and opening things."""
        scene, hand, told = self._scene, self._scene.hand, []
        if hand.held and hand.held is not self._held:
            self.leads_to = self.targets
        if scene.said and scene.said is not self._refused:
            told.append(scene.said[0])
        self._drop_stale_focus()
        covered = self.has_panel
        if covered and not self._covered:
            self.leads_to = self.panel
        self._held, self._refused, self._covered = hand.held, scene.said, covered
        return told

    def watched(self, root: Thing) -> Iterable[Thing]:
        """Not what is shown beside the card that has the focus, which its own lines tell."""
        hover = self._scene.hover
        lines = () if self._scene.inspected or not hover else self.card_lines(hover.piece)
        things = super().watched(root)
        return (t for t in things if t.label not in lines and (t.role != "zone" or t.value))

    def choices(self) -> Recital:
        return self.targets() if self._scene.hand.held else super().choices()

    def targets(self) -> Recital:
        """The places that take the held piece, and then those that say why they will not."""
        scene, hand, diction = self._scene, self._scene.hand, self.diction
        if not hand.held:
            return self.choices()
        piece, taking, refusing = hand.held.piece, [], []
        for zone, refusal in hand.verdicts.items():
            key, move = ("zone", zone.name), scene.intent(piece, zone)
            if refusal:
                text = diction.say("refuses", place=self.place(zone), why=scene.reason(refusal))
                refusing.append(ListEntry(text, (), key, box=zone.box))
            elif move is not None:
                taking.append(ListEntry(self.drop(piece, zone, move), (), key, box=zone.box))
        ways = len({entry.text for entry in taking})
        keys = [entry.key for entry in taking]
        at = keys.index(scene.focus_key) if scene.focus_key in keys else 0
        holding = diction.with_keys("held" if ways else "held_in_vain", piece=piece.label, n=ways)
        # A move that several places make is offered once.
        once = {entry.text: entry for entry in (*taking, *taking[at : at + 1])}
        first = taking[at].text if taking else ""
        start = list(once).index(first) if taking else -1
        return Recital(diction.speech([holding, first]), [*once.values(), *refusing], start)

    def panel(self) -> Recital:
        """What has been opened over the table, such as a pile."""
        cover = self._scene.board.cover_box
        things = tidy(self.tree()).children
        over = [thing for thing in things if cover and cover.contains(thing.box.centre)]
        usable = [thing for thing in over if "disabled" not in thing.states]
        told = self.diction.gists(sorted(usable, key=lambda thing: thing.role in CONTROLS))
        return self.part("", over, told)

    def part(self, title: str, things: Sequence[Thing], told: Sequence[str] = ()) -> Recital:
        """`told` is said in place of the things, which are then left to the arrows."""
        parts = told or self.diction.gists(things) or [self.diction.say("nothing")]
        return Recital(self.diction.speech([title, *parts]), self.entries(things))

    def entries(self, things: Iterable[Thing]) -> list[ListEntry]:
        """A place that holds one thing is read with it, and alike things in a row are counted."""
        found: list[ListEntry] = []
        for _, alike in groupby(things, lambda thing: thing if thing.children else _sound(thing)):
            thing, *others = alike
            inner, gist = thing.children, self.diction.gist(thing)
            if others and "empty" in thing.states:
                found.append(ListEntry(self.diction.counted([thing.label] * (len(others) + 1))[0]))
            elif thing.role != "zone" or not inner or any(each.children for each in inner):
                found += super().entries([thing, *others])
            elif len(inner) == 1 and inner[0].role == "piece":
                found.append(replace(self.entry(inner[0]), text=gist))
            else:
                found.append(replace(self.entry(thing), text=gist))
                found += [
                    self._placed(t, thing) for t in inner if t.key and "hidden" not in t.states
                ]
        return found

    def stop_for(self, thing: Thing) -> Hashable:
        """A piece that cannot be used takes no focus, so that confirming keeps its usual job."""
        board = self._scene.board
        if piece := self.piece_of(thing):
            mates = (at for at, p in board.pieces.items() if piece.group and p.group == piece.group)
            usable = "usable" in thing.states and not self._scene.hand.held
            return (thing.key, *(("piece", at) for at in mates))[-1] if usable else None
        if thing.role in ("zone", "seat"):
            tapped = any(("zone", z.name) == thing.key for z in board.zones if z.tap is not None)
            return thing.key if tapped else None
        return thing.key

    def _drop_stale_focus(self) -> None:
        """The card that slides into a played one's place must not be played unheard."""
        scene, (key, kind) = self._scene, self._focused
        if key == scene.focus_key and kind != self._focused_kind():
            scene.focus_key = None
        self._focused = scene.focus_key, self._focused_kind()

    def _focused_kind(self) -> Hashable:
        piece = self._piece_at(self._scene.focus_key)
        return piece.kind if piece else None

    def _piece_at(self, key: Hashable) -> Piece | None:
        if isinstance(key, tuple) and key[0] == "piece":
            return self._scene.board.pieces.get(key[1])
        return None

    def _placed(self, thing: Thing, zone: Thing) -> ListEntry:
        entry = self.entry(thing)
        return replace(entry, text=self.diction.say("owned", place=entry.text, owner=zone.label))

    def piece_of(self, thing: Thing) -> Piece | None:
        return self._piece_at(thing.key)

    def card_lines(self, piece: Piece) -> tuple[str, ...]:
        """A face-down piece tells its note alone, whatever look its table has given it."""
        face, lines = piece.detail or piece.look, [piece.note]
        if piece.kind is not None and piece.lines:
            lines = list(piece.lines())
        elif piece.kind is not None and isinstance(face, IllustratedCard):
            lines = [face.text, face.ribbon, piece.note]
        return tuple(line for line in lines if line and line != piece.label)

    def place(self, zone: Zone) -> str:
        """A zone by itself, with whose it is and what lies there."""
        board = self._scene.board
        lying = [piece for piece in board.pieces.values() if piece.zone == zone.name]
        top = lying[-1].label if len(lying) == 1 and lying[-1].label != zone.label else ""
        name = self.diction.say("named", label=zone.label, value=top) if top else zone.label
        seats = (z for z in board.zones if within(z.name, "seat") and z is not zone)
        owner = next((seat for seat in seats if seat.box.contains(zone.box.centre)), None)
        return self.diction.say("owned", owner=owner.label, place=name) if owner else name

    def drop(self, piece: Piece, zone: Zone, move: Move) -> str:
        """What putting the piece there would do."""
        said = self.diction.say("drop", piece=piece.label, place=self.place(zone))
        return self.diction.speech([said, zone.caption * (zone.caption != zone.label)])


def _sound(thing: Thing) -> tuple[str, str, tuple[str, ...]]:
    return thing.label, thing.value, thing.states
