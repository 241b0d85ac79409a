"""The files of Wordz. Only this folder of the game may touch the disk."""
