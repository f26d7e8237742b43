"""The coach beside a replay: the card, the gauges, and both moves on the table."""
