"""Data only: word lists, fonts and their licences."""
