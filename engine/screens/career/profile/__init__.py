"""A profile: its card, ratings, bests and rivals, and choosing another."""
