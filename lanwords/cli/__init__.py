"""The command line: its grammar, and the commands. None of it imports Qt."""
