"""The window as a screen reader meets it. Most of it is loaded only when one is running."""
