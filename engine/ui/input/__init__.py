"""From the devices to events, commands and focus."""
