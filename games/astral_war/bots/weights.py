"""What each of a side's prospects is worth: a tiny network, with eight hidden hunches.

It was fitted, twice over, to what a one-turn search made of 30,000 positions from self-play,
so judging a position by it is much like looking one turn further ahead.

The rows are in the order of `Judge.prospects`. Minerals count as a share of those in play.

worth           all its minerals
income          a turn
income_share    of both sides' together
spare_income    what would be left if the best asteroid fell
next_income     the rise that is within a turn's reach
firm_income     the best that it could hold against the force within reach of it
ground          asteroids owned
fist            the largest stack away from home
fist_leads      whether that beats every such stack of the rival's
advance         minerals, by how far they have come towards the rival's planet
central         minerals, by how near they lie to the richest body
prey            the largest rival stack that it could reach and beat
sure_conquest   next turn, whatever the rival brings home
open_conquest   next turn, unless the rival brings something home
raid_near       the margin of a march that arrives in two turns
raid_near_wins  whether that margin is above zero
raid_far        and of a longer one
raid_far_wins   likewise
richer          whether it has more minerals
pressing        how far a leading fist has come
"""

from typing import Final


def _columns(table: str) -> tuple[tuple[float, ...], ...]:
    rows = [map(float, line.split()[1:]) for line in table.strip().splitlines()]
    return tuple(zip(*rows, strict=True))


# On the Humans' figure less the Aliens'. The first column counts directly; the rest are hunches.
_ON_THE_LEAD: Final = _columns("""
    worth            4.58  0.44  0.99 -0.23  0.25 -0.31  0.41 -0.13  1.33
    income           1.01  1.10 -0.40  0.04  0.06 -1.29  1.45 -0.05  1.61
    income_share     1.58  0.94 -0.65  0.08 -0.41  0.16  0.29  0.06  0.72
    spare_income     0.75  0.62 -0.00 -0.37  0.43 -0.43 -3.27  0.04 -0.53
    next_income     -1.04  0.91 -2.06  1.09 -0.68 -0.18 -1.49  0.11  1.31
    firm_income      1.72 -0.01 -2.55  1.34 -2.28  0.22 -1.88  0.02  1.50
    ground          -0.07 -0.89  0.08 -0.35  0.28  0.46 -0.13  0.09  0.68
    fist             1.20 -0.02  0.09  0.43  0.73  0.88  0.90  0.09 -0.29
    fist_leads      -0.26  0.15 -0.34  0.20  0.34 -0.12 -0.15  0.09  0.23
    advance         -0.78  0.15 -1.85  2.67  2.04  1.73 -3.10 -0.73 -1.00
    central         -1.42  0.09 -2.43  2.49 -2.35  2.07 -0.75  0.38  0.19
    prey             0.83  0.71 -1.37  0.68 -0.80 -0.53 -0.19 -0.53  0.91
    sure_conquest    4.18  0.09  1.93 -2.71  2.33  1.97 -0.41  0.01  0.52
    open_conquest    0.76 -0.12 -0.69 -0.36  0.20 -0.31  1.33  0.07 -0.90
    raid_near       -0.59 -1.05 -0.64 -0.65  0.48 -1.07 -0.16 -0.12 -0.46
    raid_near_wins  -0.51  0.83  1.30  1.79 -1.24 -1.44 -0.32 -0.04  2.64
    raid_far         1.92  1.78  0.44 -0.49  0.16  0.38 -0.95  0.12  0.49
    raid_far_wins   -0.59  0.05  0.85  0.13  0.07 -0.38  0.07 -0.33  0.76
    richer           0.36  0.12 -0.01 -0.14  0.47  0.07  0.01  0.06 -0.14
    pressing         0.53 -0.37  1.80 -0.97  0.27  0.12 -0.40 -0.02  0.05
""")
DIRECT: Final = _ON_THE_LEAD[0]

# On the two figures together, which say what kind of position it is.
_ON_THE_SUM: Final = _columns("""
    worth            0.90  0.48 -0.18 -0.56 -0.18 -1.02 -0.34 -0.22
    income          -0.89  1.32  1.19  0.80  0.04 -0.84 -0.09  1.68
    income_share    -0.03 -0.71  0.13  0.27 -0.11  0.33 -0.14 -0.36
    spare_income    -1.37  0.53  0.07  1.86 -0.80  0.90 -0.24 -0.42
    next_income     -3.03  0.58  0.40  0.02 -1.00  1.82 -0.02  2.74
    firm_income     -1.39 -0.95  0.69  1.04 -0.18 -0.08  0.30  1.73
    ground          -0.41  0.09 -0.49 -0.56  1.22  0.34  0.23 -1.47
    fist            -0.61  0.21  0.27  0.95  0.74  1.30 -0.21  0.10
    fist_leads      -0.20  0.00 -0.43  0.29 -0.19  0.27  0.09  0.23
    advance          2.83 -2.36 -3.13 -1.55 -0.45 -0.70 -0.25  1.02
    central          1.53 -0.89  1.07  1.25 -0.15  1.13 -0.06  0.67
    prey             0.37  0.34 -0.34  0.39 -0.95  0.58 -0.05  0.33
    sure_conquest    0.90  1.31 -1.63  1.10 -1.46 -2.62 -0.34  4.12
    open_conquest    0.71 -0.18  0.35 -1.22  0.20 -3.42  0.07 -0.58
    raid_near        0.83 -0.31 -0.98  1.14 -0.92  0.58  0.18 -0.08
    raid_near_wins   0.43  0.83 -0.57  0.53  1.81  0.66  0.30  0.83
    raid_far        -0.83 -0.01 -0.11 -0.04  2.17  0.40 -0.04  0.17
    raid_far_wins    0.07 -1.11 -0.26 -0.11 -0.85 -0.04  0.20 -0.70
    richer          -0.29  0.28 -0.17 -0.40  0.02  0.68 -0.03  0.08
    pressing        -0.03 -0.24 -0.02  1.05 -0.02 -0.55 -0.31  0.52
""")
_BIASES_AND_VOTES: Final = _columns("""
    bias            -0.07 -0.35  0.28 -0.06  0.44  0.28 -0.04 -0.46
    vote            -0.49  0.79  0.80 -0.51 -0.62 -0.46 -0.00 -0.54
""")

HUNCHES: Final = tuple(zip(_ON_THE_LEAD[1:], _ON_THE_SUM, _BIASES_AND_VOTES, strict=True))
