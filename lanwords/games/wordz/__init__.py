"""Wordz: find long words that nobody else finds."""
