"""An office league: one board a day, as signed records that members swap. Time and randomness are arguments."""
