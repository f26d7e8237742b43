# Who can be put in a chair at set-up, in order. A game shows those whose `kind` it can play.
# Their words are `kind.KIND` and `opponent.KIND`.
format: 1

opponents:
  - {kind: easy, portrait: levels/easy, colour: "#2E9B57"}
  - {kind: normal, portrait: levels/normal, colour: "#2E72D2"}
  - {kind: hard, portrait: levels/hard, colour: "#C93A31"}
  - {kind: human, portrait: portraits/guest, colour: "#EC8F24"}
  - {kind: friend, portrait: friends/far-guest, colour: "#B22F78"}
