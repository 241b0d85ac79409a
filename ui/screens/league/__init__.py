"""A league in the window: its card on the home screen, its sheet, and the small sheets around them."""
