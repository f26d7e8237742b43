"""What lies on the table at one moment. A game builds a new board; it never animates one."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from engine.core.rules import Refusal, Steps
from engine.ui.geometry import Box
from engine.ui.input.commands import Hotkey
from engine.ui.painter import Align, Look
from engine.ui.theme import Style
from engine.ui.tree import Thing, nest, states
from engine.ui.widgets.looks import Tone
from engine.ui.widgets.sheet import Sheet


@dataclass(frozen=True)
class Redraft:
    """Put these steps in place of the seat's whole draft."""

    steps: Steps


# What a gesture means: steps for the rules to judge, a new draft, a reason that the table
# itself gives, or a change that only the screen knows of, such as opening a picker.
Move = Steps | Redraft | Refusal | Callable[[], object]


# Zones and pieces are never changed, but a board makes hundreds, and frozen ones are slow to make.
@dataclass(slots=True, eq=False)
class Zone:
    """A named place. Names nest at colons: `bench:2` takes in `bench:2:red`."""

    name: str
    box: Box
    label: str
    data: Any = None  # the game's own note, handed back to `intent`
    radius: float = 12
    tap: Move | None = None  # what a click does while nothing is held
    hotkey: Hotkey | None = None  # drops the held piece here, or else taps
    caption: str = ""  # shown while the held piece is over it and would be taken
    dims: bool = False  # its pieces darken while it would refuse the held piece
    glows: bool = True  # false where a drop is forgiven but not invited
    value: str = ""  # for the tree: how it stands, such as how many cards it holds
    last_resort: bool = False  # such as the discard pile: never a piece's obvious place
    explains: bool = False  # it tells what comes of the play, so nothing may be laid over it


@dataclass(slots=True, eq=False)
class Piece:
    """A card or token. From one board to the next it flies to where its `kind` has gone."""

    zone: str
    kind: Hashable  # what it is, whatever state it is in; None while it is face down
    look: Look
    box: Box
    label: str
    data: Any = None
    movable: bool = False
    group: Hashable = None  # pieces of one group are lifted together
    tap: Move | None = None  # what a click does, if not picking it up
    hotkey: Hotkey | None = None  # taps it; with Shift, picks it up
    angle: float = 0
    radius: float = 0.07  # of its shadow and glow, as a share of its width
    shadow: bool = True
    beckons: bool = False  # outlined in gold: this is the one to move
    tether: Look | None = None  # it stays put, and this token is dragged on a line from it
    aims: bool = False  # dragged, it shrinks to hang from the pointer, so small targets show
    flight_ms: int | None = None  # a steady journey of this length, instead of the usual one
    detail: Look | None = None  # shown large on inspection, if not its own look
    detail_aspect: float | None = None
    note: str = ""  # said beside the large card
    value: str = ""  # for the tree: how it stands, such as its health
    amount: int = 0  # that as a figure, so that a change in it can be marked
    obvious: str | None = None  # the zone for a double-click, where several would take it
    lines: Callable[[], Iterable[str]] | None = None  # what a screen reader reads on it


class Number(NamedTuple):
    """A figure that counts to each new value, with a pulse."""

    key: Hashable
    value: int
    box: Box
    style: Style
    align: Align
    label: str


class Referee(Protocol):
    def refusal(self, move: Move) -> Refusal | None: ...

    def perform(self, move: Move, where: Box | None = None) -> bool: ...


def within(name: str, wider: str) -> bool:
    """The empty name takes in every zone."""
    return name == wider or not wider or name.startswith(f"{wider}:")


class Board(Sheet):
    """Things are drawn in the order in which they are added."""

    def __init__(self, player: Referee) -> None:
        super().__init__()
        self.zones: list[Zone] = []
        self.pieces: dict[tuple[str, int], Piece] = {}  # by zone and place in it
        self.log_box: Box | None = None  # where the engine shows the log's last lines
        self.spare: list[Box] = []  # a remark may lie over these, as it may over the log
        self.keep_clear: list[Box] = []  # and never over these, though no piece lies there
        self.prompt: str | None = None  # said instead of the usual prompt
        self.aside = ""  # at the prompt line's right end, such as a clock
        self.may_hurry = True  # whether a click would shorten a wait for the others
        self.escape: Move | None = None  # what Esc does, if not opening the menu
        self.autoplay: Steps | None = None  # made for the player at once, such as a pass
        self.forced: Steps | None = None  # all that the player could do comes to this, as all see
        # What turning the wheel means, with the pointer over that piece. Up is positive.
        self.wheel: Callable[[Piece | None, int], Move | None] | None = None
        self.cover_box: Box | None = None
        self.covered = 0  # how many of the items lie under the cover
        self._player = player
        self._counts: Counter[str] = Counter()

    def zone(self, zone: Zone) -> None:
        self.zones.append(zone)
        self.items.append(zone)

    def piece(self, piece: Piece) -> None:
        self.pieces[piece.zone, self._counts[piece.zone]] = piece
        self._counts[piece.zone] += 1
        self.items.append(piece)

    def number(
        self,
        key: Hashable,
        value: int,
        box: Box,
        style: Style,
        align: Align = "centre",
        *,
        label: str = "",
    ) -> None:
        self.items.append(Number(key, value, box, style, align, label))

    def move_button(
        self,
        key: Hashable,
        box: Box,
        label: str,
        move: Move,
        *,
        icon: str | None = None,
        tone: Tone = "plain",
        hotkey: Hotkey | None = None,
        show_key: bool = True,
    ) -> None:
        """Enabled while the move would be taken; pressed at other times, it says why not."""
        press = partial(self._player.perform, move, box)
        enabled = self._player.refusal(move) is None
        self.button(
            key,
            box,
            label,
            press,
            icon=icon,
            tone=tone,
            hotkey=hotkey,
            show_key=show_key,
            enabled=enabled,
            refused=press,
        )
        self.items.append(MoveButton(key, box, move))

    def cover(self, box: Box) -> None:
        """What is added from now on is a panel over this box, and hides what lies under it."""
        self.cover_box, self.covered = box, len(self.items)
        self.controls = [c for c in self.controls if not box.contains(c.box.centre)]

    @property
    def explanations(self) -> list[Box]:
        return [zone.box for zone in self.zones if zone.explains]

    def is_hidden(self, item: Zone | Piece, point: tuple[float, float]) -> bool:
        if self.cover_box is None or not self.cover_box.contains(point):
            return False
        return not any(item is other for other in self.items[self.covered :])

    def box_of(self, name: str) -> Box | None:
        """The zone of that name, or else all the zones and pieces within the name."""
        boxes = [zone.box for zone in self.zones if zone.name == name] or [
            *(zone.box for zone in self.zones if within(zone.name, name)),
            *(piece.box for piece in self.pieces.values() if within(piece.zone, name)),
        ]
        return Box.holding(boxes) if boxes else None

    def things(self) -> list[Thing]:
        items, cover = self.listed(), self.cover_box
        over = {id(item) for item in self.items[self.covered :]} if cover else set()
        under = self._nested([item for item in items if id(item) not in over], cover)
        return under + self._nested([item for item in items if id(item) in over], None)

    def things_of(self, item: object) -> Iterable[Thing]:
        if isinstance(item, Zone):
            seat, key = within(item.name, "seat"), ("zone", item.name)
            return [Thing("seat" if seat else "zone", item.label, item.box, item.value, key=key)]
        if isinstance(item, Number):
            return [Thing("number", item.label, item.box, str(item.value))]
        return super().things_of(item)

    def _nested(self, items: list[object], cover: Box | None) -> list[Thing]:
        """A piece is in the zone that it names, and what is in `hand:N` is in `seat:N`."""
        places = {piece: place for place, piece in self.pieces.items()}
        tops = {(piece.zone, piece.box): piece for piece in self.pieces.values()}.values()
        things: list[Thing] = []
        zones: dict[str, Thing] = {}
        named: dict[Thing, str] = {}
        for item in items:
            if isinstance(item, Piece):
                found = [_piece_thing(item, places[item])] if item in tops else []
            else:
                found = list(self.things_of(item))
            for thing in (t for t in found if not (cover and cover.contains(t.box.centre))):
                things.append(thing)
                if isinstance(item, Zone):
                    zones[item.name], named[thing] = thing, item.name
                elif isinstance(item, Piece):
                    named[thing] = item.zone
        homes = {}
        for thing, name in named.items():
            parts = name.split(":")
            wider = [":".join(parts[:end]) for end in range(len(parts), 0, -1)]
            wider += [f"seat:{parts[1]}"] if len(parts) > 1 and parts[0] == "hand" else []
            if home := next((zones[n] for n in wider if zones.get(n, thing) is not thing), None):
                homes[thing] = home
        outermost = nest(things, homes)
        for seat in (thing for thing in things if thing.role == "seat"):
            for thing in seat.walk():
                thing.owner = seat.label * (thing.role == "piece")
        return outermost


def _piece_thing(piece: Piece, place: tuple[str, int]) -> Thing:
    usable = piece.movable or piece.tap is not None
    now = states(hidden=piece.kind is None, usable=usable, urgent=piece.beckons)
    return Thing("piece", piece.label, piece.box, piece.value, now, ("piece", place))


class MoveButton(NamedTuple):
    """Kept among the items so that a hint can find the button that makes its move."""

    key: Hashable
    box: Box
    move: Move
