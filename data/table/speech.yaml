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
  tab: {aids: Assist}
  summary: {aids: "Speech, races"}
  reader:
    title: With a screen reader
    text: Just start it. These keys read the table.
    bells: Each pile in a race has its own bell. Try them here.
    pile: Pile {n}
  race_pace:
    label: Pace of a race
    text: Slows the clock and the rivals in Space Dash, except among friends.
  race_cues:
    label: Cues in a race
    text: A card that fits glows, and rings its pile’s own bell.
  speaks_by_focus:
    label: Events for an older screen reader
    text: Switch it on if you hear answers to keys, but no events.

race_aids:
  pace: {100: Full, 50: Steady, 25: Relaxed, 10: Unhurried}
  now: "The race’s pace is now: {pace}."
  offered: Races now run at their slowest, and a bell rings for each card of yours that fits. Press {speed} to change the pace.
  fits: "{card} fits. Press {key}."

bar:
  pace: Change the pace

speech:
  greeting: Nova Table speaks. Press {read_keys} to hear its keys. If you hear no events in a game, press {speak_by_focus}.
  opening:
    game: "{game}. Press {read_moves} for what you can do, and {read_keys} for all the keys."
    lesson: "{game}, the lesson. Where it says to drag or click, press {read_moves} and then {confirm}. Press {read_keys} for all the keys."
    replay: "{game}, a replay. {left} and {right} step through the moves, {up} and {down} read the screen, and {read_keys} lists the keys."
  by_focus: Events are now spoken in the way that Orca needs before version 45.
  by_announcement: Events are now announced in the usual way.
  heard: If you hear this, you will hear events.

  # How things are put together.
  sentence: "{text}."
  named: "{label}: {value}"
  holding: "{place}, with {things}"
  owned: "{place} ({owner})"
  times: {one: "{thing}, once", other: "{thing}, {n} times"}
  empty: "Empty: {places}"
  more: {one: And 1 more, other: "And {n} more"}
  previous: "Previous: {what}"
  next: "Next: {what}"
  key: "{key}: {does}"
  usual: "{confirm}: {does}"
  lesson_goes_on: Press {confirm} to go on.
  coach: "{caption}. {title}. {text} {moves} Press {next_finding} for the next, or {try_again} to try it again."
  coached_move: "{tag}: {move}"
  coached_chance: "{tag}, with a {chance} chance to win: {move}"
  join_code: Your friend’s code
  by_key: Key {key}
  state:
    disabled: not available
    chosen: chosen
    active: to move
    you_to_move: your turn
    out: out of the game
    held: held
    urgent: wanted now
    empty: empty
    done: done
    missed: missed
    current: now
    glad: looks glad
    sore: looks sore

  start: That is the top
  end: That is the end
  nothing: Nothing
  no_news: Nothing has happened yet.
  gone: That is no longer possible.
  paused: The race is paused, and its cards are hidden.
  taken_back: The move was taken back.
  only_at_a_table: That key reads a game’s table. Press {read_screen} to hear this screen.
  only_text: There is nothing to press here. Press {read_moves} for what you can do.
  hand: {one: Your hand has 1 card, other: "Your hand has {n} cards"}
  held:
    one: "You hold {piece}. It has 1 place to go. {confirm} puts it there, and {back} puts it back."
    other: "You hold {piece}. It has {n} places to go. The arrows choose, {confirm} puts it there, and {back} puts it back."
  held_in_vain: "You hold {piece}, which can go nowhere now. The arrows say why, and {back} puts it back."
  refuses: "Not on {place}: {why}"
  drop: Put {piece} on {place}
  pick_up: {one: "Pick up {piece}, for 1 move", other: "Pick up {piece}, for {n} moves"}
  use: Choose {what}
  open: Open {what}
  suggested: "Suggested: {move}"
  arrow: "The arrow shows: {move} To do that, press {read_moves} and then {confirm}."
  walking: "{left} and {right} choose a way. {confirm} follows it, {proceed} sends along it, and {erase_left} goes back."

  keys:
    table:
      moves: "{read_moves}: what you can do. Choose with the arrows, and do it with {confirm}."
      news: "{read_news}: what just happened. {left} then goes back in time."
      hand: "{read_hand}: your hand."
      mine: "{read_mine}: your side of the table."
      rival: "{read_rival}: a rival. Press it again for the next."
      middle: "{read_middle}: the middle of the table, or the map."
      scores: "{read_scores}: the scores."
    anywhere:
      sideways: "{left} and {right}: the previous thing and the next."
      lines: "{up} and {down}: line by line, through a card and on to the next."
      tab: "{next}: the next thing that can be used. {confirm} uses it."
      screen: "{read_screen}: the whole screen."
      again: "{read_news}: the last announcements again."
      back: "{back}: go back, or open the menu."
      by_focus: "{speak_by_focus}: speak events another way, if you hear none."
    pieces:
      drag: To drag a card, press {confirm} on it, choose its place with the arrows, and press {confirm} again.
      pick_up: "{pick_up}: pick up a card that {confirm} would play at once."
