"""Many games between opponents, and what they measure. No pygame."""
