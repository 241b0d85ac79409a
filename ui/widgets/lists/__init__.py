"""Lists of any length, on Qt's models and views."""
