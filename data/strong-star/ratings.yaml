# novatable tournament strong-star --games 1200 --seed 6000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1043
  lyra: 1098
  rigel: 1119
  vega: 1175
  altair: 1219
  sirius: 1252
  nova: 1313
  easy: 1049
