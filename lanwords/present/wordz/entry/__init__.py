"""How a word is entered on the board: by sliding, by typing, or with the arrow keys."""
