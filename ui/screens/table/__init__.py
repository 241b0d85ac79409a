"""The screens at a table that every game shares: the frame, the lobby and the standings."""
