"""Positions with one best move: mined from self-play, or kept from the player's own games."""
