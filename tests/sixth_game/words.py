"""High Card in sentences."""

from engine.catalogue.words import Line, Prompt, Standing, Words, places
from engine.core.rules import Event, Steps
from tests.sixth_game.rules import HighCardRules, Play, Played, View, Won


class HighCardWords(Words[HighCardRules, View]):
    def event(self, event: Event) -> Line | None:
        match event:
            case Played(seat, card):
                return self.line(seat, "played", card=card)
            case Won(seat, prize):
                return self.line(seat, "won", prize=prize)
        return None

    def prompt(self, view: View) -> Prompt:
        if view.prize is None:
            return Prompt(None, self.say("ending.last_prize"))
        key = "prompt.do" if view.actor == view.viewer else "prompt.wait"
        return Prompt(view.actor, self.say(key, who=self.names[view.actor], prize=view.prize))

    def move(self, view: View, steps: Steps) -> str:
        assert isinstance(steps[0], Play)
        return self.say("move", card=steps[0].card)

    def standings(self, view: View) -> list[Standing]:
        return [
            Standing(seat, place, self.say("points", n=view.scores[seat]))
            for seat, place in places(view.scores)
        ]
