# How each rival plays Strong Star. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira:
    skill: -1
    tastes: {burns: 3, shelters: -3, starts: 3, hunts_weakest: -3, holds_fire: -3}
    most: burns
  orion: {skill: -0.96, tastes: {shelters: 1}, most: shelters}
  lyra: {skill: -0.81, tastes: {starts: -1.5, holds_fire: -0.5}, least: starts}
  rigel: {skill: -0.48, tastes: {hunts_leader: 1.2, holds_fire: -0.5}, most: hunts_leader}
  vega: {skill: -0.12, tastes: {hunts_weakest: 0.8, holds_fire: -0.5}, most: hunts_weakest}
  altair: {skill: 0.08, tastes: {grooves: -0.4, holds_fire: -0.5}, least: grooves}
  sirius: {skill: 0.42, tastes: {answers: -0.55, holds_fire: -0.5}, least: answers}
  nova: {skill: 1, most: holds_fire}
