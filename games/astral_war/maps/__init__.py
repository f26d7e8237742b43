"""Maps before they are played: joined, chosen, made from a seed, and written for Tiled."""
