"""What the history holds of a player's rounds, and the bests that follow. `store.history` has its file.

As on the players' screens, a past round is called a game here.
"""
