# What the table says in every game.
format: 1
you: You

name:
  player: Player {n}
  opponent_0: Sirius
  opponent_1: Vega
  opponent_2: Lyra
  opponent_3: Orion
  opponent_4: Altair
  opponent_5: Mira

refusal:
  not_your_move: It is not your move
  game_over: The game is over
  not_started: Wait for “Go”
  stale: The game has moved on

hint:
  best: It wins most often from what you can see.

ending:
  resigned: The game was resigned.
