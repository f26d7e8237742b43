"""The Circuit: its chart, the chosen port and the ending."""
