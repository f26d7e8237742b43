# python .tools/calibrate_coach.py astral-war 2000
format: 1
duel:
- 0.2
- 0.195
- 0.115
- -0.241
- -0.662
- -1.297
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
ceiling: 0.956
