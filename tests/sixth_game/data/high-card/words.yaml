format: 1
title: High Card
tagline: Win the good prizes, and duck the bad ones.
points: {one: 1 point, other: "{n} points"}
trick: The trick
face_down: A face-down card
move: Play the {card}.

prompt:
  do: Play a card. The highest takes the prize of {prize}.
  wait: "{who} is choosing a card."

log:
  played: "{who} played the {card}."
  won: "{who} took the prize of {prize}."

refusal:
  not_in_hand: That card is not in your hand

ending:
  last_prize: The last prize has been taken.
