"""Computer opponents: what one is, where it thinks, and how they are played against each other."""
