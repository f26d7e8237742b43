"""What is kept on disk for the player. No pygame."""
