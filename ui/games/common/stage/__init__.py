"""What the big screen of any game is made of. It is meant to be read from five metres."""
