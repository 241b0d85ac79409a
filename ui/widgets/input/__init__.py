"""Keyboard, touch and screen readers, for all widgets."""
