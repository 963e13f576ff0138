"""Says why a move is good, or worse than another, from what its seat can see."""
