# The sentences of profiles, ratings, the Circuit's screens, the daily deal and matches.
format: 1

home:
  your_rating: Your rating
  provisional: Rating so far
  welcome: Welcome
  more: {one: 1 more, other: "{n} more"}
  under_way: Under way
  circuit_port: Port {n} of {count}
  circuit_next: "Next: {event}, {game} against {rival}"
  circuit_done: You are the champion. Medals are still out there.
  circuit_perfect: You are the champion, with every medal.
  daily_open: "{game}, one try"
  daily_begun: "{game}, under way"
  daily_done: "{game}: see how the rivals did"
  new: New
  puzzles: Puzzles
  puzzles_note: Find the best move
  friends_note: On your network, or far away
  friends_foot: Host or join
  out_of: "{n} of {count}"

rating:
  title: "{game} rating"
  provisional_figure: "{n}?"
  change: "{rating}, {change}"
  settling: {one: Provisional for 1 more game, other: "Provisional for {n} more games"}
  to_match: "{n} more to match {rival}"
  above_all: Above every rival
  not_rated: Not rated
  why:
    shared: Several people played.
    practice: It was practice.
    seed: The deal was known.
    mod: A mod was on.
    twist: The event changed the game.
    hint: A hint was used.
    slow: The race was slowed.
    random: An opponent moved at random.
    undecided: Nobody won.
  mark:
    practice: "{text} · practice"
    seed: "{text} · typed deal"
    mod: "{text} · modded"
    hint: "{text} · with hints"
    slow: "{text} · slowed"
  best: "New best · {name}: {figure}"
  even: Even game
  even_seated: "You are rated {rating}. Against {names} you should win about {chance} of games."
  even_guess: "You have no rating here yet, so begin with {names}."
  discard_text: It counts as resigning, and so as a loss.
  slowed: A slowed race is not rated. It still counts for medals, matches and the daily deal.
  hint_title: Take a hint?
  hint_unrated: This game will then not be rated.
  hint_feats: You can still earn the medal for the win, but not the two feats.
  hint_daily: Today's result will be marked as played with hints.
  hint_no: Think on
  hint_yes: Take a hint
  hint_taken: With a hint, this game is not rated.

profile:
  title: Profile
  unnamed: Pilot {n}
  rank: {1: Cadet, 2: Deckhand, 3: Helm, 4: Navigator, 5: First Officer, 6: Captain, 7: Commodore, 8: Challenger, champion: Champion}
  chip: "{rank}, {medals}"
  since: Flying since {date}
  people: Profiles
  games: {one: game, other: games}
  wins: {one: win, other: wins}
  medals: {one: medal, other: medals}
  ports: Ports visited
  record: {one: "1 game, {won} won", other: "{n} games, {won} won"}
  span: {0: Last 20, 1: Month, 2: All time}
  no_rating: Finish a rated game without hints, and your rating begins here.
  none_lately: No rated game in the last 30 days.
  peak: Peak {n}
  won: Won against {name}
  lost: Lost against {name}
  tied: Tied with {name}
  point: "{date}: {rating} ({change})"
  earlier: Earlier game
  later: Later game
  bests: Your bests
  best_of: Against {name}, {date}
  no_best: Not yet
  run: Winning run
  run_note: Games in a row
  watch: "Watch the replay: {name}"
  replay_gone: That game's replay is no longer there.
  rivals: Against the rivals
  rivals_note: In all games
  tally: "{won} – {lost}"
  tally_told: "{won} won, {lost} not won"
  who: Who is playing?
  who_note: Each profile has its own games, ratings and medals.
  add: New profile
  name: Your name
  picture: Picture
  picture_n: Picture {n}
  remove: Remove
  remove_title: Remove {name}?
  remove_text: "This profile leaves the list. Its files are not deleted: they stay in {folder}."
  done: Done

voyage:
  motto: {one: "1 port, {medals} medals.", other: "{n} ports, {medals} medals."}
  another: Another circuit
  port: Port {n} · {name}
  plate: "{n}  {name}"
  rated: Rated {n} in {game}
  medals: {one: 1 medal, other: "{n} medals"}
  counts: "{bronze} bronze, {silver} silver and {gold} gold"
  fraction: "{n}/{count}"
  open_port: "{rival}, {n} of {count} medals"
  shut_port: {one: "{rival}, opens at 1 medal", other: "{rival}, opens at {n} medals"}
  wanting: {one: "1 more to reach {port}", other: "{n} more to reach {port}"}
  to_crown: {one: "1 more win against {rival}", other: "{n} more wins against {rival}"}
  crowned: See your ending
  table: "{game} · {n} seats"
  twist: {house_rule: House rule, map: Map, deck: Deck, head_start: Head start, crowd: Crowd, cards: Cards}
  win: Win the game
  medal: {bronze: Bronze, silver: Silver, gold: Gold}
  held: "{medal}: won"
  not_held: "{medal}: not won yet"
  event: "{game}. {text}"
  play: Play {event}
  go_on: Continue {event}
  learn: Learn {game} first
  skip: I know it
  shut: {one: 1 more medal opens this port, other: "{n} more medals open this port"}
  opened: "{port} is open!"
  broken: This event cannot be played
  at: "{event} at {port} · {game}"
  listed: "{event}: {text}"
  next: Next event
  again: Try again
  to_ending: Take the crown
  medals_title: Medals
  earned: Earned!
  earned_before: Earned before
  not_won: Not this time
  needs_win: It needs a win
  had_hint: A hint was used
  you_had: You had {figure}
  progress: "{value} of {target}"
  at_most: "{value} of at most {target}"
  clean: So far, so good
  done: Done
  missed: Missed
  ending:
    title: Champion of the Circuit
    text: "{name} beat {rival} on {date}, with {n} of {count} medals."
    go_on: Fly on
    farewell:
      mira: I taught you everything! Well, the jumping in.
      orion: I watched from behind the sofa. It was wonderful.
      lyra: I had you at forty to one. Dinner is on me.
      rigel: You are still on my list. At the very top. Well done.
      vega: I have checked the result twice. It is correct.
      altair: I knew it at the first cup. I only waited for you to know.
      sirius: I let you win, of course. No. No, I did not.
      nova: It is lighter than it looks. Come back and defend it.

daily:
  title: Today's deal
  motto: One deal a day, the same for everybody. Your first try counts.
  against: Against {names}
  play: Play today's deal
  look: Open today's deal
  go_on: Continue
  practise: Play for practice
  one_try: One rated try. Afterwards you see how each rival did in your chair.
  counted: Your try is counted. Any more is for practice.
  past: This day has gone by, so it is for practice.
  standings: On this deal
  hidden: Play it, and then see how they did.
  thinking: Playing…
  won: Won
  lost: Lost
  place: {1: Drawn, 2: Second, 3: Third, 4: Fourth, 5: Fifth, 6: Sixth}
  gave_up: Gave up
  ahead: {one: You did better than 1 of the 8 rivals., other: "You did better than {n} of the 8 rivals."}
  behind: You were not ahead of any rival this time.
  streak: {one: 1 day in a row, other: "{n} days in a row"}
  no_streak: Begin a streak
  best_streak: "Best streak: {n}"
  month: "{month} {year}"
  months: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
  last_month: The month before
  next_month: The month after
  weekday: {0: Mo, 1: Tu, 2: We, 3: Th, 4: Fr, 5: Sa, 6: Su}
  played: Played
  not_played: Not played
  copy: Copy my result
  copied: "Copied: {text}"
  share: "Nova Table, {date}, {game}: {result}. Ahead of {n}/8 rivals. Streak: {streak}."
  share_hinted: "Nova Table, {date}, {game}: {result}, with hints. Ahead of {n}/8 rivals. Streak: {streak}."
  at: The deal of {date} · {game}
  listed: "Daily deal: {text}"
  compare: See the rivals

rubber:
  length: Length
  one_game: One game
  wins: First to {n} wins
  total: First to {n} points
  at: "Game {n} · {line}"
  game: Game {n}
  sum: Total
  score: "{name} {n}"
  listed: "Match, game {n}: {text}"
  waiting: "Match, game {n} is next"
  sheet: Score sheet
  play: Play game {n}
  go_on: Continue game {n}
  starts: {you: You start., other: "{who} starts."}
  level: Level at the line, so the match goes on.
  leads: {you: You lead, other: "{who} leads"}
  all_square: All square
  won: {you: You win the match!, other: "{who} wins the match"}
  again: Another match
  discard_title: Give up this match?
  discard_text: Its finished games stay among your replays.
