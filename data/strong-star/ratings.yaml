# novatable tournament strong-star --games 300 --seed 5000 --budget 24
format: 1
ratings:
  mira: 1000
  orion: 1037
  lyra: 1115
  rigel: 1173
  vega: 1215
  altair: 1312
  sirius: 1382
  nova: 1479
  easy: 1019
