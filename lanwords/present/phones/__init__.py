"""What is said on a phone alone, and about phones in the window."""
