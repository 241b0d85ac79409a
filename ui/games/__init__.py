"""The screens of the games: one folder each, which `registry` finds by the game's name."""
