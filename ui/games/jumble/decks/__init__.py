"""Choosing, importing and exporting decks."""
