# Astral War's pieces and numbers. The map itself is in the two TMX files: open them in Tiled.
format: 1

# The first side plays seat 0. `light` is for lines and rings on the dark map.
sides:
  - half: humans.tmx
    ink: "#2E72D2"
    light: "#72C6F2"
    flag: astral/flag-human
    back: astral/craft-human-back
    green: astral/craft-human-green
    decoy: astral/craft-human-decoy
  - half: aliens.tmx
    ink: "#C93A31"
    light: "#F4694F"
    flag: astral/flag-alien
    back: astral/craft-alien-back
    green: astral/craft-alien-green
    decoy: astral/craft-alien-decoy

# The classes that a body may have in Tiled; `planet` and `centre` must be among them.
#   minerals: what it starts with, unless the object has a `minerals` property of its own
#   income:   what it earns each turn, if its owner holds nothing better
#   name and sprite stand in for an object that has none
classes:
  planet: {name: Planet, minerals: 4, income: 1, sprite: astral-war/pictures/planet-human}
  brown: {name: Brown asteroid, minerals: 1, income: 1, sprite: astral-war/pictures/asteroid-brown}
  gray: {name: Gray asteroid, minerals: 2, income: 2, sprite: astral-war/pictures/asteroid-gray}
  yellow: {name: Yellow asteroid, minerals: 4, income: 4, sprite: astral-war/pictures/asteroid-yellow}
  centre: {name: Centre, minerals: 8, income: 8, sprite: astral-war/pictures/asteroid-centre}

# Minerals are drawn as the fewest chips, largest first.
chips:
  - {name: bronze, worth: 1, sprite: astral/chip-bronze}
  - {name: silver, worth: 2, sprite: astral/chip-silver}
  - {name: gold, worth: 4, sprite: astral/chip-gold}
  - {name: emerald, worth: 8, sprite: astral/chip-emerald}

decoys: 2  # for each side, beside green 1 and green 2
warning: 5  # turns before the limit at which the table warns
