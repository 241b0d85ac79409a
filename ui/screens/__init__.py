"""The screens and sheets that every game shares."""
