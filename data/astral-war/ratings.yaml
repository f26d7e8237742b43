# novatable tournament astral-war --games 260 --seed 5000 --budget 400
format: 1
ratings:
  mira: 1000
  orion: 1132
  lyra: 1231
  rigel: 1320
  vega: 1385
  altair: 1469
  sirius: 1546
  nova: 1628
  easy: 1086
