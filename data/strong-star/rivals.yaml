# How each rival plays Strong Star. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {burns: 1.5}, most: burns}
  orion: {skill: -0.9, tastes: {shelters: 1}, most: shelters}
  lyra: {skill: -0.6, tastes: {starts: -2}, least: starts}
  rigel: {skill: -0.5, tastes: {hunts_leader: 1}, most: hunts_leader}
  vega: {skill: -0.35, tastes: {hunts_weakest: 0.7}, most: hunts_weakest}
  altair: {skill: -0.15, tastes: {grooves: -0.5}, least: grooves}
  sirius: {skill: 0, tastes: {answers: -0.3}, least: answers}
  nova: {skill: 1, least: equips}
