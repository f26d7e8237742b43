# python .tools/calibrate_coach.py space-rush 3000
format: 1
duel:
- 0.166
- 0.286
- 0.086
- -0.14
- -0.187
- 0.022
crowd:
- -0.044
- -0.033
- 0.003
- -0.002
- -0.064
- -0.06
ceiling: 1.0
