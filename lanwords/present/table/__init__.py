"""What the screens at a table say and offer, whatever its game."""
