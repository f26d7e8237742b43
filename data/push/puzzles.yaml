# novatable mine push --games 200 --keep 30 --seed 1
format: 1
game: push
puzzles:
- id: 333c4c27e1
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    - name: Sirius
      kind: sirius
    seed: 63
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 2 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 0, 1 take 2, 0 take 1, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 stop, 2 take 0, 0 take 1, 0 bank 0, 1 bank 2, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 take 1, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 2 take 0, 0 take 1, 2 bank 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 1, 1 bank 0, 2 bank 2, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 2 take 1, 2 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 2, 1 take 1, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 1, 1 take 2, 0 take 0, 0 bank 3, 1 bank 3, 2 bank 3, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 0, 1 take 2, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 2, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop
  grade: 1
  rules_version: 1
  moves:
  - play: take 0
    wins: 0.336
  - play: take 2
    wins: 0.268
  - play: take 1
    wins: 0.251
  slack: 0.025
  line: []
- id: 9c990808aa
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Lyra
      kind: lyra
    - name: Player 3
      kind: human
    seed: 139
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 draw, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 2 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 1, 2 take 2, 0 take 0, 2 bank 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 0, 2 stop
  grade: 1
  rules_version: 1
  moves:
  - play: take 1
    wins: 0.536
  - play: take 2
    wins: 0.472
  - play: take 0
    wins: 0.431
  slack: 0.025
  line: []
- id: b9172d29f7
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 137
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 0, 1 bank 1, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 3, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 bank 3, 1 bank 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 2, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 0 bank 0, 1 bank 2, 0 bank 4, 1 bank 4, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 0.358
  - play: draw
    wins: 0.215
  slack: 0.025
  line: []
- id: 0146aeb001
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    seed: 97
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0
  grade: 1
  rules_version: 1
  moves:
  - play: take 2
    wins: 0.555
  - play: take 1
    wins: 0.478
  slack: 0.025
  line: []
- id: 514801a37f
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 141
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 bank 1, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 0.672
  - play: draw
    wins: 0.367
  slack: 0.025
  line: []
- id: da0ef9b328
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 58
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 bank 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 1 take 2, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 0
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 0.386
  - play: draw
    wins: 0.256
  slack: 0.025
  line: []
- id: 120b86a098
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    - name: Vega
      kind: vega
    seed: 3
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 2 take 2, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 0 take 1, 1 take 0, 0 bank 1, 1 bank 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 1, 1 take 2, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 2, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 2 take 1, 0 take 0, 2 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 bank 3, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 0, 0 take 2, 1 take 1, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 2 take 2, 0 take 1, 2 bank 3, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 1, 0 take 0, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 1 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 0, 2 take 1, 0 take 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 0 take 2, 2 draw, 2 place 0, 2 draw, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0
  grade: 1
  rules_version: 1
  moves:
  - play: draw
    wins: 0.525
  - play: stop
    wins: 0.0
  slack: 0.025
  line: []
- id: 82aeb4f21b
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Mira
      kind: mira
    - name: Player 3
      kind: human
    seed: 123
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 0 take 2, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 stop, 2 take 1, 0 take 0, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 0, 0 draw, 0 draw, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 stop, 2 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 4, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 2, 2 stop, 2 take 2, 1 take 0, 0 take 1, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 1.0
  - play: draw
    wins: 0.742
  slack: 0.025
  line: []
- id: 80e513c58d
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 142
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 0.559
  - play: draw
    wins: 0.476
  slack: 0.025
  line: []
- id: b65d97fe8a
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    seed: 119
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 2 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 2, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 2 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 2 take 2, 2 bank 0, 0 bank 0, 1 bank 1, 2 draw, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 1, 0 take 0, 1 take 2, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 2, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 bank 3, 2 bank 1, 0 bank 4, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 0 take 0, 2 take 1, 2 bank 2, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 1, 1 stop, 1 take 0, 2 take 1, 2 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 2 take 2, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 bank 3, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 2, 1 take 0, 2 take 1, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 stop, 2 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 2, 2 take 1, 0 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 2 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 2 take 2, 2 draw, 2 place 0, 2 draw, 2 place 1
  grade: 1
  rules_version: 1
  moves:
  - play: stop
    wins: 0.558
  - play: draw
    wins: 0.0
  slack: 0.025
  line: []
- id: 4f68743388
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 134
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 1, 1 take 0, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2
  grade: 2
  rules_version: 1
  moves:
  - play: stop
    wins: 0.883
  - play: draw
    wins: 0.546
  slack: 0.025
  line: []
- id: d382a5e0d8
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    - name: Lyra
      kind: lyra
    - name: Vega
      kind: vega
    seed: 4
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 3 take 1, 2 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 2 take 2, 3 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 1 take 1, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 stop, 3 take 1, 2 take 0, 1 take 2, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 2 take 1, 3 take 2, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 stop, 2 take 1, 3 take 0, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 stop, 3 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 3 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 1 take 1, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 draw, 3 place 2, 3 stop, 3 take 1, 0 take 0, 1 take 2, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 stop, 1 take 0, 2 take 2, 3 take 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 3 take 1, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 stop, 3 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 0.283
  - play: stop
    wins: 0.116
  slack: 0.025
  line: []
- id: 99bfee5ee0
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 199
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 bank 3, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 stop, 2 take 0, 1 take 1, 0 bank 2, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 0, 1 take 1, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 2 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 2 take 1, 0 take 2, 2 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 bank 3, 2 draw, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 bank 4, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 1, 0 take 0, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 2 take 2, 1 take 1, 1 draw, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 2, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 stop, 2 take 1, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 stop, 2 take 2, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 2 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw
  grade: 2
  rules_version: 1
  moves:
  - play: place 0
    wins: 0.917
  - play: place 2
    wins: 0.5
  slack: 0.025
  line: []
- id: 7f8895951f
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 33
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop
  grade: 2
  rules_version: 1
  moves:
  - play: take 0
    wins: 0.39
  - play: take 1
    wins: 0.311
  - play: take 2
    wins: 0.285
  slack: 0.025
  line: []
- id: 52a81f2914
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
    seed: 109
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 0, 1 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 bank 4, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1
  grade: 2
  rules_version: 1
  moves:
  - play: stop
    wins: 0.404
  - play: draw
    wins: 0.285
  slack: 0.025
  line: []
- id: 6a5f75bc5c
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Rigel
      kind: rigel
    seed: 193
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 1.0
  - play: bank 0
    wins: 0.404
  - play: bank 2
    wins: 0.438
  - play: bank 4
    wins: 0.188
  - play: bank 1
    wins: 0.312
  - play: bank 3
    wins: 0.312
  slack: 0.025
  line: []
- id: 45bc2ccac9
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 49
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 2, 1 bank 3, 0 bank 2, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 2, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 bank 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 0.304
  - play: bank 4
    wins: 0.19
  - play: bank 1
    wins: 0.172
  - play: bank 2
    wins: 0.163
  - play: bank 0
    wins: 0.161
  slack: 0.025
  line: []
- id: 88fe9c6c38
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    seed: 189
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 bank 0, 1 bank 4, 0 bank 4, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 2, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 0.746
  - play: bank 1
    wins: 0.551
  - play: bank 0
    wins: 0.458
  - play: bank 2
    wins: 0.455
  - play: bank 3
    wins: 0.501
  - play: bank 4
    wins: 0.507
  slack: 0.025
  line: []
- id: a665073266
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 5
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 bank 3, 0 bank 4, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 1, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 0, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 2, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 0
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 1.0
  - play: stop
    wins: 0.512
  slack: 0.025
  line: []
- id: b05da5177b
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Player 2
      kind: human
    seed: 14
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 bank 2, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 1, 1 take 0, 1 bank 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 3, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 1
  grade: 2
  rules_version: 1
  moves:
  - play: draw
    wins: 0.667
  - play: bank 0
    wins: 0.0
  - play: bank 1
    wins: 0.167
  - play: bank 2
    wins: 0.167
  - play: bank 4
    wins: 0.167
  - play: bank 3
    wins: 0.167
  slack: 0.025
  line: []
- id: 36236430b3
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
    - name: Altair
      kind: altair
    seed: 115
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 2 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 stop, 2 take 1, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 2, 2 take 1, 0 take 0, 2 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 2, 1 take 0, 2 take 1
  grade: 3
  rules_version: 1
  moves:
  - play: bank 2
    wins: 0.436
  - play: draw
    wins: 0.38
  - play: bank 4
    wins: 0.361
  - play: bank 0
    wins: 0.354
  - play: bank 1
    wins: 0.337
  slack: 0.025
  line: []
- id: be9870d916
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 25
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 1 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 bank 4, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw
  grade: 3
  rules_version: 1
  moves:
  - play: place 0
    wins: 0.379
  - play: place 2
    wins: 0.0
  slack: 0.025
  line: []
- id: 31ee94c921
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Sirius
      kind: sirius
    - name: Player 3
      kind: human
    - name: Mira
      kind: mira
    seed: 12
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 2 take 2, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 stop, 2 take 2, 3 take 0, 0 take 1, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 draw, 3 place 0, 3 draw, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 stop, 3 take 2, 2 take 0, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 3 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 1, 3 take 0, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 draw, 3 place 2, 3 stop, 3 take 0, 2 take 1, 1 take 2, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 2, 2 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 stop, 2 take 1, 1 take 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 2, 3 stop, 3 take 0, 2 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 3 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 draw, 1 stop, 1 take 2, 0 take 0, 3 take 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 0, 2 stop, 2 take 1, 3 take 0, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 stop, 3 take 1, 2 take 0, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 1, 3 take 2, 2 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1
  grade: 3
  rules_version: 1
  moves:
  - play: draw
    wins: 0.928
  - play: bank 3
    wins: 0.716
  - play: bank 0
    wins: 0.726
  - play: bank 1
    wins: 0.619
  - play: bank 4
    wins: 0.642
  - play: bank 2
    wins: 0.599
  slack: 0.025
  line: []
- id: 7d1571adec
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Rigel
      kind: rigel
    - name: Vega
      kind: vega
    seed: 15
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 2, 2 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 draw, 2 place 0, 2 stop, 2 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 2 take 1, 1 take 2, 1 bank 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 1, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 2 take 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 0, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 1, 1 bank 3, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 stop, 2 take 0
  grade: 3
  rules_version: 1
  moves:
  - play: bank 0
    wins: 0.347
  - play: draw
    wins: 0.292
  - play: bank 3
    wins: 0.267
  - play: bank 2
    wins: 0.261
  - play: bank 1
    wins: 0.245
  - play: bank 4
    wins: 0.229
  slack: 0.025
  line: []
- id: 48c9f1c6e9
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 55
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 1, 2 take 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 2, 2 stop, 2 take 1, 1 take 2, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 take 1, 2 bank 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 2 take 1, 1 take 2
  grade: 3
  rules_version: 1
  moves:
  - play: bank 2
    wins: 0.434
  - play: draw
    wins: 0.369
  - play: bank 1
    wins: 0.362
  - play: bank 4
    wins: 0.328
  - play: bank 3
    wins: 0.319
  slack: 0.025
  line: []
- id: 01be502eb1
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    seed: 9
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 1, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 bank 0, 0 bank 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 bank 3, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 1, 1 bank 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw
  grade: 3
  rules_version: 1
  moves:
  - play: place 0
    wins: 0.467
  - play: place 2
    wins: 0.0
  slack: 0.025
  line: []
- id: 5d7de797fe
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Orion
      kind: orion
    seed: 19
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 2, 2 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 2, 0 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 stop, 2 take 0, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 stop, 2 take 0, 1 take 2, 0 take 1, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 1, 0 take 0, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 0 take 2, 1 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 2 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 stop, 2 take 0, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 bank 4, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 stop, 2 take 2, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 0, 2 stop, 2 take 1
  grade: 3
  rules_version: 1
  moves:
  - play: take 2
    wins: 0.933
  - play: take 0
    wins: 0.692
  slack: 0.025
  line: []
- id: a96ab338a1
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    seed: 50
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 0, 1 bank 2, 0 bank 2, 1 bank 0, 0 bank 4, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 0 take 0, 0 bank 1, 1 bank 0, 0 bank 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 bank 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 2, 0 take 1, 0 bank 3, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw
  grade: 3
  rules_version: 1
  moves:
  - play: place 0
    wins: 1.0
  - play: place 1
    wins: 0.863
  - play: place 2
    wins: 0.825
  slack: 0.025
  line: []
- id: 01e92204be
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Orion
      kind: orion
    - name: Altair
      kind: altair
    seed: 16
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 stop, 2 take 0, 3 take 1, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 draw, 3 place 1, 3 stop, 3 take 1, 0 take 2, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 stop, 0 take 0, 1 take 1, 1 bank 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 2, 2 draw, 2 draw, 2 place 0, 2 stop, 2 take 0, 1 take 1, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 stop, 3 take 0, 0 take 1, 0 bank 4, 1 bank 3, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 stop, 2 take 1, 3 take 2, 0 take 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 2, 3 draw, 3 place 0, 3 stop, 3 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 stop, 1 take 1, 2 take 2, 3 take 0, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 draw, 2 place 2, 2 draw, 2 place 1, 2 stop, 2 take 1, 3 take 0, 0 take 2, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 2, 3 stop, 3 take 0, 0 take 1, 1 take 2, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 stop, 0 take 0, 1 take 2, 2 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 0, 1 draw, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 2, 3 take 0, 2 draw, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 1, 2 draw, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 2 place 2, 2 draw, 2 place 0, 2 draw, 2 place 1, 2 draw, 2 place 0, 2 draw, 1 take 0, 0 take 1, 3 take 2, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 1, 3 draw, 3 place 2, 3 draw, 3 place 2, 3 draw, 3 draw, 3 place 1, 3 draw, 3 place 0, 3 draw, 3 place 0, 3 stop, 3 take 0, 0 take 1, 1 take 2
  grade: 3
  rules_version: 1
  moves:
  - play: draw
    wins: 1.0
  - play: bank 0
    wins: 0.0
  - play: bank 4
    wins: 0.0
  - play: bank 3
    wins: 0.0
  - play: bank 2
    wins: 0.0
  - play: bank 1
    wins: 0.0
  slack: 0.025
  line: []
- id: 90a999b051
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 69
    first: 0
    options:
      star: safe
      switches: persist
    practice: true
    seed_typed: false
  box: 441f9da7c4
  log: 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 bank 2, 1 bank 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 1, 1 take 2, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 0, 0 bank 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 stop, 1 take 0, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 stop, 0 take 2, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 2, 1 draw, 1 place 1, 1 stop, 1 take 2, 0 take 1, 0 bank 0, 1 bank 4, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 stop, 1 take 1, 0 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 2, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 stop, 1 take 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 1, 1 take 0, 1 draw, 1 place 0, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 stop, 1 take 0, 0 take 1, 0 draw, 0 place 0, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 0, 0 stop, 0 take 0, 1 take 1, 1 draw, 1 place 0, 1 draw, 1 place 1, 1 draw, 1 place 1, 1 draw, 1 place 2, 1 stop, 1 take 1, 0 take 2, 0 draw, 0 place 0, 0 draw, 0 place 1, 0 draw, 0 place 1, 0 stop, 0 take 1, 1 take 0
  grade: 3
  rules_version: 1
  moves:
  - play: draw
    wins: 0.846
  - play: bank 1
    wins: 0.26
  - play: bank 0
    wins: 0.158
  - play: bank 4
    wins: 0.033
  - play: bank 3
    wins: 0.0
  - play: bank 2
    wins: 0.096
  slack: 0.025
  line: []
boxes:
  441f9da7c4: '{"colours":{"red":{"name":"red","ink":"#EE5A40","face":"push/face-red","shape":"push/suit-red"},"blue":{"name":"blue","ink":"#2E72D2","face":"push/face-blue","shape":"push/suit-blue"},"green":{"name":"green","ink":"#2E9B57","face":"push/face-green","shape":"push/suit-green"},"yellow":{"name":"yellow","ink":"#FBC140","face":"push/face-yellow","shape":"push/suit-yellow"},"purple":{"name":"purple","ink":"#8358CF","face":"push/face-purple","shape":"push/suit-purple"}},"numbers":{"1":3,"2":3,"3":3,"4":3,"5":3,"6":3},"rolls":18,"switches":12,"columns":3,"stars":1}'
