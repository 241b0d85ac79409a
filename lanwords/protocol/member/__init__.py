"""One member of a table: it follows the host or is the host, and delivers its player's commands."""
