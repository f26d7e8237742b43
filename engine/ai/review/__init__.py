"""The coach, who judges a game while it is played, and tells of it afterwards."""
