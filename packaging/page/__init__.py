"""Builds and checks the page for phones."""
