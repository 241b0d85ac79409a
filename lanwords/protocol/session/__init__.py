"""One player's time at a table: choosing it, joining or founding it, moving to another, and leaving."""
