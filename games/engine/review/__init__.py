"""Reviews a finished match of any game. See `docs/review.md`."""
