"""The results of a round, and their reveal."""
