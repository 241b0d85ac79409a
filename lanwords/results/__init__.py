"""Play as signed records that only grow, and the results that follow from them."""
