"""The window itself: starting it, its link to the client, and what outlasts any one screen."""
