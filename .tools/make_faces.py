"""Draws the faces of those who are no rival: the levels' drones, and the humans after the first.

python .tools/make_faces.py
"""

from pathlib import Path

SPRITES = Path(__file__).resolve().parents[1] / "assets" / "sprites"
INK, STEEL, DARK_STEEL, CREAM = "#171B3C", "#C3CCE8", "#8391C0", "#FFFBF0"
COLOURS = ("#2E72D2", "#1FA092", "#EE5A40", "#8358CF", "#EC8F24", "#E8559A")
# Each has an outline of its own, since colour never tells seats apart by itself.
HULLS = (
    "M50 16A34 34 0 1 0 50 84A34 34 0 1 0 50 16Z",
    "M24 24H76Q82 24 82 30V74Q82 80 76 80H24Q18 80 18 74V30Q18 24 24 24Z",
    "M50 10L88 72Q91 80 82 80H18Q9 80 12 72Z",
    "M31 19H69L88 52L69 85H31L12 52Z",
    "M50 9L92 52L50 93L8 52Z",
    "M18 52A32 32 0 0 1 82 52V86L71 77L61 86L50 77L39 86L29 77L18 86Z",
)
CRESTS = (
    '<path d="M66 24L74 12" stroke="{0}" stroke-width="3"/>'
    '<circle cx="75" cy="11" r="5" fill="{0}"/>',
    '<path d="M42 20L50 4L58 20Z" fill="{0}"/>',
    '<path d="M26 32L20 12L42 20ZM74 32L80 12L58 20Z" fill="{0}"/>',
    '<rect x="30" y="10" width="40" height="12" rx="4" fill="{0}"/>',
    '<circle cx="30" cy="20" r="9" fill="{0}"/><circle cx="70" cy="20" r="9" fill="{0}"/>',
)
GUESTS = ("#EC8F24", "#1FA092", "#8358CF", "#EE5A40", "#E8559A")
EXPRESSIONS = {
    "calm": "M42 46V51M58 46V51M45 59H55",
    "glad": "M37 50Q42 43 47 50M53 50Q58 43 63 50M43 57Q50 64 57 57",
    "sore": "M37 49L46 46M54 46L63 49M44 61Q50 55 56 61",
}


def picture(colour: str, body: str, mood: str, light: str, rise: int = 0) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">\n'
        f'<circle cx="50" cy="50" r="50" fill="{colour}"/>\n{body}\n'
        f'<g transform="translate(0 {-rise})">'
        f'<rect x="29" y="38" width="42" height="30" rx="13" fill="{INK}"/>\n'
        f'<path d="{EXPRESSIONS[mood]}" fill="none" stroke="{light}" stroke-width="3.6" '
        'stroke-linecap="round"/></g>\n</svg>\n'
    )


def drone(seat: int, mood: str) -> str:
    hull = (
        f'<path d="{HULLS[seat]}" fill="{STEEL}" stroke="{DARK_STEEL}" stroke-width="3" '
        'stroke-linejoin="round"/>'
    )
    return picture(COLOURS[seat], hull, mood, "#FBC140")


def guest(index: int, mood: str) -> str:
    suit = (
        '<path d="M18 88.4C24 70 76 70 82 88.4A50 50 0 0 1 18 88.4Z" fill="#FAF0D9"/>\n'
        '<path d="M50 74.6C64 74.6 79 79 82 88.4A50 50 0 0 1 50 100Z" fill="#E3CDA4"/>\n'
        f"{CRESTS[index].format('#FAF0D9')}\n"
        '<rect x="15" y="38" width="70" height="20" rx="5" fill="#2B3C78"/>\n'
        f'<circle cx="50" cy="47" r="29" fill="{CREAM}"/>'
    )
    return picture(GUESTS[index], suit, mood, "#7CF5D6", rise=6)


def main() -> None:
    for mood in EXPRESSIONS:
        for seat in range(len(HULLS)):
            (SPRITES / f"portraits/drone-{seat + 1}-{mood}.svg").write_text(drone(seat, mood))
        for index in range(len(GUESTS)):
            name = f"seats/{index + 2}" if mood == "calm" else f"portraits/guest-{index + 2}-{mood}"
            (SPRITES / f"{name}.svg").write_text(guest(index, mood))


if __name__ == "__main__":
    main()
