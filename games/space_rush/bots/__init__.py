"""The computer opponents."""
