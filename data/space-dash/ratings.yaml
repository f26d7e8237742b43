# novatable tournament space-dash --games 900 --seed 5000 --budget 1000
format: 1
ratings:
  mira: 1000
  orion: 1251
  lyra: 1488
  rigel: 1728
  vega: 1965
  altair: 2220
  sirius: 2462
  nova: 2712
  easy: 1164
