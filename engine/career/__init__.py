"""What a player comes back to: profiles, ratings, circuits, daily deals, puzzles and matches."""
