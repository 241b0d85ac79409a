"""How a word is entered on the board: by sliding, or with the arrow keys."""
