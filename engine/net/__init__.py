"""A channel between a host and its far clients, and all that seats them. No pygame."""
