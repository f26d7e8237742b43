"""How the opponents' networks learn from games against themselves."""
