# How each rival plays Strong Star. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira:
    skill: -1
    tastes: {burns: 3, shelters: -3, starts: 3, hunts_weakest: -3, holds_fire: -3, answers: 2}
    most: burns
  orion: {skill: -0.85, tastes: {shelters: 0.8}, most: shelters}
  lyra: {skill: -0.6, tastes: {starts: -1.8, holds_fire: -0.5}, least: starts}
  rigel: {skill: -0.33, tastes: {hunts_leader: 1.2, holds_fire: -0.5}, most: hunts_leader}
  vega: {skill: -0.02, tastes: {hunts_weakest: 0.8, holds_fire: -0.5}, most: hunts_weakest}
  altair: {skill: 0.27, tastes: {grooves: -0.5, holds_fire: -0.5}, least: grooves}
  sirius: {skill: 0.6, tastes: {answers: -0.55, holds_fire: -0.5}, least: answers}
  nova: {skill: 1, most: holds_fire}
