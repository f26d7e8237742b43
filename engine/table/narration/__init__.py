"""A board and a table as a screen reader tells them. Loaded only when one is running."""
