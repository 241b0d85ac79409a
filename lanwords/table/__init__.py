"""Seats, the lobby and the engine. Nothing here names a game."""
