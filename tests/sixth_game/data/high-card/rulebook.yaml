format: 1
pages:
  - title: The idea
    text:
      - A prize is turned up, and each player in turn plays one card. The highest card takes the prize, and its player leads next.
      - Some prizes cost points. When the last is taken, the highest total wins.
