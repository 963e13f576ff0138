"""The rules of every game: plain Python, with no Django, no clock and no global randomness."""
