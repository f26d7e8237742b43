"""Astral War in sentences."""

from collections.abc import Sequence

from engine.catalogue.words import Line, Prompt, Reason, Standing, Words
from engine.core.chance import Rng
from engine.core.rules import Event, Seat, Steps
from games.astral_war import reasons
from games.astral_war.rules.actions import DECOY, GREENS
from games.astral_war.rules.events import (
    Captured,
    Conquered,
    Cut,
    Declined,
    Earned,
    Fizzled,
    Grounded,
    Laid,
    MoveBegan,
    Returned,
    TimeRanOut,
    Transferred,
    TurnBegan,
)
from games.astral_war.rules.flight import NO_CONQUEST
from games.astral_war.rules.map import NEUTRAL, Route, Site
from games.astral_war.rules.preview import Danger, Leg, danger, legs
from games.astral_war.rules.reach import Arrival
from games.astral_war.rules.recap import Clash, Recap
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import FLYING, LOADING, OVER, PASS, FlightPlan, Orders, View


class AstralWords(Words[AstralRules, View]):
    def body(self, site: Site) -> str:
        return self.rules.game_map.bodies[site].name

    def ends(self, route: Route) -> dict[str, object]:
        return {"source": self.body(route[0]), "target": self.body(route[1])}

    def event(self, event: Event) -> Line | None:
        match event:
            case TurnBegan(turn):
                left = self.rules.turns_left(turn)
                return Line(None, self.say("log.limit" if left else "log.turn", turn=turn, n=left))
            case Laid(seat, count):
                return self.line(seat, "laid", n=count)
            case Fizzled(seat, routes):
                return self.line(seat, "decoys" if len(routes) > 1 else "decoy", n=len(routes))
            case MoveBegan(move):
                return Line(None, self.say("log.second" if move else "log.first"))
            case Grounded(seat, route, cause):
                return self.line(seat, f"grounded.{cause}", **self.ends(route))
            case Cut(seat, route, ordered, cargo):
                return self.line(seat, "cut", ordered=ordered, n=cargo, **self.ends(route))
            case Transferred(seat, route, cargo, total, threatened):
                key = "reinforced" if threatened else "moved"
                return self.line(seat, key, n=cargo, total=total, **self.ends(route))
            case Captured(seat, route, cargo, held, former):
                key = "bought" if former == NEUTRAL else "seized" if held else "walked_in"
                return self.line(seat, key, n=cargo, held=held, **self.ends(route))
            case Declined(seat, route, cargo, against, cause):
                return self.line(seat, cause, n=cargo, against=against, **self.ends(route))
            case Returned(seat, route, cargo, diverted=True):
                home = self.body(self.rules.game_map.planets[seat])
                return self.line(seat, "diverted", n=cargo, home=home, **self.ends(route))
            case Returned(seat, route, cargo, lost):
                return self.line(seat, "lost" if lost else "returned", n=cargo, **self.ends(route))
            case Earned(seat, amount, best):
                return self.line(seat, "earned", n=amount, best=self.body(best))
            case Conquered(margins):
                key = "both_fell" if all(margins) else "conquered"
                return self._verdict(key, margins)
            case TimeRanOut(worths):
                return self._verdict("time", worths)
        return None

    def prompt(self, view: View) -> Prompt:
        seat = view.viewer
        if view.phase == OVER:
            if all(view.margins):
                return Prompt(None, self._verdict("both_fell", view.margins).text)
            conquest = view.margins != NO_CONQUEST
            return Prompt(None, self.say("ending.conquest" if conquest else "ending.turn_limit"))
        if view.phase == FLYING or view.launching:
            key = "reveal" if view.move is None else ("first", "second")[view.move]
            key = "launching" if view.launching else key
            return Prompt(None, self.say(f"prompt.{key}"), self.say("tag.reveal"))
        if seat not in view.waiting:
            if len(view.waiting) == 2:
                return Prompt(None, self.say("prompt.both"), self.say("tag.secret"))
            (other,) = view.waiting
            return Prompt(other, self.about(other, "prompt.waiting"))
        if view.phase == LOADING:
            key = "load"
        elif not view.orders(seat).routes:
            key = "place"
        else:
            key = "sealed" if self.rules.sealed else "ready"
        return Prompt(seat, self.say(f"prompt.{key}"), self.about(seat, "tag.orders"))

    def move(self, view: View, steps: Steps) -> str:
        orders = self._orders(view, steps)
        found = legs(self.rules.game_map, view, view.viewer, orders.plan)
        flown = [leg for leg in found if leg and leg.cargo]
        facts: dict[str, object] = {}
        for number, leg in enumerate(flown, 1):
            facts[f"cargo{number}"] = leg.cargo
            facts[f"source{number}"] = self.body(leg.source)
            facts[f"target{number}"] = self.body(leg.target)
        key = ("none", "late" if flown and flown[0] is found[1] else "one_move", "two")[len(flown)]
        if len(flown) == 2 and flown[0].target == flown[1].source:
            key = "back" if flown[1].target == flown[0].source else "chain"
        move = self.say(f"move.{key}", **facts)
        if flown and orders.decoys and view.phase != LOADING:  # later they are already out
            return self.say("move.decoys", move=move, n=len(orders.decoys))
        return move

    def why(self, view: View, steps: Steps) -> str:
        game_map, seat, plan = self.rules.game_map, view.viewer, self._orders(view, steps).plan
        flown = [leg for leg in legs(game_map, view, seat, plan) if leg and leg.cargo]
        won = [leg for leg in flown if leg.kind != "transfer" and leg.succeeds]
        home, goal = game_map.planets[seat], game_map.planets[1 - seat]
        for leg in won:
            if leg.target == goal:
                return self._because("conquer", leg)
        if (threat := danger(game_map, view, seat, PASS)) and not danger(
            game_map, view, seat, plan
        ):
            return self.say("why.defend", home=self.body(home), n=threat.offer)
        if not flown:
            return self.say("hint.best" if threat else "why.wait", home=self.body(home))
        if prey := [leg for leg in won if leg.kind == "attack" and leg.held]:
            return self._because("destroy", max(prey, key=lambda leg: leg.held))
        richest = max(won, key=lambda leg: game_map.incomes[leg.target], default=None)
        if (
            richest
            and game_map.incomes[richest.target] > game_map.incomes[self.rules.best(view, seat)]
        ):
            return self._because("income", richest)
        last = flown[-1]
        if reasons.aftermath(game_map, view, plan).rival_income < self.rules.income(view, 1 - seat):
            return self.say("why.deny", target=self.body(self.rules.best(view, 1 - seat)))
        if not last.succeeds:
            return self._because("gamble", last)
        if last.kind == "transfer" and last.held:
            return self._because("gather", last)
        nearer = game_map.distances[goal][last.target] < game_map.distances[goal][last.source]
        return self._because("advance", last) if nearer else self.say("hint.best")

    def versus(self, view: View, better: Steps, worse: Steps) -> Reason | None:
        good, bad = self.plan(view, better), self.plan(view, worse)
        return reasons.versus(self.rules.game_map, view, good, bad, self.body)

    def plan(self, view: View, steps: Steps) -> FlightPlan:
        return self._orders(view, steps).plan

    def craft(self, berth: int | None, route: Route | None) -> str:
        """By its place in the hangar; with none, it is face down."""
        name = self.say(
            "craft.back" if berth is None else f"craft.{(*GREENS, DECOY)[min(berth, 2)]}"
        )
        return self.say("craft.on", craft=name, **self.ends(route)) if route else name

    def describe(self, view: View, site: Site) -> tuple[str, str]:
        """A body's label, and what is said of it on inspection."""
        game_map, owner, amount = self.rules.game_map, view.owners[site], view.amounts[site]
        key = "neutral" if owner == NEUTRAL else "planet" if site in game_map.planets else "owned"
        role = "" if owner == NEUTRAL else self.say(f"role.{owner}")
        facts = {"n": amount, "role": role, "income": game_map.incomes[site]}
        return self.body(site), self.say(f"note.{key}", **facts)

    def summary(self, leg: Leg) -> str:
        """What a move must do and what it leaves, in a few words."""
        key = leg.kind if leg.cargo or leg.kind == "void" else "empty"
        return self.say(f"summary.{key}", held=leg.held, left=leg.there - leg.cargo)

    def outlook(self, leg: Leg) -> str:
        key: str = leg.kind if leg.cargo or leg.kind == "void" else "empty"
        if key in ("offer", "attack"):
            key += "_short" if not leg.succeeds else "_contested" if leg.contested else ""
        facts = {"held": leg.held, "total": leg.held + leg.cargo}
        return self.say(f"outlook.{key}", **facts, **self.ends((leg.source, leg.target)))

    def leaves(self, leg: Leg) -> str:
        return self.say(
            "outlook.leaves_arriving" if leg.arriving else "outlook.leaves",
            left=leg.there - leg.cargo,
            source=self.body(leg.source),
            before=leg.there - leg.arriving,
            arriving=leg.arriving,
            cargo=leg.cargo,
        )

    def alarm(self, view: View, threat: Danger) -> str:
        home = self.body(self.rules.game_map.planets[view.viewer])
        facts = {"n": threat.offer, "held": threat.defence, "source": self.body(threat.source)}
        return self.say("early_alarm" if threat.later else "alarm", home=home, **facts)

    def holding(self, view: View, site: Site, forecast: str) -> str:
        """Whose a body is, and what the viewer's orders would leave on it."""
        owner = view.owners[site]
        parts = [self.say("table.neutral" if owner == NEUTRAL else f"role.{owner}"), forecast]
        return self.phrases.listed(filter(None, parts))

    def reach(self, found: Sequence[tuple[Arrival, Arrival]]) -> str:
        return self.phrases.paragraph(
            self.about(seat, "reach.told", now=now.amount, later=later.amount)
            for seat, (now, later) in enumerate(found)
        )

    def clash(self, clash: Clash) -> str:
        key = "clash.told_won" if clash.won else "clash.told_declined"
        facts = {"n": clash.offer, "against": clash.against, "place": self.body(clash.site)}
        return self.about(clash.seat, key, **facts)

    def result(self, recap: Recap, seat: Seat) -> str:
        """What a turn came to for this seat. The rival's gains are told if nothing else is."""

        def of(sites: Sequence[Site], side: Seat, key: str) -> list[str]:
            places = self.phrases.all_of(map(self.body, sites))
            return [self.about(side, f"recap.{key}", places=places)] if sites else []

        told = of(recap.taken(seat), seat, "took") + of(recap.lost(seat), seat, "lost")
        for side in (seat, 1 - seat):
            if recap.destroyed[side]:
                told.append(self.about(side, "recap.destroyed", n=recap.destroyed[side]))
        if len(told) < 2 and not recap.lost(seat):
            told += of(recap.taken(1 - seat), 1 - seat, "took")
        return self.phrases.paragraph(told or [self.say("recap.nothing")])

    def standings(self, view: View) -> list[Standing]:
        winners = self.rules.winners(view)
        rows = [
            Standing(
                seat,
                1 if seat in winners or not winners else 2,
                self._figure(view, seat),
                self.say("record", captures=view.captures[seat], mined=view.mined[seat]),
            )
            for seat in (0, 1)
        ]
        return sorted(rows, key=lambda row: row.place)

    def _figure(self, view: View, seat: Seat) -> str:
        if view.margins[seat]:
            planet = self.body(self.rules.game_map.planets[1 - seat])
            return self.say("conquest", planet=planet, n=view.margins[seat])
        return self.say("minerals", n=self.rules.worth(view, seat))

    def _verdict(self, key: str, scores: tuple[int, int]) -> Line:
        if scores[0] == scores[1]:
            return Line(None, self.say(f"log.{key}_level", n=scores[0]))
        seat = int(scores[1] > scores[0])
        planet = self.body(self.rules.game_map.planets[1 - seat])
        return self.line(seat, key, n=scores[seat], against=scores[1 - seat], planet=planet)

    def _because(self, key: str, leg: Leg) -> str:
        facts = {"n": leg.cargo, "held": leg.held, "total": leg.cargo + leg.held}
        income = self.rules.game_map.incomes[leg.target]
        return self.say(f"why.{key}", target=self.body(leg.target), income=income, **facts)

    def _orders(self, view: View, steps: Steps) -> Orders:
        """The viewer's orders as they would stand after these steps."""
        rules, rng = self.rules, Rng("words")
        state = rules.imagine(view, rng)
        # As at the start of a step, so that the first craft laid replaces any draft.
        state.desks[view.viewer] = state.desks[view.viewer]._replace(placed=False)
        for action in filter(rules.partial, steps):
            rules.apply(state, view.viewer, action, rng, None)
        return state.desks[view.viewer].orders
