# python .tools/calibrate_coach.py strong-star 3000
format: 1
duel:
- -0.478
- -0.084
- -0.109
- -0.47
- -0.855
- -0.58
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
ceiling: 0.984
