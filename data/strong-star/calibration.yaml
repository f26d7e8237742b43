# python .tools/calibrate_coach.py strong-star 3000
format: 1
duel:
- 0.102
- -0.027
- -0.03
- -0.586
- -0.911
- -1.32
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
ceiling: 0.979
