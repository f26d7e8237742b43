format: 1
opponents: [mira]
steps:
  - say: You lead the Humans, from Earth. To win, land more minerals on Zorn than lie there, before the Aliens do the same to you.
    spot: ["body:earth", "body:zorn"]
  - say: Minerals travel by craft, one lane a move, and you have two moves a turn. Drag from Earth to Pebble. Your first craft, green 1, takes all 4, and 1 is enough to win Pebble.
    play:
      - {do: place, craft: first, from: earth, to: pebble}
      - {do: load, craft: first, cargo: all}
  - say: Your second craft, green 2, can fly on from what green 1 wins. Drag from Pebble to Slate. Then click the new craft and set its cargo to 3, or turn the mouse wheel over it.
    play:
      - {do: place, craft: second, from: pebble, to: slate}
      - {do: load, craft: second, cargo: 3}
  - say: The enemy will see where your craft point, but not which are real. Mislead them. Drag a decoy, which carries nothing, from your hangar onto the lane from Earth to Clod.
    spot: ["hangar:0:2"]
    play: [{do: place, craft: decoy, from: earth, to: clod}]
  - say: The Aliens have been planning in secret too. Press Ready.
    play:
      - {seat: 1, do: place, craft: first, from: zorn, to: rust}
      - {seat: 1, do: load, craft: first, cargo: all}
      - {seat: 1, do: place, craft: second, from: rust, to: smoke}
      - {seat: 1, do: load, craft: second, cargo: all}
      - {seat: 1, do: place, craft: decoy, from: zorn, to: crumb}
      - {seat: 1, do: ready}
      - {do: ready}
  - say: Their craft now lie on the map, face down. You could still swap your own or change their cargo, but this plan is good. Press Launch.
    play: [{seat: 1, do: launch}, {do: launch}]
  - say: Both first moves flew, then both second moves. At the end of each turn your best asteroid pays your planet. Brown pays 1, gray 2, yellow 4, and the Heart 8.
    spot: ["income:0"]
  - say: Topaz is yellow, and its price is 4. Drag from Pebble to Slate to gather 4 there, and then from Slate to Topaz.
    play:
      - {do: place, craft: first, from: pebble, to: slate}
      - {do: load, craft: first, cargo: all}
      - {do: place, craft: second, from: slate, to: topaz}
      - {do: load, craft: second, cargo: all}
  - say: Press Ready, and then Launch.
    play:
      - {seat: 1, do: place, craft: first, from: smoke, to: citrine}
      - {seat: 1, do: load, craft: first, cargo: all}
      - {seat: 1, do: place, craft: second, from: citrine, to: topaz}
      - {seat: 1, do: load, craft: second, cargo: all}
      - {seat: 1, do: ready}
      - {do: ready}
      - {seat: 1, do: launch}
      - {do: launch}
  - say: They wanted Topaz too. Of two offers in one move the higher wins, but equal offers are both declined, and the cargo flies home.
    spot: ["body:topaz"]
  - say: Take the other yellow asteroid instead. Drag from Slate to Amber, press Ready, and Launch.
    play:
      - {seat: 1, do: place, craft: first, from: citrine, to: topaz}
      - {seat: 1, do: load, craft: first, cargo: all}
      - {seat: 1, do: place, craft: second, from: topaz, to: slate}
      - {seat: 1, do: load, craft: second, cargo: all}
      - {seat: 1, do: ready}
      - {do: place, craft: first, from: slate, to: amber}
      - {do: load, craft: first, cargo: all}
      - {do: ready}
      - {seat: 1, do: launch}
      - {do: launch}
  - say: Amber is yours, but you left Slate empty. The enemy need only send more than lies there, so they walked in, two lanes from Earth.
    spot: ["body:slate"]
  - say: Try something rash. Drag from Earth to Clod, and then lay a decoy from Amber to Slate.
    play:
      - {do: place, craft: first, from: earth, to: clod}
      - {do: load, craft: first, cargo: all}
      - {do: place, craft: decoy, from: amber, to: slate}
  - say: The table warns you that this plan leaves Earth open. Press Ready all the same, and see what they show.
    spot: [danger]
    play:
      - {seat: 1, do: place, craft: first, from: slate, to: pebble}
      - {seat: 1, do: load, craft: first, cargo: all}
      - {seat: 1, do: place, craft: second, from: pebble, to: earth}
      - {seat: 1, do: load, craft: second, cargo: all}
      - {seat: 1, do: ready}
      - {do: ready}
  - say: They are coming for Earth! The lanes are fixed now, but your craft can change places. Drag green 1 onto the decoy, so that your 8 stay at home. Then launch.
    play:
      - {seat: 1, do: launch}
      - {do: place, craft: first, from: amber, to: slate}
      - {do: load, craft: first, cargo: all}
      - {do: place, craft: decoy, from: earth, to: clod}
      - {do: launch}
  - say: Cargo leaves before offers are judged, so you retook Slate behind them. Cargo sent to your own side arrives before an attack does, too. And their 4 could not beat Earth’s 8.
    spot: ["body:earth"]
  - say: Now strike back. Drag from Earth to Pebble, click the craft and press Just enough. That sends 5 and keeps Earth guarded. Then Ready, and Launch.
    play:
      - {seat: 1, do: place, craft: first, from: zorn, to: rust}
      - {seat: 1, do: load, craft: first, cargo: 6}
      - {seat: 1, do: place, craft: decoy, from: pebble, to: earth}
      - {seat: 1, do: ready}
      - {do: place, craft: first, from: earth, to: pebble}
      - {do: load, craft: first, cargo: 5}
      - {do: ready}
      - {seat: 1, do: launch}
      - {do: launch}
  - say: The larger stack wipes out the smaller one and loses nothing. So gather your minerals, raise your income, keep Earth safe, and march on Zorn.
    spot: ["body:zorn"]
