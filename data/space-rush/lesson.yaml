format: 1
opponents: [mira]
stack:
  deck: [president, general, assassin, secret_service, blob,  # your hand
         shuttle, assassin, pilot, saboteur, force_field,  # Mira’s
         rocket_scientist, fuel_depot, president, spy, fuel_depot, command_center,
         targeting_system, general, engineer, nuclear_strike, space_station,
         pilot, fighter_ship, space_station, command_center,
         fighter_pilot, double_agent, double_agent, president, engineer, shuttle,
         force_field, rocket_scientist, spy, secret_service, pilot, nuclear_strike, general]
steps:
  - say: This is your team. Fill its ten slots, then launch a Nuclear Strike to put your rivals out. The last player left wins.
    spot: ["seat:0"]
  - say: A turn is one draw and one action. Click the draw pile, then drag your President to its slot.
    play: [{do: draw}, {do: play, card: president}]
  - say: Mira plays a Shuttle. Now draw again.
    play: [{seat: 1, do: draw}, {seat: 1, do: play, card: shuttle}, {do: draw}]
  - say: A team takes one card of each kind, so a second President is of no use. Discarding is an action too. Drag it to the discard pile.
    play: [{do: discard, card: president}]
  - say: That was generous. Instead of drawing, a player may take the top discard if it is a team card that they need. Look at the next player’s gaps before you discard.
    spot: ["team:1:president"]
    play: [{seat: 1, do: take}]
  - say: Red cards attack. An Assassin destroys Personnel, which is the top row. Draw, then drop yours on Mira’s President.
    play: [{do: draw}, {do: attack, card: assassin, target: 1, slot: president}]
  - say: Mira hits back. Each red card has one defence, named at its foot. Drop your Secret Service on the Assassin, and you will draw a card in its place.
    play:
      - {seat: 1, do: draw}
      - {seat: 1, do: attack, card: assassin, target: 0, slot: president}
      - {do: play, card: secret_service}
  - say: A Spy steals a card that you need, from either row. Draw, then drop your Spy on Mira’s Shuttle.
    play: [{do: draw}, {do: attack, card: spy, target: 1, slot: shuttle}]
  - say: Mira throws away a Fuel Depot, and you need one. Do not draw. Drag it from the discard pile to its slot, which is your whole turn.
    play: [{seat: 1, do: draw}, {seat: 1, do: discard, card: fuel_depot}, {do: take}]
  - say: A Blob can stand in for any card that your team lacks. Draw, then drop it on the empty Pilot slot.
    play: [{seat: 1, do: draw}, {seat: 1, do: play, card: pilot}, {do: draw}, {do: imitate, slot: pilot}]
  - say: A Saboteur destroys Technology, and you have no Engineer to stop it. The Shuttle is discarded under the Saboteur, so you cannot just take it back.
    spot: [discard]
    play: [{seat: 1, do: draw}, {seat: 1, do: attack, card: saboteur, target: 0, slot: shuttle}]
  - say: But a Targeting System can fetch any discard that you can play at once, even a defence. Draw, click it to open the pile, and click the Shuttle.
    play: [{do: draw}, {do: fetch, card: shuttle}, {do: play, card: shuttle}]
  - say: You have drawn a real Pilot. Draw again and play it. The Blob makes way, so drag it on to the Fighter Ship slot.
    play:
      - {seat: 1, do: draw}
      - {seat: 1, do: play, card: general}
      - {do: draw}
      - {do: play, card: pilot}
      - {do: imitate, slot: fighter_ship}
  - say: Five slots are left, and luck is with you. Each turn, draw and then fill a gap. The Space bar draws too.
    play:
      - {seat: 1, do: draw}
      - {seat: 1, do: play, card: fuel_depot}
      - {do: draw}
      - {do: play, card: general}
      - {seat: 1, do: draw}
      - {seat: 1, do: play, card: space_station}
      - {do: draw}
      - {do: play, card: rocket_scientist}
  - say: Keep building. A right click on any card, yours or not, tells you more about it.
    play:
      - {seat: 1, do: draw}
      - {seat: 1, do: play, card: fighter_ship}
      - {do: draw}
      - {do: play, card: command_center}
      - {seat: 1, do: draw}
      - {seat: 1, do: play, card: command_center}
      - {do: draw}
      - {do: play, card: space_station}
  - say: One to go. Draw, and play the Fighter Pilot.
    play: [{seat: 1, do: draw}, {seat: 1, do: play, card: president}, {do: draw}, {do: play, card: fighter_pilot}]
  - say: Your team is complete. A Nuclear Strike may follow the tenth card in the same turn. Drop it on Mira’s team.
    play: [{do: play, card: nuclear_strike}]
  - say: Nobody can attack you until your next turn. Each rival has one turn to get safe, by ending it with a full team or by playing a Force Field.
    spot: ["seat:1"]
  - say: Mira had a Force Field, so the game goes on. Keep one yourself whenever a rival’s team is nearly full.
    play: [{seat: 1, do: draw}, {seat: 1, do: play, card: force_field}]
  - say: With a full team, a strike can also be your turn’s action. Draw, and launch again.
    play: [{do: draw}, {do: play, card: nuclear_strike}]
  - say: This time Mira has no answer. You are the last player left, and you win.
    play: [{seat: 1, do: draw}, {seat: 1, do: play, card: shuttle}]
