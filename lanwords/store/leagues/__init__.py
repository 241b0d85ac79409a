"""The files of the leagues that a data folder is in."""
