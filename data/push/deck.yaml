# Push's cards and die.
format: 1

# Each colour is also one face of the die.
colours:
  red: {name: red, ink: "#EE5A40", face: push/face-red, shape: push/suit-red}
  blue: {name: blue, ink: "#2E72D2", face: push/face-blue, shape: push/suit-blue}
  green: {name: green, ink: "#2E9B57", face: push/face-green, shape: push/suit-green}
  yellow: {name: yellow, ink: "#FBC140", face: push/face-yellow, shape: push/suit-yellow}
  purple: {name: purple, ink: "#8358CF", face: push/face-purple, shape: push/suit-purple}

# number: how many copies each colour has of it
numbers:
  1: 3
  2: 3
  3: 3
  4: 3
  5: 3
  6: 3

rolls: 18
switches: 12  # left out when two play
columns: 3
stars: 1  # faces of the die that show a star
