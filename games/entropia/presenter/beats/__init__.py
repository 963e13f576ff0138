"""The beats of each event. `board.html` and `hand.html` hold the places that they name."""
