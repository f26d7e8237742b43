"""A host owns a match, and a client follows it by messages. No pygame."""
