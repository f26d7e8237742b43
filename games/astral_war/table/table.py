"""Astral War's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from functools import partial
from typing import Final, NamedTuple, TypeVar

from engine.core.rules import Event, Steps, refuse
from engine.storage.files import home_folder
from engine.table.board import Board, Move, Piece, Zone
from engine.table.keywords import explain_keywords
from engine.table.table import Cue, Pointer, Situation, Table
from engine.ui.geometry import Box
from engine.ui.painter import Look
from games.astral_war.maps.keeping import keep
from games.astral_war.rules.actions import LAUNCH
from games.astral_war.rules.events import Earned, Revealed
from games.astral_war.rules.map import Route
from games.astral_war.rules.preview import danger, has_defence, legs
from games.astral_war.rules.recap import Recap
from games.astral_war.rules.state import FLYING, LOADING, View
from games.astral_war.table.commentary import AstralCommentary
from games.astral_war.table.cues import Cues
from games.astral_war.table.drafting import Berth, Drafting, threat_to
from games.astral_war.table.footer import FOOTER, Footer, Tool
from games.astral_war.table.map import MapLayout
from games.astral_war.table.map_geometry import MapGeometry
from games.astral_war.table.picker import Picker, redraft
from games.astral_war.table.pieces import AstralLayout, Pieces
from games.astral_war.table.pointing import Pointing
from games.astral_war.table.scenery import Framed, scenery_of
from games.astral_war.table.seats import Seats
from games.astral_war.words import AstralWords

LayoutT = TypeVar("LayoutT", bound=AstralLayout)

_COLUMN: Final = 268
_WIDEST_COLUMN: Final = 400


class _Picked(NamedTuple):
    """The craft whose picker is open. It goes by its lane, as the picker can change its berth."""

    step: tuple[int, int, int]
    route: Route
    berth: Berth


class AstralTable(Table[AstralWords, View]):
    follows_hover = True

    def __init__(self, words: AstralWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules, self._pieces = words.rules, Pieces(words)
        self._picked: _Picked | None = None
        self._recap: Recap | None = None
        self._heard: Event | None = None
        self._is_kept = False
        self._report = (0, "")  # of keeping the map: in which turn, and what was said
        self._surveyed: Box | None = None

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        wide = min(at.area.w, at.area.h * 1.75 + _WIDEST_COLUMN)
        spare = min(max(wide - at.area.h * 1.75, _COLUMN), _WIDEST_COLUMN)
        column, room = Box.around(at.area.centre, wide, at.area.h).cut_right(spare, 10)
        footer, room = room.cut_bottom(FOOTER, 8)
        if room != self._surveyed:
            self._survey(room)
        self._follow(view, at.event)
        if at.held or not at.live:
            self._close()
        picked = self._picked_berth(view)

        def pick(berth: Berth) -> None:
            move = Drafting(self.rules, view).moves[berth]
            self._picked = (
                _Picked(_step(view), move[:2], berth) if move and berth != picked else None
            )

        threat = threat_to(self.rules, view) if at.live else None
        board.show(self._scenery, room)
        board.keep_clear.append(room)  # for its lanes
        board.wheel = partial(self._wheel, view)
        close = None if picked is None else self._close
        board.zone(Zone("map", room, self.say("table.map"), tap=close))
        self._part(Seats, board, view, at).lay_out(column, picked, pick, key=self._shows_key)
        said = self._report[1] if self._report[0] == view.turn else ""
        self._part(Footer, board, view, at).lay_out(footer, threat, self._tools(view), said)
        self._part(MapLayout, board, view, at).lay_out(threat, picked, pick)
        if picked is not None:
            Picker(self.words, board, Drafting(self.rules, view), picked).lay_out(
                self._geometry, self._close
            )
        if view.phase == FLYING:  # the log's lines would go by too fast to read
            earning = isinstance(at.event, Earned)
            board.prompt = self.say("prompt.income") if earning else self.words.prompt(view).text
        if (craft := at.hover) and craft.zone.startswith("hangar:") and craft.note:
            explain_keywords(board, [craft.note], craft.box, at.area)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        if target.data is None or target.data == piece.data:
            return None
        drafting = Drafting(self.rules, view)
        match piece.data, target.data:
            case ("body", source), ("body", to):
                if to not in self.rules.game_map.neighbours[source]:
                    return refuse("no_lane", **self.words.ends((source, to)))
                berth = drafting.next_craft((source, to))
                return (
                    refuse("all_out")
                    if berth is None
                    else redraft(drafting.put(berth, (source, to)))
                )
            case ("craft", berth), ("lane", route):
                there = (move := drafting.moves[berth]) and move[:2] == route
                if not there and view.phase != LOADING:
                    return redraft(drafting.put(berth, route))
            case ("craft", berth), ("craft", other):
                return redraft(drafting.swap(berth, other))
            case ("craft", berth), ("hangar",) if drafting.moves[berth]:
                return redraft(drafting.put(berth, None))
            case ("craft", _), ("body", _):
                return refuse("lanes_fixed" if view.phase == LOADING else "on_a_lane")
        return None

    def _wheel(self, view: View, over: Piece | None, notches: int) -> Move | None:
        drafting, berth = Drafting(self.rules, view), self._picked_berth(view)
        if over and over.movable and over.data[0] == "craft":
            berth = over.data[1]
        if berth is None or drafting.leg(berth) is None:
            return None
        return redraft(drafting.add(berth, notches))

    def warning(self, view: View, steps: Steps) -> str | None:
        game_map, seat = self.rules.game_map, view.viewer
        threat = steps == (LAUNCH,) and danger(game_map, view, seat, view.orders(seat).plan)
        return (
            self.words.alarm(view, threat) if threat and has_defence(game_map, view, seat) else None
        )

    def point(self, view: View, board: Board, steps: Steps) -> Pointer | None:
        return Pointing(self.words, self._geometry, board, view, self._picked_berth(view)).at(steps)

    def trace(self, view: View, board: Board, steps: Steps) -> list[Pointer]:
        bodies, plan = self._geometry.bodies, self.words.plan(view, steps)
        flown = (leg for leg in legs(self.rules.game_map, view, view.viewer, plan) if leg)
        home = Pointer(bodies[self.rules.game_map.planets[view.viewer]])
        return [Pointer(bodies[leg.source], bodies[leg.target]) for leg in flown if leg.cargo] or [
            home
        ]

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        return self._part(Cues, board, view, self.at).of(event)

    def opening(self, view: View, board: Board) -> Cue:
        return self._part(Cues, board, view, self.at).opening()

    def commentary(self) -> AstralCommentary:
        return AstralCommentary(self.words)

    def figure(self, name: str) -> tuple[Look, float] | None:
        look = self._pieces.figure(name)
        return (look, 1) if look else None

    def _part(self, kind: type[LayoutT], board: Board, view: View, at: Situation) -> LayoutT:
        shown_turn = view.turn - (view.phase < FLYING)
        recap = self._recap if self._recap and self._recap.before.turn == shown_turn else None
        return kind(board, view, at, self.words, self._pieces, self.cache, self._geometry, recap)

    def _survey(self, room: Box) -> None:
        board, game_map = self.rules.board, self.rules.game_map
        names = [self.words.body(site) for site in range(len(game_map.ids))]
        self._surveyed, self._geometry = room, MapGeometry(board, game_map, names, room)
        projection, bodies = self._geometry.projection, self._geometry.bodies
        self._scenery = Framed(scenery_of(board, projection, bodies, room.at(0, 0)))

    def _follow(self, view: View, event: Event | None) -> None:
        """A board is laid out many times for one event, which must be heard once."""
        if event is not self._heard:
            self._heard = event
            if isinstance(event, Revealed):
                self._recap = Recap(self.rules, view)
            elif event and self._recap and view.phase == FLYING:
                self._recap.hear(event, view)

    @property
    def _shows_key(self) -> bool:
        return self.preferences.get("key") != "hidden"

    def _tools(self, view: View) -> list[Tool]:
        def switch() -> None:
            self.preferences["key"] = "hidden" if self._shows_key else "shown"

        label, icon = ("key.hide", "log") if self._shows_key else ("key.show", "rules")
        tools = [Tool("key", self.say(label), icon, switch, 96)]
        if self.rules.board.name in self.rules.board.maps and not self._is_kept:
            tools.append(
                Tool("keep", self.say("gallery.keep"), "star", partial(self._keep, view), 156)
            )
        return tools

    def _keep(self, view: View) -> None:
        board = self.rules.board
        try:
            folder = keep(home_folder(), board.pieces, board.maps[board.name])
            self._report = view.turn, self.say("gallery.kept", name=folder.name)
            self._is_kept = True
        except OSError as error:
            why = self.words.phrases.fault(error.strerror)
            self._report = view.turn, self.say("gallery.not_kept", why=why)

    def _close(self) -> None:
        self._picked = None

    def _picked_berth(self, view: View) -> Berth | None:
        if self._picked and self._picked.step == _step(view):
            _, route, berth = self._picked
            moves = Drafting(self.rules, view).moves
            there = [index for index, move in enumerate(moves) if move and move[:2] == route]
            if there:
                return berth if berth in there else there[0]
        self._close()
        return None


def _step(view: View) -> tuple[int, int, int]:
    return view.viewer, view.turn, view.phase
