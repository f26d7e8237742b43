# novatable tournament space-dash --games 750 --seed 5000 --budget 1000
format: 1
ratings:
  mira: 1000
  orion: 1222
  lyra: 1448
  rigel: 1680
  vega: 1892
  altair: 2139
  sirius: 2384
  nova: 2582
  easy: 991
