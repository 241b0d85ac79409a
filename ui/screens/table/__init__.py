"""What every table shows, whatever its game: the frame, the lobby and the big screen's lobby."""
