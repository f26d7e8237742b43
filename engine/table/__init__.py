"""The scene that every game fills in: zones, pieces, drag and drop, the prompt and the log."""
