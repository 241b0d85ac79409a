"""The screens of Wordz."""
