"""What the screens of Word Jumble say and offer."""
