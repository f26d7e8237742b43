# novatable tournament push --games 600 --seed 5000 --budget 100
format: 1
ratings:
  mira: 1000
  orion: 1089
  lyra: 1126
  rigel: 1174
  vega: 1164
  altair: 1221
  sirius: 1278
  nova: 1335
  easy: 1024
