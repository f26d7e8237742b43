format: 1
opponents: [mira]
options: {decks: "solar_flare,road_crew"}
stack:
  "deck:0": [laser_harp, power_chord, second_wind,
             rimshot, double_time, pip_pulsar, skip_a_track, meteor_mambo]
  "deck:1": [confetti_cannon, doomed_guitar, flight_case]
steps:
  - say: You lead a band of Stars, and the last band on stage wins. You are out if your last Star falls, or if you must draw from an empty deck.
    spot: ["deck:0"]
  - say: First, everybody secretly picks one to three starting Stars. Drag Sunspot Sal to the crowned slot. Only the leader’s crowned ability counts.
    play: [{do: field, card: sunspot_sal}]
  - say: Put Aria Aurora beside her, and press Ready. You then get three cards, and draw one more at the start of each turn.
    play:
      - {do: field, card: aria_aurora}
      - {do: ready}
      - {seat: 1, do: field, card: ratchet_quasar}
      - {seat: 1, do: field, card: volta_magnetar}
      - {seat: 1, do: field, card: tuba_boulder}
      - {seat: 1, do: ready}
  - say: In your turn you may play as many cards as you like. Equipment stays, and works for the Star above it. Drag the Laser Harp to the slot under Sal.
    play: [{do: equip, card: laser_harp, slot: 0}]
  - say: The Harp has three charges, and each use costs one. Drag from the Harp onto Volta Magnetar, twice.
    play:
      - {do: use, card: laser_harp, owner: 1, target: volta_magnetar}
      - {do: use, card: laser_harp, owner: 1, target: volta_magnetar}
  - say: A Groove is a card that acts once and is discarded. Drag Power Chord onto Volta.
    play: [{do: play, card: power_chord, owner: 1, target: volta_magnetar}]
  - say: Nobody attacks in the first round. Keep your two gold cards for later, and end your turn.
    play: [{do: end_turn}]
  - say: Mira plays Equipment, and then more on top of it. The old piece is discarded, and some, like the Doomed Guitar, go out with a bang.
    spot: ["gear:1:0"]
    play:
      - {seat: 1, do: equip, card: confetti_cannon, slot: 0}
      - {seat: 1, do: use, card: confetti_cannon, owner: 0}
      - {seat: 1, do: equip, card: doomed_guitar, slot: 0}
      - {seat: 1, do: equip, card: flight_case, slot: 0}
      - {seat: 1, do: end_turn}
  - say: Play and use cards before you attack, for afterwards it is too late. Spend the Harp’s last charge on Volta.
    play: [{do: use, card: laser_harp, owner: 1, target: volta_magnetar}]
  - say: You have one attack a turn. Drag Sal’s Scorch Mix onto Volta. The panel below shows the result before you let go.
    spot: [stack]
    play: [{do: attack, card: sunspot_sal, strike: 0, owner: 1, target: volta_magnetar}]
  - say: Gold cards are instants, which you may play even after your attack. Drag Rimshot onto Volta.
    play: [{do: play, card: rimshot, owner: 1, target: volta_magnetar}]
  - say: Volta fell, and Tuba Boulder slid left. Your hit also provoked Mira, and many attacks are much stronger in the turn after that. End your turn.
    play: [{do: end_turn}]
  - say: Tuba attacks Aria, and she would fall! You can play instants in anybody’s turn, and they act before what they answer. Drag Second Wind onto Aria.
    play:
      - {seat: 1, do: attack, card: tuba_boulder, strike: 0, owner: 0, target: aria_aurora}
      - {do: play, card: second_wind, owner: 0, target: aria_aurora}
      - {seat: 1, do: end_turn}
  - say: Now you are provoked, so Aria hits hard, and Sal’s leader ability adds damage to each Groove. Drag Double Time onto Aria.
    play: [{do: play, card: double_time, owner: 0, target: aria_aurora}]
  - say: A Star that did not start can join when you draw it. Drag Pip Pulsar to your empty slot.
    play: [{do: play, card: pip_pulsar}]
  - say: The Flight Case gives Ratchet 2 more Health for as long as it is under him. Attack him with Aria, and end your turn.
    play:
      - {do: attack, card: aria_aurora, strike: 0, owner: 1, target: ratchet_quasar}
      - {do: end_turn}
  - say: Mira strikes back. Now look at your deck. It has one card left, so your time is nearly up.
    spot: ["deck:0"]
    play:
      - {seat: 1, do: attack, card: ratchet_quasar, strike: 0, owner: 0, target: sunspot_sal}
  - say: An empty deck starts your Adrenaline Rush, in which every Star may attack. Your next draw would put you out, so win now. Drag Meteor Mambo onto Mira’s side.
    play:
      - {seat: 1, do: end_turn}
      - {do: play, card: meteor_mambo, owner: 1}
  - say: Finish Ratchet with Sal. Tuba then slides left, and gets the Flight Case that stays there. Then attack Tuba with Pip’s Blast Beat.
    play:
      - {do: attack, card: sunspot_sal, strike: 0, owner: 1, target: ratchet_quasar}
      - {do: attack, card: pip_pulsar, strike: 0, owner: 1, target: tuba_boulder}
  - say: Aria has not attacked yet. Drag Polar Cry onto Tuba.
    play: [{do: attack, card: aria_aurora, strike: 0, owner: 1, target: tuba_boulder}]
  - say: Mira has no Star left, so you win. Point at any card to learn what its words mean, and click a pile to see what is in it. The deck builder lets you make a deck of your own.
