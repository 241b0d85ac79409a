"""Each game's own screens: one folder each, named in `catalogue`."""
