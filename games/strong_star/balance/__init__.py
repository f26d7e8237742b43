"""Measures a card pool: the deck search, and the balance of its decks and seats."""
