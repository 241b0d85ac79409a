"""What is kept on disk, and the data that ships with the app."""
