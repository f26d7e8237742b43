"""Playing over a network: getting together, and what lies over a table of friends."""
