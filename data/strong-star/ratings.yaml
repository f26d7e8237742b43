# novatable tournament strong-star --games 320 --seed 6000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1030
  lyra: 1076
  rigel: 1115
  vega: 1143
  altair: 1213
  sirius: 1279
  nova: 1301
  easy: 1041
