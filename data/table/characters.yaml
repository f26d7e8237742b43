# How the rivals look and take things. Their words are in rivals-words.yaml and remarks.yaml.
# `feels`: how much they mind their own `gain` and `loss`, and the gain (`envy`) and the loss
#   (`spite`) of others. At 1, a deed of ordinary size changes the face.
# `shows`: the face when things go `well` or `badly`, and when the game is `won` or `lost`.
# `talk`: the chance of a remark, when one is due.
format: 1

rivals:
  mira:  # Cheers at anything, and shrugs off all but a disaster.
    colour: "#E8559A"
    portraits: {calm: portraits/mira-calm, glad: portraits/mira-glad, sore: portraits/mira-sore}
    feels: {gain: 1.6, loss: 0.7, envy: 0, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: glad}
    talk: 0.8
  orion:  # Frets, even at what others gain.
    colour: "#8358CF"
    portraits: {calm: portraits/orion-calm, glad: portraits/orion-glad, sore: portraits/orion-sore}
    feels: {gain: 0.8, loss: 1.8, envy: 0.7, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: sore}
    talk: 0.6
  lyra:  # Rides every swing, and pays up without a fuss.
    colour: "#EE5A40"
    portraits: {calm: portraits/lyra-calm, glad: portraits/lyra-glad, sore: portraits/lyra-sore}
    feels: {gain: 1.3, loss: 1.1, envy: 0, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: calm}
    talk: 0.7
  rigel:  # Enjoys another’s loss more than a gain.
    colour: "#4C9F38"
    portraits: {calm: portraits/rigel-calm, glad: portraits/rigel-glad, sore: portraits/rigel-sore}
    feels: {gain: 0.8, loss: 1.5, envy: 0.5, spite: 1}
    shows: {well: glad, badly: sore, won: glad, lost: sore}
    talk: 0.8
  vega:  # Reacts in due proportion.
    colour: "#1FA092"
    portraits: {calm: portraits/vega-calm, glad: portraits/vega-glad, sore: portraits/vega-sore}
    feels: {gain: 0.9, loss: 0.9, envy: 0, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: sore}
    talk: 0.5
  altair:  # Is seldom moved.
    colour: "#EC8F24"
    portraits: {calm: portraits/altair-calm, glad: portraits/altair-glad, sore: portraits/altair-sore}
    feels: {gain: 0.6, loss: 0.5, envy: 0, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: calm}
    talk: 0.4
  sirius:  # Is blank at good news, and grins at bad.
    colour: "#35A9DC"
    portraits: {calm: portraits/sirius-calm, glad: portraits/sirius-glad, sore: portraits/sirius-sore}
    feels: {gain: 1, loss: 1.2, envy: 0, spite: 0}
    shows: {well: calm, badly: glad, won: glad, lost: calm}
    talk: 0.6
  nova:  # Expects to do well.
    colour: "#B5459B"
    portraits: {calm: portraits/nova-calm, glad: portraits/nova-glad, sore: portraits/nova-sore}
    feels: {gain: 0.7, loss: 0.6, envy: 0, spite: 0}
    shows: {well: glad, badly: sore, won: glad, lost: sore}
    talk: 0.4
