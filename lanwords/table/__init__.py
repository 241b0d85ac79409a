"""Seats, the lobby and the engine, which alone calls a game's rules. Nothing here names a game."""
