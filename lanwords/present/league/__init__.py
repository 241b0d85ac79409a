"""What the screens of a league say."""
