# novatable tournament strong-star --games 1200 --seed 6000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1120
  lyra: 1146
  rigel: 1195
  vega: 1284
  altair: 1355
  sirius: 1385
  nova: 1489
  easy: 1095
