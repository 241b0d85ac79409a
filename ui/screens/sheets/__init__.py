"""The sheets that open over any screen."""
