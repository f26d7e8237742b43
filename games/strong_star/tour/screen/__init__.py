"""The Tour in the window."""
