"""Languages: how spelling maps to tiles, and which words exist."""
