"""What joins a screen reader to the window, its screens and the settings."""
