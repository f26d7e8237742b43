"""The table: what lies where, and what a gesture means."""
