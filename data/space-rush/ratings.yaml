# novatable tournament space-rush --games 500 --seed 5000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1077
  lyra: 1130
  rigel: 1195
  vega: 1250
  altair: 1321
  sirius: 1355
  nova: 1400
  easy: 1059
