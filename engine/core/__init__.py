"""Rules, chance and the match that runs them. Standard library only."""
