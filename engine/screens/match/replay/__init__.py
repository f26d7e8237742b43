"""A stored game played again: its controls, and the plot beneath the table."""
