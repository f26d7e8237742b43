# novatable mine space-dash --games 200 --keep 30 --seed 1
format: 1
game: space-dash
puzzles:
- id: 08c8698d40
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    - name: Rigel
      kind: rigel
    seed: 44
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 2 centre, 0 lift 0 centre, 0 play 6, 1 play 7, 2 lift 4 centre, 1 lift 0 centre, 2 play 4, 0 lift 2 1, 1 play 3, 2 lift 0 centre, 0 shift 1, 2 play 1, 1 lift 2 centre, 2 lift 2 centre, 1 play 7, 0 lift 3 2, 2 play 1, 0 shift 2, 1 lift 4 2, 2 lift 2 centre, 1 shift 2, 2 play 10, 1 lift 1 centre, 2 lift 4 3, 1 play 1, 2 shift 3, 1 lift 3 centre, 0 lift 4 3, 1 play 10, 0 shift 3, 2 lift 3 centre, 0 lift 4 centre, 2 play 1, 1 lift 3 4, 0 play 1, 2 lift 4 1, 1 shift 4, 2 shift 1, 1 lift 3 centre, 1 play 4, 0 lift 4 0, 0 shift 0, 1 lift 3 centre, 1 play 9, 0 lift 4 centre, 2 lift 2 3, 0 play 11, 1 lift 1 centre, 2 shift 3, 0 lift 4 centre, 1 play 4, 2 lift 2 centre, 0 play 3, 1 lift 1 centre, 2 play 8, 1 play 0, 0 lift 1 centre, 2 lift 4 centre, 0 play 9, 2 play 11, 2 lift 0 centre, 1 lift 4 1, 2 play 4, 0 lift 3 centre, 1 shift 1, 0 play 0, 2 lift 1 4, 0 lift 3 centre, 2 shift 4, 0 play 10, 1 lift 4 centre, 2 lift 1 centre, 1 play 1, 2 play 4, 0 lift 1 centre, 1 lift 1 centre, 2 lift 4 centre, 0 play 0, 1 play 10, 2 play 10, 0 lift 3 centre, 1 lift 3 centre, 0 play 6, 1 play 10, 2 lift 3 2, 2 shift 2, 0 lift 3 centre, 1 lift 4 3, 0 play 3, 1 shift 3, 2 lift 3 0, 0 lift 1 centre, 1 lift 3 centre, 2 shift 0, 0 play 7, 1 play 3, 0 lift 1 centre, 2 lift 3 centre, 0 play 4, 2 put_back
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 0 ~, play 0
  - lift 2 ~, play 7
  - lift 0 ~, play 7
- id: 98209c99f2
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Nova
      kind: nova
    - name: Altair
      kind: altair
    - name: Player 4
      kind: human
    seed: 87
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 3 centre, 2 lift 4 centre, 3 lift 2 centre, 1 lift 2 centre, 0 play 5, 2 play 13, 3 play 6, 1 play 14, 0 lift 2 centre, 0 play 1, 3 lift 0 centre, 1 lift 3 0, 3 play 5, 0 lift 2 centre, 1 shift 0, 0 play 9, 3 lift 4 1, 2 lift 1 2, 0 lift 1 centre, 3 shift 1, 1 lift 3 centre, 2 shift 2, 0 play 1, 1 play 4, 3 lift 2 centre, 0 lift 3 4, 3 play 9, 0 shift 4, 3 lift 2 centre, 2 lift 1 centre, 1 lift 1 centre, 3 play 12, 2 play 6, 1 play 9, 0 lift 0 2, 0 shift 2, 2 lift 0 1, 3 lift 0 2, 2 shift 1, 0 lift 2 centre, 3 shift 2, 0 play 9, 2 lift 3 centre, 2 play 9, 0 lift 4 2, 1 lift 2 1, 0 shift 2, 1 shift 1, 3 lift 4 0, 1 lift 2 centre, 3 shift 0, 0 lift 1 0, 1 play 9, 0 shift 0, 1 lift 3 centre, 0 lift 3 centre, 2 lift 3 4, 3 lift 4 0, 0 play 9, 1 play 9, 2 shift 4, 3 shift 0, 2 lift 3 centre, 0 lift 3 centre, 3 lift 4 centre, 2 play 10, 1 lift 3 2, 3 play 8, 0 play 13, 1 shift 2, 2 lift 0 centre, 1 lift 3 centre, 2 play 10, 0 lift 1 centre, 1 play 2, 0 play 9, 3 lift 4 centre, 3 play 0, 1 lift 2 centre, 0 lift 3 centre, 2 lift 2 centre, 1 play 8, 0 play 13, 2 play 2, 3 lift 1 centre, 1 lift 1 centre, 3 play 9, 1 put_back
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 0 ~, play 13
  - lift 2 ~, shift 0
  - lift 2 ~, play 13
- id: d4e339b852
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Sirius
      kind: sirius
    seed: 67
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 1 centre, 1 lift 1 centre, 0 play 1, 1 play 7, 1 lift 1 centre, 2 lift 1 2, 1 play 4, 0 lift 2 centre, 0 play 7, 0 lift 0 centre, 1 lift 4 0, 2 shift 2, 1 shift 0, 0 play 4, 1 lift 1 0, 1 shift 0, 1 lift 4 1, 1 shift 1, 1 lift 3 4, 1 shift 4, 2 lift 0 2, 1 lift 3 centre, 2 shift 2, 1 play 7, 2 lift 0 centre, 2 play 4, 2 lift 2 0, 2 shift 0, 2 lift 2 centre, 2 play 7, 1 lift 1 centre, 0 lift 1 centre, 1 play 7, 0 play 7, 1 lift 2 1, 1 shift 1, 1 lift 2 centre, 1 play 0, 2 lift 3 1, 2 shift 1, 2 lift 3 centre, 2 play 7, 2 lift 3 centre, 2 play 7, 2 lift 3 centre, 2 play 4, 0 lift 2 centre, 1 lift 3 centre, 0 play 4, 1 play 4, 0 lift 2 centre, 0 play 1, 2 lift 3 centre, 0 lift 2 centre, 2 play 4, 0 play 6, 1 lift 0 2, 1 shift 2, 0 lift 4 2, 0 shift 2, 1 lift 0 centre, 1 play 1, 1 lift 0 3, 0 lift 4 2, 1 shift 3, 0 shift 2, 1 lift 0 centre, 2 lift 2 3, 0 lift 4 2, 1 play 10, 0 shift 2, 2 shift 3, 0 lift 4 centre, 1 lift 2 centre, 0 play 7, 1 play 10, 0 lift 4 1, 1 lift 4 centre, 0 shift 1, 2 lift 2 centre, 1 play 10, 1 lift 4 centre, 2 play 2, 1 play 1, 0 lift 2 1, 0 shift 1, 1 lift 3 centre, 0 lift 2 centre, 1 play 10, 0 play 10, 1 lift 1 centre, 1 play 1, 0 lift 3 centre, 0 play 10, 1 lift 3 0, 1 shift 0, 0 lift 3 centre, 1 lift 3 centre, 0 play 10, 1 play 7, 0 lift 4 centre, 0 play 10, 1 lift 4 3, 1 shift 3, 0 lift 0 centre, 0 play 10
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 1 ~, shift 0
  - lift 1 ~, shift 4
  - lift 1 ~, play 7
- id: 6b88ae837c
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    - name: Orion
      kind: orion
    seed: 111
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 0 centre, 0 lift 4 centre, 3 lift 0 centre, 2 lift 3 centre, 0 play 1, 1 play 9, 3 play 13, 2 play 5, 3 lift 2 centre, 0 lift 3 1, 1 lift 4 centre, 2 lift 3 centre, 3 play 1, 1 play 1, 0 shift 1, 2 play 1, 3 lift 2 centre, 2 lift 0 centre, 0 lift 3 centre, 1 lift 4 0, 3 play 10, 2 play 5, 0 play 6, 1 shift 0, 0 lift 2 centre, 3 lift 1 centre, 1 lift 3 2, 2 lift 2 4, 0 play 9, 3 play 5, 2 shift 4, 1 shift 2, 3 lift 1 centre, 0 lift 2 centre, 1 lift 2 centre, 2 lift 2 centre, 3 play 4, 0 play 13, 1 play 5, 2 play 9, 3 lift 1 centre, 1 lift 3 centre, 2 lift 1 centre, 3 play 10, 1 play 5, 2 play 9, 3 lift 3 centre, 3 play 13, 0 lift 4 3, 2 lift 3 1, 0 shift 3, 2 shift 1, 1 lift 1 4, 0 lift 4 centre, 1 shift 4, 0 play 9, 1 lift 1 centre, 3 lift 3 centre, 2 lift 3 centre, 1 play 14, 3 play 1, 2 play 12, 0 lift 2 1, 1 lift 1 centre, 0 shift 1, 3 lift 3 centre, 2 lift 4 centre, 1 play 6, 3 play 13, 2 play 1, 2 lift 3 centre, 1 lift 2 1, 3 lift 0 centre, 0 lift 4 centre, 2 play 14, 1 shift 1, 3 play 13, 0 play 1, 0 lift 4 centre, 0 play 13, 2 lift 0 2, 0 lift 2 centre, 3 lift 4 1, 1 lift 2 1, 2 shift 2, 0 play 4, 3 shift 1, 1 shift 1, 3 lift 4 centre, 1 lift 2 centre, 2 lift 4 0, 0 lift 1 2, 1 play 10, 3 play 1, 2 shift 0, 0 shift 2, 1 lift 2 centre, 3 lift 2 centre, 1 play 5, 2 lift 1 centre, 0 lift 1 centre, 3 play 10, 0 play 6, 2 play 1, 3 lift 2 centre, 0 lift 0 centre, 3 play 5, 0 play 6, 1 lift 3 2, 0 lift 4 centre, 2 lift 1 centre, 1 shift 2, 0 play 1, 1 lift 3 centre, 2 play 5, 1 play 2, 0 lift 3 centre, 3 lift 3 centre, 2 lift 1 centre, 0 play 1, 2 play 0, 3 play 5, 3 lift 1 centre, 0 lift 3 centre, 1 lift 0 centre, 3 play 1, 0 play 5, 1 play 2, 2 lift 0 centre, 0 lift 2 centre, 3 lift 4 0, 2 play 10, 0 play 0, 1 lift 3 centre, 3 shift 0, 1 play 14
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 1 ~, play 14
  - lift 4 ~, shift 1
  - lift 4 ~, play 14
- id: c8f6ad6cdc
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 95
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 2 lift 4 centre, 0 lift 2 centre, 1 lift 0 centre, 2 play 4, 0 play 1, 1 play 3, 0 lift 2 centre, 0 play 10, 0 lift 2 centre, 1 lift 4 3, 0 play 1, 1 shift 3, 2 lift 3 4, 2 shift 4, 0 lift 2 centre, 1 lift 2 centre, 2 lift 2 centre, 1 play 1, 0 play 1, 2 play 1, 0 lift 1 centre, 0 play 1, 1 lift 3 2, 2 lift 2 1, 0 lift 1 0, 1 shift 2, 2 shift 1, 0 shift 0, 1 lift 3 4, 1 shift 4, 0 lift 1 centre, 2 lift 4 3, 1 lift 3 centre, 0 play 10, 2 shift 3, 1 play 1, 1 lift 3 centre, 0 lift 4 1, 1 play 7, 0 shift 1, 0 lift 0 centre, 2 lift 2 1, 0 play 7, 2 shift 1, 0 lift 3 centre, 2 lift 0 centre, 0 play 7, 2 play 7, 1 lift 0 1, 0 lift 0 centre, 1 shift 1, 0 play 10, 2 lift 0 3, 2 shift 3, 1 lift 1 4, 1 shift 4, 2 lift 0 centre, 1 lift 1 centre, 2 play 4, 1 play 7, 1 lift 1 centre, 2 lift 2 centre, 0 lift 0 centre, 1 play 9, 2 play 4, 0 play 7, 0 lift 4 0, 2 lift 4 0, 0 shift 0, 1 lift 3 centre, 2 shift 0, 1 play 4, 2 lift 4 centre, 1 lift 1 centre, 2 play 1, 0 lift 4 centre, 1 play 3, 0 play 4, 1 lift 4 centre, 1 play 3, 2 lift 3 4, 2 shift 4, 0 lift 4 3, 2 lift 3 centre, 1 lift 2 4, 0 shift 3, 2 play 10, 1 shift 4, 1 lift 2 3, 1 shift 3
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 4 ~, shift 0
  - lift 4 ~, shift 1
  - lift 4 ~, play 10
- id: 8cd480598f
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Orion
      kind: orion
    - name: Lyra
      kind: lyra
    - name: Player 4
      kind: human
    seed: 78
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 3 centre, 1 lift 3 centre, 0 play 13, 1 play 1, 3 lift 4 3, 0 lift 4 2, 2 lift 3 centre, 1 lift 2 centre, 3 shift 3, 0 shift 2, 1 play 1, 2 play 9, 1 lift 0 centre, 3 lift 4 1, 0 lift 4 centre, 1 play 1, 3 shift 1, 0 play 9, 0 lift 4 centre, 2 lift 3 centre, 3 lift 2 centre, 0 play 2, 1 lift 4 0, 3 play 1, 2 play 0, 1 shift 0, 0 lift 3 centre, 3 lift 4 2, 3 shift 2, 0 play 1, 0 lift 3 centre, 3 lift 0 2, 0 play 2, 3 shift 2, 0 lift 1 2, 2 lift 4 2, 3 lift 2 centre, 1 lift 4 2, 0 shift 2, 1 shift 2, 3 play 2, 2 shift 2, 0 lift 1 centre, 1 lift 4 centre, 3 lift 4 0, 0 play 13, 1 play 5, 0 lift 1 centre, 3 shift 0, 1 lift 4 centre, 0 play 10, 3 lift 4 centre, 1 play 2, 0 lift 4 centre, 3 play 0, 1 lift 4 centre, 3 lift 4 centre, 0 play 5, 1 play 14, 3 play 6, 0 lift 2 centre, 1 lift 3 centre, 3 lift 3 centre, 0 play 5, 3 play 10, 1 play 10, 0 lift 4 centre, 3 lift 3 centre, 0 play 9, 1 lift 2 centre, 3 play 13, 1 put_back
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 5
  line:
  - lift 0 ~, play 9
  - lift 1 ~, play 5
  - lift 0 ~, play 5
- id: 0a09c9a2ca
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Lyra
      kind: lyra
    - name: Player 3
      kind: human
    seed: 155
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 1 centre, 1 lift 2 1, 0 play 10, 2 lift 4 2, 1 shift 1, 2 shift 2, 0 lift 1 centre, 1 lift 2 centre, 0 play 4, 1 play 7, 2 lift 3 1, 2 shift 1, 1 lift 3 centre, 2 lift 3 centre, 1 play 7, 2 play 10, 0 lift 0 centre, 1 lift 3 centre, 0 play 4, 2 lift 3 centre, 1 play 1, 2 play 9, 1 lift 3 centre, 0 lift 1 centre, 1 play 3, 0 play 1, 2 lift 3 centre, 2 play 7, 2 lift 3 centre, 1 lift 1 centre, 2 play 0, 0 lift 4 1, 1 play 7, 0 shift 1, 1 lift 2 centre, 0 lift 4 centre, 2 lift 4 centre, 1 play 1, 0 play 1, 2 play 7, 1 lift 2 centre, 2 lift 1 centre, 0 lift 2 centre, 1 play 9, 2 play 1, 0 play 1, 0 lift 4 1, 2 lift 2 3, 1 lift 4 2, 0 shift 1, 2 shift 3, 1 shift 2, 1 lift 4 centre, 2 lift 2 centre, 0 lift 4 centre, 1 play 0, 2 play 1, 0 play 4, 1 lift 4 centre, 2 lift 2 centre, 1 play 11, 0 lift 1 centre, 2 play 3, 0 play 0, 2 lift 4 1, 0 lift 2 centre, 2 shift 1, 0 play 0, 1 lift 2 centre, 2 lift 4 1, 0 lift 0 2, 2 shift 1, 1 play 0, 0 shift 2, 2 lift 4 centre, 1 lift 4 2, 2 play 3, 1 shift 2, 0 lift 3 0, 2 lift 4 centre, 0 shift 0, 2 play 4, 1 lift 0 1, 0 lift 3 centre, 1 shift 1, 2 lift 0 4, 0 play 1, 1 lift 0 centre, 2 shift 4, 0 lift 3 centre, 1 play 3, 2 lift 0 centre, 0 play 7, 2 play 5, 1 lift 1 4, 2 lift 2 centre, 0 lift 0 centre, 1 shift 4, 2 play 1, 0 put_back
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 5
  line:
  - lift 1 ~, play 1
  - lift 1 ~, shift 0
  - lift 1 ~, play 4
- id: 1e1c5c0db2
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    - name: Rigel
      kind: rigel
    seed: 144
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 2 centre, 3 lift 4 centre, 1 lift 4 2, 0 play 5, 3 play 6, 1 shift 2, 0 lift 1 centre, 3 lift 4 centre, 2 lift 1 centre, 0 play 1, 3 play 5, 2 play 4, 3 lift 3 1, 1 lift 1 3, 1 shift 3, 3 shift 1, 0 lift 0 centre, 3 lift 3 centre, 0 play 13, 3 play 2, 1 lift 4 1, 1 shift 1, 3 lift 0 centre, 1 lift 4 centre, 3 play 13, 2 lift 1 3, 1 play 9, 1 lift 4 centre, 3 lift 3 centre, 0 lift 2 centre, 2 shift 3, 1 play 14, 3 play 13, 0 play 6, 0 lift 1 centre, 3 lift 0 centre, 0 play 9, 3 play 13, 0 lift 1 centre, 2 lift 1 centre, 3 lift 3 centre, 0 play 14, 3 play 9, 1 lift 0 4, 2 play 10, 0 lift 0 centre, 3 lift 3 centre, 1 shift 4, 0 put_back, 3 put_back
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 2 ~, shift 0
  - lift 1 ~, shift 2
  - lift 1 ~, play 13
- id: 116bdabed2
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    - name: Altair
      kind: altair
    - name: Lyra
      kind: lyra
    seed: 159
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 3 centre, 2 lift 4 0, 1 play 13, 2 shift 0, 2 lift 3 centre, 1 lift 3 centre, 3 lift 0 centre, 2 play 13, 3 play 1, 1 play 13, 0 lift 0 3, 2 lift 4 centre, 1 lift 2 centre, 3 lift 3 centre, 2 play 13, 1 play 1, 3 play 13, 0 shift 3, 2 lift 4 centre, 3 lift 4 centre, 2 play 2, 3 play 13, 2 lift 0 centre, 1 lift 4 2, 3 lift 0 centre, 2 play 1, 1 shift 2, 3 play 13, 2 lift 1 centre, 2 play 1, 1 lift 4 2, 3 lift 3 2, 2 lift 4 0, 1 shift 2, 3 shift 2, 0 lift 2 4, 2 shift 0, 1 lift 4 centre, 3 lift 4 0, 2 lift 4 centre, 0 shift 4, 1 play 5, 3 shift 0, 2 play 2, 3 lift 4 centre, 2 lift 1 centre, 1 lift 2 0, 3 play 13, 2 play 5, 1 shift 0, 2 lift 1 centre, 1 lift 3 centre, 2 play 5, 3 lift 3 2, 1 play 13, 2 lift 4 centre, 3 shift 2, 2 play 1, 1 lift 3 centre, 3 lift 4 centre, 1 play 9, 3 play 5, 2 lift 2 4, 1 lift 0 centre, 3 lift 2 centre, 2 shift 4, 1 play 9, 3 play 9, 2 lift 2 centre, 3 lift 3 centre, 3 play 5, 1 lift 0 centre, 2 play 14, 3 lift 0 centre, 1 play 13, 2 lift 0 centre, 3 play 9, 1 lift 4 centre, 2 play 9, 1 play 13, 2 lift 2 centre, 3 lift 1 0, 2 play 9, 1 lift 1 centre, 3 shift 0, 0 lift 1 centre, 1 play 13, 2 lift 4 centre, 3 lift 1 centre, 0 play 14, 1 lift 0 centre, 2 play 9, 3 play 14, 1 play 9, 1 lift 3 0, 1 shift 0, 2 lift 3 4, 2 shift 4, 1 lift 4 1, 1 shift 1, 2 lift 3 1, 1 lift 4 centre, 2 shift 1, 0 lift 2 1, 1 play 1, 2 lift 3 centre, 0 shift 1, 2 play 9, 3 lift 3 centre, 1 lift 1 4, 2 lift 3 centre, 3 play 1, 1 shift 4, 2 play 9, 3 lift 3 centre, 1 lift 1 0, 3 play 5, 2 lift 0 centre, 1 shift 0, 2 play 9, 3 lift 4 centre, 3 play 5, 2 lift 0 3, 1 lift 2 centre, 2 shift 3, 3 lift 4 centre, 1 play 5, 2 lift 0 centre, 3 play 1, 1 lift 1 centre, 2 play 6, 1 play 9
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 0 ~, shift 1
  - lift 0 ~, play 5
  - lift 0 ~, play 9
- id: '6043532610'
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    - name: Nova
      kind: nova
    - name: Altair
      kind: altair
    seed: 114
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 0 centre, 1 lift 1 centre, 3 lift 0 4, 0 play 1, 1 play 13, 3 shift 4, 0 lift 1 centre, 2 lift 1 3, 3 lift 4 centre, 0 play 1, 3 play 13, 1 lift 4 3, 2 shift 3, 0 lift 4 centre, 3 lift 4 centre, 1 shift 3, 0 play 1, 3 play 1, 3 lift 2 centre, 3 play 13, 2 lift 1 centre, 0 lift 3 2, 0 shift 2, 1 lift 2 centre, 3 lift 2 4, 2 play 5, 1 play 1, 3 shift 4, 0 lift 3 1, 3 lift 2 centre, 1 lift 4 centre, 0 shift 1, 3 play 2, 1 play 1, 2 lift 0 centre, 1 lift 4 centre, 1 play 1, 2 play 5, 1 lift 3 centre, 0 lift 0 3, 1 play 5, 0 shift 3, 1 lift 3 centre, 0 lift 4 0, 1 play 13, 0 shift 0, 2 lift 2 centre, 1 lift 4 centre, 0 lift 3 0, 1 play 1, 2 play 5, 0 shift 0, 1 lift 1 centre, 1 play 13, 2 lift 1 centre, 1 lift 3 1, 2 play 1, 1 shift 1, 0 lift 1 0, 1 lift 2 0, 0 shift 0, 1 shift 0, 1 lift 2 1, 0 lift 1 3, 2 lift 4 1, 1 shift 1, 0 shift 3, 1 lift 2 centre, 2 shift 1, 0 lift 1 2, 1 play 9, 1 lift 1 centre, 0 shift 2, 3 lift 4 centre, 2 lift 4 centre, 1 play 9, 3 play 9, 0 lift 4 1, 1 lift 3 2, 0 shift 1, 2 play 5, 3 lift 3 centre, 1 shift 2, 0 lift 4 centre, 3 play 9, 0 play 13, 3 lift 3 centre, 3 play 1, 0 lift 2 centre, 0 play 13, 3 lift 3 centre, 1 lift 2 centre, 3 play 9, 0 lift 0 centre, 1 play 9, 0 play 13, 3 lift 3 centre, 1 lift 4 centre, 3 play 5, 0 lift 1 centre, 1 play 9, 0 play 9
  grade: 1
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 3 ~, shift 1
  - lift 0 ~, shift 3
  - lift 0 ~, play 1
- id: 61fb321945
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Orion
      kind: orion
    - name: Player 3
      kind: human
    seed: 34
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 2 lift 4 3, 2 shift 3, 0 lift 3 centre, 2 lift 2 0, 0 play 4, 2 shift 0, 2 lift 1 2, 0 lift 3 0, 1 lift 3 1, 2 shift 2, 0 shift 0, 1 shift 1, 0 lift 3 centre, 0 play 1, 2 lift 0 1, 2 shift 1, 0 lift 3 centre, 1 lift 3 centre, 0 play 7, 1 play 6, 0 lift 2 4, 2 lift 3 centre, 0 shift 4, 2 play 1, 0 lift 2 0, 2 lift 3 2, 0 shift 0, 1 lift 4 centre, 2 shift 2, 2 lift 3 centre, 1 play 1, 2 play 0, 0 lift 2 3, 0 shift 3, 0 lift 2 centre, 0 play 4, 2 lift 3 4, 1 lift 0 centre, 2 shift 4, 0 lift 1 2, 1 play 1, 0 shift 2, 2 lift 3 centre, 0 lift 4 2, 2 play 10, 0 shift 2, 1 lift 4 3, 2 lift 3 centre, 0 lift 4 centre, 2 play 8, 0 put_back, 1 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 1 ~, play 10
  - lift 2 ~, play 10
  - lift 2 ~, shift 3
  - lift 2 ~, play 1
- id: 9baddeb8e6
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Rigel
      kind: rigel
    - name: Nova
      kind: nova
    seed: 98
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 3 centre, 0 play 4, 0 lift 3 0, 2 lift 0 centre, 0 shift 0, 0 lift 3 centre, 2 play 3, 0 play 10, 0 lift 1 centre, 1 lift 2 centre, 0 play 10, 1 play 7, 0 lift 3 2, 2 lift 0 centre, 0 shift 2, 1 lift 4 centre, 2 play 4, 1 play 5, 0 lift 1 3, 0 shift 3, 1 lift 0 centre, 0 lift 1 centre, 0 play 6, 1 play 4, 2 lift 2 0, 0 lift 4 1, 2 shift 0, 0 shift 1, 1 lift 1 centre, 0 lift 4 1, 0 shift 1, 1 play 4, 0 lift 3 2, 0 shift 2, 0 lift 0 1, 0 shift 1, 2 lift 2 centre, 0 lift 0 4, 2 play 1, 1 lift 2 3, 0 shift 4, 1 shift 3, 0 lift 1 centre, 0 play 1, 0 lift 2 centre, 0 play 1, 1 lift 2 centre, 0 lift 1 2, 0 shift 2, 1 play 0, 0 lift 1 centre, 0 play 1, 2 lift 1 centre, 2 play 4, 1 lift 1 centre, 0 lift 4 1, 1 play 0, 0 shift 1, 0 lift 4 0, 0 shift 0, 1 lift 2 centre, 1 play 3, 0 lift 4 centre, 2 lift 2 centre, 0 play 7, 2 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 1 ~, play 7
  - lift 2 ~, play 3
  - lift 2 ~, play 7
  - lift 2 ~, play 1
- id: 71a4378c4f
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    - name: Mira
      kind: mira
    seed: 199
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 2 centre, 1 lift 4 3, 0 play 7, 1 shift 3, 2 lift 1 centre, 2 play 10, 1 lift 1 3, 0 lift 4 3, 1 shift 3, 0 shift 3, 1 lift 1 centre, 2 lift 3 centre, 0 lift 4 1, 1 play 4, 2 play 6, 0 shift 1, 0 lift 4 centre, 0 play 9, 0 lift 2 1, 0 shift 1, 2 lift 3 centre, 0 lift 0 4, 2 play 7, 0 shift 4, 0 lift 2 4, 0 shift 4, 2 lift 1 centre, 2 play 4, 0 lift 4 centre, 1 lift 1 centre, 0 play 4, 1 play 4, 0 lift 3 centre, 0 play 4, 1 lift 4 centre, 1 play 4, 0 lift 0 4, 1 lift 4 centre, 0 shift 4, 1 play 10, 2 lift 1 centre, 0 lift 3 0, 2 play 4, 0 shift 0, 1 lift 3 1, 1 shift 1, 0 lift 3 centre, 1 lift 3 centre, 0 play 4, 1 play 10, 2 lift 3 centre, 2 play 9, 0 lift 1 2, 1 lift 4 centre, 0 shift 2, 1 play 10, 0 lift 2 centre, 0 play 9, 1 lift 2 centre, 1 play 10, 2 lift 4 centre, 0 lift 1 0, 0 shift 0, 2 play 9, 1 lift 2 4, 1 shift 4, 0 lift 1 centre, 0 play 9, 2 lift 0 1, 1 lift 2 centre, 0 lift 1 centre, 1 play 7, 2 shift 1, 0 play 1, 1 lift 2 centre, 0 lift 1 centre, 1 play 10, 0 play 1
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 0 ~, play 7
  - lift 4 ~, play 1
  - lift 4 ~, shift 0
  - lift 4 ~, play 7
- id: 4a1ebcffd7
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Rigel
      kind: rigel
    - name: Sirius
      kind: sirius
    seed: 96
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 4 centre, 2 lift 2 centre, 0 play 1, 2 play 9, 3 lift 4 2, 0 lift 2 centre, 2 lift 2 centre, 3 shift 2, 0 play 1, 2 play 9, 3 lift 3 4, 2 lift 2 centre, 3 shift 4, 2 play 9, 3 lift 3 centre, 0 lift 3 2, 3 play 5, 1 lift 2 3, 0 shift 2, 3 lift 1 centre, 3 play 5, 1 shift 3, 3 lift 0 centre, 2 lift 1 centre, 3 play 5, 0 lift 4 0, 2 play 5, 0 shift 0, 0 lift 2 centre, 0 play 5, 3 lift 2 4, 3 shift 4, 0 lift 3 centre, 3 lift 2 centre, 0 play 5, 3 play 1, 3 lift 2 centre, 0 lift 3 2, 3 play 10, 0 shift 2, 0 lift 4 centre, 3 lift 3 centre, 1 lift 0 2, 0 play 10, 3 play 10, 1 shift 2, 3 lift 1 centre, 3 play 1, 3 lift 1 centre, 0 lift 1 centre, 3 play 1, 0 play 1, 3 lift 4 1, 0 lift 3 4, 3 shift 1, 0 shift 4, 3 lift 4 centre, 3 play 10, 0 lift 3 4, 0 shift 4, 1 lift 1 2, 0 lift 1 3, 1 shift 2, 0 shift 3, 1 lift 1 centre, 0 lift 1 2, 0 shift 2, 1 play 9, 0 lift 1 centre, 0 play 8, 2 lift 0 centre, 2 play 9, 3 lift 3 centre, 3 play 8, 0 lift 0 2, 2 lift 0 1, 0 shift 2, 2 shift 1, 3 lift 3 0, 0 lift 0 1, 2 lift 4 0, 3 shift 0, 0 shift 1, 2 shift 0, 3 lift 3 centre, 0 lift 0 centre, 3 play 13, 2 lift 2 4, 0 play 10, 2 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 2 ~, shift 1
  - lift 2 ~, shift 0
  - lift 2 ~, shift 3
  - lift 2 ~, play 10
- id: 067940c57a
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Altair
      kind: altair
    - name: Player 3
      kind: human
    seed: 131
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 4 centre, 0 play 4, 2 lift 4 centre, 0 lift 3 4, 2 play 3, 0 shift 4, 0 lift 3 centre, 0 play 10, 2 lift 4 centre, 1 lift 1 centre, 0 lift 0 centre, 2 play 9, 0 play 10, 1 play 11, 0 lift 2 4, 0 shift 4, 0 lift 1 3, 0 shift 3, 0 lift 1 centre, 0 play 7, 0 lift 0 centre, 1 lift 0 centre, 0 play 7, 1 play 10, 2 lift 0 1, 0 lift 4 centre, 0 play 7, 2 shift 1, 0 lift 2 4, 0 shift 4, 0 lift 2 centre, 0 play 4, 2 lift 0 centre, 0 lift 3 centre, 0 play 4, 2 play 1, 1 lift 0 centre, 2 lift 3 centre, 1 play 9, 0 lift 3 centre, 2 play 7, 0 play 7, 0 lift 1 centre, 0 play 7, 1 lift 1 centre, 2 lift 3 centre, 0 lift 4 1, 1 play 4, 0 shift 1, 2 play 1, 0 lift 1 centre, 0 play 1, 2 lift 3 centre, 0 lift 2 centre, 2 play 9, 0 play 1, 0 lift 3 1, 1 lift 1 centre, 0 shift 1, 1 play 4, 0 lift 3 2, 0 shift 2, 0 lift 3 centre, 0 play 10, 0 lift 4 0, 2 lift 3 0, 0 shift 0, 1 lift 3 1, 2 shift 0, 0 lift 4 centre, 1 shift 1, 0 play 10, 0 lift 4 centre, 0 play 1, 2 lift 3 centre, 0 lift 4 centre, 2 play 3, 0 play 1, 0 lift 4 centre, 0 play 1, 2 lift 4 3, 2 shift 3, 2 lift 4 centre, 1 lift 2 0, 2 play 3, 1 shift 0, 0 lift 0 centre, 0 play 3, 0 lift 2 centre, 1 lift 2 centre, 0 play 3, 1 play 7, 1 lift 3 0, 1 shift 0, 2 lift 3 centre, 1 lift 3 centre, 2 play 1, 1 play 0, 1 lift 1 centre, 1 play 1, 2 lift 4 2, 2 shift 2, 1 lift 2 centre, 1 play 1, 2 lift 4 centre, 2 play 11, 1 lift 2 centre, 0 lift 4 centre, 0 play 11, 1 play 4, 2 lift 1 2, 2 shift 2, 1 lift 3 centre, 1 play 0, 1 lift 3 centre, 1 play 7, 2 lift 1 0, 2 shift 0, 1 lift 0 centre, 1 play 4, 2 lift 1 centre, 1 lift 0 centre, 2 play 6, 1 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 1 ~, play 9
  - lift 2 ~, play 7
  - lift 2 ~, shift 1
  - lift 2 ~, play 9
- id: 4660e4c4a0
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    - name: Rigel
      kind: rigel
    seed: 100
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 4 centre, 2 lift 4 centre, 1 lift 3 2, 0 play 1, 2 play 10, 1 shift 2, 0 lift 3 1, 1 lift 3 centre, 0 shift 1, 1 play 10, 2 lift 4 centre, 2 play 4, 1 lift 1 0, 2 lift 2 centre, 0 lift 2 centre, 1 shift 0, 0 play 10, 2 play 7, 1 lift 0 centre, 1 play 4, 2 lift 1 centre, 0 lift 4 1, 2 play 10, 1 lift 1 centre, 0 shift 1, 1 play 7, 0 lift 2 3, 1 lift 1 centre, 0 shift 3, 2 lift 1 centre, 1 play 0, 2 play 7, 1 lift 4 1, 2 lift 1 centre, 1 shift 1, 0 lift 0 1, 2 play 7, 0 shift 1, 0 lift 0 centre, 1 lift 4 centre, 0 play 6, 1 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 1 ~, shift 0
  - lift 1 ~, shift 3
  - lift 1 ~, shift 4
  - lift 1 ~, play 10
- id: 8419f35fb9
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    - name: Nova
      kind: nova
    seed: 89
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 1 centre, 0 lift 1 centre, 0 play 1, 1 play 7, 1 lift 1 centre, 1 play 0, 0 lift 4 0, 1 lift 3 1, 0 shift 0, 1 shift 1, 0 lift 4 1, 2 lift 2 centre, 0 shift 1, 1 lift 3 4, 2 play 4, 0 lift 3 1, 1 shift 4, 0 shift 1, 1 lift 0 centre, 0 lift 4 3, 1 play 4, 0 shift 3, 1 lift 4 centre, 1 play 4, 2 lift 0 centre, 2 play 7, 1 lift 4 0, 1 shift 0, 1 lift 3 4, 0 lift 4 3, 1 shift 4, 0 shift 3, 1 lift 3 centre, 0 lift 4 centre, 1 play 1, 2 lift 0 centre, 0 play 3, 1 lift 1 4, 0 lift 1 centre, 2 play 2, 1 shift 4, 0 play 1, 1 lift 1 centre, 0 lift 4 centre, 1 play 4, 0 play 0, 1 lift 3 centre, 1 play 4, 0 lift 2 4, 2 lift 4 centre, 0 shift 4, 0 lift 0 3, 2 play 2, 0 shift 3, 1 lift 4 1, 1 shift 1, 1 lift 4 centre, 1 play 1, 0 lift 0 centre, 2 lift 4 centre, 0 play 7, 1 lift 4 3, 2 play 6, 0 lift 1 centre, 1 shift 3, 0 play 7, 1 lift 2 4, 1 shift 4, 0 lift 1 centre, 0 play 1, 1 lift 2 3, 0 lift 1 centre, 1 shift 3, 0 play 10, 1 lift 2 centre, 0 lift 3 centre, 1 play 6, 0 play 10, 1 lift 2 centre, 1 play 9, 1 lift 4 centre, 2 lift 4 1, 1 play 9, 0 lift 0 centre, 2 shift 1, 0 play 7, 1 lift 4 centre, 1 play 6
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 1 ~, play 10
  - lift 0 ~, play 10
  - lift 3 ~, play 6
  - lift 3 ~, play 10
- id: ca4041b64c
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    - name: Altair
      kind: altair
    seed: 161
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 0 centre, 0 play 10, 0 lift 0 centre, 1 lift 2 centre, 2 lift 4 3, 0 play 10, 2 shift 3, 1 play 9, 0 lift 4 2, 2 lift 4 centre, 0 shift 2, 2 play 10, 0 lift 4 0, 2 lift 2 3, 0 shift 0, 1 lift 4 3, 2 shift 3, 0 lift 4 0, 2 lift 2 centre, 0 shift 0, 1 shift 3, 2 play 10, 0 lift 2 0, 2 lift 2 0, 0 shift 0, 2 shift 0, 0 lift 2 1, 0 shift 1, 2 lift 2 4, 2 shift 4, 0 lift 4 0, 0 shift 0, 2 lift 1 2, 2 shift 2, 0 lift 2 4, 2 lift 1 centre, 0 shift 4, 2 play 11, 0 lift 2 centre, 0 play 4, 0 lift 3 centre, 2 lift 2 centre, 0 play 4, 2 play 4, 0 lift 3 centre, 0 play 1, 0 lift 3 centre, 1 lift 1 0, 2 lift 1 centre, 0 play 1, 2 play 1, 1 shift 0, 0 lift 3 centre, 0 play 1, 0 lift 0 3, 0 shift 3, 1 lift 0 centre, 0 lift 0 centre, 1 play 4, 0 play 4, 2 lift 0 centre, 0 lift 0 1, 2 play 4, 0 shift 1, 0 lift 0 centre, 0 play 1, 0 lift 0 centre, 1 lift 2 3, 0 play 10, 1 shift 3, 0 lift 4 0, 0 shift 0, 1 lift 2 centre, 0 lift 4 centre, 0 play 4, 1 play 3, 2 lift 2 centre, 0 lift 1 0, 0 shift 0, 2 play 3, 2 lift 3 2, 1 lift 2 centre, 0 lift 1 2, 2 shift 2, 0 shift 2, 1 play 9, 2 lift 3 centre, 0 lift 1 centre, 2 play 3, 0 play 1, 0 lift 1 centre, 0 play 7, 2 lift 3 0, 1 lift 0 2, 0 lift 3 centre, 2 shift 0, 0 play 7, 1 shift 2, 0 lift 3 centre, 2 lift 3 centre, 0 play 9, 2 put_back
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 1 ~, play 7
  - lift 2 ~, play 9
  - lift 0 ~, shift 1
  - lift 0 ~, play 7
  - lift 2 ~, play 7
- id: b25143bfab
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 77
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 0 lift 1 centre, 0 play 7, 0 lift 0 centre, 0 play 7, 2 lift 3 centre, 0 lift 0 centre, 1 lift 0 2, 2 play 6, 0 play 4, 1 shift 2, 0 lift 1 centre, 1 lift 4 centre, 0 play 7, 1 play 4, 0 lift 2 centre, 1 lift 1 centre, 0 play 7, 1 play 6, 1 lift 4 3, 0 lift 4 2, 0 shift 2, 1 shift 3, 1 lift 2 0, 0 lift 4 0, 2 lift 3 centre, 0 shift 0, 1 shift 0, 2 play 6, 0 lift 4 centre, 1 lift 2 centre, 0 play 4, 1 play 7, 0 lift 4 centre, 0 play 4, 1 lift 2 centre, 0 lift 4 centre, 1 play 7, 0 play 10, 0 lift 2 centre, 1 lift 2 centre, 0 play 10, 1 play 1, 0 lift 3 centre, 1 lift 4 centre, 2 lift 1 centre, 0 play 10, 1 play 10, 0 lift 3 centre, 2 play 6, 1 lift 1 centre, 0 play 0, 1 play 4, 1 lift 0 centre, 2 lift 1 centre, 1 play 10, 2 play 6, 1 lift 3 0, 0 lift 2 0, 2 lift 3 centre, 1 shift 0, 0 shift 0, 2 play 10, 1 lift 4 2, 1 shift 2, 2 lift 0 centre, 1 lift 1 0, 2 play 1, 1 shift 0, 0 lift 4 0, 1 lift 3 1, 0 shift 0, 1 shift 1, 1 lift 3 0, 2 lift 3 0, 0 lift 3 4, 1 shift 0, 0 shift 4, 2 shift 0, 1 lift 3 centre, 0 lift 3 centre, 1 play 1, 0 play 0, 1 lift 3 4, 1 shift 4, 1 lift 3 centre, 1 play 4, 0 lift 0 centre, 1 lift 2 3, 0 play 4, 1 shift 3, 2 lift 3 centre, 0 lift 0 centre, 0 play 0, 2 play 0, 1 lift 2 centre, 1 play 1
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 4 ~, shift 3
  - lift 0 ~, shift 4
  - lift 0 ~, shift 2
  - lift 0 ~, shift 1
  - lift 0 ~, play 1
- id: a093147696
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    - name: Nova
      kind: nova
    seed: 47
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 0 3, 1 shift 3, 0 lift 0 2, 2 lift 1 centre, 1 lift 0 centre, 0 shift 2, 2 play 4, 1 play 3, 1 lift 4 0, 2 lift 1 centre, 1 shift 0, 2 play 10, 0 lift 1 0, 1 lift 4 3, 2 lift 1 centre, 1 shift 3, 0 shift 0, 2 play 1, 1 lift 0 3, 1 shift 3, 1 lift 3 centre, 0 lift 1 centre, 1 play 1, 0 play 0, 1 lift 2 0, 1 shift 0, 0 lift 2 centre, 1 lift 2 centre, 1 play 9, 1 lift 2 centre, 0 play 0, 1 play 2, 1 lift 2 centre, 1 play 7, 2 lift 2 centre, 0 lift 0 centre, 1 lift 4 2, 2 play 1, 1 shift 2, 0 play 0, 1 lift 4 0, 1 shift 0, 1 lift 4 centre, 1 play 1, 0 lift 2 0, 2 lift 4 1, 0 shift 0, 1 lift 4 0, 2 shift 1, 1 shift 0
  grade: 2
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 3 ~, shift 4
  - lift 3 ~, shift 1
  - lift 0 ~, shift 1
  - lift 0 ~, shift 3
  - lift 0 ~, play 1
- id: e51f06af1f
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    - name: Lyra
      kind: lyra
    seed: 103
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 4 centre, 1 play 4, 1 lift 3 centre, 2 lift 2 centre, 1 play 1, 0 lift 4 centre, 1 lift 3 centre, 0 play 7, 2 play 0, 1 play 10, 0 lift 4 centre, 0 play 7, 1 lift 0 centre, 0 lift 4 centre, 1 play 4, 0 play 2, 0 lift 4 centre, 1 lift 4 0, 1 shift 0, 0 play 4, 0 lift 4 centre, 0 play 3, 0 lift 2 centre, 2 lift 2 centre, 0 play 3, 1 lift 4 0, 2 play 3, 1 shift 0, 0 lift 3 4, 0 shift 4, 2 lift 4 centre, 1 lift 4 centre, 2 play 7, 1 play 7, 0 lift 1 2, 0 shift 2, 0 lift 1 centre, 2 lift 3 centre, 0 play 10, 2 play 7, 0 lift 1 centre, 0 play 4, 0 lift 3 centre, 1 lift 1 centre, 0 play 7, 1 play 4, 0 lift 3 centre, 0 play 1, 1 lift 1 0, 0 lift 3 centre, 1 shift 0, 0 play 9, 0 lift 0 centre, 0 play 1, 0 lift 4 centre, 1 lift 4 1, 0 play 10, 1 shift 1, 1 lift 4 centre, 2 lift 3 centre, 1 play 1, 0 lift 2 centre, 2 play 1, 1 lift 2 centre, 0 play 10, 1 play 1, 1 lift 3 centre, 1 play 10, 1 lift 3 centre, 0 lift 2 1, 1 play 7, 0 put_back
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 0 ~, play 7
  - lift 1 ~, play 7
  - lift 3 ~, play 7
  - lift 0 ~, shift 1
  - lift 0 ~, shift 3
  - lift 0 ~, play 7
- id: e52eb137f7
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Sirius
      kind: sirius
    - name: Altair
      kind: altair
    - name: Player 4
      kind: human
    seed: 27
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 3 lift 3 4, 0 lift 4 centre, 2 lift 1 centre, 3 shift 4, 0 play 13, 0 lift 1 centre, 2 play 1, 3 lift 2 centre, 1 lift 0 centre, 0 play 2, 3 play 13, 1 play 14, 0 lift 3 0, 3 lift 0 centre, 0 shift 0, 3 play 1, 0 lift 3 centre, 2 lift 1 centre, 3 lift 1 4, 0 play 9, 3 shift 4, 0 lift 3 centre, 2 play 10, 1 lift 0 centre, 0 play 2, 3 lift 2 4, 1 play 2, 3 shift 4, 0 lift 0 centre, 2 lift 3 centre, 0 play 1, 3 lift 3 2, 2 play 9, 3 shift 2, 1 lift 4 centre, 0 lift 2 3, 3 lift 1 centre, 1 play 13, 0 shift 3, 3 play 1, 0 lift 4 centre, 0 play 1, 1 lift 2 centre, 3 lift 1 centre, 0 lift 4 centre, 3 play 10, 1 play 9, 0 play 10, 2 lift 0 centre, 3 lift 4 1, 0 lift 4 3, 2 play 13, 3 shift 1, 0 shift 3, 3 lift 4 centre, 0 lift 2 centre, 3 play 10, 0 play 13, 3 lift 3 4, 3 shift 4, 3 lift 3 centre, 1 lift 3 centre, 3 play 8, 0 lift 2 1, 1 play 9, 3 lift 3 centre, 0 shift 1, 2 lift 1 centre, 3 play 1, 0 lift 3 centre, 0 play 8, 2 play 10, 3 lift 4 3, 0 lift 3 1, 3 shift 3, 0 shift 1, 2 lift 0 centre, 1 lift 0 centre, 0 lift 3 4, 0 shift 4, 3 lift 4 0, 2 play 8, 1 play 1, 3 shift 0, 0 lift 4 centre, 0 play 8, 3 lift 3 0, 3 shift 0, 2 lift 4 1, 1 lift 1 0, 2 shift 1, 3 lift 4 3, 1 shift 0, 3 shift 3, 0 lift 2 0, 3 lift 4 centre, 0 shift 0, 3 play 13, 2 lift 4 centre, 0 lift 4 2, 3 lift 4 centre, 1 lift 1 centre, 0 shift 2, 2 play 12, 3 play 1, 1 play 13, 0 lift 4 centre, 3 lift 4 2, 0 play 14, 3 shift 2, 0 lift 0 centre, 3 lift 4 centre, 3 play 9, 2 lift 4 centre, 0 play 13, 1 lift 1 centre, 3 lift 4 centre, 3 play 5, 1 put_back, 2 put_back
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 5
  line:
  - lift 1 ~, play 5
  - lift 0 ~, play 5
  - lift 0 ~, play 13
  - lift 2 ~, play 14
  - lift 2 ~, play 5
  - lift 0 ~, play 5
- id: bc95a03eaf
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 160
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 2 centre, 0 lift 3 1, 1 play 10, 0 shift 1, 2 lift 4 centre, 1 lift 2 centre, 0 lift 3 centre, 1 play 10, 0 play 10, 2 play 7, 1 lift 4 3, 1 shift 3, 0 lift 3 1, 0 shift 1, 1 lift 1 2, 0 lift 3 centre, 1 shift 2, 0 play 9, 1 lift 1 centre, 2 lift 2 3, 0 lift 1 centre, 1 play 4, 2 shift 3, 0 play 9, 0 lift 4 3, 0 shift 3, 1 lift 0 3, 0 lift 4 centre, 1 shift 3, 2 lift 2 centre, 0 play 10, 2 play 1, 1 lift 0 1, 0 lift 4 0, 1 shift 1, 0 shift 0, 2 lift 2 centre, 0 lift 3 0, 0 shift 0, 2 play 11, 1 lift 4 0, 0 lift 3 centre, 1 shift 0, 0 play 10, 1 lift 4 centre, 2 lift 0 centre, 1 play 10, 2 play 4, 0 lift 0 centre, 1 lift 4 3, 0 play 4, 1 shift 3, 1 lift 4 centre, 0 lift 1 0, 2 lift 0 centre, 1 play 6, 0 put_back, 2 put_back
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 2 ~, play 4
  - lift 4 ~, play 1
  - lift 3 ~, shift 1
  - lift 3 ~, play 1
  - lift 0 ~, play 1
  - lift 2 ~, play 1
- id: aaaa544b4c
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 128
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 3 centre, 1 play 1, 2 lift 2 centre, 1 lift 1 centre, 2 play 7, 1 play 10, 1 lift 0 centre, 1 play 6, 1 lift 4 centre, 1 play 1, 0 lift 4 3, 1 lift 4 centre, 1 play 4, 0 shift 3, 1 lift 4 1, 1 shift 1, 2 lift 1 centre, 1 lift 3 4, 0 lift 4 centre, 1 shift 4, 2 play 1, 0 play 1, 1 lift 2 3, 1 shift 3, 1 lift 0 4, 1 shift 4, 1 lift 2 0, 2 lift 3 4, 0 lift 4 0, 1 shift 0, 2 shift 4, 0 shift 0, 1 lift 2 3, 1 shift 3, 0 lift 4 centre, 1 lift 2 centre, 0 play 0, 1 play 7
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 1 ~, play 7
  - lift 3 ~, shift 2
  - lift 3 ~, shift 0
  - lift 4 ~, shift 1
  - lift 4 ~, play 7
  - lift 3 ~, play 7
- id: 2e9f69d617
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Lyra
      kind: lyra
    - name: Player 3
      kind: human
    seed: 70
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 2 lift 4 centre, 0 lift 0 centre, 2 play 1, 0 play 7, 2 lift 4 2, 1 lift 4 centre, 0 lift 2 centre, 2 shift 2, 0 play 1, 1 play 0, 2 lift 3 centre, 0 lift 1 centre, 2 play 7, 0 play 7, 2 lift 2 centre, 2 play 7, 1 lift 4 centre, 2 lift 2 4, 0 lift 3 4, 0 shift 4, 2 shift 4, 1 play 4, 0 lift 4 centre, 2 lift 2 centre, 0 play 7, 2 play 7, 2 lift 3 centre, 1 lift 0 centre, 2 play 4, 0 lift 3 centre, 1 play 0, 0 play 1, 0 lift 3 centre, 2 lift 3 centre, 0 play 3, 2 play 0, 0 lift 2 centre, 0 play 7, 1 lift 0 centre, 2 lift 4 centre, 0 lift 3 centre, 2 play 1, 0 play 0, 1 play 4, 0 lift 4 centre, 2 lift 2 4, 0 play 1, 1 lift 4 centre, 2 shift 4, 0 lift 4 centre, 1 play 0, 0 play 4, 0 lift 3 centre, 0 play 4, 1 lift 3 1, 2 lift 4 3, 0 lift 4 3, 2 shift 3, 0 shift 3, 1 shift 1, 2 lift 1 3, 0 lift 4 centre, 2 shift 3, 0 play 10, 2 lift 1 centre, 2 play 7, 0 lift 1 0, 1 lift 3 centre, 0 shift 0, 2 lift 2 3, 1 play 9, 0 lift 1 centre, 2 shift 3, 0 play 3, 0 lift 1 centre, 0 play 1, 2 lift 1 0, 2 shift 0, 0 lift 0 centre, 0 play 7, 1 lift 3 0, 2 lift 3 centre, 0 lift 4 centre, 2 play 1, 0 play 7, 1 shift 0, 2 lift 4 1, 0 lift 0 centre, 2 shift 1, 0 play 3, 2 lift 4 centre, 2 play 4, 1 lift 3 centre, 2 lift 4 0, 1 play 1, 2 shift 0
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 10
  line:
  - lift 3 ~, shift 4
  - lift 0 ~, shift 3
  - lift 0 ~, shift 1
  - lift 3 ~, shift 1
  - lift 3 ~, play 7
  - lift 0 ~, play 7
- id: 2858056bae
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    seed: 115
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 2 lift 1 centre, 2 play 4, 2 lift 0 centre, 1 lift 4 centre, 2 play 1, 0 lift 0 centre, 1 play 7, 2 lift 3 centre, 0 play 0, 2 play 4, 2 lift 3 2, 2 shift 2, 1 lift 4 centre, 0 lift 3 centre, 1 play 3, 0 play 7, 2 lift 3 4, 0 lift 3 centre, 2 shift 4, 0 play 5, 2 lift 3 0, 2 shift 0, 1 lift 2 centre, 2 lift 3 0, 2 shift 0, 1 play 4, 0 lift 2 centre, 2 lift 1 3, 0 play 7, 2 shift 3, 1 lift 3 centre, 0 lift 0 centre, 1 play 3, 0 play 7, 0 lift 2 centre, 2 lift 2 3, 2 shift 3, 0 play 1, 1 lift 3 0, 2 lift 4 2, 1 shift 0, 2 shift 2, 2 lift 4 centre, 2 play 7, 0 lift 4 centre, 2 lift 4 2, 0 play 4, 2 shift 2, 2 lift 4 centre, 2 play 3, 2 lift 4 centre, 1 lift 2 centre, 2 play 10, 0 lift 2 centre, 1 play 4, 2 lift 4 centre, 0 play 4, 2 play 3
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 0 ~, play 10
  - lift 4 ~, play 10
  - lift 2 ~, shift 4
  - lift 2 ~, play 10
  - lift 3 ~, shift 2
  - lift 3 ~, play 10
- id: d42a94ff64
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 59
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 1 centre, 0 lift 4 2, 1 play 1, 0 shift 2, 2 lift 3 1, 1 lift 1 centre, 0 lift 0 centre, 2 shift 1, 1 play 1, 0 play 1, 1 lift 4 1, 2 lift 4 3, 1 shift 1, 2 shift 3, 1 lift 3 1, 2 lift 4 centre, 1 shift 1, 2 play 0, 1 lift 2 0, 2 lift 3 centre, 0 lift 0 centre, 1 shift 0, 2 play 0, 1 lift 2 centre, 0 play 0, 1 play 7, 2 lift 3 1, 2 shift 1, 1 lift 3 centre, 1 play 7, 1 lift 3 4, 1 shift 4, 2 lift 2 1, 2 shift 1, 1 lift 3 centre, 1 play 7
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 3 ~, play 1
  - lift 1 ~, shift 3
  - lift 1 ~, shift 4
  - lift 1 ~, play 1
  - lift 4 ~, shift 1
  - lift 4 ~, play 7
  - lift 4 ~, play 1
- id: d30b9ae476
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Orion
      kind: orion
    - name: Player 3
      kind: human
    seed: 2
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 3 centre, 0 lift 3 0, 1 play 7, 0 shift 0, 2 lift 4 3, 1 lift 4 1, 2 shift 3, 0 lift 3 centre, 1 shift 1, 0 play 6, 1 lift 2 3, 2 lift 1 0, 1 shift 3, 0 lift 1 centre, 2 shift 0, 0 play 7, 1 lift 2 centre, 1 play 4, 2 lift 3 centre, 0 lift 2 3, 1 lift 3 centre, 2 play 7, 0 shift 3, 1 play 4, 2 lift 3 2, 0 lift 2 centre, 1 lift 0 centre, 2 shift 2, 0 play 3, 1 play 4, 0 lift 2 centre, 2 lift 3 centre, 1 lift 1 centre, 0 play 10, 2 play 6, 1 play 4, 2 lift 0 2, 1 lift 2 centre, 2 shift 2, 1 play 7, 1 lift 1 centre, 1 play 7, 1 lift 1 centre, 1 play 9, 1 lift 2 centre, 1 play 4, 2 lift 3 0, 2 shift 0, 1 lift 4 2, 2 lift 3 centre, 1 shift 2, 2 play 1, 1 lift 4 3, 2 lift 3 centre, 1 shift 3, 2 play 11, 0 lift 0 centre, 0 play 1, 2 lift 4 3, 2 shift 3, 0 lift 3 centre, 1 lift 3 4, 2 lift 4 centre, 1 shift 4, 0 play 1, 2 play 7, 0 lift 3 4, 0 shift 4, 1 lift 4 centre, 1 play 7, 2 lift 4 1, 0 lift 0 4, 2 shift 1, 0 shift 4, 1 lift 0 4, 1 shift 4, 0 lift 1 0, 1 lift 3 0, 0 shift 0, 1 shift 0, 2 lift 0 1, 1 lift 3 centre, 2 shift 1, 1 play 7, 2 lift 2 0, 1 lift 3 2, 2 shift 0, 1 put_back
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 0
  line:
  - lift 0 ~, shift 2
  - lift 1 ~, shift 0
  - lift 1 ~, shift 3
  - lift 0 ~, shift 3
  - lift 2 ~, shift 0
  - lift 2 ~, play 1
  - lift 1 ~, play 1
- id: 1fe8573d53
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 137
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 1 lift 0 centre, 0 lift 3 1, 1 play 10, 0 shift 1, 1 lift 0 centre, 0 lift 0 centre, 1 play 4, 0 play 10, 1 lift 4 0, 0 lift 0 centre, 1 shift 0, 0 play 3, 1 lift 4 1, 0 lift 4 centre, 1 shift 1, 1 lift 4 centre, 0 play 4, 2 lift 0 4, 1 play 1, 1 lift 2 centre, 2 shift 4, 0 lift 4 0, 1 play 1, 0 shift 0, 1 lift 2 centre, 0 lift 4 centre, 1 play 7, 0 play 1, 2 lift 4 centre, 2 play 3, 1 lift 1 centre, 0 lift 4 centre, 1 play 4, 0 play 3, 1 lift 1 centre, 1 play 1, 2 lift 4 centre, 0 lift 2 centre, 0 play 4, 2 play 10, 1 lift 3 centre, 0 lift 0 centre, 1 play 1, 0 play 4, 0 lift 3 centre, 0 play 10, 1 lift 3 2, 0 lift 2 centre, 1 shift 2, 0 play 10, 1 lift 3 centre, 0 lift 2 centre, 2 lift 3 centre, 1 play 3, 0 play 7, 0 lift 2 centre, 1 lift 0 centre, 2 play 7, 0 play 6, 1 play 3, 1 lift 4 centre, 0 lift 3 2, 1 play 7, 0 shift 2, 0 lift 1 centre, 2 lift 4 1, 0 play 7, 2 shift 1, 0 lift 3 centre, 0 play 7, 1 lift 1 0, 1 shift 0, 0 lift 1 0, 0 shift 0, 2 lift 4 centre, 1 lift 0 3, 1 shift 3, 0 lift 1 centre, 2 play 1, 0 play 10, 1 lift 4 0, 1 shift 0, 2 lift 4 centre, 1 lift 2 1, 1 shift 1, 2 play 1, 1 lift 2 3, 0 lift 4 1, 2 lift 3 centre, 1 shift 3, 0 put_back, 2 put_back
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 15
  line:
  - lift 2 ~, play 10
  - lift 3 ~, play 1
  - lift 1 ~, shift 2
  - lift 1 ~, play 10
  - lift 0 ~, play 10
  - lift 3 ~, shift 0
  - lift 3 ~, play 10
- id: 90fbcb5421
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Vega
      kind: vega
    - name: Player 3
      kind: human
    seed: 55
    first: 0
    options:
      build: next
    practice: true
    seed_typed: false
  box: 3962b8aca0
  log: 2 lift 2 4, 1 lift 1 centre, 2 shift 4, 0 lift 2 centre, 1 play 1, 2 lift 1 0, 2 shift 0, 0 play 0, 2 lift 2 4, 2 shift 4, 1 lift 0 centre, 2 lift 2 centre, 0 lift 1 4, 2 play 1, 1 play 4, 0 shift 4, 2 lift 0 2, 2 shift 2, 1 lift 1 2, 1 shift 2, 2 lift 0 centre, 2 play 1, 1 lift 1 centre, 0 lift 2 0, 1 play 1, 0 shift 0, 2 lift 3 centre, 2 play 1, 2 lift 3 centre, 0 lift 3 2, 2 play 3, 0 shift 2, 2 lift 3 1, 2 shift 1, 1 lift 3 1, 2 lift 3 0, 2 shift 0, 1 shift 1, 2 lift 3 centre, 2 play 4, 2 lift 4 3, 2 shift 3
  grade: 3
  rules_version: 1
  moves: []
  slack: 0.0
  goal: 5
  line:
  - lift 4 ~, shift 0
  - lift 2 ~, shift 0
  - lift 2 ~, shift 4
  - lift 0 ~, shift 4
  - lift 0 ~, play 4
  - lift 1 ~, play 4
  - lift 0 ~, shift 2
  - lift 0 ~, play 4
boxes:
  3962b8aca0: '{"deck":{"sets":{"circle":{"name":"circle","border":"#EE5A40","ink":"#FFFBF0","face":"dash/face-circle","shape":"dash/set-circle"},"square":{"name":"square","border":"#2E72D2","ink":"#FFFBF0","face":"dash/face-square","shape":"dash/set-square"},"star":{"name":"star","border":"#2E9B57","ink":"#FFFBF0","face":"dash/face-star","shape":"dash/set-star"},"triangle":{"name":"triangle","border":"#F0A829","ink":"#171B3C","face":"dash/face-triangle","shape":"dash/set-triangle"}},"highest":5,"piles":[2,3,4,5,6],"backs":[{"name":"Blue deck","sprite":"dash/back-1"},{"name":"Teal deck","sprite":"dash/back-2"},{"name":"Red deck","sprite":"dash/back-3"},{"name":"Violet deck","sprite":"dash/back-4"},{"name":"Amber deck","sprite":"dash/back-5"},{"name":"Pink deck","sprite":"dash/back-6"}]},"timing":{"misclick_ms":800,"grace_ms":700,"nudge_ms":5000,"regroup_ms":1500,"easy":{"notice_ms":2900,"scan_ms":90,"think_ms":500,"carry_ms":1300,"glance_ms":1200,"spread":0.5,"lapses":0.15,"lapse_ms":3000,"overlooks":0.6},"normal":{"notice_ms":850,"scan_ms":50,"think_ms":250,"carry_ms":750,"glance_ms":600,"spread":0.5,"lapses":0.08,"lapse_ms":1800,"overlooks":0.3},"hard":{"notice_ms":380,"scan_ms":20,"think_ms":80,"carry_ms":450,"glance_ms":300,"spread":0.4,"lapses":0.04,"lapse_ms":900,"overlooks":0.0}}}'
