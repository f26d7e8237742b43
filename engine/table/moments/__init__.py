"""A game's high points: declared by the game, staged by the engine."""
