# The deck that each Space Dash player holds, and how it is dealt.
format: 1

# A set is the cards of one shape. `ink` is the colour of the number on the set's shape.
sets:
  circle: {name: circle, border: "#EE5A40", ink: "#FFFBF0", face: dash/face-circle, shape: dash/set-circle}
  square: {name: square, border: "#2E72D2", ink: "#FFFBF0", face: dash/face-square, shape: dash/set-square}
  star: {name: star, border: "#2E9B57", ink: "#FFFBF0", face: dash/face-star, shape: dash/set-star}
  triangle: {name: triangle, border: "#F0A829", ink: "#171B3C", face: dash/face-triangle, shape: dash/set-triangle}

highest: 5  # each set runs from 1 to this number, which opens a pile in the centre

piles: [2, 3, 4, 5, 6]  # cards dealt to each pile; together they are the whole deck

# One for each seat.
backs:
  - {name: Blue deck, sprite: dash/back-1}
  - {name: Teal deck, sprite: dash/back-2}
  - {name: Red deck, sprite: dash/back-3}
  - {name: Violet deck, sprite: dash/back-4}
  - {name: Amber deck, sprite: dash/back-5}
  - {name: Pink deck, sprite: dash/back-6}
