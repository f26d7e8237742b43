# python .tools/calibrate_coach.py push 3000
format: 1
duel:
- 0.324
- 0.117
- 0.009
- -0.06
- -0.094
- -0.294
crowd:
- 0.141
- 0.008
- -0.135
- -0.2
- -0.134
- -0.078
ceiling: 0.998
