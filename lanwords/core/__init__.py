"""What every layer shares: records, errors and the interface of a game."""
