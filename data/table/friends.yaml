# What is said about playing over a network.
format: 1

friends:
  declined: The host’s cards do not allow that deck. Choose another.
  trouble:
    no_answer: No answer. Check the code, and that the host’s table is open. From another network you need the whole invitation, and the host may need a relay.
    wrong_code: Wrong code. Check its number and its three words with the host.
    too_many_guesses: That table has heard too many wrong codes. Wait a minute, and try again.
    table_full: That table is full. Ask the host to add a seat, or watch.
    update_here: The host has a newer Nova Table. Update yours, and try again.
    update_there: The host has an older Nova Table, and must update it.
    table_closed: The host has closed the table.
    seat_freed: The host has given your seat to somebody else.
    seat_moved: You have taken your seat in another window.
    bad_peer: The other side sent something that makes no sense, so the link was cut. Check that you both have the same Nova Table.
    cannot_listen: The table cannot listen at that address. Try another port, or a relay.
    no_relay: The relay does not answer. Check its address.
    number_taken: Another table has this code’s number at the relay. Try again later, or use another relay.
