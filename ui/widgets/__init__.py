"""Painted widgets that scale with the window. None of them reads markup."""
