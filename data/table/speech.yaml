# What a screen reader says, besides the words that are on the screen.
# A blank such as {read_keys} or {confirm} is the name of a key.
format: 1

settings:
  command:
    read_keys: List the screen reader’s keys
    read_screen: Read the whole screen
    read_news: Say what just happened
    read_moves: Say what you can do
    read_hand: Read your hand
    read_mine: Read your side of the table
    read_rival: Read the next rival
    read_middle: Read the middle, or walk the map
    read_scores: Read the scores
    speak_by_focus: Speak events another way, for Orca before 45
