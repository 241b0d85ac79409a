"""The board: how it is painted, and how a word is traced on it."""
