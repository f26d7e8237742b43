"""Space Rush in sentences."""

from engine.catalogue.words import Line, Prompt, Reason, Standing, Words, places
from engine.core.rules import Event, Seat, Steps
from games.space_rush.reasons import SCARCE, Contrast
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, HIDDEN, STRIKE, TARGETING, Card
from games.space_rush.rules.memory import Unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import ACTING, DRAWING, LAUNCHING, OVER, SHIFTING, TRIMMING, View

_CLASHES = {
    events.Attacked: "attacked",
    events.Destroyed: "destroyed",
    events.Dumped: "dumped",
    events.Stole: "stole",
}


class RushWords(Words[RushRules, View]):
    def name(self, card: Card) -> str:
        kind = self.rules.cards.kinds[card]
        return kind.short or kind.name

    def called(self, card: Card) -> str:
        """The card as a sentence names one of its kind: "an Assassin"."""
        return self.rules.cards.kinds[card].called or self.say("card.a", card=self.name(card))

    def face(self, card: Card) -> tuple[str, str]:
        """What the card says that it does, and the line at its foot."""
        cards, deck, either = self.rules.cards, self.rules.deck, self.phrases.any_of
        key, facts = card, {"field": self.name(FORCE_FIELD)}
        if card in cards.bit:
            foes = [self.name(foe) for foe, reach in cards.reach.items() if reach & cards.bit[card]]
            key, facts = "team" if foes else "safe_team", {"attacks": self.phrases.listed(foes)}
        elif card in cards.reach:
            attack = deck.attacks[card]
            rows = [deck.team[row].name for row in dict.fromkeys(attack.hits)]
            branch = self.say("card.team") if len(rows) == len(deck.team) else either(rows)
            key, facts = attack.effect, {"branch": branch, "defence": self.name(attack.stopped_by)}
        elif card in cards.stops:
            foes = [self.called(foe) for foe in cards.stops[card]] or [self.say("card.nothing")]
            key, facts = "defence", {"attacks": either(foes)}
        key = self._as_agreed("face", key)
        return self.say(f"{key}.text", **facts), self.say(f"{key}.foot", **facts)

    def note(self, card: Card) -> str:
        """What is said beside the card when it is looked at closely."""
        return self.say(self._as_agreed("note", self._role(card)), n=self.rules.cards.copies[card])

    def keywords(self, card: Card) -> list[str]:
        """What the words on the card's face mean."""
        deck = self.rules.deck
        if card in (STRIKE, FORCE_FIELD):
            return [
                self.say("keyword.strike", strike=self.name(STRIKE), field=self.name(FORCE_FIELD))
            ]
        if card in (BLOB, TARGETING):
            return [self.say(f"keyword.{card}")]
        hits = deck.attacks[card].hits if card in deck.attacks else ()
        rows, all_of = [deck.team[row] for row in dict.fromkeys(hits)], self.phrases.all_of
        return [
            self.say("keyword.branch", branch=row.name, cards=all_of(map(self.name, row.cards)))
            for row in rows
            if len(rows) < len(deck.team)  # a card that hits every row names none
        ]

    def holding(self, view: View, card: Card) -> str | None:
        """Where the card in the viewer's grip can go, unless more urgent things are said."""
        if (
            view.phase != ACTING
            or view.viewer in view.threatened
            or card not in view.hands[view.viewer]
        ):
            return None
        playable = self.rules.legality.uses(view, view.viewer, card)
        role = self._role(card) if playable else "idle_system" if card == TARGETING else "idle"
        return self.say(self._as_agreed("holding", role), card=self.name(card))

    def caption(self, view: View, card: Card, seat: Seat, slot: Card) -> str:
        """What dropping the card on that slot would do."""
        if card in self.rules.cards.reach:
            attack = do.Attack(card, seat, slot)
            key = "caption.dump" if self._dumps(view, attack) else f"caption.{self._role(card)}"
            return self._clash(key, view.turn, attack, self.rules.victim(view, attack))
        return self.say("caption.blob", card=self.called(slot)) if card == BLOB else ""

    def discard_caption(self, view: View, card: Card) -> str:
        if card == TARGETING and view.phase != TRIMMING:
            return self.say("caption.search")
        taker = self.rules.taker(view, card)
        if taker is None:
            return self.say("caption.discard", card=self.name(card))
        return self.say("caption.gift", who=self.names[taker])

    def goal(self, view: View, seat: Seat) -> str:
        """What the seat is working towards, for its panel."""
        cards = self.rules.cards
        if seat in view.strikers:
            key = "striking"
        elif view.teams[seat] == cards.full:
            key = "full"
        else:
            key = "threatened" if seat in view.threatened else "building"
        return self.say(f"goal.{key}", n=len(cards.slots), **self._specials(view))

    def event(self, event: Event) -> Line | None:
        match event:
            case events.Drew(seat, card) if card != HIDDEN:
                return self.line(seat, "drew", card=self.called(card))
            case events.Joined(seat, card, taken):
                return self.line(seat, "took" if taken else "played", card=self.called(card))
            case events.Imitated(seat, slot, moved):
                return self.line(seat, "shifted" if moved else "blob", card=self.called(slot))
            case events.Fetched(seat, card):
                return self.line(seat, "fetched", card=self.called(card))
            case events.Kept(seat, card):
                return self.line(seat, "kept", card=self.called(card))
            case events.Discarded(seat, card):
                return self.line(seat, "discarded", card=self.called(card))
            case events.Defended(_, attack):
                defence = self.called(self.rules.cards.defence[attack.card])
                return self.line(attack.target, "defended", defence=defence)
            case events.Clash(seat, attack, victim):
                key = f"log.{_CLASHES[type(event)]}"
                subject = attack.target if type(event) is events.Destroyed else seat
                return Line(subject, self._clash(key, seat, attack, victim))
            case events.Completed(seat):
                return self.line(seat, "completed")
            case events.Launched(seat):
                return self.line(seat, "launched", card=self.called(STRIKE))
            case events.StrikeFell(seat):
                return self.line(seat, "fell")
            case events.Survived(seat, shielded):
                key = "shielded" if shielded else "survived"
                return self.line(seat, key, card=self.called(FORCE_FIELD))
            case events.Eliminated(seat):
                return self.line(seat, "eliminated")
            case events.Reshuffled(cards):
                return Line(None, self.say("log.reshuffled", n=cards))
            case events.LimitNeared(rounds):
                return Line(None, self.say("log.limit", n=rounds))
        return None

    def prompt(self, view: View) -> Prompt:
        seat = view.actor
        if view.phase == OVER:
            ending = self.rules.ending(view)[0].replace("-", "_")
            return Prompt(None, self.say(f"ending.{ending}"))
        if seat is None:
            # The last to move may have been a defender, so this names only whose turn it is.
            text = self.about(view.turn, "prompt.settling")
            return Prompt(view.turn, text, self.about(view.turn, "tag.turn"))
        if view.attack:
            return self._under_attack(view, view.attack)
        if seat != view.viewer:
            keys = {SHIFTING: "shift", LAUNCHING: "launch", TRIMMING: "trim"}
            in_danger = seat in view.threatened and view.teams[seat] != self.rules.cards.full
            key = keys.get(view.phase, "threatened" if in_danger else "turn")
            return Prompt(seat, self.about(seat, f"prompt.wait.{key}"))
        if view.fetched:
            return Prompt(seat, self.say("prompt.do.fetched", card=self.name(view.fetched)))
        if seat in view.threatened and view.phase in (DRAWING, ACTING):
            return Prompt(seat, self.rescue(view), self.say("tag.strike"))
        return Prompt(seat, self.say(f"prompt.do.{self._task(view)}", **self._specials(view)))

    def rescue(self, view: View) -> str:
        """What would save the viewer, whose turn it is, from the strike."""
        cards, seat, facts = self.rules.cards, view.viewer, self._specials(view)
        gaps = (cards.full ^ view.teams[seat]).bit_count()
        rescues = self.rules.legality.rescues(view, seat)
        if not gaps:
            return self.say("rescue.safe_draw" if view.phase == DRAWING else "rescue.safe")
        if not rescues:
            key = "hope" if view.phase == DRAWING else "none"
            return self.say(f"rescue.{key}", n=gaps, **facts)
        match rescues[0][0]:
            case do.Take():
                return self.say("rescue.take", **facts)
            case do.Fetch(card):
                key = "fetch"
            case do.Attack(card):
                key = "steal"
            case do.Play(card):
                key = "play"
            case _:
                key, card = "play", BLOB
        when = "after_draw" if view.phase == DRAWING else "now"
        return self.say(f"rescue.{when}.{key}", card=self.name(card), **facts)

    def move(self, view: View, steps: Steps) -> str:
        if len(steps) > 1 and isinstance(steps[-1], do.Attack | do.Imitate):  # of a fetched card
            return self.phrases.paragraph([self.move(view, steps[:1]), self.move(view, steps[-1:])])
        match steps[0]:
            case do.Take():
                return self.say("move.take", card=self.name(view.discard[-1]))
            case do.Play(card) | do.Fetch(card) | do.Keep(card) | do.Discard(card) as action:
                return self.say(f"move.{action.stored_as}", card=self.name(card))
            case do.Imitate(slot):
                return self.say("move.imitate", card=self.called(slot))
            case do.Attack() as attack:
                return self._clash(
                    "move.attack", view.turn, attack, self.rules.victim(view, attack)
                )
            case do.Pass():
                return self.say("move.let_through" if view.attack else "move.hold_fire")
        return self.say("move.draw")

    def why(self, view: View, steps: Steps) -> str:
        seat, cards = view.viewer, self.rules.cards
        unseen, rescues = Unseen(cards, view, seat), self.rules.legality.rescues(view, seat)
        if any(rescue[0] == steps[0] for rescue in rescues):
            return self.say("why.may_save" if isinstance(steps[0], do.Attack) else "why.saves")
        match steps[0]:
            case do.Pass():
                return self.say(self._why_pass(view))
            case _ if view.attack:
                return self.say("why.defend", card=self.name(self.rules.victim(view, view.attack)))
            case do.Draw():
                return self.say(
                    "why.draw_to_save" if self._must_draw(view, rescues) else "why.draw"
                )
            case do.Take():
                return self.say("why.take")
            case do.Discard(card):
                return self.say(self._why_discard(view, card))
            case do.Play(card) | do.Fetch(card) if card == STRIKE:
                return self.say("why.strike_wins" if self.rules.first_strike_wins else "why.strike")
            case do.Play(card) | do.Fetch(card) if card == FORCE_FIELD:
                return self.say("why.field")
            case do.Fetch(card) if card not in cards.bit:
                return self.say("why.fetch")
            case do.Keep():
                return self.say("why.keep")
            case do.Attack(card, target) as attack if card in cards.thieves:
                key = "why.dump" if self._dumps(view, attack) else "why.steal"
                return self.say(key, whose=self.names[target])
            case do.Attack(_, target) as attack if self.rules.can_be_undone(view, attack):
                return self.say("why.attack_on_top", whose=self.names[target])
            case do.Attack(_, target, slot):
                size, left = view.teams[target].bit_count(), unseen.drawable[slot]
                key = "why.attack" if left else "why.attack_scarce"
                return self.say(key, whose=self.names[target], size=size, n=left)
            case do.Imitate(slot) | do.Fetch(slot) if unseen.drawable[slot] <= SCARCE:
                left = unseen.drawable[slot]
                return self.say("why.scarce" if left else "why.none_left", n=left)
        return self.say("why.grow", n=view.teams[seat].bit_count() + 1, of=len(cards.slots))

    def versus(self, view: View, better: Steps, worse: Steps) -> Reason | None:
        return Contrast(self.rules, view, self.name, self.names.__getitem__).reason(better, worse)

    def standings(self, view: View) -> list[Standing]:
        slots = len(self.rules.cards.slots)
        sizes = [team.bit_count() for team in view.teams]
        scores = sizes[:]
        for place, seat in enumerate(view.out):
            scores[seat] = place - len(sizes)
        if view.phase == OVER:
            for seat in self.rules.ending(view)[1]:
                scores[seat] += 1
        return [
            Standing(seat, place, self.say("result.out"), self._fate(view, seat))
            if seat in view.out
            else Standing(seat, place, self.say("result.team", n=sizes[seat], of=slots))
            for seat, place in places(scores)
        ]

    def _role(self, card: Card) -> str:
        cards = self.rules.cards
        if card in cards.reach:
            return self.rules.deck.attacks[card].effect
        return "team" if card in cards.bit else "defence" if card in cards.stops else card

    def _as_agreed(self, section: str, role: str) -> str:
        """The key of the role's sentence, in its form for a house rule that changes it."""
        rules = self.rules
        changed = {
            "destroy": "destroy_on_top" * rules.victim_on_top,
            "steal": "steal_any" * rules.steals_any,
            TARGETING: "targeting_system_keep" * rules.may_keep,
        }
        key = f"{section}.{changed.get(role)}"
        return key if key in self.phrases or f"{key}.text" in self.phrases else f"{section}.{role}"

    def _dumps(self, view: View, attack: do.Attack) -> bool:
        thief = self.rules.steals_any and attack.card in self.rules.cards.thieves
        return thief and not self.rules.gains(view, attack)

    def _fate(self, view: View, seat: Seat) -> str:
        return self.say("result.fate", n=view.out.index(seat) + 1)

    def _task(self, view: View) -> str:
        choices, seat = self.rules.legality, view.viewer
        if view.phase == DRAWING:
            return "draw_or_take" if choices.can_take(view, seat) else "draw"
        if view.phase == SHIFTING:
            return "shift"
        if view.phase == TRIMMING:
            return "trim"
        if view.phase == LAUNCHING:
            return "launch" if STRIKE in view.hands[seat] else "no_launch"
        playable = [card for card in view.hands[seat] if choices.uses(view, seat, card)]
        return "strike" if STRIKE in playable else "act" if playable else "discard"

    def _under_attack(self, view: View, attack: do.Attack) -> Prompt:
        seat, defence = attack.target, self.rules.cards.defence[attack.card]
        victim = self.rules.victim(view, attack)
        if seat != view.viewer:
            text = self._clash("prompt.wait.attack", view.turn, attack, victim)
            return Prompt(seat, text, self.about(seat, "tag.attacked"))
        answer = self.rules.legality.legal(view, seat)[0]
        key = f"prompt.attacked.{answer.stored_as}"
        facts = self._specials(view) | {"defence": self.name(defence)}
        text = self._clash(key, view.turn, attack, victim, **facts)
        return Prompt(seat, text, self.say("tag.attack"))

    def _must_draw(self, view: View, rescues: list[Steps]) -> bool:
        may_take = self.rules.legality.can_take(view, view.viewer)
        return bool(rescues) and may_take and (do.TAKE,) not in rescues

    def _why_pass(self, view: View) -> str:
        if len(self.rules.legality.legal(view, view.viewer)) == 1:
            return "why.no_choice"
        if view.attack:
            spare = self.rules.victim(view, view.attack) in view.hands[view.viewer]
            return "why.keep_defence" if spare else "hint.best"
        teams = {view.teams[seat] for seat in self.rules.living(view)}
        return "why.keep_strike" if teams == {self.rules.cards.full} else "hint.best"

    def _why_discard(self, view: View, card: Card) -> str:
        if self.rules.taker(view, card) is not None:
            return "why.discard_gift"
        if view.hands[view.viewer].count(card) > 1:
            return "why.discard_twin"
        spare = self.rules.cards.bit.get(card, 0) & view.teams[view.viewer]
        return "why.discard_safe" if spare else "why.discard_least"

    def _clash(self, key: str, seat: Seat, attack: do.Attack, victim: Card, **facts: str) -> str:
        """A sentence on an attack, in the form for whether you make it, suffer it or look on."""
        return self.say(
            key,
            you=seat == self.you,
            who=self.names[seat],
            **self.towards(attack.target),
            card=self.name(attack.card),
            victim=self.name(victim),
            **facts,
        )

    def _specials(self, view: View) -> dict[str, str]:
        return {
            "top": self.name(view.discard[-1]) if view.discard else "",
            "field": self.name(FORCE_FIELD),
            "strike": self.name(STRIKE),
            "system": self.name(TARGETING),
        }
