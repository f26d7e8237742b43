# novatable tournament space-rush --games 500 --seed 5000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1173
  lyra: 1206
  rigel: 1271
  vega: 1326
  altair: 1395
  sirius: 1416
  nova: 1461
  easy: 1118
