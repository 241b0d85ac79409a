"""Cards and decks: checking, scrambling and dealing them, and sending a deck to the table."""
