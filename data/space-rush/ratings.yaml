# novatable tournament space-rush --games 600 --seed 5000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1123
  lyra: 1185
  rigel: 1281
  vega: 1319
  altair: 1408
  sirius: 1452
  nova: 1489
  easy: 1083
