"""Space Dash's high points. While the race is on, none of them covers a pad or a pile."""

from engine.table.furniture import avatar
from engine.table.moments.moment import Moment, Prop
from engine.table.moments.props import Starburst, Token, Upshot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Picture
from games.space_dash.rules import events
from games.space_dash.table.looks import ROCKET, Smoke
from games.space_dash.table.pieces import DashLayout


class Moments(DashLayout):
    def launch(self, event: events.Launched) -> Moment:
        """It lies on the name plate of whoever finished the pile."""
        seat, panel = event.seat, self.box(f"seat:{event.seat}").inset(5)
        where = Box(panel.x, panel.y + 1, 148 if seat == self.at.near else 110, 36)
        title = self.say("table.launched")
        return Moment("launch", title, "", where, good_for=(seat,), form="ribbon", delay_ms=160)

    def touch_down(self, event: events.TouchedDown) -> Moment:
        view, seat, text = self.view, event.seat, self.told(event)
        time = self.words.phrases.duration(view.clock_ms, tenths=True)
        others = [other for other in range(len(view.tableaus)) if other != seat]
        others.sort(key=lambda other: view.tableaus[other].size)
        props = [
            Prop(Starburst("#FFFFFF22"), Box.around((210, 290), 400)),
            Prop(Picture("dash/pad"), Box.around((210, 400), 220), 0, "fade"),
            Prop(ROCKET, Box.around((210, 130), 300), 0, "cut", drift=(0, 140), sound="rocket"),
            Prop(Smoke(), Box.around((210, 420), 280, 140), 380),
            Prop(
                Upshot(avatar(self.words, seat), time, text, theme.INK),
                Box(520, 170, 560, 124),
                500,
                "right",
            ),
        ]
        cells = Box(430, 330, 760, 104).columns(len(others), 10, 170)
        for other, cell in zip(others, cells, strict=True):
            left = view.tableaus[other].size
            token = Token(
                avatar(self.words, other), str(left), self.words.about(other, "moment.left", n=left)
            )
            props.append(Prop(token, cell, 300 + 80 * len(props), "drop"))
        return Moment(
            "touch_down",
            self.say("table.touch_down"),
            text,
            self.box(f"seat:{seat}"),
            good_for=(seat,),
            bad_for=others,
            props=tuple(props),
            title_box=Box(440, 16, 740, 134),
            focus=(0.17, 0.6),
            delay_ms=400,
        )
