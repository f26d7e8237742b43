# Space Dash's clock, in milliseconds.
format: 1

misclick_ms: 800  # your hand is held this long after a click on a card that fits nowhere
grace_ms: 700  # but not if a rival took its place, or a jam came, less than this long before
nudge_ms: 5000  # the table shows your move when only you have had one for this long
regroup_ms: 1500  # opponents look their new piles over this long after a jam

easy:
  notice_ms: 2900  # to see a move
  scan_ms: 90  # and this much more for each pile in the centre
  think_ms: 500  # and this much for each shift of a way through its own piles
  carry_ms: 1300  # from lift to landing, during which a rival can get there first
  glance_ms: 1200  # between looks, while it sees nothing to do
  spread: 0.5  # each time may be shorter or longer by this share; carrying, by half of it
  lapses: 0.15  # the share of moves before which its mind wanders
  lapse_ms: 3000  # and for how long
  overlooks: 0.6  # the share of looks that miss a way through its own piles

normal:
  notice_ms: 850
  scan_ms: 50
  think_ms: 250
  carry_ms: 750
  glance_ms: 600
  spread: 0.5
  lapses: 0.08
  lapse_ms: 1800
  overlooks: 0.3

hard:
  notice_ms: 380
  scan_ms: 20
  think_ms: 80
  carry_ms: 450
  glance_ms: 300
  spread: 0.4
  lapses: 0.04
  lapse_ms: 900
  overlooks: 0
