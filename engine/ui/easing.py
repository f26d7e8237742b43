"""Curves that turn a share of the time into a share of the way."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def overshoot(t: float) -> float:
    t = clamp(t) - 1
    return 1 + t * t * (2.7 * t + 1.7)


def pulse(t: float) -> float:
    """Up and down again."""
    return math.sin(math.pi * clamp(t))


def between(t: float, start: float, end: float) -> float:
    """How far `t` is through one part of a longer movement."""
    return clamp((t - start) / (end - start))


def approach(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
