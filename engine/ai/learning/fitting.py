"""Gradient descent on one network. It needs NumPy, which nothing but training does."""

from collections import deque
from collections.abc import Mapping
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.ai.learning.course import Shape
from engine.ai.learning.notebook import MIDDLE, Lessons
from engine.ai.network import BIAS, UNIT
from engine.ai.weights import Layer

Floats = NDArray[np.float32]

_BATCH: Final = 512
_LOOKS: Final = 4  # at each example, on average
_FEWEST_STEPS: Final = 24
_ROUNDS_KEPT: Final = 12
_MOST_KEPT: Final = 400_000  # examples
_DECAY: Final = 0.02  # of every weight, at a rate of 1
_STEADYING: Final = 0.99  # the weights that are played are a running mean of those being fitted


class Fitting:
    """Adam, on the examples of the last few rounds.

    The first column of `_into` is the direct weights, and the rest feed the hidden units.
    """

    def __init__(self, shape: Shape, sizes: Mapping[str, int], seed: int) -> None:
        self._gives_odds, self._names = shape.gives_odds, list(sizes)
        self._scales = np.array([1 / size for size in sizes.values()], np.float32)
        self._lots = np.random.default_rng(seed)
        into = self._lots.normal(0, 0.08, (len(sizes), 1 + shape.units))
        into[:, 0] = [shape.hunch.get(name, 0.0) for name in sizes]
        self._kept: deque[tuple[NDArray[np.int16], Floats]] = deque(maxlen=_ROUNDS_KEPT)
        self._begin(into, np.zeros(shape.units))

    def start_from(self, layer: Layer) -> None:
        """An input that the layer lacks starts at nothing."""
        rows = layer.numbers()
        blank = [0] * len(rows[BIAS])
        into = np.array([rows.get(name, blank) for name in self._names]) / UNIT
        into /= self._scales[:, None]
        votes = np.sqrt(np.linalg.norm(into[:, 1:], axis=0) / 4) + 1e-6
        into[:, 1:] /= votes
        votes[layer.adding :] *= -1
        self._begin(into, votes)

    def _begin(self, into: NDArray[np.float64], votes: NDArray[np.float64]) -> None:
        self._now = [into.astype(np.float32), votes.astype(np.float32)]
        self._steady = [part.copy() for part in self._now]
        self._drift = [np.zeros_like(part) for part in self._now]
        self._spread = [np.zeros_like(part) for part in self._now]
        self._steps = 0

    @property
    def layer(self) -> Layer:
        """Each unit's vote is folded into its weights, which leaves only its sign."""
        into, votes = (part.astype(np.float64) for part in self._steady)
        order = np.argsort(votes < 0, kind="stable")
        hidden = (into[:, 1:] * np.abs(votes))[:, order]
        rows = np.column_stack([into[:, 0], hidden]) * self._scales[:, None]
        return Layer.of(dict(zip(self._names, rows.tolist(), strict=True)), int(sum(votes >= 0)))

    def learn(self, lessons: Lessons, rate: float) -> None:
        if not lessons.answers:
            return
        written = np.frombuffer(lessons.inputs, "<u2").reshape(len(lessons.answers), -1)
        fresh = (written ^ np.uint16(MIDDLE)).view(np.int16)
        self._kept.append((fresh, np.array(lessons.answers, np.float32)))
        while len(self._kept) > 1 and sum(len(kept) for kept, _ in self._kept) > _MOST_KEPT:
            self._kept.popleft()
        for _ in range(max(_FEWEST_STEPS, _LOOKS * len(fresh) // _BATCH)):
            self._step(*self._batch(), rate)

    def _batch(self) -> tuple[Floats, Floats]:
        share = _BATCH // len(self._kept)
        picks = [(kept, self._lots.integers(len(kept[1]), size=share)) for kept in self._kept]
        inputs = np.concatenate([inputs[at] for (inputs, _), at in picks]).astype(np.float32)
        return inputs, np.concatenate([answers[at] for (_, answers), at in picks])

    def _step(self, inputs: Floats, answers: Floats, rate: float) -> None:
        (into, votes), scales = self._now, self._scales[:, None]
        sums = inputs @ (into * scales)
        lit = np.maximum(sums[:, 1:], 0)
        said = sums[:, 0] + lit @ votes
        if self._gives_odds:
            errors = (0.5 + 0.5 * np.tanh(said / 2) - answers) / len(answers)
        else:
            errors = np.clip(said - answers, -1, 1) / len(answers)
        sums[:, 0], sums[:, 1:] = 1, (lit > 0) * votes
        slopes = (inputs.T @ (sums * errors[:, None]) * scales, errors @ lit)
        self._steps += 1
        pace = rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        settling = max(1 - _STEADYING, 4 / (self._steps + 3))
        for part, slope, drift, spread, steady in zip(
            self._now, slopes, self._drift, self._spread, self._steady, strict=True
        ):
            drift += 0.1 * (slope - drift)
            spread += 0.005 * (slope * slope + 1e-20 - spread)
            part -= pace * drift / (np.sqrt(spread) + 2e-5) + rate * _DECAY * part
            steady += settling * (part - steady)
