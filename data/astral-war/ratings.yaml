# novatable tournament astral-war --games 260 --seed 5000 --budget 400
format: 1
ratings:
  mira: 1000
  orion: 1132
  lyra: 1228
  rigel: 1321
  vega: 1383
  altair: 1460
  sirius: 1559
  nova: 1652
  easy: 1089
