"""Play as a growing set of signed records, and the results that follow from them."""
