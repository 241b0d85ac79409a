"""Finds the cards in a table, however its author has laid it out."""
