"""Wordz on the big screen, from the view of a watcher."""
