"""What a game hands to the engine, and how a game is opened and set up. No pygame."""
