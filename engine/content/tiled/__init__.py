"""Tiled's maps as plain records."""
