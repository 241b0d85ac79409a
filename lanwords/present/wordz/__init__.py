"""What the screens of Wordz say and offer."""
