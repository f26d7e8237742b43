"""The deck builder, and the player's deck files."""
