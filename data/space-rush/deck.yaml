# Space Rush's cards. What a card says on its face follows from what it does here.
format: 1

hand: 5  # cards held between turns

# A team has one slot for each card below, and a row for each branch.
# A picture that `stands` rests on the bottom edge of its frame; others are centred.
team:
  personnel:
    name: Personnel
    look: {ink: "#1F4496", backdrop: rush/backdrop-personnel, badge: person}
    cards:
      president: {name: President, copies: 4, picture: rush/president, stands: yes}
      general: {name: General, copies: 4, picture: rush/general, stands: yes}
      rocket_scientist: {name: Rocket Scientist, copies: 4, picture: rush/rocket-scientist, stands: yes}
      pilot: {name: Pilot, copies: 4, picture: rush/pilot, stands: yes}
      fighter_pilot: {name: Fighter Pilot, copies: 4, picture: rush/fighter-pilot, stands: yes}
  technology:
    name: Technology
    look: {ink: "#1F4496", backdrop: rush/backdrop-technology, badge: gear}
    cards:
      command_center: {name: Command Center, copies: 4, picture: rush/command-center}
      space_station: {name: Space Station, copies: 4, picture: rush/space-station}
      fuel_depot: {name: Fuel Depot, copies: 4, picture: rush/fuel-depot}
      shuttle: {name: Shuttle, copies: 4, picture: rush/shuttle}
      fighter_ship: {name: Fighter Ship, copies: 4, picture: rush/fighter-ship}

# `called` is the card in a sentence, where "a" and its name will not do.
# `short` is its name in sentences and on small cards.
attacks:
  assassin:
    name: Assassin
    called: an Assassin
    copies: 4
    picture: rush/assassin
    stands: yes
    effect: destroy
    hits: [personnel]
    stopped_by: secret_service
  saboteur:
    name: Saboteur
    copies: 4
    picture: rush/saboteur
    stands: yes
    effect: destroy
    hits: [technology]
    stopped_by: engineer
  spy:
    name: Spy
    copies: 4
    picture: rush/spy
    stands: yes
    effect: steal
    hits: [personnel, technology]
    stopped_by: double_agent

defences:
  secret_service: {name: Secret Service, called: the Secret Service, copies: 4, picture: rush/secret-service, stands: yes}
  engineer: {name: Engineer, called: an Engineer, copies: 4, picture: rush/engineer, stands: yes}
  double_agent: {name: Double Agent, copies: 4, picture: rush/double-agent, stands: yes}

specials:
  blob: {name: Shapeshifting Blob, short: Blob, copies: 2, picture: rush/blob, stands: yes}
  targeting_system:
    name: Orbital Targeting System
    short: Targeting System
    copies: 3
    picture: rush/orbital-targeting-system
  force_field: {name: Force Field, copies: 3, picture: rush/force-field, stands: yes}
  nuclear_strike: {name: Nuclear Strike, copies: 4, picture: rush/nuclear-strike, stands: yes}

looks:
  attack: {ink: "#C8372D", backdrop: rush/backdrop-attack, badge: target}
  defence: {ink: "#12726E", backdrop: rush/backdrop-defence, badge: shield}
  special: {ink: "#4A2A8C", backdrop: rush/backdrop-special, badge: spark}
  strike: {ink: "#FBC140", backdrop: rush/backdrop-strike, badge: warning}
