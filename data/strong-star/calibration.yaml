# python .tools/calibrate_coach.py strong-star 1500
format: 1
duel:
- 0.845
- 0.834
- 0.244
- -0.439
- -0.87
- -0.911
crowd:
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
- 0.0
