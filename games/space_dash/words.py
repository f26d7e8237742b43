"""Space Dash in sentences."""

from engine.catalogue.words import Line, Prompt, Standing, Words, places
from engine.core.rules import Event, Seat, Steps
from games.space_dash.rules.actions import CENTRE, Card, Destination, Lift, Play, Shift
from games.space_dash.rules.events import Bounced, Launched, Played, Regrouped, Shifted, TouchedDown
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import Carried, View


class DashWords(Words[DashRules, View]):
    def card(self, card: Card) -> str:
        return self.say("card", **self.rules.cards.facts(card))

    def note(self, card: Card) -> str:
        cards = self.rules.cards
        number = cards.number_of[card]
        key = "opener" if card in cards.all_openers else "launcher" if number == 1 else "card"
        return self.say(f"note.{key}", under=number + 1, **cards.facts(card))

    def event(self, event: Event) -> Line | None:
        cards = self.rules.cards
        match event:
            case Played(seat, card, _, diverted) if cards.number_of[card] > 1:
                opened = card in cards.all_openers
                key = "opened" if opened else "diverted" if diverted else "played"
                return self.line(seat, key, **cards.facts(card))
            case Launched(seat, card):
                return self.line(seat, "launched", **cards.facts(card))
            case Bounced(seat, card):
                return self.line(seat, "bounced", **cards.facts(card))
            case Shifted(seat, card):
                return self.line(seat, "shifted", **cards.facts(card))
            case TouchedDown(seat):
                return self.line(seat, "touched_down")
            case Regrouped():
                return Line(None, self.say("log.regrouped"))
        return None

    def prompt(self, view: View) -> Prompt:
        if view.winner is not None:
            text = self.about(view.winner, "prompt.won", time=self.time(view.clock_ms))
            return Prompt(view.winner, text, self.say("tag.over"))
        seat = view.viewer
        if seat < 0:
            return Prompt(None, self.say("prompt.watch"), self.say("tag.race"))
        hand = view.hands[seat]
        text = self._holding(view, hand) if hand else self._looking(view, seat)
        return Prompt(seat, text, self.say("tag.race"))

    def move(self, view: View, steps: Steps) -> str:
        card, aim = self._meaning(view, steps)
        facts = self.rules.cards.facts(card)
        if isinstance(aim, int):
            return self.say("move.shift", pile=aim + 1, **facts)
        if aim == CENTRE:
            return self.say("move.play", **facts)
        return self.say("move.lift" if isinstance(steps[-1], Lift) else "move.put_back", **facts)

    def why(self, view: View, steps: Steps) -> str:
        cards, tableau = self.rules.cards, view.tableaus[view.viewer]
        card, aim = self._meaning(view, steps)
        if aim == CENTRE:
            if card in cards.all_openers:
                return self.say("why.opener", number=cards.highest)
            showing = sum(up[-1:] == (card,) for each in view.tableaus for up in each.up)
            if showing > max(1, view.centre.count(cards.lands_on[card])):
                return self.say("why.contested", **cards.facts(card))
            return self.say("why.launch" if cards.number_of[card] == 1 else "why.play")
        if aim is None:
            return self.say("why.lift" if isinstance(steps[-1], Lift) else "why.put_back")
        for shun in (tableau.back, None):
            for way in cards.ways_on(tableau, view.centre, shun):
                if tableau.up[way.first[0]][-1] == card and way.first[1] == aim:
                    if (bared := cards.bared_by(way, tableau, view.centre)) is None:
                        return self.say("why.turn_up", n=way.length, pile=way.pile + 1)
                    return self.say("why.bare", n=way.length, **cards.facts(bared))
        return self.say("why.shift")

    def standings(self, view: View) -> list[Standing]:
        left = [tableau.size for tableau in view.tableaus]
        rows = []
        for seat, place in places([-size for size in left]):
            score = view.scores[seat]
            time = self.time(score.played_ms)
            figure = self.say("cards_left", n=left[seat]) if left[seat] else time
            key = "no_card" if not score.played else "last_card" if left[seat] else "touched_down"
            detail = self.say(f"standing.{key}", n=score.launches, time=time)
            rows.append(Standing(seat, place, figure, detail))
        return rows

    def time(self, milliseconds: int) -> str:
        return self.phrases.duration(milliseconds, tenths=True)

    def _holding(self, view: View, hand: Carried) -> str:
        cards = self.rules.cards
        facts = cards.facts(hand.card)
        if hand.card in cards.all_openers:
            return self.say("prompt.drop_opener", **facts)
        if cards.lands_on[hand.card] in view.centre:
            return self.say("prompt.drop", under=cards.number_of[hand.card] + 1, **facts)
        builds = cards.piles_for(view.tableaus[view.viewer], hand.card)
        return self.say("prompt.drop_at_home" if builds else "prompt.put_back", **facts)

    def _looking(self, view: View, seat: Seat) -> str:
        """Never says whether a card fits: to see that first is the game."""
        cards, tableau = self.rules.cards, view.tableaus[seat]
        if self.rules.settling(view):
            return self.say("prompt.regrouped")
        if cards.openers(tableau):
            return self.say("prompt.opener", number=cards.highest)
        return self.say("prompt.race_any" if cards.any_higher else "prompt.race")

    def _meaning(self, view: View, steps: Steps) -> tuple[Card, Destination]:
        """The card that the steps move, and where to."""
        first, last, hand = steps[0], steps[-1], view.hands[view.viewer]
        if isinstance(first, Lift):
            card = view.tableaus[view.viewer].up[first.pile][-1]
        else:
            assert hand is not None
            card = hand.card
        match last:
            case Lift(_, toward):
                return card, toward
            case Shift(pile):
                return card, pile
            case Play():
                return card, CENTRE
        return card, None
