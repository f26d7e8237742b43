"""From one board after another to motion."""
