# python .tools/calibrate_coach.py push 600
format: 1
duel:
- 0.253
- 0.162
- 0.084
- -0.101
- 0.058
- 0.027
crowd:
- -0.029
- -0.032
- -0.263
- -0.241
- -0.278
- -0.295
