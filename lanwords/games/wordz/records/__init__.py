"""What is stored of a round of Wordz: its signed facts, and its entry in the history."""
