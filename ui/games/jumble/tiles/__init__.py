"""The player's tiles: how they are painted and moved."""
