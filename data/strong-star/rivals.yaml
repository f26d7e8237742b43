# How each rival plays Strong Star. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {burns: 3, shelters: -3, starts: 3, answers: 0.5}, most: burns}
  orion: {skill: -1, tastes: {shelters: 1}, most: shelters}
  lyra: {skill: -0.76, tastes: {starts: -1.5}, least: starts}
  rigel: {skill: -0.6, tastes: {hunts_leader: 1.2}, most: hunts_leader}
  vega: {skill: -0.37, tastes: {hunts_weakest: 0.8}, most: hunts_weakest}
  altair: {skill: -0.15, tastes: {grooves: -0.5}, least: grooves}
  sirius: {skill: 0.15, tastes: {answers: -0.4}, least: answers}
  nova: {skill: 1, most: holds_fire}
