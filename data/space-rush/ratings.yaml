# novatable tournament space-rush --games 600 --seed 5000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1078
  lyra: 1131
  rigel: 1192
  vega: 1243
  altair: 1303
  sirius: 1332
  nova: 1387
  easy: 1066
