# What is said about playing over a network.
format: 1

friends:
  title: Play with friends
  role: {host: You are the host, guest: You are a guest, watcher: You are watching}
  another_game: Another game
  which_game: Which game?
  too_many: "{game} has only {n} seats, and more people than that are seated."
  house_rules: House rules
  learn: Learn to play
  bring: Bring this
  by_lot: One is drawn for you at the deal.

  welcome: No account. No server. Just a code.
  step:
    host: {name: Host, note: "Pick a game and open a table. Rivals can take any seats that are left."}
    tell: {name: Tell, note: "Read out the code, or send the whole invitation to friends elsewhere."}
    play: {name: Play, note: "A lost link loses nothing. Everybody comes back to their own seat."}
  your_name: Your name
  name_example: What friends call you
  host_table: Host a table

  join_title: Join a friend
  join_note: Type the code that they gave you, or paste the whole invitation.
  code_example: 7-comet-tiger-lamp
  ask_words: Now ask the host for the code’s three words.
  completes: "Tab completes it: {code}"
  join: Join
  watch: Watch
  typed:
    code: A code is a number and three words, like 7-comet-tiger-lamp.
    word: No code has the word “{word}”. Check its spelling.
    address: An address looks like 192.168.1.4:47470, or wss://relay.example.org.
  nearby: Tables nearby
  none_nearby: No table on your own network yet. One appears here as soon as a friend opens it.
  looking: Still looking
  table_of: "{name}’s table"
  table_number: Table {n}
  free_seats: {one: 1 free seat, other: "{n} free seats"}
  full: Full
  calling: Calling the table…
  calling_note: This takes a moment.
  seat_kept: Your seat is kept. You will be back in it as soon as the host’s table is open.
  give_up: Stop calling

  pass: Boarding pass · the join code
  pass_note: Send it or read it aloud. Anyone who has it can take a free seat.
  pass_note_far: "On one network the code is enough. The whole invitation is {invitation}"
  opening: Opening the table…
  copy: Copy
  copied: The invitation is copied. Paste it to your friends.
  seats: Seats
  seat_count: "{n} of up to {most}"
  watchers: {one: 1 watching, other: "{n} watching"}
  add_seat: Add a seat
  remove_seat: Take this seat away
  free_seat: Free this seat
  empty_seat: Empty seat
  waiting: Waiting for a friend…
  seat_rival: Seat a rival
  change: Change
  host: Host
  round_trip: "{n} ms away"
  link_lost: Link lost
  ready: Ready
  unready: Not yet
  i_am_ready: I am ready
  not_yet: Wait for me
  start: Start
  you_watch: You are watching, and will see only what everybody can.
  declined: The host’s cards do not allow that deck. Choose another.
  state:
    ready: Everyone here is ready.
    alone: Nobody has come yet.
    empty:
      one: Start now, and a rival takes the empty seat.
      other: Start now, and rivals take the {n} empty seats.
    away: Somebody’s link is lost. Their seat is kept until you free it.
    host_starts: The host will start the game.
    unready: Waiting for {names}.
    unready_note: The game can start once everybody is ready.
    own_turn: Are you ready?
    own_turn_note: The game can start once you say so.
    declined: That deck cannot be played here.
    lost: The link is lost.
    lost_note: Your seat is kept. Calling the table again…
  close_table: Close table
  leave_table: Leave table
  alone_title: Start without your friends?
  alone_text: Nobody has joined yet. Rivals would take the empty seats.
  keep_waiting: Keep waiting
  close_title: Close the table?
  close_text: Your guests will be sent home, and the code will stop working.
  pause_title: Leave your guests waiting?
  pause_text: The game runs on this computer, so it stops for everybody. It is saved, and Continue opens the table again under the same code.
  guest_title: Leave your friends’ table?
  guest_text: Your seat will be free for somebody else. The same code lets you in again.

  customs: Table settings
  hosts_choice: Only the host can change these.
  clock: Turn clock
  clock_note: For each decision. When it runs out, a rival makes that one.
  ask_always: Always ask
  ask_always_note: Everybody is asked at every chance to respond, so that no pause tells who could.
  relay: Relay
  no_relay: None
  use: Use
  relay_note: For friends who cannot reach your computer. Any of you can run one.

  say_it: Say it
  emote_keys: Keys 1 to {n}
  emote: {hello: Hello, laugh: Ha!, wow: Whoa, think: Hmm, bravo: Bravo}
  mute: Mute emotes

  tag: Waiting
  waiting_for: Waiting for {names} to come back. Nothing is lost.
  cut_off: The link to the host is lost. Your seat is kept, and the table is being called again.
  halted: The race is on hold
  goes_on: Everybody is here. Get ready!
  away: "{name} has lost the link."
  covered: A rival plays for {name} until they are back.
  back: "{name} is back."
  resigned: "{name} has resigned, and a rival plays the seat."
  happened:
    resigned: {you: You resigned., other: "{who} resigned, and a rival takes over the seat."}
    undid: {you: You took a move back., other: "{who} took a move back."}
    late:
      you: Your time ran out, so a rival made this move for you.
      other: "{who} ran out of time, so a rival made this move."
  hurry: Your time is nearly up. Then a rival makes this move for you.
  not_judged:
    one: A rival made 1 move for this seat. It is not judged.
    other: A rival made {n} moves for this seat. They are not judged.
  wants_rematch:
    one: "{names} is waiting for a rematch. Press Rematch on the results to join in."
    other: "{names} are waiting for a rematch. Press Rematch on the results to join in."
  rematch: Rematch
  stay: Stay for the next
  menu: The game goes on
  resign: A rival plays your seat from here on, and you cannot win. To come back later, go to the lobby instead.
  resign_last: Nobody else is still playing, so the game ends here.
  leave_note_host: If you leave, everybody waits until you continue.
  leave_note: If you leave, your seat is kept. Continue brings you back.

  seat: {name: Online, note: Joins you by a code}
  setup_note: Start opens a table, and gives you the code for your friends.
  setup_note_shared: Over a network only one person sits here, so the other humans’ seats go to friends too.
  visit: "At {name}’s table, {when}"
  visit_unnamed: "At a friend’s table, {when}"
  forget_title: Give up this seat?
  forget_text: You will not be able to come back to it. The others can let a rival play on.

  trouble:
    no_answer: No answer. Check the code, and that the table is open. From another network you need the whole invitation, and the host may need a relay.
    wrong_code: Wrong code. Check its number and its three words with the host.
    too_many_guesses: That table has heard too many wrong codes. Wait a minute, and try again.
    table_full: That table is full. Ask the host to add a seat, or watch.
    update_here: The host has a newer Nova Table. Update yours, and try again.
    update_there: The host has an older Nova Table, and must update it.
    table_closed: The host has closed the table.
    seat_freed: The host has given your seat to somebody else.
    seat_moved: You have taken your seat in another window.
    bad_peer: The other side sent something that makes no sense, so the link was cut. Check that you both have the same Nova Table.
    false_view: The host sent a table that cannot be shown, so the link was cut. Check that you both have the same Nova Table.
    cannot_listen: The table cannot listen at that address. Try another port, or a relay.
    no_relay: The relay does not answer. Check its address.
    number_taken: Another table has this code’s number at the relay. Try again later, or use another relay.

refusal:
  beaten_to_it: Somebody got there first

bar:
  emote: Say something
  fill_in: Let a rival fill in
