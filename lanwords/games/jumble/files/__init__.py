"""The files of Word Jumble. Only this folder of the game may touch the disk."""
