# novatable tournament push --games 800 --seed 6000 --budget 40
format: 1
ratings:
  mira: 1000
  orion: 1074
  lyra: 1108
  rigel: 1152
  vega: 1184
  altair: 1210
  sirius: 1266
  nova: 1355
  easy: 1045
