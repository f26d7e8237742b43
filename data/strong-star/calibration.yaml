# python .tools/calibrate_coach.py strong-star 10000
format: 1
duel:
- 0.028
- -0.003
- -0.043
- -0.57
- -0.835
- -1.416
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
ceiling: 0.979
