"""Colours, fonts and themes."""
