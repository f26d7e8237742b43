"""Data files into typed, frozen records, with errors that say where."""
