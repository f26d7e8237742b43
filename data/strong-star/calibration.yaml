# python .tools/calibrate_coach.py strong-star 3000
format: 1
duel:
- 0.752
- 0.753
- 0.247
- -0.431
- -0.905
- -0.894
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
ceiling: 0.948
