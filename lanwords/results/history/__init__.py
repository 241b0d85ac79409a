"""What the history holds of a player's games, and the bests that follow. `store.history` has its file."""
