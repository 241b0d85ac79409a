"""The games: one folder each, listed in `registry`."""
