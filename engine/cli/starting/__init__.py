"""What comes before the program proper. Standard library only: nothing may be installed yet."""
