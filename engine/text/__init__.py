"""Whole sentences, with their plurals, lists and dates."""
