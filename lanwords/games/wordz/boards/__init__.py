"""Boards: their shape, making one, and finding its words."""
