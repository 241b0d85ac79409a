"""The games: one folder each, named in `catalogue`."""
