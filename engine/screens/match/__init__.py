"""What lies over a table, and what follows a game."""
