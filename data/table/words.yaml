# What the table says in every game.
format: 1
app: Nova Table
you: You
back: Back
close: Close
"on": "On"
"off": "Off"

# How lists, numbers and times are written. `{first}` is all that comes before `{last}`.
writing:
  listed: "{first}, {last}"
  all_of: "{first} and {last}"
  any_of: "{first} or {last}"
  paragraph: "{first} {last}"
  quoted: “{text}”
  thousands: "{first},{last}"
  plus: +{n}
  minus: −{n}
  percent: "{n}%"
  duration: "{minutes}:{seconds}"
  duration_in_tenths: "{minutes}:{seconds}.{tenths}"
  time: "{hours}:{minutes}"
  date: "{day} {month} {year}"
  month: {1: Jan, 2: Feb, 3: Mar, 4: Apr, 5: May, 6: Jun, 7: Jul, 8: Aug, 9: Sep, 10: Oct, 11: Nov, 12: Dec}

# A level goes by the name of its chair's drone.
name:
  player: Player {n}
  opponent_0: Orb
  opponent_1: Bolt
  opponent_2: Wedge
  opponent_3: Hex
  opponent_4: Kite
  opponent_5: Blip

kind: {human: Human, friend: Remote, random: Random, easy: Easy, normal: Normal, hard: Hard}

lobby:
  motto: Pull up a chair.
  welcome: New here? Start on the Circuit, which teaches each game as you come to it.
  welcome_back: Welcome back. What will you play today?
  record:
    one: Welcome back. You have finished your first game.
    other: Welcome back. You have finished {n} games, and won {won}.
  more_games: More games
  play: Play
  players: "{low}–{high} players"
  just_players: "{low} players"
  minutes: "{n} min"
  modded: Modded
  left_out: "This file was left out. {fault}"
  replays: Replays
  statistics: Statistics
  settings: Settings
  continue: Continue
  more: More games in progress
  discard: Discard
  keep: Keep it
  discard_title: Discard this game?
  discard_text: It will be gone for good, and will not count in your statistics.
  quit_title: Quit Nova Table?
  quit_text: Your games in progress are saved.
  stay: Stay
  quit: Quit

listing:
  against: Against {names}, {when}
  between: "{names}, {when}"
  today: today at {time}
  yesterday: yesterday at {time}
  earlier: on {date}

setup:
  swap: Swap sides
  starts: Starts
  any_deal: A new deal
  practice: Practice game
  start: Start the game
  rules: Rule book
  shared: The humans take turns at this screen.
  curtain: The humans share this screen. A curtain hides each one’s secrets from the others.
  watching: No seat is human, so you will watch the opponents play.
  welcome: The table is set. Press Start, or change whatever you like.
  ready: Your table is ready.
  go: Start
  seated: "{seats} of {most} seats · {minutes} min"
  lasts: About {minutes} min
  add: Add a seat
  empty: Empty this chair
  change: Change this chair
  here: At this screen
  chair: Who sits in chair {n}?
  name: Name
  plays_first: Plays first
  done: Done
  opponents: Opponents
  drag: Click one, or drag it to a chair.
  let_go: Let go to sit here
  count: {one: 1 seated, other: "{n} seated"}
  friend: {name: A friend, note: Takes turns with you at this screen}
  self: {name: You, note: Take whichever chair you like}
  no_chair: There is no chair to give. Drag it to the one that you want changed.
  one_mouse: A race has one mouse, so it takes one human. Drag yourself to another chair to move, or seat friends online.
  more: More
  fewer: Earlier
  options: Options
  fine: Fine as they are
  printed_already: The usual rules of this game are the printed ones. Change a house rule to leave them.
  practice_note: Undo anything. Not in your statistics.
  who_starts: Who starts
  deal: Deal number
  new: New to it?
  refresher: Need a refresher?
  lesson_note: Takes a few minutes
  learn: Learn to play
  read: Read the rules

# A few words on each kind of opponent. A game may have its own.
opponent:
  random: Plays any move that is allowed
  easy: Relaxed, and makes mistakes
  normal: Knows the game and plays it well
  hard: Thinks ahead, but never peeks

# The switch for the printed rules. A game whose defaults differ from them has a note of its own.
printed:
  label: As printed
  note: Every house rule is set to what the printed rules say.

field:
  digits: A deal number is made of digits only.
  no_font: No font on this computer has that letter, so it was left out.
  right_to_left: Right-to-left writing would show backwards here, so it was left out.
  too_long: That is as long as it can be.

bar:
  menu: Menu
  undo: Undo
  hint: Hint
  rules: Rules
  pause: Pause
  results: Results
  skip: Skip to the result
  leave: Leave
  play: Play
  step: One move on
  step_back: One move back
  view: View
  play_on: Take over
  review: Review
  from_start: Watch from the start
  done: Done

tag:
  move: {you: Your move, other: "{who}’s move"}
  table: The table
  turn: {you: Your turn, other: "{who}’s turn"}

play:
  forced: There is only one thing to do, so it is done for you.
  hurry: Click to hurry
  hurrying: Hurrying
  skip: Any key skips
  skipping: Playing the rest of the game…

ask:
  sure: Are you sure?
  go_back: Go back
  go_on: Do it anyway

log:
  title: Log
  span: "{first}–{last} of {n}"
  empty: Nothing has happened yet.
  earlier: Earlier
  later: Later

pile:
  cards: {one: 1 card, other: "{n} cards"}
  empty: There are no cards here.

changes:
  new: New
  gone: Gone

refusal:
  not_your_move: It is not your move
  game_over: The game is over
  not_started: Wait for “Go”
  stale: The game has moved on
  no_undo: That can no longer be taken back
  one_at_a_time: See what comes of one move before you make the next
  next_first: Press Next on the lesson’s note first
  not_the_lesson: That is allowed, but the lesson needs another move first

hint:
  text: "{move} {why}"
  best: It wins most often from what you can see.
  lost: "This game is all but lost, whatever you do. The best try: {move}"
  behind: "You are far behind, with about a {chance} chance to win. {move} {why}"
  thinking: Thinking…
  none: There is nothing useful to play just now.

pause:
  leave_replay: Leave the replay
  title: Paused
  resume: Resume
  rules: Rule book
  settings: Settings
  resign: Resign
  leave: Back to the lobby
  seed: Deal number {seed}
  option: "{label}: {value}"
  play_on: Play on
  resign_title: Resign?
  resign_alone: The game ends here and counts as lost. To stop for now and continue later, go back to the lobby instead.
  resign_shared: "{name} gives up the game, and an opponent plays that seat from here on."

curtain:
  done: Done
  soon: You can still undo. Click to pass the screen now.
  gather: Everyone may look
  all_in: All the orders are in, so there is nothing left to hide.
  go_on: Show them
  pass: Pass the screen to {name}
  look_away: Everyone else, look away.
  ready: Show my side of the table

respond:
  title: Anyone respond?
  look: "{name} looks"
  nobody: Nobody

ending:
  resigned: The game was resigned.
  unfinished: The game was called off, because it had grown too long to save.

results:
  wins: {you: You win!, other: "{who} wins"}
  shared: A shared win
  draw: A draw
  over: Game over
  resigned: Resigned
  you_resigned: You resigned
  came: {2: You came second, 3: You came third, 4: You came fourth, 5: You came fifth, 6: You came sixth}
  placed: "Place {n}, {name}"
  race: The race
  reading: Going through the game…
  final: "{name}: {n}"
  axis: {round: Round, turn: Turn, second: Seconds}
  turning_point:
    round: Turning point · round {n}
    turn: Turning point · turn {n}
    second: Turning point · {time}
  key_moment:
    round: Key moment · round {n}
    turn: Key moment · turn {n}
    second: Key moment · {time}
  lead:
    taken: {you: You led from then on., other: "{who} led from then on."}
    held: {you: You led from start to finish., other: "{who} led from start to finish."}
    won: {you: You won at the very end., other: "{who} won at the very end."}
  table_of: {one: "{game} · 1 player", other: "{game} · {n} players"}
  gained: {you: You gained most ground here., other: "{who} gained most ground here."}
  last_moves: How it ended
  no_moves: The game ended before its first move.
  fact:
    turns: {one: Turn played, other: Turns played}
    time: At the table
    moves: {one: Move made, other: Moves made}
    seats: {one: Player, other: Players}
  deal: Deal number
  again: Rematch
  same_deal: Same deal
  replay: Replay
  table: See the table
  lobby: Lobby

rules:
  title: "{game} rules"
  page: "{page} of {n}"

controls:
  title: At the table
  drag: {key: Drag, text: Pick a card up and drop it on a target. The targets that would take it glow.}
  click: {key: "Click, click", text: "Or click the card, and then the target. While opponents play, a click hurries them."}
  inspect: {key: "Right click  or  {inspect}", text: "See any card large. The middle button does so too."}
  arrows: {key: "Arrows  or  {next}", text: "Move between the cards and buttons. {next} stops only at what you can use."}
  enter: {key: "{confirm}", text: "Pick up, put down or press. A key shown on a button or a place works at once."}
  escape: {key: "{back}", text: "Put the card back, or open the menu. Your game is saved at every move."}
  undo: {key: "{undo}", text: "Take back your move, unless something has been shown, rolled or played since."}
  hint: {key: "{hint}", text: "See a good move, and why."}
  log: {key: "{log}", text: Read the whole log.}

lesson:
  step: Lesson · {step} of {n}
  next: Next
  note: Lesson
  read: Read the note, then press Next.
  leave: Leave the lesson?
  leave_text: You can start it again from the game’s set-up screen.
  done: That is the whole game
  done_text: The rule book and the Hint button are always there if you need them.
  to_setup: Set up a game
  play_on: Finish this one

replays:
  none: Every game that you finish is kept here.
  watch: Watch
  won: {you: "You shared the win with {names}", other: "Won by {names}"}
  won_alone: You won
  no_winner: No winner

replay:
  as: {you: Your seat, other: "{name}’s seat"}
  to_move: {you: You are to move., other: "{who} is to move."}
  all_open: All open
  onlooker: Onlooker
  play_title: Take over this game?
  play_text: You take the nearest seat in a new practice game. The replay stays as it is.
  from_here: Play from here

text:
  heading: "{game}: {names} (seed {seed})"
  heading_without_seed: "{game}: {names}"
  standing: "{place}. {name}: {figure}"
  unfinished: The game is not over.

statistics:
  all: All opponents
  played: Played
  won: Won
  share: Share won
  streak: Streak
  best_streak: Best streak
  best_time: Quickest win
  form: Share won of the last ten games; a dot is a win
  none: No games here yet. A game counts when you finish it alone against opponents, outside practice. It counts against each rival, and under the strongest level at the table.
  counting: Counting your earlier games…

settings:
  motto: Every change works at once, and is kept.
  size: "{w} × {h}"
  reset: Reset this tab
  in_pause_menu: Also in the menu of every game.
  tab: {sound: Sound, table: Table, display: Display, controls: Controls, mods: Mods, about: About}
  summary:
    sound: Volume {volume}
    silent: Silent
    table: Pace and text
    controls: Keys, buttons
    about: Version, credits
  no_audio: No audio device was found. The games play just as well without one.
  volume: {label: Sounds, text: Nothing is ever told by sound alone.}
  music_volume: {label: Music, text: Each game has a tune of its own.}
  remarks: {label: Rivals’ remarks, text: "A rare word, and never about a hidden card."}
  plays_forced: {label: Play forced moves, text: A move with no real choice is made for you.}
  animation_speed: {label: Animation speed, text: "How fast cards fly, and how long each event stays up."}
  opponent_speed: {label: Opponents’ pace, text: "Their pause before a move, except in a race."}
  text_size: {label: Text size, text: Text grows as far as its place has room.}
  reduced_motion: {label: Reduced motion, text: "Cards jump. Nothing shakes."}
  full_screen: {label: Full screen, text: Fills the screen that the window is on.}
  window: {label: Window size, text: "You can also drag its edges; the size is remembered."}
  stop: {slow: Slow, gentle: Gentle, normal: Normal, brisk: Brisk, fast: Fast, large: Large, larger: Larger, largest: Largest}
  preview:
    title: Live preview
    text: A little table that plays by itself, with your settings.
    pause: Pause
    play: Play
    turn: "{name}’s move"
    putting: "{name} puts {card} in column {column}."
    put: "{name} placed {card}."
    card: {red: "a red {number}", blue: "a blue {number}", green: "a green {number}", yellow: "a yellow {number}", purple: "a purple {number}"}
    thinks: waits {ms} ms
    lands: lands in {ms} ms
    jumps: lands at once
    log: Log
    saboteur: {name: Saboteur, text: Destroys one rival Technology card., foot: Engineer stops it}
    force_field: {name: Force Field, text: Play it on your turn if a strike is coming., foot: Stops a strike}
    sudden_rest: {name: Sudden Rest, text: A Star of yours takes 3 less damage this turn., foot: Instant Groove}
  sounds:
    title: Listen
    text: Press a picture to hear it at this volume.
    deal: The deal
    die: The die
    rocket: Lift-off
    siren: A strike
    sweep: The reveal
    chord: A power chord
    turn: Your move
    refuse: Not allowed
    victory: Victory
  screen: {title: Your screen, text: "It measures {size}. The window is drawn to scale."}
  keys: {title: Keys and mouse, text: Either one alone plays every game.}
  command:
    next: Go to the next card or button
    confirm: Pick up, put down or press
    proceed: Make the usual move, such as drawing
    back: Put the card back, or open the menu
    undo: Take back your move
    hint: See a good move, and why
    inspect: See a card large
    log: Read the whole log
    rules: Open the rule book
    pause: Pause a race
    full_screen: Switch full screen
    quit: Quit
  version: Version {version}
  home: Your saves, decks and mods are kept in
  credits:
    title: Built with
    text: Free software and type that others made.
    licence: "Licence: {licence}"
    choose: Choose one to read its licence.
    no_text: This copy was installed without the text of its licence.
  mods:
    none_in_use: None in use
    in_use: "{n} in use"
    faults: {one: "{n} problem", other: "{n} problems"}
    files: {one: "{n} file in use", other: "{n} files in use"}
    unmodded: No mod
    off: Switched off
    left_out: Left out, because of a mistake
    table: The table
    others: Other files
    used: In use.
    idle: Not used while the mod is switched off.
    switch: Use the mod of {game}
    page: "{page} of {pages}"
    open: Open the mods folder
    folder: Your mods go in {folder}
    cannot_open: No file manager could be opened. Your mods go in {folder}
    next_game: The next game uses your changes.
    copy: {label: Copy, text: "Copy a file from data/{folder} to a folder called {folder} in the mods folder."}
    edit: {label: Change, text: "Edit the copy in any text editor. A mistake shows here as you save it, with its line."}
    play: {label: Play, text: "Start a new game, with no restart. A game in progress keeps its cards."}
    notice: "In your mods, {place}: {problem}"
    notices: {one: "{first} (Settings › Mods lists {n} more problem.)", other: "{first} (Settings › Mods lists {n} more problems.)"}

storage:
  damaged: "{file} could not be read ({problem}). It was set aside as {kept}."
  damaged_previous: "{file} could not be read ({problem}), so its previous copy was used. It was set aside as {kept}."
  unreachable: "{fault}. It was left as it is."
  too_new: "{file} is from a newer Nova Table, and was left as it is."
  cannot_write: "Nothing can be saved in {folder} ({reason}). Play goes on, and saving is tried again until it works."
  held_back: "Your changes cannot be saved to {file} ({problem}). Play goes on, and saving is tried again until it works."
  locked: "Another Nova Table window is holding the files in {folder}. Saving is tried again until it lets go."
  saved_again: Saving works again, and everything is saved.
  waiting: Not saved yet. Saving is tried again until it works.
  bad_value: "In {file}, “{value}” could not be used ({problem}). All the rest was kept."
  bad_values:
    one: "In {file}, “{value}” could not be used ({problem}), nor could one more value. All the rest was kept."
    other: "In {file}, “{value}” could not be used ({problem}), nor could {n} more values. All the rest was kept."
  kept_both: "{file} was changed outside this window, so it was left as it is. This version was saved as {kept}."
  not_removed: "{file} was changed outside this window, so it was not deleted."
  open_elsewhere: That game is open in another Nova Table window.

opening:
  refused: That file cannot be opened
  unknown: This is not a saved game, a replay, a deck, a card pack or a map.
  only_first: One file can be open at a time, so only {file} was taken.
  game_kept: Your game is saved. You can continue it from the lobby.
  share: Share as a file
  shared: "Send {file} to a friend, who opens it with a double-click. It is in {folder}"
  not_shared: "The file could not be written to {folder}"

notice:
  more: "{first} (and {n} more like it)"

unsaved:
  title: Not everything is saved
  text: "Closing now would lose the latest changes to {things}."
  lost: "novatable: the latest changes to {things} could not be saved."
  advice: "Make room on the disk, or check that you may read and write {folder}, and then try again."
  stay: Stay
  close: Close anyway
  again: Try again
  in: {saves: a game, gigs: a game, decks: a deck, packs: a card pack, maps: a map}
  file: {friends: your tables with friends, settings: your settings, statistics: your statistics, tour: your Tour,
    puzzles: your puzzles, mistakes: your puzzles,
    profiles: the profiles, logbook: your ratings and medals, days: your daily deals, matches: your matches}

error:
  title: Something went wrong
  kept: Nova Table met an error. Your game is saved, and you can continue it from the lobby.
  report: A report is in {file}
  no_display: "novatable: there is no display to open a window on. These commands need none: simulate, strength, screenshot, replay --text, check, bench, shortcut."
  no_report: The report could not be written to a file.
