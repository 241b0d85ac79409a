"""The window's language, and phrases that several screens share."""
