"""The home screen and its cards."""
