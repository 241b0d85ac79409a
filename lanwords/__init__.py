"""LAN Words: everything that runs without a screen."""

__version__ = "0.2.0"
