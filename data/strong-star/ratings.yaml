# novatable tournament strong-star --games 1200 --seed 6000 --budget 16
format: 1
ratings:
  mira: 1000
  orion: 1096
  lyra: 1131
  rigel: 1186
  vega: 1240
  altair: 1306
  sirius: 1349
  nova: 1451
  easy: 1081
