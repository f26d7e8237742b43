# novatable mine astral-war --games 240 --keep 30 --seed 1 --variant map=classic --variant map=skirmish --variant map=narrows --variant map=ring --variant map=archipelago --variant map=lopsided
format: 1
game: astral-war
puzzles:
- id: dbc975bb73
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 11
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust zorn, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust zorn, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre citrine, 0 load first all, 0 place second citrine the_heart, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 ready, 1 place first pyrite amber, 1 load first all, 1 place second amber the_heart, 1 load second all, 1 place decoy citrine the_heart, 1 place decoy pyrite citrine, 1 ready, 0 place first ochre citrine, 0 load first all, 0 place second citrine the_heart, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 launch, 1 place first pyrite citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy amber the_heart, 1 place decoy pyrite amber, 1 launch, 0 place first ochre amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy ochre citrine, 0 place decoy citrine the_heart, 0 ready, 1 place first pyrite the_heart, 1 load first all, 1 place second the_heart pyrite, 1 load second all, 1 place decoy amber the_heart, 1 place decoy pyrite amber, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first pyrite the_heart, load first all, place second pyrite amber, place decoy the_heart pyrite, place decoy amber the_heart, launch
    wins: 0.721
  - play: place first pyrite the_heart, load first all, place second the_heart pyrite, load second all, place decoy amber the_heart, place decoy pyrite amber, launch
    wins: 0.29
  - play: place first pyrite amber, place second pyrite the_heart, load second all, place decoy the_heart pyrite, place decoy amber the_heart, launch
    wins: 0.469
  - play: place first pyrite amber, load first all, place second amber the_heart, load second all, place decoy the_heart pyrite, place decoy pyrite the_heart, launch
    wins: 0.469
  - play: place first pyrite amber, place second pyrite the_heart, place decoy the_heart pyrite, place decoy amber the_heart, launch
    wins: 0.29
  - play: place first pyrite amber, load first all, place second pyrite the_heart, place decoy the_heart pyrite, place decoy amber the_heart, launch
    wins: 0.256
  slack: 0.08
  line: []
- id: ef567e470b
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    seed: 55
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy pebble flint, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy pebble flint, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first amber slate, 0 place second slate topaz, 0 load second all, 0 place decoy slate amber, 0 place decoy topaz slate, 0 ready, 1 place first citrine smoke, 1 place second smoke citrine, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey smoke, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz slate, 0 launch, 1 place first smoke honey, 1 load first all, 1 place second honey smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble slate, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber honey, 0 launch, 1 place first smoke honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy amber honey, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy amber honey, 0 launch, 1 place first zorn crumb, 1 load first 1, 1 place second crumb smoke, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy the_heart honey, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy the_heart honey, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy slate amber, 0 place decoy the_heart amber, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 ready, 0 place first the_heart topaz, 0 load first all, 0 place second slate topaz, 0 load second all, 0 place decoy slate amber, 0 place decoy the_heart amber, 0 launch, 1 place first smoke honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy earth clod, 0 place decoy the_heart topaz, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pumice, 1 load second all, 1 place decoy the_heart honey, 1 place decoy crumb smoke, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second 1, 0 place decoy earth clod, 0 place decoy the_heart topaz, 0 launch, 1 place first the_heart honey, 1 load first all, 1 place second crumb pumice, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first the_heart honey, 0 load first all, 0 place second honey smoke, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first honey shale, 1 load first all, 1 place decoy crumb smoke, 1 place decoy honey smoke, 1 ready, 0 place first the_heart honey, 0 load first all, 0 place second honey smoke, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first honey shale, 1 load first all, 1 place decoy crumb smoke, 1 place decoy honey smoke, 1 launch, 0 place first smoke rust, 0 load first all, 0 place second rust shale, 0 load second all, 0 place decoy rust zorn, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey shale, 1 place decoy honey smoke, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first smoke rust, load first all, place second rust zorn, load second all, place decoy rust shale, launch
    wins: 1.0
  - play: place first smoke rust, load first all, place second rust shale, load second all, place decoy rust zorn, launch
    wins: 0.805
  - play: place first smoke rust, place decoy rust zorn, place decoy rust shale, launch
    wins: 0.776
  - play: place second smoke rust, load second 1, place decoy rust zorn, place decoy rust shale, launch
    wins: 0.76
  - play: place first smoke rust, load first 1, place second rust zorn, load second all, place decoy rust shale, launch
    wins: 0.76
  slack: 0.08
  line: []
- id: d1feaca613
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    seed: 70
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 ready, 1 place first pyrite the_heart, 1 load first all, 1 place second zorn crumb, 1 place decoy the_heart amber, 1 place decoy the_heart pyrite, 1 ready, 0 place first ochre the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 launch, 1 place first pyrite the_heart, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy the_heart amber, 1 place decoy the_heart pyrite, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second the_heart ochre, 0 load second all, 0 place decoy earth clod, 0 place decoy clod ochre, 0 ready, 1 place first crumb pyrite, 1 load first all, 1 place second pyrite the_heart, 1 load second all, 1 place decoy the_heart pyrite, 1 place decoy crumb smoke, 1 ready, 0 place first clod ochre, 0 load first all, 0 place second ochre the_heart, 0 load second all, 0 place decoy the_heart ochre, 0 place decoy earth clod, 0 launch, 1 place first crumb pyrite, 1 load first all, 1 place second pyrite the_heart, 1 load second all, 1 place decoy the_heart pyrite, 1 place decoy crumb smoke, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy earth pebble, 0 place decoy ochre the_heart, 0 ready, 1 place first pyrite the_heart, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy the_heart ochre, 1 place decoy the_heart pyrite, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy earth pebble, 0 place decoy ochre the_heart, 0 launch, 1 place first pyrite the_heart, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy the_heart ochre, 1 place decoy the_heart pyrite, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second the_heart pyrite, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first crumb pyrite, 1 load first all, 1 place second pyrite the_heart, 1 load second all, 1 place decoy the_heart pyrite, 1 place decoy zorn crumb, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first the_heart pyrite, load first all, place second crumb pyrite, load second all, place decoy zorn crumb, place decoy pyrite the_heart, launch
    wins: 0.344
  - play: place first the_heart pyrite, load first all, place second pyrite the_heart, load second all, place decoy zorn crumb, place decoy crumb pyrite, launch
    wins: 0.003
  - play: place first crumb pyrite, load first all, place second pyrite the_heart, load second all, place decoy the_heart pyrite, place decoy zorn crumb, launch
    wins: 0.001
  - play: place first pyrite the_heart, place second crumb pyrite, load second all, place decoy the_heart pyrite, place decoy zorn crumb, launch
    wins: 0.0
  - play: place first crumb pyrite, load first all, place second the_heart pyrite, load second all, place decoy zorn crumb, place decoy pyrite the_heart, launch
    wins: 0.0
  - play: place first crumb pyrite, load first all, place second zorn crumb, load second all, place decoy the_heart pyrite, place decoy pyrite the_heart, launch
    wins: 0.0
  slack: 0.08
  line: []
- id: ee9772b023
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    seed: 8
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy amber honey, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine smoke, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy amber honey, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second citrine smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first citrine the_heart, 1 place second honey the_heart, 1 place decoy smoke honey, 1 place decoy smoke citrine, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second topaz citrine, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first slate topaz, 0 load first all, 0 place second topaz citrine, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first citrine smoke, 0 load first all, 0 place second smoke rust, 0 load second all, 0 place decoy pumice crumb, 0 place decoy citrine pumice, 0 ready, 1 place first citrine the_heart, 1 place second smoke citrine, 1 load second all, 1 place decoy zorn crumb, 1 place decoy citrine topaz, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first citrine pumice, load first all, place second pumice crumb, load second all, place decoy smoke rust, place decoy citrine smoke, launch
    wins: 0.999
  - play: place first citrine smoke, load first all, place second smoke rust, load second 12, place decoy pumice crumb, place decoy citrine pumice, launch
    wins: 0.004
  - play: place first citrine pumice, load first all, place second citrine smoke, place decoy smoke rust, place decoy pumice crumb, launch
    wins: 0.639
  - play: place first citrine pumice, load first all, place second pumice crumb, load second 1, place decoy smoke rust, place decoy citrine smoke, launch
    wins: 0.437
  - play: place first citrine pumice, load first 2, place second citrine smoke, load second all, place decoy smoke rust, place decoy pumice crumb, launch
    wins: 0.002
  - play: place first citrine pumice, place second citrine smoke, place decoy smoke rust, place decoy pumice crumb, launch
    wins: 0.001
  slack: 0.08
  line: []
- id: 3966f135e1
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 201
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 launch, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first earth slate, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart mica, 1 load second all, 1 place decoy the_heart amber, 1 place decoy zorn rust, 1 ready, 0 place first amber the_heart, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy the_heart amber, 1 place decoy the_heart mica, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy the_heart amber, 0 place decoy earth slate, 0 ready, 1 place first rust citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy citrine rust, 1 ready, 0 place first the_heart amber, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber the_heart, 0 launch, 1 place first rust citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy citrine rust, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy earth slate, 0 place decoy amber slate, 0 ready, 1 place first the_heart amber, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart amber, 1 place decoy amber slate, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy earth slate, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second the_heart amber, 1 load second all, 1 place decoy the_heart amber, 1 place decoy amber slate, 1 launch, 0 place first citrine rust, 0 place second earth pebble, 0 place decoy the_heart amber, 0 place decoy the_heart citrine, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy amber the_heart, 1 place decoy amber pyrite, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first the_heart citrine, load first all, place second citrine rust, load second all, place decoy the_heart amber, place decoy earth pebble, launch
    wins: 1.0
  - play: place first the_heart amber, load first all, place second earth pebble, load second all, place decoy the_heart citrine, place decoy citrine rust, launch
    wins: 0.712
  - play: place first citrine rust, place second earth pebble, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.808
  - play: place first citrine rust, place second earth pebble, load second 1, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.791
  - play: place first citrine rust, place second the_heart citrine, load second 1, place decoy the_heart amber, place decoy earth pebble, launch
    wins: 0.757
  - play: place first the_heart citrine, load first 1, place second citrine rust, load second all, place decoy the_heart amber, place decoy earth pebble, launch
    wins: 0.757
  - play: place first earth pebble, load first all, place second the_heart citrine, load second all, place decoy the_heart amber, place decoy citrine rust, launch
    wins: 0.733
  slack: 0.08
  line: []
- id: 32f9528038
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 14
    first: 0
    options:
      map: skirmish
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 2c7c8c7b81
  log: 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second 8, 0 place decoy the_heart honey, 0 ready, 1 place first zorn honey, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 launch, 0 place first honey rust, 0 load first all, 0 place second rust zorn, 0 load second all, 0 place decoy earth pebble, 0 place decoy honey zorn, 0 ready, 1 place first the_heart topaz, 1 load first all, 1 place second topaz earth, 1 load second 9, 1 place decoy the_heart honey, 1 place decoy honey the_heart, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first honey zorn, load first all, place second honey rust, place decoy earth pebble, place decoy rust zorn, launch
    wins: 1.0
  - play: place first honey rust, load first all, place second rust zorn, load second all, place decoy earth pebble, place decoy honey zorn, launch
    wins: 0.0
  - play: place first honey rust, place second honey zorn, place decoy earth pebble, place decoy rust zorn, launch
    wins: 0.0
  - play: place first honey rust, place second earth pebble, load second 1, place decoy rust zorn, place decoy honey zorn, launch
    wins: 0.0
  - play: place first honey zorn, place second honey rust, load second 4, place decoy earth pebble, place decoy rust zorn, launch
    wins: 0.0
  - play: place first earth pebble, load first 1, place second honey zorn, load second 9, place decoy rust zorn, place decoy honey rust, launch
    wins: 0.0
  - play: place first honey rust, load first 4, place second earth pebble, load second 1, place decoy rust zorn, place decoy honey zorn, launch
    wins: 0.0
  slack: 0.08
  line: []
- id: 3522d9daab
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    seed: 74
    first: 0
    options:
      map: skirmish
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 2c7c8c7b81
  log: 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second earth topaz, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz earth, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz earth, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy zorn rust, 1 place decoy zorn honey, 1 launch, 0 place first topaz pebble, 0 place second topaz earth, 0 place decoy the_heart topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first topaz pebble, 1 load first all, 1 place second pebble earth, 1 load second all, 1 place decoy topaz earth, 1 place decoy zorn rust, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first topaz earth, load first all, place second zorn rust, place decoy pebble earth, place decoy topaz pebble, launch
    wins: 1.0
  - play: place first topaz pebble, load first all, place second pebble earth, load second all, place decoy topaz earth, place decoy zorn rust, launch
    wins: 0.044
  - play: place first topaz pebble, load first all, place second pebble earth, load second 9, place decoy topaz earth, place decoy zorn rust, launch
    wins: 0.044
  - play: place first topaz pebble, load first all, place second zorn rust, load second 1, place decoy pebble earth, place decoy topaz earth, launch
    wins: 0.005
  - play: place first topaz pebble, load first all, place second zorn rust, place decoy pebble earth, place decoy topaz earth, launch
    wins: 0.005
  - play: place first topaz pebble, load first 4, place second topaz earth, load second all, place decoy pebble earth, place decoy zorn rust, launch
    wins: 0.001
  - play: place first topaz pebble, place second zorn rust, load second 1, place decoy pebble earth, place decoy topaz earth, launch
    wins: 0.0
  slack: 0.08
  line: []
- id: 0cc0118396
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 99
    first: 0
    options:
      map: ring
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: bbd79fbe57
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey amber, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey amber, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy flint ash, 0 place decoy ash the_heart, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy flint ash, 0 place decoy ash the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first the_heart citrine, 0 load first all, 0 place second citrine smoke, 0 load second all, 0 place decoy the_heart pumice, 0 place decoy pumice smoke, 0 ready, 1 place first shale pumice, 1 load first all, 1 place second pumice smoke, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 ready, 0 place first the_heart citrine, 0 load first all, 0 place second citrine smoke, 0 load second all, 0 place decoy the_heart pumice, 0 place decoy pumice smoke, 0 launch, 1 place first shale pumice, 1 load first all, 1 place second pumice smoke, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 launch, 0 place first citrine topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second citrine the_heart, 1 load second 1, 1 place decoy zorn rust, 1 place decoy citrine topaz, 1 ready, 0 place first citrine topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second citrine the_heart, 1 load second 1, 1 place decoy zorn rust, 1 place decoy citrine topaz, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint ash, 0 place decoy ash the_heart, 0 ready, 1 place first the_heart citrine, 1 load first all, 1 place second citrine topaz, 1 load second all, 1 place decoy the_heart amber, 1 place decoy citrine the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint ash, 0 place decoy ash the_heart, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart amber, 1 load second all, 1 place decoy the_heart citrine, 1 place decoy citrine topaz, 1 launch, 0 place first flint pebble, 0 load first all, 0 place second pebble earth, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first amber slate, 1 load first all, 1 place second slate clod, 1 load second all, 1 place decoy slate ash, 1 place decoy zorn crumb, 1 ready, 0 place first flint pebble, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy earth clod, 0 place decoy pebble earth, 0 launch, 1 place first zorn crumb, 1 place second amber slate, 1 place decoy slate clod, 1 place decoy slate ash, 1 launch, 0 place first flint ash, 0 place second flint topaz, 0 place decoy earth clod, 0 place decoy pebble flint, 0 ready, 1 place first rust shale, 1 place second zorn rust, 1 place decoy slate clod, 1 place decoy amber slate, 1 ready, 0 place first flint ash, 0 place second earth clod, 0 load second 1, 0 place decoy pebble flint, 0 place decoy flint topaz, 0 launch, 1 place first amber slate, 1 load first all, 1 place second slate clod, 1 load second 14, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first pebble earth, 0 load first all, 0 place second earth clod, 0 load second 15, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first slate clod, 1 load first all, 1 place second clod earth, 1 load second all, 1 place decoy clod slate, 1 place decoy slate ash, 1 ready, 0 place first pebble earth, 0 load first 28, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first clod slate, 1 load first all, 1 place second slate ash, 1 load second all, 1 place decoy clod earth, 1 place decoy slate clod, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second 22, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first ash flint, 1 place second flint ash, 1 place decoy flint pebble, 1 place decoy flint topaz, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first ash flint, load first all, place second flint topaz, load second all, place decoy flint pebble, place decoy flint ash, launch
    wins: 0.746
  - play: place first ash flint, place second flint ash, place decoy flint pebble, place decoy flint topaz, launch
    wins: 0.604
  - play: place first flint ash, place second ash flint, load second 15, place decoy flint pebble, place decoy flint topaz, launch
    wins: 0.604
  - play: place first ash flint, load first all, place second flint pebble, load second 1, place decoy flint topaz, place decoy flint ash, launch
    wins: 0.594
  - play: place first ash flint, load first all, place second flint topaz, load second 1, place decoy flint pebble, place decoy flint ash, launch
    wins: 0.582
  - play: place first ash flint, load first 15, place second flint ash, load second 1, place decoy flint pebble, place decoy flint topaz, launch
    wins: 0.436
  slack: 0.08
  line: []
- id: 8c327e62dc
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 228
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy slate topaz, 0 place decoy amber honey, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second citrine smoke, 1 load second all, 1 place decoy citrine topaz, 1 place decoy citrine pumice, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy slate topaz, 0 place decoy amber honey, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second citrine smoke, 1 load second all, 1 place decoy citrine topaz, 1 place decoy citrine pumice, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber the_heart, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz citrine, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy zorn rust, 1 place decoy citrine topaz, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first smoke citrine, load first all, place second citrine topaz, load second all, place decoy zorn rust, place decoy zorn crumb, launch
    wins: 0.449
  - play: place first smoke citrine, load first all, place second zorn rust, load second all, place decoy zorn crumb, place decoy citrine topaz, launch
    wins: 0.305
  - play: place first citrine topaz, place second smoke citrine, load second all, place decoy zorn rust, place decoy zorn crumb, launch
    wins: 0.332
  - play: place first smoke citrine, load first all, place second zorn crumb, load second all, place decoy zorn rust, place decoy citrine topaz, launch
    wins: 0.296
  - play: place first citrine topaz, place second zorn crumb, load second 1, place decoy zorn rust, place decoy smoke citrine, launch
    wins: 0.14
  - play: place first citrine topaz, place second smoke citrine, place decoy zorn rust, place decoy zorn crumb, launch
    wins: 0.123
  slack: 0.08
  line: []
- id: 257a4be25e
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 211
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod slate, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod slate, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy ochre citrine, 0 place decoy citrine the_heart, 0 ready, 1 place first pyrite amber, 1 load first all, 1 place second amber the_heart, 1 load second all, 1 place decoy citrine the_heart, 1 place decoy pyrite citrine, 1 ready, 0 place first ochre amber, 0 load first all, 0 place second citrine the_heart, 0 place decoy amber the_heart, 0 place decoy ochre citrine, 0 launch, 1 place first pyrite amber, 1 load first all, 1 place second amber the_heart, 1 load second all, 1 place decoy citrine the_heart, 1 place decoy pyrite citrine, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second the_heart ochre, 0 load second all, 0 place decoy the_heart pyrite, 0 place decoy earth clod, 0 ready, 1 place first pyrite the_heart, 1 load first all, 1 place second the_heart pyrite, 1 load second all, 1 place decoy amber the_heart, 1 place decoy pyrite amber, 1 ready, 0 place first earth clod, 0 load first all, 0 place second ochre the_heart, 0 load second all, 0 place decoy the_heart ochre, 0 place decoy the_heart pyrite, 0 launch, 1 place first pyrite the_heart, 1 load first all, 1 place second pyrite amber, 1 place decoy the_heart pyrite, 1 place decoy amber the_heart, 1 launch, 0 place first clod ochre, 0 load first all, 0 place second ochre the_heart, 0 load second 9, 0 place decoy earth clod, 0 place decoy ochre citrine, 0 ready, 1 place first the_heart citrine, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy the_heart pyrite, 1 place decoy pyrite crumb, 1 ready
  grade: 1
  rules_version: 1
  moves:
  - play: place first clod ochre, load first all, place second ochre the_heart, load second all, place decoy earth clod, place decoy ochre citrine, launch
    wins: 0.589
  - play: place first clod ochre, load first all, place second ochre the_heart, load second 9, place decoy earth clod, place decoy ochre citrine, launch
    wins: 0.296
  - play: place first earth clod, load first all, place second clod ochre, load second all, place decoy ochre the_heart, place decoy ochre citrine, launch
    wins: 0.375
  - play: place first clod ochre, load first all, place second ochre citrine, load second all, place decoy earth clod, place decoy ochre the_heart, launch
    wins: 0.319
  - play: place first ochre citrine, place second clod ochre, load second all, place decoy earth clod, place decoy ochre the_heart, launch
    wins: 0.26
  - play: place first ochre citrine, place second earth clod, load second all, place decoy clod ochre, place decoy ochre the_heart, launch
    wins: 0.144
  slack: 0.08
  line: []
- id: 2f599ea200
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 36
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy earth slate, 0 place decoy slate amber, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy pebble earth, 0 place decoy topaz pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy pebble earth, 0 place decoy topaz pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy the_heart amber, 0 place decoy earth slate, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart citrine, 1 place decoy zorn pumice, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first topaz the_heart, load first all, place second earth slate, load second all, place decoy the_heart topaz, place decoy the_heart amber, launch
    wins: 0.516
  - play: place first earth slate, load first all, place second topaz the_heart, load second all, place decoy the_heart topaz, place decoy the_heart amber, launch
    wins: 0.275
  - play: place first topaz the_heart, load first all, place second the_heart amber, load second all, place decoy the_heart topaz, place decoy earth slate, launch
    wins: 0.233
  - play: place first topaz the_heart, load first all, place second the_heart topaz, load second all, place decoy the_heart amber, place decoy earth slate, launch
    wins: 0.231
  - play: place first earth slate, place second topaz the_heart, load second all, place decoy the_heart topaz, place decoy the_heart amber, launch
    wins: 0.231
  - play: place first topaz the_heart, place second earth slate, load second all, place decoy the_heart topaz, place decoy the_heart amber, launch
    wins: 0.209
  slack: 0.08
  line: []
- id: db9d6674bd
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 5
    first: 0
    options:
      map: skirmish
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 2c7c8c7b81
  log: 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz earth, 0 place decoy topaz pebble, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey rust, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz earth, 0 place decoy topaz pebble, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy earth topaz, 0 place decoy topaz earth, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy honey zorn, 1 ready, 0 place first topaz earth, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 place decoy earth topaz, 0 launch, 1 place first honey zorn, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn honey, 1 launch, 0 place first earth topaz, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 place decoy earth pebble, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey shale, 1 place decoy shale pebble, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 place decoy earth pebble, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second 8, 1 place decoy honey shale, 1 place decoy shale pebble, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second shale pebble, 1 place decoy honey zorn, 1 place decoy honey shale, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz the_heart, 0 launch, 1 place first honey zorn, 1 load first all, 1 place second zorn honey, 1 load second all, 1 place decoy honey shale, 1 place decoy shale pebble, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy topaz flint, 0 place decoy flint rust, 0 ready, 1 place first honey shale, 1 load first all, 1 place second shale pebble, 1 load second all, 1 place decoy zorn honey, 1 place decoy honey zorn, 1 ready, 0 place first topaz flint, 0 load first all, 0 place second flint rust, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz the_heart, 0 launch, 1 place first honey zorn, 1 load first all, 1 place second shale pebble, 1 place decoy zorn honey, 1 place decoy honey shale, 1 launch, 0 place first rust zorn, 0 load first all, 0 place second zorn rust, 0 load second all, 0 place decoy earth pebble, 0 place decoy zorn honey, 0 ready, 1 place first honey rust, 1 place second zorn honey, 1 load second 4, 1 place decoy honey the_heart, 1 place decoy honey zorn, 1 ready, 0 place first rust zorn, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy zorn rust, 0 place decoy zorn honey, 0 launch, 1 place first zorn honey, 1 load first 4, 1 place second honey the_heart, 1 load second 1, 1 place decoy honey zorn, 1 place decoy honey rust, 1 launch, 0 place first rust zorn, 0 load first all, 0 place second zorn honey, 0 load second all, 0 place decoy earth pebble, 0 place decoy zorn rust, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey rust, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy topaz earth, 1 ready, 0 place first rust zorn, 0 load first all, 0 place second earth pebble, 0 load second 3, 0 place decoy zorn rust, 0 place decoy zorn honey, 0 launch, 1 place first zorn honey, 1 load first 8, 1 place second the_heart topaz, 1 load second all, 1 place decoy topaz earth, 1 place decoy honey rust, 1 launch, 0 place first rust honey, 0 load first all, 0 place second honey zorn, 0 load second all, 0 place decoy earth topaz, 0 place decoy pebble topaz, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust honey, 1 load second all, 1 place decoy honey shale, 1 place decoy shale pebble, 1 ready, 0 place first rust honey, 0 load first all, 0 place second honey zorn, 0 load second all, 0 place decoy earth topaz, 0 place decoy pebble topaz, 0 launch, 1 place first honey shale, 1 load first all, 1 place second shale pebble, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first honey zorn, 0 load first all, 0 place second zorn rust, 0 load second all, 0 place decoy pebble earth, 0 place decoy honey rust, 0 ready, 1 place first shale pebble, 1 load first all, 1 place second pebble earth, 1 load second all, 1 place decoy honey zorn, 1 place decoy shale honey, 1 ready, 0 place first honey rust, 0 place second honey zorn, 0 place decoy pebble earth, 0 place decoy zorn rust, 0 launch, 1 place first shale honey, 1 place second shale pebble, 1 place decoy pebble earth, 1 place decoy honey zorn, 1 launch, 0 place first honey zorn, 0 place second honey the_heart, 0 load second all, 0 place decoy zorn rust, 0 place decoy zorn honey, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust honey, 1 load second 29, 1 place decoy shale pebble, 1 place decoy shale honey, 1 ready, 0 place first honey zorn, 0 place second honey the_heart, 0 place decoy zorn rust, 0 place decoy zorn honey, 0 launch, 1 place first shale pebble, 1 place second shale honey, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first honey the_heart, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy zorn honey, 0 place decoy honey zorn, 0 ready, 1 place first shale honey, 1 load first all, 1 place second zorn honey, 1 load second 32, 1 place decoy honey the_heart, 1 place decoy honey shale, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first zorn honey, load first 32, place second honey the_heart, load second all, place decoy honey shale, place decoy shale honey, launch
    wins: 0.989
  - play: place first zorn honey, load first all, place second honey shale, load second all, place decoy honey the_heart, place decoy shale honey, launch
    wins: 0.0
  - play: place first zorn honey, load first 32, place second honey shale, load second all, place decoy honey the_heart, place decoy shale honey, launch
    wins: 0.782
  - play: place first zorn honey, load first 32, place second shale honey, load second all, place decoy honey the_heart, place decoy honey shale, launch
    wins: 0.781
  - play: place first shale honey, place second zorn honey, load second 32, place decoy honey the_heart, place decoy honey shale, launch
    wins: 0.728
  - play: place first zorn honey, load first 32, place second honey the_heart, load second 4, place decoy honey shale, place decoy shale honey, launch
    wins: 0.728
  - play: place first honey shale, place second shale honey, load second all, place decoy zorn honey, place decoy honey the_heart, launch
    wins: 0.513
  slack: 0.08
  line: []
- id: db98475fc3
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    seed: 93
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust shale, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy earth slate, 0 place decoy slate amber, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust shale, 1 place decoy rust smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy pebble earth, 0 place decoy topaz pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy pebble earth, 0 place decoy topaz pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart citrine, 1 load second all, 1 place decoy zorn rust, 1 place decoy zorn pumice, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second zorn pumice, 1 load second all, 1 place decoy the_heart citrine, 1 place decoy zorn rust, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first zorn pumice, 1 place second citrine the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn pumice, 1 load first all, 1 place second citrine the_heart, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy topaz honey, 0 place decoy honey shale, 0 ready, 1 place first pumice smoke, 1 load first all, 1 place second smoke citrine, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust citrine, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy topaz honey, 0 place decoy honey shale, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy smoke citrine, 1 place decoy pumice smoke, 1 launch, 0 place first topaz honey, 0 load first all, 0 place second honey shale, 0 load second all, 0 place decoy the_heart citrine, 0 place decoy topaz the_heart, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart amber, 1 load second all, 1 place decoy smoke citrine, 1 place decoy pumice smoke, 1 ready, 0 place first topaz honey, 0 load first all, 0 place second honey shale, 0 load second all, 0 place decoy the_heart citrine, 0 place decoy topaz the_heart, 0 launch, 1 place first pumice smoke, 1 load first all, 1 place second smoke citrine, 1 load second all, 1 place decoy the_heart amber, 1 place decoy citrine the_heart, 1 launch, 0 place first shale rust, 0 load first all, 0 place second rust zorn, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth slate, 0 ready, 1 place first citrine rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust zorn, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first citrine rust, load first all, place second zorn rust, load second all, place decoy rust zorn, place decoy rust shale, launch
    wins: 0.494
  - play: place first citrine rust, load first all, place second rust shale, load second all, place decoy zorn rust, place decoy rust zorn, launch
    wins: 0.0
  - play: place first citrine rust, place second rust shale, place decoy zorn rust, place decoy rust zorn, launch
    wins: 0.0
  - play: place first citrine rust, place second zorn rust, load second all, place decoy rust zorn, place decoy rust shale, launch
    wins: 0.0
  - play: place first rust shale, place second citrine rust, load second 4, place decoy zorn rust, place decoy rust zorn, launch
    wins: 0.0
  - play: place first citrine rust, load first 4, place second zorn rust, load second all, place decoy rust zorn, place decoy rust shale, launch
    wins: 0.0
  slack: 0.08
  line: []
- id: da6fde1fbc
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 32
    first: 0
    options:
      map: ring
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: bbd79fbe57
  log: 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first earth clod, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy amber slate, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 place decoy zorn rust, 1 place decoy honey amber, 1 ready, 0 place first earth clod, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy amber slate, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey shale, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy slate amber, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy honey shale, 1 ready, 0 place first clod slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy honey shale, 1 launch, 0 place first amber honey, 0 load first all, 0 place second honey shale, 0 load second all, 0 place decoy earth clod, 0 place decoy honey amber, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey amber, 1 load second 7, 1 place decoy zorn crumb, 1 place decoy honey the_heart, 1 ready, 0 place first earth clod, 0 load first all, 0 place second amber honey, 0 load second 5, 0 place decoy honey amber, 0 place decoy honey shale, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey amber, 1 load second 7, 1 place decoy zorn crumb, 1 place decoy honey the_heart, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy clod earth, 0 place decoy honey amber, 0 ready, 1 place first amber honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy honey amber, 1 ready, 0 place first honey amber, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod earth, 0 launch, 1 place first amber honey, 1 load first 6, 1 place second honey shale, 1 load second all, 1 place decoy zorn crumb, 1 place decoy honey amber, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy earth clod, 0 place decoy amber honey, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second 1, 0 place decoy earth clod, 0 place decoy amber the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey amber, 1 launch, 0 place first amber the_heart, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy the_heart ash, 0 place decoy the_heart citrine, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy honey the_heart, 1 place decoy honey shale, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first shale honey, load first all, place second honey the_heart, load second all, place decoy honey amber, place decoy honey shale, launch
    wins: 0.811
  - play: place first shale honey, load first all, place second honey amber, load second all, place decoy honey the_heart, place decoy honey shale, launch
    wins: 0.514
  - play: place first shale honey, load first all, place second honey the_heart, load second 8, place decoy honey amber, place decoy honey shale, launch
    wins: 0.61
  - play: place first honey shale, place second shale honey, load second all, place decoy honey the_heart, place decoy honey amber, launch
    wins: 0.523
  - play: place first shale honey, load first 8, place second honey shale, load second all, place decoy honey the_heart, place decoy honey amber, launch
    wins: 0.442
  - play: place first honey shale, place second honey amber, place decoy shale honey, place decoy honey the_heart, launch
    wins: 0.368
  slack: 0.08
  line: []
- id: e88b63424c
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 20
    first: 0
    options:
      map: narrows
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 576ad8364c
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust zorn, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust zorn, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second shale honey, 1 load second all, 1 place decoy rust shale, 1 place decoy honey shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint clod, 0 place decoy flint ash, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy shale crumb, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint clod, 0 place decoy flint ash, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy shale crumb, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first zorn rust, load first all, place second rust shale, load second all, place decoy shale honey, place decoy honey the_heart, launch
    wins: 0.504
  - play: place first honey the_heart, place second shale honey, place decoy zorn rust, place decoy rust shale, launch
    wins: 0.233
  - play: place first shale honey, load first all, place second honey the_heart, load second all, place decoy zorn rust, place decoy rust shale, launch
    wins: 0.388
  - play: place first shale honey, load first all, place second zorn rust, load second all, place decoy rust shale, place decoy honey the_heart, launch
    wins: 0.283
  - play: place first honey the_heart, place second zorn rust, load second all, place decoy rust shale, place decoy shale honey, launch
    wins: 0.281
  - play: place first honey the_heart, place second shale honey, load second all, place decoy zorn rust, place decoy rust shale, launch
    wins: 0.252
  slack: 0.08
  line: []
- id: bf25699e6b
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 37
    first: 0
    options:
      map: skirmish
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 2c7c8c7b81
  log: 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz earth, 0 place decoy topaz pebble, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey shale, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz earth, 0 place decoy topaz pebble, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey shale, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy honey zorn, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 launch, 1 place first honey zorn, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey rust, 1 load second 1, 1 place decoy honey the_heart, 1 place decoy honey zorn, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first earth topaz, load first all, place second topaz the_heart, load second all, place decoy the_heart topaz, place decoy the_heart honey, launch
    wins: 0.912
  - play: place first earth topaz, load first all, place second the_heart honey, load second all, place decoy the_heart topaz, place decoy topaz the_heart, launch
    wins: 0.628
  - play: place first topaz the_heart, place second the_heart honey, load second all, place decoy the_heart topaz, place decoy earth topaz, launch
    wins: 0.59
  - play: place first earth topaz, load first all, place second the_heart topaz, load second all, place decoy the_heart honey, place decoy topaz the_heart, launch
    wins: 0.58
  - play: place first the_heart topaz, load first 4, place second the_heart honey, load second all, place decoy earth topaz, place decoy topaz the_heart, launch
    wins: 0.465
  - play: place first topaz the_heart, place second the_heart topaz, load second all, place decoy the_heart honey, place decoy earth topaz, launch
    wins: 0.3
  slack: 0.08
  line: []
- id: a3bd3deffd
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    seed: 126
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 ready, 1 place first pyrite citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy the_heart amber, 1 place decoy pyrite the_heart, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first pyrite the_heart, load first all, place second pyrite citrine, place decoy the_heart amber, place decoy citrine the_heart, launch
    wins: 0.495
  - play: place first pyrite the_heart, load first all, place second the_heart amber, load second 4, place decoy citrine the_heart, place decoy pyrite citrine, launch
    wins: 0.043
  - play: place first pyrite citrine, place second pyrite the_heart, place decoy the_heart amber, place decoy citrine the_heart, launch
    wins: 0.231
  - play: place first pyrite citrine, place second pyrite the_heart, load second all, place decoy the_heart amber, place decoy citrine the_heart, launch
    wins: 0.231
  - play: place first pyrite the_heart, load first all, place second the_heart amber, load second all, place decoy citrine the_heart, place decoy pyrite citrine, launch
    wins: 0.178
  - play: place first pyrite the_heart, place second pyrite citrine, load second all, place decoy the_heart amber, place decoy citrine the_heart, launch
    wins: 0.178
  - play: place first pyrite citrine, load first all, place second citrine the_heart, load second all, place decoy the_heart amber, place decoy pyrite the_heart, launch
    wins: 0.178
  slack: 0.08
  line: []
- id: 3ef2b45373
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    seed: 45
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first amber slate, 0 place second slate amber, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz slate, 0 ready, 1 place first citrine smoke, 1 place second smoke citrine, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey smoke, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz slate, 0 launch, 1 place first smoke honey, 1 load first all, 1 place second honey smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber honey, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy slate amber, 0 place decoy amber the_heart, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey the_heart, 1 launch, 0 place first amber the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy earth pebble, 0 place decoy the_heart citrine, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart amber, 1 place decoy zorn crumb, 1 ready, 0 place first amber the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy earth pebble, 0 place decoy the_heart citrine, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart amber, 1 place decoy zorn crumb, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy clod ash, 0 place decoy amber the_heart, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy rust shale, 1 place decoy citrine the_heart, 1 ready, 0 place first amber the_heart, 0 load first all, 0 place second earth clod, 0 load second all, 0 place decoy clod slate, 0 place decoy clod ash, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy rust shale, 1 place decoy rust smoke, 1 launch, 0 place first clod ash, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy clod slate, 0 place decoy slate amber, 0 ready, 1 place first rust smoke, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy rust shale, 1 place decoy smoke citrine, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first rust smoke, load first all, place second smoke citrine, load second all, place decoy rust shale, place decoy citrine the_heart, launch
    wins: 0.479
  - play: place first citrine the_heart, load first all, place second rust smoke, load second all, place decoy rust shale, place decoy smoke citrine, launch
    wins: 0.294
  - play: place first citrine the_heart, load first all, place second smoke citrine, place decoy rust shale, place decoy rust smoke, launch
    wins: 0.294
  - play: place first citrine the_heart, load first all, place second rust shale, load second all, place decoy rust smoke, place decoy smoke citrine, launch
    wins: 0.284
  - play: place first citrine the_heart, place second rust smoke, load second all, place decoy rust shale, place decoy smoke citrine, launch
    wins: 0.262
  - play: place first rust smoke, load first all, place second smoke citrine, load second 2, place decoy rust shale, place decoy citrine the_heart, launch
    wins: 0.254
  slack: 0.08
  line: []
- id: 742e1cd587
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    seed: 169
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 launch, 0 place first amber slate, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy slate earth, 0 place decoy slate amber, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first earth slate, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart mica, 1 load second all, 1 place decoy zorn rust, 1 place decoy zorn pumice, 1 ready, 0 place first amber the_heart, 0 load first all, 0 place second earth slate, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart mica, 1 place decoy zorn pumice, 1 launch, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy amber the_heart, 0 place decoy amber slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy citrine the_heart, 1 place decoy citrine rust, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy amber the_heart, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy citrine the_heart, 1 place decoy citrine rust, 1 launch, 0 place first amber pyrite, 0 load first all, 0 place second pyrite crumb, 0 load second all, 0 place decoy earth slate, 0 place decoy amber the_heart, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second zorn pumice, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first citrine the_heart, load first all, place second the_heart topaz, load second all, place decoy zorn rust, place decoy zorn pumice, launch
    wins: 0.457
  - play: place first citrine the_heart, load first all, place second zorn pumice, load second all, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.011
  - play: place first citrine the_heart, place second zorn rust, load second all, place decoy the_heart topaz, place decoy zorn pumice, launch
    wins: 0.283
  - play: place first citrine the_heart, place second zorn pumice, load second all, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.27
  - play: place first zorn rust, load first all, place second citrine the_heart, load second 8, place decoy the_heart topaz, place decoy zorn pumice, launch
    wins: 0.254
  - play: place first zorn pumice, load first 2, place second citrine the_heart, load second 8, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.253
  - play: place first zorn pumice, place second citrine the_heart, load second 8, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.24
  slack: 0.08
  line: []
- id: 03e4ab57b6
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 140
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod ash, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pumice, 1 load second all, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod ash, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy crumb pumice, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second topaz slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber honey, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second citrine smoke, 1 load second all, 1 place decoy citrine topaz, 1 place decoy citrine pumice, 1 ready, 0 place first slate topaz, 0 load first all, 0 place second amber honey, 0 place decoy slate amber, 0 place decoy topaz slate, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second citrine topaz, 1 load second all, 1 place decoy citrine smoke, 1 place decoy citrine pumice, 1 launch, 0 place first topaz slate, 0 load first all, 0 place second topaz flint, 0 place decoy earth clod, 0 place decoy slate pebble, 0 ready, 1 place first citrine smoke, 1 load first all, 1 place second citrine pumice, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first topaz slate, 0 load first all, 0 place second slate pebble, 0 load second all, 0 place decoy earth clod, 0 place decoy topaz flint, 0 launch, 1 place first citrine smoke, 1 load first all, 1 place second citrine pumice, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy pebble earth, 0 place decoy pebble flint, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy pebble earth, 0 place decoy pebble flint, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second citrine the_heart, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine the_heart, 1 launch, 0 place first slate topaz, 0 load first all, 0 place second topaz citrine, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first smoke citrine, 1 load first all, 1 place second citrine topaz, 1 load second all, 1 place decoy zorn rust, 1 place decoy zorn crumb, 1 ready, 0 place first slate topaz, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy earth clod, 0 place decoy topaz citrine, 0 launch, 1 place first smoke citrine, 1 load first all, 1 place second zorn crumb, 1 load second all, 1 place decoy zorn rust, 1 place decoy citrine topaz, 1 launch, 0 place first topaz citrine, 0 load first all, 0 place second citrine smoke, 0 load second 18, 0 place decoy topaz the_heart, 0 place decoy citrine pumice, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart amber, 1 load second all, 1 place decoy crumb smoke, 1 place decoy smoke citrine, 1 ready
  grade: 2
  rules_version: 1
  moves:
  - play: place first crumb smoke, load first all, place second smoke citrine, load second all, place decoy the_heart amber, place decoy citrine the_heart, launch
    wins: 0.542
  - play: place first citrine the_heart, load first all, place second the_heart amber, load second all, place decoy crumb smoke, place decoy smoke citrine, launch
    wins: 0.008
  - play: place first smoke citrine, place second citrine the_heart, load second all, place decoy the_heart amber, place decoy crumb smoke, launch
    wins: 0.282
  - play: place first citrine the_heart, place second smoke citrine, place decoy the_heart amber, place decoy crumb smoke, launch
    wins: 0.282
  - play: place first crumb smoke, load first all, place second citrine the_heart, load second all, place decoy the_heart amber, place decoy smoke citrine, launch
    wins: 0.28
  - play: place first citrine the_heart, place second crumb smoke, load second all, place decoy the_heart amber, place decoy smoke citrine, launch
    wins: 0.28
  slack: 0.08
  line: []
- id: 3acaa0b869
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 17
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth clod, 0 load first all, 0 place second clod ash, 0 load second all, 0 place decoy clod slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ash, 0 load second all, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first ash amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 ready, 1 place first citrine smoke, 1 place second smoke honey, 1 load second all, 1 place decoy smoke citrine, 1 place decoy honey smoke, 1 ready, 0 place first ash amber, 0 load first all, 0 place second amber slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth clod, 0 launch, 1 place first citrine smoke, 1 place second smoke honey, 1 load second all, 1 place decoy smoke citrine, 1 place decoy honey smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy slate topaz, 0 place decoy topaz slate, 0 ready, 1 place first honey amber, 1 load first 1, 1 place second honey smoke, 1 load second all, 1 place decoy amber honey, 1 place decoy honey shale, 1 ready, 0 place first slate topaz, 0 load first all, 0 place second topaz slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber honey, 0 launch, 1 place first honey amber, 1 load first all, 1 place second amber honey, 1 load second all, 1 place decoy honey shale, 1 place decoy honey smoke, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy rust shale, 1 place decoy honey smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod slate, 0 load second all, 0 place decoy slate amber, 0 place decoy amber honey, 0 launch, 1 place first honey smoke, 1 load first all, 1 place second rust smoke, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust smoke, 1 ready, 0 place first slate amber, 0 load first all, 0 place second amber honey, 0 load second all, 0 place decoy earth clod, 0 place decoy clod slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust smoke, 1 load second all, 1 place decoy zorn crumb, 1 place decoy crumb smoke, 1 launch, 0 place first honey smoke, 0 load first all, 0 place second smoke crumb, 0 load second all, 0 place decoy shale rust, 0 place decoy honey shale, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy smoke honey, 1 place decoy honey amber, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first honey shale, load first all, place second shale rust, load second all, place decoy smoke crumb, place decoy honey smoke, launch
    wins: 0.999
  - play: place first honey smoke, load first all, place second smoke crumb, load second all, place decoy shale rust, place decoy honey shale, launch
    wins: 0.003
  - play: place first honey shale, load first all, place second honey smoke, place decoy shale rust, place decoy smoke crumb, launch
    wins: 0.635
  - play: place first honey shale, load first all, place second shale rust, load second 1, place decoy smoke crumb, place decoy honey smoke, launch
    wins: 0.427
  - play: place first honey smoke, load first all, place second smoke crumb, load second 12, place decoy shale rust, place decoy honey shale, launch
    wins: 0.003
  - play: place first honey shale, load first 2, place second honey smoke, load second all, place decoy shale rust, place decoy smoke crumb, launch
    wins: 0.002
  - play: place first honey smoke, place second honey shale, place decoy shale rust, place decoy smoke crumb, launch
    wins: 0.001
  slack: 0.08
  line: []
- id: 42d7410617
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    seed: 38
    first: 0
    options:
      map: narrows
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 576ad8364c
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale rust, 1 place decoy shale crumb, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale rust, 1 place decoy shale crumb, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy the_heart honey, 0 place decoy earth pebble, 0 ready, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy the_heart honey, 1 place decoy zorn rust, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy the_heart honey, 1 place decoy zorn rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 ready, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy the_heart honey, 1 place decoy zorn rust, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy the_heart honey, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 ready, 1 place first rust shale, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey the_heart, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy rust shale, 1 place decoy honey shale, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 ready, 1 place first rust shale, 1 load first all, 1 place second shale honey, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey the_heart, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy rust shale, 1 place decoy shale honey, 1 launch, 0 place first pebble flint, 0 load first all, 0 place second flint topaz, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz the_heart, 0 ready, 1 place first rust shale, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy honey shale, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy pebble flint, 0 place decoy flint topaz, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy rust shale, 1 place decoy honey shale, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz flint, 0 ready, 1 place first honey the_heart, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 ready, 0 place first pebble flint, 0 load first all, 0 place second flint topaz, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz flint, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy zorn rust, 1 launch, 0 place first topaz the_heart, 0 place second topaz the_heart, 0 place decoy the_heart honey, 0 place decoy earth pebble, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy topaz flint, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first topaz the_heart, load first 19, place second topaz the_heart, load second all, place decoy the_heart honey, place decoy earth pebble, launch
    wins: 0.954
  - play: place first topaz the_heart, load first all, place second the_heart honey, load second 18, place decoy earth pebble, place decoy topaz the_heart, launch
    wins: 0.006
  - play: place first topaz the_heart, load first 24, place second the_heart honey, load second all, place decoy earth pebble, place decoy topaz the_heart, launch
    wins: 0.69
  - play: place first earth pebble, load first all, place second topaz the_heart, load second 24, place decoy the_heart honey, place decoy topaz the_heart, launch
    wins: 0.248
  - play: place first topaz the_heart, place second earth pebble, load second all, place decoy the_heart honey, place decoy topaz the_heart, launch
    wins: 0.248
  - play: place first topaz the_heart, place second topaz the_heart, load second 24, place decoy the_heart honey, place decoy earth pebble, launch
    wins: 0.214
  - play: place first topaz the_heart, place second topaz the_heart, place decoy the_heart honey, place decoy earth pebble, launch
    wins: 0.214
  slack: 0.08
  line: []
- id: 3e57d0abf8
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 34
    first: 0
    options:
      map: classic
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 0256c0366e
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble slate, 0 load second all, 0 place decoy earth clod, 0 place decoy pebble flint, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pumice, 1 load second all, 1 place decoy crumb smoke, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth clod, 0 place decoy pebble slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb smoke, 1 load second all, 1 place decoy crumb pumice, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz slate, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz flint, 0 ready, 1 place first smoke honey, 1 load first all, 1 place second honey amber, 1 load second all, 1 place decoy smoke citrine, 1 place decoy citrine topaz, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first flint topaz, load first all, place second earth pebble, load second all, place decoy topaz flint, place decoy topaz slate, launch
    wins: 0.505
  - play: place first flint topaz, load first all, place second topaz slate, load second all, place decoy earth pebble, place decoy topaz flint, launch
    wins: 0.312
  - play: place first topaz slate, place second earth pebble, load second all, place decoy flint topaz, place decoy topaz flint, launch
    wins: 0.333
  - play: place first earth pebble, load first all, place second flint topaz, load second all, place decoy topaz flint, place decoy topaz slate, launch
    wins: 0.333
  - play: place first flint topaz, load first all, place second topaz flint, load second all, place decoy earth pebble, place decoy topaz slate, launch
    wins: 0.274
  - play: place first topaz slate, place second topaz flint, place decoy earth pebble, place decoy flint topaz, launch
    wins: 0.273
  slack: 0.08
  line: []
- id: 19a875d2fb
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 91
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second pyrite crumb, 1 load second all, 1 place decoy crumb zorn, 1 place decoy crumb pyrite, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second the_heart ochre, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 ready, 1 place second pyrite the_heart, 1 load second all, 1 place decoy the_heart ochre, 1 place decoy the_heart pyrite, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first ochre the_heart, load first all, place second ochre amber, place decoy the_heart ochre, place decoy amber the_heart, launch
    wins: 0.512
  - play: place first ochre amber, place second ochre the_heart, load second all, place decoy the_heart ochre, place decoy amber the_heart, launch
    wins: 0.231
  - play: place first ochre the_heart, load first all, place second the_heart ochre, load second all, place decoy amber the_heart, place decoy ochre amber, launch
    wins: 0.231
  - play: place first ochre amber, load first all, place second amber the_heart, load second all, place decoy the_heart ochre, place decoy ochre the_heart, launch
    wins: 0.196
  - play: place first ochre amber, place second ochre the_heart, place decoy the_heart ochre, place decoy amber the_heart, launch
    wins: 0.185
  - play: place first ochre the_heart, place second ochre amber, load second all, place decoy the_heart ochre, place decoy amber the_heart, launch
    wins: 0.161
  slack: 0.08
  line: []
- id: 99383ff0e7
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    seed: 210
    first: 0
    options:
      map: narrows
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 576ad8364c
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble earth, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble earth, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint pebble, 0 place decoy flint clod, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale rust, 1 place decoy shale crumb, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint pebble, 0 place decoy flint clod, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale rust, 1 place decoy shale crumb, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy flint pebble, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy flint pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first the_heart topaz, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz flint, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first the_heart topaz, 0 load first all, 0 place second earth pebble, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz flint, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first topaz flint, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz the_heart, 0 ready, 1 place first the_heart topaz, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy topaz the_heart, 1 place decoy topaz flint, 1 ready, 0 place first topaz flint, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second topaz flint, 1 place decoy the_heart topaz, 1 place decoy topaz the_heart, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second 19, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first the_heart honey, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy honey shale, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first flint topaz, load first all, place second topaz the_heart, load second all, place decoy earth pebble, place decoy pebble flint, launch
    wins: 0.567
  - play: place first flint topaz, load first all, place second topaz the_heart, load second 19, place decoy earth pebble, place decoy pebble flint, launch
    wins: 0.383
  - play: place first earth pebble, load first all, place second pebble flint, load second all, place decoy flint topaz, place decoy topaz the_heart, launch
    wins: 0.37
  - play: place first topaz the_heart, place second flint topaz, load second all, place decoy earth pebble, place decoy pebble flint, launch
    wins: 0.337
  - play: place first flint topaz, load first all, place second earth pebble, load second all, place decoy pebble flint, place decoy topaz the_heart, launch
    wins: 0.336
  - play: place first topaz the_heart, place second flint topaz, place decoy earth pebble, place decoy pebble flint, launch
    wins: 0.296
  slack: 0.08
  line: []
- id: a10cc03469
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
    seed: 184
    first: 0
    options:
      map: archipelago
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4183921f8c
  log: 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod flint, 0 place decoy clod slate, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb shale, 1 place decoy crumb smoke, 1 launch, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 ready, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 ready, 0 place first earth clod, 0 load first all, 0 place second clod ochre, 0 load second all, 0 place decoy clod earth, 0 place decoy ochre clod, 0 launch, 1 place first zorn crumb, 1 load first all, 1 place second crumb pyrite, 1 load second all, 1 place decoy crumb zorn, 1 place decoy pyrite crumb, 1 launch, 0 place first ochre the_heart, 0 load first all, 0 place second the_heart ochre, 0 load second all, 0 place decoy amber the_heart, 0 place decoy ochre amber, 0 ready, 1 place first pyrite the_heart, 1 load first all, 1 place second the_heart pyrite, 1 load second all, 1 place decoy the_heart ochre, 1 place decoy zorn rust, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first pyrite the_heart, load first all, place second zorn rust, load second all, place decoy the_heart ochre, place decoy the_heart pyrite, launch
    wins: 0.533
  - play: place first zorn rust, place second pyrite the_heart, load second all, place decoy the_heart ochre, place decoy the_heart pyrite, launch
    wins: 0.231
  - play: place first zorn rust, load first all, place second pyrite the_heart, load second all, place decoy the_heart ochre, place decoy the_heart pyrite, launch
    wins: 0.273
  - play: place first pyrite the_heart, load first all, place second the_heart pyrite, load second all, place decoy the_heart ochre, place decoy zorn rust, launch
    wins: 0.231
  - play: place first pyrite the_heart, place second zorn rust, load second all, place decoy the_heart ochre, place decoy the_heart pyrite, launch
    wins: 0.196
  - play: place first pyrite the_heart, load first all, place second the_heart ochre, load second all, place decoy the_heart pyrite, place decoy zorn rust, launch
    wins: 0.195
  slack: 0.08
  line: []
- id: e741b42d36
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    seed: 118
    first: 0
    options:
      map: skirmish
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 2c7c8c7b81
  log: 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz earth, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy topaz pebble, 0 place decoy topaz flint, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz pebble, 0 ready, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey rust, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy topaz pebble, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy honey zorn, 1 place decoy honey rust, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy earth topaz, 0 place decoy topaz earth, 0 ready, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy zorn honey, 1 place decoy honey zorn, 1 ready, 0 place first earth topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz earth, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey the_heart, 1 load second all, 1 place decoy the_heart topaz, 1 place decoy honey zorn, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy earth topaz, 0 place decoy topaz earth, 0 ready, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy honey shale, 1 place decoy shale pebble, 1 ready, 0 place first topaz the_heart, 0 load first all, 0 place second earth topaz, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz earth, 0 launch, 1 place first honey the_heart, 1 load first all, 1 place second the_heart topaz, 1 load second all, 1 place decoy honey shale, 1 place decoy shale pebble, 1 launch, 0 place first topaz the_heart, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy topaz flint, 0 place decoy flint rust, 0 ready, 1 place first honey zorn, 1 load first all, 1 place second zorn honey, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 ready, 0 place first topaz flint, 0 load first all, 0 place second flint rust, 0 load second all, 0 place decoy the_heart honey, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn honey, 1 load first all, 1 place second honey zorn, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust honey, 1 launch, 0 place first rust zorn, 0 load first all, 0 place second zorn honey, 0 load second all, 0 place decoy earth pebble, 0 place decoy zorn rust, 0 ready, 1 place first zorn rust, 1 load first 21, 1 place second rust honey, 1 load second all, 1 place decoy zorn honey, 1 place decoy rust zorn, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first zorn honey, load first 8, place second rust honey, place decoy zorn rust, place decoy rust zorn, launch
    wins: 0.585
  - play: place first zorn rust, load first all, place second rust zorn, load second 8, place decoy zorn honey, place decoy rust honey, launch
    wins: 0.0
  - play: place first rust honey, place second rust zorn, place decoy zorn rust, place decoy zorn honey, launch
    wins: 0.489
  - play: place first rust honey, place second zorn rust, load second 21, place decoy zorn honey, place decoy rust zorn, launch
    wins: 0.0
  - play: place first rust honey, place second zorn honey, load second all, place decoy zorn rust, place decoy rust zorn, launch
    wins: 0.0
  - play: place first zorn rust, load first 21, place second rust zorn, load second 1, place decoy zorn honey, place decoy rust honey, launch
    wins: 0.0
  - play: place first zorn rust, load first 21, place second rust honey, load second 1, place decoy zorn honey, place decoy rust zorn, launch
    wins: 0.0
  slack: 0.08
  line: []
- id: 6f8cd61d13
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
    seed: 22
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy earth slate, 0 place decoy slate amber, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust shale, 1 place decoy rust smoke, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust shale, 1 place decoy rust smoke, 1 launch, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second citrine rust, 1 load second all, 1 place decoy rust zorn, 1 place decoy rust citrine, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first earth slate, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart mica, 1 load second all, 1 place decoy zorn rust, 1 place decoy citrine rust, 1 ready, 0 place first amber the_heart, 0 load first all, 0 place second the_heart topaz, 0 load second all, 0 place decoy earth pebble, 0 place decoy earth slate, 0 launch, 1 place first citrine the_heart, 1 load first all, 1 place second zorn rust, 1 load second all, 1 place decoy the_heart mica, 1 place decoy citrine rust, 1 launch, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy amber the_heart, 0 place decoy amber slate, 0 ready, 1 place first citrine the_heart, 1 place second rust citrine, 1 place decoy the_heart mica, 1 place decoy zorn rust, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first zorn rust, load first all, place second rust citrine, load second all, place decoy the_heart mica, place decoy citrine the_heart, launch
    wins: 0.492
  - play: place first rust citrine, load first all, place second citrine the_heart, load second all, place decoy the_heart mica, place decoy zorn rust, launch
    wins: 0.331
  - play: place first rust citrine, load first all, place second zorn rust, load second all, place decoy the_heart mica, place decoy citrine the_heart, launch
    wins: 0.391
  - play: place first citrine the_heart, place second rust citrine, load second all, place decoy the_heart mica, place decoy zorn rust, launch
    wins: 0.326
  - play: place first citrine the_heart, place second zorn rust, load second all, place decoy the_heart mica, place decoy rust citrine, launch
    wins: 0.323
  - play: place first citrine the_heart, load first all, place second zorn rust, load second all, place decoy the_heart mica, place decoy rust citrine, launch
    wins: 0.323
  slack: 0.08
  line: []
- id: 010f11cf66
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    seed: 143
    first: 0
    options:
      map: lopsided
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 4b63ce7ba5
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble topaz, 0 load second all, 0 place decoy earth slate, 0 place decoy slate amber, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble topaz, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy zorn pumice, 1 place decoy pumice zorn, 1 launch, 0 place first amber slate, 0 load first all, 0 place second slate earth, 0 load second all, 0 place decoy earth slate, 0 place decoy slate amber, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 ready, 0 place first earth slate, 0 load first all, 0 place second slate amber, 0 load second all, 0 place decoy slate earth, 0 place decoy amber slate, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust citrine, 1 load second all, 1 place decoy rust zorn, 1 place decoy citrine rust, 1 launch, 0 place first earth slate, 0 load first all, 0 place second amber the_heart, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy earth pebble, 0 ready, 1 place first citrine the_heart, 1 load first all, 1 place second the_heart mica, 1 load second all, 1 place decoy the_heart amber, 1 place decoy the_heart citrine, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first citrine the_heart, load first all, place second the_heart mica, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.49
  - play: place first the_heart mica, place second citrine the_heart, load second all, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.24
  - play: place first citrine the_heart, load first all, place second the_heart citrine, load second all, place decoy the_heart amber, place decoy the_heart mica, launch
    wins: 0.24
  - play: place first citrine the_heart, load first all, place second the_heart mica, load second all, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.233
  - play: place first citrine the_heart, place second the_heart mica, place decoy the_heart amber, place decoy the_heart citrine, launch
    wins: 0.189
  - play: place first citrine the_heart, load first all, place second the_heart amber, load second all, place decoy the_heart citrine, place decoy the_heart mica, launch
    wins: 0.188
  slack: 0.08
  line: []
- id: 5ac7e91ab1
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Player 2
      kind: human
    seed: 148
    first: 0
    options:
      map: narrows
      orders: open
      limit: '60'
      declined: risked
    practice: true
    seed_typed: false
  box: 576ad8364c
  log: 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy earth pebble, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy zorn rust, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz flint, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first shale honey, 1 load first all, 1 place second honey shale, 1 load second all, 1 place decoy zorn rust, 1 place decoy rust shale, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second flint pebble, 0 load second all, 0 place decoy pebble flint, 0 place decoy flint clod, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second flint pebble, 0 load second all, 0 place decoy pebble flint, 0 place decoy flint clod, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 launch, 0 place first flint topaz, 0 place second earth pebble, 0 load second all, 0 place decoy pebble earth, 0 place decoy pebble flint, 0 ready, 1 place first honey the_heart, 1 place second shale honey, 1 place decoy zorn rust, 1 place decoy rust shale, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy pebble earth, 0 place decoy flint topaz, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy rust zorn, 1 place decoy shale rust, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy flint topaz, 0 place decoy topaz the_heart, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 ready, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 ready, 0 place first flint topaz, 0 load first all, 0 place second topaz the_heart, 0 load second all, 0 place decoy earth pebble, 0 place decoy pebble flint, 0 launch, 1 place first zorn rust, 1 load first all, 1 place second rust shale, 1 load second all, 1 place decoy shale honey, 1 place decoy honey the_heart, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 place decoy the_heart topaz, 0 place decoy the_heart honey, 0 ready, 1 place first honey the_heart, 1 place second shale crumb, 1 place decoy zorn rust, 1 place decoy shale honey, 1 ready, 0 place first earth pebble, 0 load first all, 0 place second the_heart honey, 0 load second all, 0 place decoy the_heart topaz, 0 place decoy pebble flint, 0 launch, 1 place first honey the_heart, 1 place second shale honey, 1 load second all, 1 place decoy zorn rust, 1 place decoy shale crumb, 1 launch, 0 place first earth pebble, 0 load first all, 0 place second pebble flint, 0 load second all, 0 place decoy the_heart honey, 0 place decoy pebble earth, 0 ready, 1 place first honey the_heart, 1 place second zorn rust, 1 place decoy the_heart topaz, 1 place decoy the_heart honey, 1 ready
  grade: 3
  rules_version: 1
  moves:
  - play: place first honey the_heart, load first all, place second the_heart honey, load second all, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.95
  - play: place first honey the_heart, load first all, place second the_heart topaz, load second all, place decoy the_heart honey, place decoy zorn rust, launch
    wins: 0.59
  - play: place first zorn rust, place second honey the_heart, load second all, place decoy the_heart topaz, place decoy the_heart honey, launch
    wins: 0.669
  - play: place first honey the_heart, load first all, place second the_heart honey, load second 4, place decoy the_heart topaz, place decoy zorn rust, launch
    wins: 0.669
  - play: place first honey the_heart, load first all, place second zorn rust, load second all, place decoy the_heart topaz, place decoy the_heart honey, launch
    wins: 0.589
  - play: place first honey the_heart, place second zorn rust, place decoy the_heart topaz, place decoy the_heart honey, launch
    wins: 0.299
  slack: 0.08
  line: []
boxes:
  4183921f8c: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":92.0,"rotation":0.0},"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":75.0,"y":560.0,"size":112.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":65.0,"y":340.0,"size":56.0,"rotation":0.0},"clod":{"name":"Clod","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":280.0,"y":580.0,"size":56.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":245.0,"y":395.0,"size":58.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":100.0,"y":110.0,"size":66.0,"rotation":0.0},"amber":{"name":"Amber","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":315.0,"y":200.0,"size":66.0,"rotation":0.0},"ochre":{"name":"Ochre","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":430.0,"y":477.0,"size":66.0,"rotation":0.0},"slate":{"name":"Slate","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":590.0,"y":593.0,"size":58.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":925.0,"y":90.0,"size":112.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":935.0,"y":310.0,"size":56.0,"rotation":0.0},"crumb":{"name":"Crumb","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":720.0,"y":70.0,"size":56.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":755.0,"y":255.0,"size":58.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":900.0,"y":540.0,"size":66.0,"rotation":0.0},"citrine":{"name":"Citrine","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":685.0,"y":450.0,"size":66.0,"rotation":0.0},"pyrite":{"name":"Pyrite","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":570.0,"y":173.0,"size":66.0,"rotation":0.0},"smoke":{"name":"Smoke","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":410.0,"y":57.0,"size":58.0,"rotation":0.0}},"lanes":[["amber","flint"],["amber","ochre"],["amber","pyrite"],["amber","the_heart"],["amber","topaz"],["citrine","honey"],["citrine","ochre"],["citrine","pyrite"],["citrine","shale"],["citrine","the_heart"],["clod","earth"],["clod","flint"],["clod","ochre"],["clod","slate"],["crumb","pyrite"],["crumb","shale"],["crumb","smoke"],["crumb","zorn"],["earth","pebble"],["flint","ochre"],["flint","pebble"],["flint","topaz"],["honey","shale"],["honey","slate"],["ochre","slate"],["ochre","the_heart"],["pyrite","shale"],["pyrite","smoke"],["pyrite","the_heart"],["rust","shale"],["rust","zorn"],["smoke","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-archipelago-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-archipelago-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"archipelago","maps":{}}'
  0256c0366e: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":80.0,"y":536.0,"size":128.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":60.0,"y":344.0,"size":58.0,"rotation":0.0},"clod":{"name":"Clod","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":270.0,"y":575.0,"size":58.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":85.0,"y":153.0,"size":60.0,"rotation":0.0},"slate":{"name":"Slate","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":220.0,"y":390.0,"size":62.0,"rotation":0.0},"ash":{"name":"Ash","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":510.0,"y":588.0,"size":60.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":310.0,"y":227.0,"size":70.0,"rotation":0.0},"amber":{"name":"Amber","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":410.0,"y":484.0,"size":70.0,"rotation":0.0},"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":100.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":920.0,"y":114.0,"size":128.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":940.0,"y":306.0,"size":58.0,"rotation":0.0},"crumb":{"name":"Crumb","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":730.0,"y":75.0,"size":58.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":915.0,"y":497.0,"size":60.0,"rotation":0.0},"smoke":{"name":"Smoke","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":780.0,"y":260.0,"size":62.0,"rotation":0.0},"pumice":{"name":"Pumice","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":490.0,"y":62.0,"size":60.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":690.0,"y":423.0,"size":70.0,"rotation":0.0},"citrine":{"name":"Citrine","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":590.0,"y":166.0,"size":70.0,"rotation":0.0}},"lanes":[["amber","ash"],["amber","honey"],["amber","slate"],["amber","the_heart"],["ash","clod"],["citrine","pumice"],["citrine","smoke"],["citrine","the_heart"],["citrine","topaz"],["clod","earth"],["clod","slate"],["crumb","pumice"],["crumb","smoke"],["crumb","zorn"],["earth","pebble"],["flint","pebble"],["flint","topaz"],["honey","shale"],["honey","smoke"],["honey","the_heart"],["pebble","slate"],["rust","shale"],["rust","smoke"],["rust","zorn"],["slate","topaz"],["the_heart","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"classic","maps":{}}'
  4b63ce7ba5: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":92.0,"rotation":0.0},"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":75.0,"y":475.0,"size":112.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":95.0,"y":220.0,"size":56.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":285.0,"y":375.0,"size":58.0,"rotation":0.0},"slate":{"name":"Slate","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":330.0,"y":575.0,"size":58.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":250.0,"y":130.0,"size":66.0,"rotation":0.0},"amber":{"name":"Amber","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":545.0,"y":550.0,"size":66.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":925.0,"y":90.0,"size":112.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":415.0,"y":90.0,"size":66.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":580.0,"y":60.0,"size":58.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":750.0,"y":60.0,"size":56.0,"rotation":0.0},"citrine":{"name":"Citrine","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":640.0,"y":220.0,"size":66.0,"rotation":0.0},"smoke":{"name":"Smoke","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":805.0,"y":255.0,"size":58.0,"rotation":0.0},"pumice":{"name":"Pumice","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":945.0,"y":355.0,"size":58.0,"rotation":0.0},"mica":{"name":"Mica","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":705.0,"y":410.0,"size":58.0,"rotation":0.0},"pyrite":{"name":"Pyrite","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":735.0,"y":580.0,"size":66.0,"rotation":0.0},"crumb":{"name":"Crumb","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":910.0,"y":530.0,"size":56.0,"rotation":0.0}},"lanes":[["amber","pyrite"],["amber","slate"],["amber","the_heart"],["citrine","rust"],["citrine","shale"],["citrine","smoke"],["citrine","the_heart"],["crumb","pumice"],["crumb","pyrite"],["earth","pebble"],["earth","slate"],["flint","pebble"],["flint","slate"],["flint","topaz"],["honey","shale"],["honey","topaz"],["mica","pyrite"],["mica","smoke"],["mica","the_heart"],["pebble","topaz"],["pumice","smoke"],["pumice","zorn"],["rust","shale"],["rust","smoke"],["rust","zorn"],["the_heart","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-lopsided-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-lopsided-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"lopsided","maps":{}}'
  2c7c8c7b81: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":92.0,"rotation":0.0},"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":100.0,"y":495.0,"size":112.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":150.0,"y":205.0,"size":56.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":310.0,"y":395.0,"size":66.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":540.0,"y":560.0,"size":58.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":900.0,"y":155.0,"size":112.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":850.0,"y":445.0,"size":56.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":690.0,"y":255.0,"size":66.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":460.0,"y":90.0,"size":58.0,"rotation":0.0}},"lanes":[["earth","pebble"],["earth","topaz"],["flint","rust"],["flint","topaz"],["honey","rust"],["honey","shale"],["honey","the_heart"],["honey","zorn"],["pebble","shale"],["pebble","topaz"],["rust","zorn"],["the_heart","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-skirmish-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-skirmish-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"skirmish","maps":{}}'
  bbd79fbe57: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":92.0,"rotation":0.0},"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":68.0,"y":460.0,"size":112.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":60.0,"y":275.0,"size":56.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":135.0,"y":120.0,"size":58.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":295.0,"y":70.0,"size":66.0,"rotation":0.0},"clod":{"name":"Clod","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":200.0,"y":580.0,"size":56.0,"rotation":0.0},"slate":{"name":"Slate","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":368.0,"y":593.0,"size":58.0,"rotation":0.0},"amber":{"name":"Amber","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":536.0,"y":593.0,"size":66.0,"rotation":0.0},"ash":{"name":"Ash","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":295.0,"y":365.0,"size":58.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":932.0,"y":190.0,"size":112.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":940.0,"y":375.0,"size":56.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":865.0,"y":530.0,"size":58.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":705.0,"y":580.0,"size":66.0,"rotation":0.0},"crumb":{"name":"Crumb","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":800.0,"y":70.0,"size":56.0,"rotation":0.0},"smoke":{"name":"Smoke","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":632.0,"y":57.0,"size":58.0,"rotation":0.0},"citrine":{"name":"Citrine","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":464.0,"y":57.0,"size":66.0,"rotation":0.0},"pumice":{"name":"Pumice","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":705.0,"y":285.0,"size":58.0,"rotation":0.0}},"lanes":[["amber","honey"],["amber","slate"],["amber","the_heart"],["ash","flint"],["ash","slate"],["ash","the_heart"],["citrine","smoke"],["citrine","the_heart"],["citrine","topaz"],["clod","earth"],["clod","slate"],["crumb","smoke"],["crumb","zorn"],["earth","pebble"],["flint","pebble"],["flint","topaz"],["honey","shale"],["honey","the_heart"],["pumice","shale"],["pumice","smoke"],["pumice","the_heart"],["rust","shale"],["rust","zorn"],["the_heart","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-ring-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-ring-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"ring","maps":{}}'
  576ad8364c: '{"pieces":{"sides":[{"half":"humans.tmx","ink":"#2E72D2","light":"#72C6F2","flag":"astral/flag-human","back":"astral/craft-human-back","green":"astral/craft-human-green","decoy":"astral/craft-human-decoy"},{"half":"aliens.tmx","ink":"#C93A31","light":"#F4694F","flag":"astral/flag-alien","back":"astral/craft-alien-back","green":"astral/craft-alien-green","decoy":"astral/craft-alien-decoy"}],"classes":{"planet":{"name":"Planet","minerals":4,"income":1,"sprite":"astral-war/pictures/planet-human"},"brown":{"name":"Brown asteroid","minerals":1,"income":1,"sprite":"astral-war/pictures/asteroid-brown"},"gray":{"name":"Gray asteroid","minerals":2,"income":2,"sprite":"astral-war/pictures/asteroid-gray"},"yellow":{"name":"Yellow asteroid","minerals":4,"income":4,"sprite":"astral-war/pictures/asteroid-yellow"},"centre":{"name":"Centre","minerals":8,"income":8,"sprite":"astral-war/pictures/asteroid-centre"}},"chips":[{"name":"bronze","worth":1,"sprite":"astral/chip-bronze"},{"name":"silver","worth":2,"sprite":"astral/chip-silver"},{"name":"gold","worth":4,"sprite":"astral/chip-gold"},{"name":"emerald","worth":8,"sprite":"astral/chip-emerald"}],"decoys":2,"warning":5},"width":1000.0,"height":650.0,"bodies":{"the_heart":{"name":"The Heart","class":"centre","minerals":8,"half":null,"sprite":"astral-war/pictures/asteroid-centre.svg","x":500.0,"y":325.0,"size":92.0,"rotation":0.0},"earth":{"name":"Earth","class":"planet","minerals":4,"half":0,"sprite":"astral-war/pictures/planet-human.svg","x":95.0,"y":580.0,"size":112.0,"rotation":0.0},"pebble":{"name":"Pebble","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":45.0,"y":405.0,"size":56.0,"rotation":0.0},"flint":{"name":"Flint","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":175.0,"y":300.0,"size":58.0,"rotation":0.0},"topaz":{"name":"Topaz","class":"yellow","minerals":4,"half":0,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":332.0,"y":355.0,"size":66.0,"rotation":0.0},"clod":{"name":"Clod","class":"brown","minerals":1,"half":0,"sprite":"astral-war/pictures/asteroid-brown.svg","x":105.0,"y":110.0,"size":56.0,"rotation":0.0},"slate":{"name":"Slate","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":295.0,"y":63.0,"size":58.0,"rotation":0.0},"ash":{"name":"Ash","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":285.0,"y":540.0,"size":58.0,"rotation":0.0},"chalk":{"name":"Chalk","class":"gray","minerals":2,"half":0,"sprite":"astral-war/pictures/asteroid-gray.svg","x":510.0,"y":587.0,"size":58.0,"rotation":0.0},"zorn":{"name":"Zorn","class":"planet","minerals":4,"half":1,"sprite":"astral-war/pictures/planet-alien.svg","x":905.0,"y":70.0,"size":112.0,"rotation":0.0},"rust":{"name":"Rust","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":955.0,"y":245.0,"size":56.0,"rotation":0.0},"shale":{"name":"Shale","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":825.0,"y":350.0,"size":58.0,"rotation":0.0},"honey":{"name":"Honey","class":"yellow","minerals":4,"half":1,"sprite":"astral-war/pictures/asteroid-yellow.svg","x":668.0,"y":295.0,"size":66.0,"rotation":0.0},"crumb":{"name":"Crumb","class":"brown","minerals":1,"half":1,"sprite":"astral-war/pictures/asteroid-brown.svg","x":895.0,"y":540.0,"size":56.0,"rotation":0.0},"smoke":{"name":"Smoke","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":705.0,"y":587.0,"size":58.0,"rotation":0.0},"pumice":{"name":"Pumice","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":715.0,"y":110.0,"size":58.0,"rotation":0.0},"mica":{"name":"Mica","class":"gray","minerals":2,"half":1,"sprite":"astral-war/pictures/asteroid-gray.svg","x":490.0,"y":63.0,"size":58.0,"rotation":0.0}},"lanes":[["ash","chalk"],["ash","flint"],["chalk","smoke"],["clod","flint"],["clod","slate"],["crumb","shale"],["crumb","smoke"],["earth","pebble"],["flint","pebble"],["flint","topaz"],["honey","shale"],["honey","the_heart"],["mica","pumice"],["mica","slate"],["pumice","shale"],["rust","shale"],["rust","zorn"],["the_heart","topaz"]],"pictures":[{"half":0,"sprite":"astral-war/pictures/backdrop-narrows-humans.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0},{"half":1,"sprite":"astral-war/pictures/backdrop-narrows-aliens.svg","x":0.0,"y":0.0,"width":1000.0,"height":650.0,"rotation":0}],"name":"narrows","maps":{}}'
