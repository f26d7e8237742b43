"""How the listener plays each game: plainly, from the sentences alone."""

import re
from collections.abc import Callable

from by_ear.listener import Listener, LostError

OVER = r"Enter: Rematch|Rematch\.|You came \w+|[Yy]ou win\b|wins\. "
ASKED = r"(?:Your (?:move|answer|orders)|Under attack|Strike incoming): "
_MOST_MOVES = 900


def take_lesson(me: Listener, mark: int) -> None:
    for _ in range(_MOST_MOVES):
        said = me.wait_for("to go on|The arrow shows|whole game", mark)
        mark = len(me.heard)
        if "That is the whole game" in said:
            return
        if said.rfind("to go on") > said.rfind("The arrow shows"):
            me.press("Return")
        else:
            me.press("q")
            mark = len(me.heard)
            me.press("Return")
    raise LostError("the lesson does not end")


def play_turns(me: Listener, mark: int, move: Callable[[Listener, str], None]) -> str:
    """Gives what the results say."""
    for _ in range(_MOST_MOVES):
        said = me.wait_for(f"{ASKED}|{OVER}|Are you sure|You hold", mark, 180)
        if over := re.search(f"({OVER}).*", said):
            return over[0]
        if "You hold" in said:  # on a busy machine an arrow may repeat, and overshoot
            me.press("Escape")
            said = me.ask("q")
        me.press("Return") if "Are you sure" in said else move(me, said)
        mark = me.last_press
    raise LostError("the game does not end")


def from_the_list(me: Listener, *wishes: str) -> None:
    """The first move of the most wanted kind, or else the first of all."""
    offered = me.ask("q")
    for wish in (*(w for w in wishes if re.search(rf"[.!?] {w}", offered)), ""):
        while not re.match(wish, said := me.ask("Right")) and "That is the end" not in said:
            pass
        if "That is the end" not in said:
            break
        me.ask("q")  # those words were the prompt's
    if "You hold" in me.press("Return"):
        me.press("Return")


def push(me: Listener, said: str) -> None:
    """By the table's own keys, stopping when the risk is one in five."""
    prompt = re.split(ASKED, said)[-1]
    risk = re.search(r"(\d+)% chance of a bust", prompt)
    if "draw pile" in prompt or "Draw another" in prompt or prompt.startswith("Draw"):
        me.press("s" if risk and int(risk[1]) >= 20 else "space")
    else:
        from_the_list(me, "Put the", "Take column")


def space_rush(me: Listener, said: str) -> None:
    from_the_list(me, "Take", "Draw", "Stop", "Play the", "Launch", "Pick up", "Discard")


def strong_star(me: Listener, said: str) -> None:
    if "Add more Stars" in said or "press Ready" in said:
        me.press("space")
    else:
        from_the_list(
            me,
            "Pass",
            r"Pick up [^.]*’s",
            r"Attack",
            "Play (?!an instant|cards)",
            "Start",
            "End turn",
        )


def astral_war(me: Listener, said: str) -> None:
    """Walks the lanes from its richest place, and sends all that lies there towards the enemy."""
    if "Now you see their lanes" in said:
        from_the_list(me, "Launch")
        return
    here = go_to_the_richest(me)
    for _ in range(2):
        away = []
        for _ in range(here.count("Lane to")):
            me.ask("Right")
            distance = re.search(r"(\d+) lanes? from Zorn", me.ask("Down") + me.ask("Down"))
            away.append(int(distance[1]) if distance else 0)
        me.press(*["Left"] * away[::-1].index(min(away)) if away else [])
        me.press("space")
        here = me.ask("Return")
    from_the_list(me, "Ready")


def go_to_the_richest(me: Listener) -> str:
    for _ in range(5):  # on a busy machine an arrow may repeat, and overshoot
        holdings = re.findall(r"([A-Z][\w ]+) holds (\d+)", me.ask("m"))
        richest = max(holdings, key=lambda holding: int(holding[1]), default=("nowhere",))[0]
        heard = (me.ask("Right") for _ in holdings)
        if any(line.startswith(f"{richest}: yours") for line in heard):
            if "Lane to" in (here := me.ask("Return")):
                return here
            if "You hold" in here:
                me.press("Escape")
    raise LostError("no walk can be begun")


def space_dash(me: Listener, mark: int) -> str:
    """Sets its top cards against what the centre takes, and asks for a hint to dig."""
    me.wait_for("Race!: (Play your|In the centre)", mark)
    while "Steady" not in me.press("x"):
        pass
    for _ in range(_MOST_MOVES):
        tops = re.findall(r"Pile (\d): (\w+ \d)", me.ask("c"))
        takes = me.ask("z")
        if over := re.search(f"({OVER}).*", me.since(mark)):
            return over[0]
        fitting = [pile for pile, card in tops if card.endswith("5")]
        fitting = fitting or [pile for pile, card in tops if card in takes]
        if fitting:
            me.press(fitting[0])
        elif "The arrow shows" in me.press("h") or me.press("q").startswith("Suggested"):
            me.press("q", "Return")
    raise LostError("the race does not end")
