"""The window as a screen reader meets it. All but `adapter` is loaded only when one is running."""
